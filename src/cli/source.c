/* The command source: print a short program that solves a problem, or checks it. */
#include "cli/cli.h"

/* Whether the value is safe inside a comment of C. A text with a star and a slash would end it. */
static bool suits_comment(const Option *option, const char *value)
{
    return !option->type->is_free_text || value[strspn(value, "0123456789-")] == '\0';
}

/* The command line, with TEXT in place of the user's own texts. Those stand in the program as
 * literals. */
static Message line_for_comment(const Arguments *arguments)
{
    Arguments shown = *arguments;
    set_value(&shown, option_named("--output"), NULL);
    for (const Option *option = option_table; option->name; option++) {
        const char *value = value_of(&shown, option);
        if (value && !suits_comment(option, value))
            set_value(&shown, option, "TEXT");
    }
    return command_line(&shown);
}

Result run_source(const Settings *settings, const Arguments *arguments, Console *console,
                  Error *error)
{
    if (!operands_are_few(arguments, 0, "options", error))
        return RESULT_ERROR;
    const Message line = line_for_comment(arguments);
    TextOutput text;
    text_output_open(&text, console, error);
    if (settings->output)
        text.output = (Output){.console = console, .path = settings->output, .error = error};
    const bool is_written =
        settings->job == JOB_SOURCE
            ? write_solution(&settings->judge, line.text, &text.writer, error)
            : write_checker(&settings->judge, settings->protocol, line.text, &text.writer, error);
    return text_output_close(&text, is_written);
}
