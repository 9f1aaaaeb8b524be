/* The main function of a submission: board or totem, with its command line built in. */
#include "cli/commands.h"

/* The assembler defines it at the top of the file. */
extern const char *const submission_words[];

int main(void)
{
    Console console = {stdin, stdout, stderr};
    Arguments arguments;
    Settings settings;
    Error error;
    Status status = STATUS_TROUBLE;
    if (arguments_parse(&arguments, submission_words, &error) &&
        settings_make(&settings, &arguments, &error))
        status = run_draw(&settings, &console, &error);
    if (status == STATUS_TROUBLE)
        console_report(&console, arguments.command, &error);
    return (int)status;
}
