/* The command test: run the user's program on many inputs, and print the report. */
#include "cli/cli.h"

Result run_test(const Settings *settings, const Arguments *arguments, Console *console,
                Error *error)
{
    TextOutput text;
    Test test = {
        .program = {.words = arguments->program, .seconds = settings->timeout, .error = error},
        .judge = settings->judge,
        .learns = !arguments->command->subject && !settings->preset,
        .rounds = settings->rounds,
        .seed = settings->seed,
        .say_changes = say_changes,
        .writer = &text.writer};
    if (!arguments->program) {
        FAIL_USAGE(error, "test needs a program to run, as in: tilefract test ./a.out");
        return RESULT_ERROR;
    }
    for (const Option *option = option_table; test.learns && option->name; option++)
        if (value_of(arguments, option) && job_takes(JOB_CHECK, NULL, option) &&
            option->type != &sizes_type) {
            FAIL_USAGE(error, "%s describes a judge, so it needs test board or test totem",
                       option->name);
            fail_with_suggestion(arguments, subject_of(arguments), "", error);
            return RESULT_ERROR;
        }
    text_output_open(&text, console, error);
    const Result result = test_program(&test);
    return text_output_close(&text, result != RESULT_ERROR) == RESULT_ERROR ? RESULT_ERROR : result;
}
