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
        return FAIL_USAGE(error, "test needs a program to run, as in: tilefract test main.cpp");
    const Option *option = option_of_judge(arguments);
    if (!learns || !option)
        return true;
    FAIL_USAGE(error, "%s describes a judge, so it needs test board or test totem", option->name);
    const Message line = typed_line_for(arguments, subject_of(arguments));
    suggest_line(&line, error);
    return false;
}

/* Whether the word is one of the options that a user may have meant for test itself. */
static bool is_option_of_test(const char *word)
{
    static const char *const names[] = {"-j",     "--judge",  "--sizes",
                                        "--seed", "--rounds", "--timeout"};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        const size_t length = strlen(names[index]);
        const bool is_short = length == strlen("-j");
        if (strncmp(word, names[index], length) == 0 &&
            (is_short || word[length] == '\0' || word[length] == '='))
            return true;
    }
    return false;
}

static Message note_on_late_option(const char *const *program)
{
    Message note = {0};
    for (const char *const *word = program + 1; *word && note.length == 0; word++)
        if (is_option_of_test(*word) && strcmp(*word, "-jar") != 0)
            SAY(&note, "note: %s went to the program; options for test go before its name",
                QUOTE(*word));
    return note;
}

Result run_test(const Settings *settings, const Arguments *arguments, Console *console,
                Error *error)
{
    const bool learns = !arguments->command->subject && !settings->preset;
    if (!test_can_start(arguments, learns, error))
        return RESULT_ERROR;
    TextOutput text;
    text_output_open(&text, console, error);
    const Test test = {.words = arguments->program,
                       .judge = settings->judge,
                       .learns = learns,
                       .rounds = settings->rounds,
                       .seed = settings->seed,
                       .seconds = settings->timeout,
                       .say_changes = say_changes,
                       .progress = console->errors,
                       .writer = &text.writer,
                       .error = error};
    const Result result = test_program(&test);
    const Message note = note_on_late_option(arguments->program);
    if (note.length > 0 && result == RESULT_ERROR)
        ADD_TO_ERROR(error, "\n%s", note.text);
    else if (note.length > 0)
        WRITE(&text.writer, "%s\n", note.text);
    if (text_output_close(&text, result != RESULT_ERROR) == RESULT_ERROR)
        return RESULT_ERROR;
    return result;
}
