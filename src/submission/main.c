/* The main function of a submission: board or totem, with its settings built in. */
#include "cli/cli.h"
#include "problem/problem.h"

/* The tool defines it, with settings.c. */
extern const Settings submission_settings;

int main(void)
{
    Console console = {stdin, stdout, stderr};
    Error error = {.is_usage = false};
    Output output = {.console = &console, .error = &error};
    reader_prepare(&submission_settings.judge.input, console.input);
    const Result status = solve_cases(&submission_settings, &output);
    if (output_close(&output, status != RESULT_ERROR))
        return (int)status;
    console_report(&console, submission_settings.judge.subject->name, &error);
    return RESULT_ERROR;
}
