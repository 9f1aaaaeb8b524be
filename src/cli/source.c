/* The command source. */
#include "source/source.h"

#include "cli/arguments.h"
#include "io/io.h"

/* Whether the value is sure to be harmless in a comment of C. */
static bool suits_comment(const Option *option, const char *value)
{
    return !option->type->is_free_text || value[strspn(value, "0123456789-")] == '\0';
}

/* The call, with TEXT in place of the user's own texts. Those stand in the program as literals. */
static Message describe_call(const Arguments *arguments)
{
    Message call = {0};
    SAY(&call, "tilefract %s", arguments->command->name);
    for (const Option *option = option_table; option->name; option++) {
        const char *value = value_of(arguments, option);
        if (!value)
            continue;
        SAY(&call, " %s%s", option->name, takes_value(option) ? " " : "");
        if (takes_value(option))
            say_shell_word(&call, suits_comment(option, value) ? value : "TEXT");
    }
    return call;
}

Status run_source(const Settings *settings, const Arguments *arguments, Console *console,
                  Error *error)
{
    if (!operands_are_few(arguments, 0, "options", error))
        return STATUS_TROUBLE;
    const Message call = describe_call(arguments);
    TextOutput text;
    text_output_open(&text, console, error);
    const bool is_written = settings->job == JOB_SOURCE
                                ? write_solution(&settings->dialect, call.text, &text.writer, error)
                                : write_checker(&settings->dialect, &settings->rules,
                                                settings->protocol, call.text, &text.writer, error);
    return text_output_close(&text, is_written);
}
