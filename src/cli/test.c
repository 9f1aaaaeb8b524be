/* The command test: run the user's program on many inputs, and print the report. */
#include "cli/cli.h"

/* While test learns a program's habits, it has no use for an option that describes a judge. The
 * range of sizes is the exception. Returns the first such option that was typed, or NULL. */
static const Option *option_of_judge(const Arguments *arguments)
{
    for (const Option *option = option_table; option->name; option++)
        if (value_of(arguments, option) && job_takes(JOB_CHECK, NULL, option) &&
            option->type != &sizes_type)
            return option;
    return NULL;
}

static bool test_can_start(const Arguments *arguments, bool learns, Error *error)
{
    if (!arguments->program)
        return FAIL_USAGE(error, "test needs a program to run, as in: tilefract test ./a.out");
    const Option *option = option_of_judge(arguments);
    if (!learns || !option)
        return true;
    FAIL_USAGE(error, "%s describes a judge, so it needs test board or test totem", option->name);
    const Message line = typed_line_for(arguments, subject_of(arguments));
    suggest_line(&line, error);
    return false;
}

Result run_test(const Settings *settings, const Arguments *arguments, Console *console,
                Error *error)
{
    const bool learns = !arguments->command->subject && !settings->preset;
    if (!test_can_start(arguments, learns, error))
        return RESULT_ERROR;
    TextOutput text;
    text_output_open(&text, console, error);
    Test test = {
        .program = {.words = arguments->program, .seconds = settings->timeout, .error = error},
        .judge = settings->judge,
        .learns = learns,
        .rounds = settings->rounds,
        .seed = settings->seed,
        .say_changes = say_changes,
        .writer = &text.writer};
    const Result result = test_program(&test);
    if (text_output_close(&text, result != RESULT_ERROR) == RESULT_ERROR)
        return RESULT_ERROR;
    return result;
}
