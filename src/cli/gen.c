/* The command gen: print one test input. */
#include "cli/cli.h"

Result run_gen(const Settings *settings, const Arguments *arguments, Console *console, Error *error)
{
    if (!operands_are_few(arguments, 0, "options, such as --seed N", error))
        return RESULT_ERROR;
    TestInput input;
    if (!make_test_input(&input, &settings->judge, settings->seed, error))
        return RESULT_ERROR;
    TextOutput text;
    text_output_open(&text, console, error);
    write_test_input(&input, &settings->judge, &text.writer);
    return text_output_close(&text, true);
}
