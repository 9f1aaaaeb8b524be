/* The command gen. */
#include "gen/gen.h"

#include "cli/arguments.h"

Status run_gen(const Settings *settings, const Arguments *arguments, Console *console, Error *error)
{
    if (!operands_are_few(arguments, 0, "options, such as --seed N", error))
        return STATUS_TROUBLE;
    TextOutput text;
    text_output_open(&text, console, error);
    const bool has_one_case = settings->rules.read == READ_LOOSE;
    return text_output_close(
        &text, write_input(&settings->dialect, settings->seed, has_one_case, &text.writer, error));
}
