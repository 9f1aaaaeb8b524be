/* From a command line to the command that serves it. */
#include "cli/help.h"
#include "cli/settle.h"
#include "format/format.h"
#include "io/io.h"

static const char version[] = "1.1.0";

static Status print_help_or_version(const Arguments *arguments, Console *console, Error *error)
{
    TextOutput text;
    text_output_open(&text, console, error);
    if (value_named(arguments, "--help") || arguments->asks_for_help)
        write_help(&text.writer, arguments->command);
    else
        WRITE(&text.writer, "tilefract %s\n", version);
    return text_output_close(&text, true);
}

static void warn_about_ending(const Settings *settings, const Console *console)
{
    static const char *const endings[] = {"pdf", "eps",  "ps",   "jpg",  "jpeg", "gif",  "bmp",
                                          "tif", "tiff", "webp", "avif", "heic", "svgz", "emf"};
    for (size_t index = 0; index < COUNT_OF(endings); index++) {
        Error warning;
        if (!has_ending(settings->output, endings[index]))
            continue;
        FAIL(&warning,
             "warning: %s gets the %s format, not %s: write a .svg file, then convert it with a "
             "tool such as rsvg-convert",
             QUOTE(settings->output), settings->dialect.output.format->name, endings[index]);
        console_report(console, "", &warning);
    }
}

static Status run_command(Arguments *arguments, const char *const *words, Console *console,
                          Error *error)
{
    const bool is_parsed = arguments_parse(arguments, words, error);
    /* As in coreutils, these two excuse whatever follows them. */
    if (value_named(arguments, "--help") || value_named(arguments, "--version") ||
        (is_parsed && arguments->asks_for_help))
        return print_help_or_version(arguments, console, error);
    if (!is_parsed || !arguments_suit_command(arguments, error))
        return STATUS_TROUBLE;

    Settings settings = {.job = JOB_NONE};
    if (arguments->command->job != JOB_NONE && !settle(&settings, arguments, error))
        return STATUS_TROUBLE;
    if (settings.output)
        warn_about_ending(&settings, console);
    return arguments->command->run(&settings, arguments, console, error);
}

Status run_tilefract(const char *const *words, Console *console)
{
    Arguments arguments;
    Error error = {"", false};
    const Status status = run_command(&arguments, words, console, &error);
    if (status == STATUS_TROUBLE)
        console_report(console, arguments.command->name, &error);
    return status;
}
