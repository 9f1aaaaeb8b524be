/* The way from a command line to the command that serves it. */
#include "cli/cli.h"

#include "format/format.h"

static const char version[] = "1.1.0";

static Result print_help_or_version(const Arguments *arguments, Console *console, Error *error)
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
    static const char *const endings[] = {"pdf",  "eps", "ps",   "jpg",  "jpeg", "gif",
                                          "bmp",  "tif", "tiff", "webp", "avif", "heic",
                                          "svgz", "emf", "tex",  "json", "csv"};
    enum { PICTURE_ENDINGS = 14 };
    for (size_t index = 0; index < COUNT_OF(endings); index++) {
        Error warning;
        if (!has_ending(settings->output, endings[index]))
            continue;
        FAIL(&warning, "warning: %s gets the %s format, not %s%s", QUOTE(settings->output),
             settings->judge.output.format->name, endings[index],
             index < PICTURE_ENDINGS
                 ? ": write a .svg file, then convert it with a tool such as rsvg-convert"
                 : "");
        console_report(console, "", &warning);
    }
}

static Result run_command(Arguments *arguments, const char *const *words, Console *console,
                          Error *error)
{
    const bool is_parsed = arguments_parse(arguments, words, error);
    /* As in other Unix tools, a mistake after one of these two options does not matter. */
    if (value_named(arguments, "--help") || value_named(arguments, "--version") ||
        (is_parsed && arguments->asks_for_help))
        return print_help_or_version(arguments, console, error);
    if (!is_parsed || !arguments_suit_command(arguments, error))
        return RESULT_ERROR;

    Settings settings = {.job = JOB_NONE};
    if (arguments->command->job != JOB_NONE && !make_settings(&settings, arguments, error))
        return RESULT_ERROR;
    if (settings.output && settings.job & (JOB_SOLVE | JOB_INSPECT))
        warn_about_ending(&settings, console);
    return arguments->command->run(&settings, arguments, console, error);
}

Result run_tilefract(const char *const *words, Console *console)
{
    Arguments arguments;
    Error error = {"", false};
    const Result status = run_command(&arguments, words, console, &error);
    if (status == RESULT_ERROR)
        console_report(console, arguments.command->name, &error);
    return status;
}
