/* The way from a command line to the command that serves it. */
#include "cli/cli.h"

#include "format/format.h"

static const char version[] = "1.2.0";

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

/* The one of these endings that the path has, or NULL. The list ends with NULL. */
static const char *ending_among(const char *path, const char *const *endings)
{
    for (; *endings; endings++)
        if (has_ending(path, *endings))
            return *endings;
    return NULL;
}

/* A file such as board.pdf would hold no PDF. */
static void warn_about_ending(const Settings *settings, const Console *console)
{
    static const char *const picture_endings[] = {"pdf",  "eps",  "ps",   "jpg",  "jpeg",
                                                  "gif",  "bmp",  "tif",  "tiff", "webp",
                                                  "avif", "heic", "svgz", "emf",  NULL};
    static const char *const text_endings[] = {"tex", "json", "csv", NULL};
    const char *picture_ending = ending_among(settings->output, picture_endings);
    const char *ending =
        picture_ending ? picture_ending : ending_among(settings->output, text_endings);
    if (!ending)
        return;
    Error warning;
    FAIL(&warning, "warning: %s gets the %s format, not %s", QUOTE(settings->output),
         settings->judge.output.format->name, ending);
    if (picture_ending)
        ADD_TO_ERROR(&warning,
                     ": write a .svg file, then convert it with a tool such as rsvg-convert");
    console_report(console, "", &warning);
}

static Result run_job(const Settings *settings, const Arguments *arguments, Console *console,
                      Error *error)
{
    switch (settings->job) {
    case JOB_SOLVE:
        if (settings->look.plays)
            return run_play(settings, console, error);
        return run_solve(settings, console, error);
    case JOB_CHECK:
        return run_check(settings, arguments, console, error);
    case JOB_INSPECT:
        return run_inspect(settings, arguments, console, error);
    case JOB_GEN:
        return run_gen(settings, arguments, console, error);
    case JOB_SOURCE:
    case JOB_SOURCE_CHECK:
        return run_source(settings, arguments, console, error);
    case JOB_TEST:
        return run_test(settings, arguments, console, error);
    case JOB_NONE:
        break;
    }
    return run_judges(arguments, console, error);
}

static Result run_command(Arguments *arguments, const char *const *words, Console *console,
                          Error *error)
{
    const bool is_parsed = arguments_parse(arguments, words, error);
    /* As in other Unix tools, a mistake after one of these two options does not matter. */
    if (value_named(arguments, "--help") || value_named(arguments, "--version") ||
        (is_parsed && arguments->asks_for_help))
        return print_help_or_version(arguments, console, error);

    Settings settings;
    if (!is_parsed || !make_settings(&settings, arguments, error))
        return RESULT_ERROR;
    if (settings.output && (settings.job == JOB_SOLVE || settings.job == JOB_INSPECT))
        warn_about_ending(&settings, console);
    return run_job(&settings, arguments, console, error);
}

Result run_tilefract(const char *const *words, Console *console)
{
    Arguments arguments;
    Error error = {.is_usage = false};
    const Result status = run_command(&arguments, words, console, &error);
    if (status == RESULT_ERROR)
        console_report(console, arguments.command->name, &error);
    return status;
}
