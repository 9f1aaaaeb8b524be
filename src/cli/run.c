/* From a command line to the command that serves it. */
#include "cli/commands.h"

static const char version[] = "1.0.0";

/* Help, the version and the list of judges. */
static Status run_information(const Arguments *arguments, Console *console, Error *error)
{
    Output output = console_output(console, error);
    Writer writer;
    writer_open(&writer, output_write, &output);
    if (arguments->values[OPTION_HELP])
        write_help(&writer, arguments->command);
    else if (arguments->values[OPTION_VERSION])
        WRITE(&writer, "tilefract %s\n", version);
    else
        write_judges(&writer);
    return output_close(&output, writer_flush(&writer)) ? STATUS_DONE : STATUS_TROUBLE;
}

static Status run_command(Arguments *arguments, const char *const *words, Console *console,
                          Error *error)
{
    const bool is_parsed = arguments_parse(arguments, words, error);
    /* As in coreutils, these two excuse whatever follows them. */
    if (arguments->values[OPTION_HELP] || arguments->values[OPTION_VERSION])
        return run_information(arguments, console, error);
    if (!is_parsed)
        return STATUS_TROUBLE;
    if (arguments->command == COMMAND_JUDGES)
        return arguments_suit_command(arguments, 0, error)
                   ? run_information(arguments, console, error)
                   : STATUS_TROUBLE;

    Settings settings;
    if (!settings_make(&settings, arguments, error))
        return STATUS_TROUBLE;
    if (settings.command == COMMAND_BOARD || settings.command == COMMAND_TOTEM)
        return run_draw(&settings, console, error);
    return run_check(&settings, arguments, console, error);
}

Status run_tilefract(const char *const *words, Console *console)
{
    Arguments arguments;
    Error error;
    const Status status = run_command(&arguments, words, console, &error);
    if (status == STATUS_TROUBLE)
        console_report(console, arguments.command, &error);
    return status;
}
