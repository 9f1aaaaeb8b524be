/* The main function of the tool behind make submission. It is called as `assemble OUTPUT`. The
 * command line of the submission comes in SUBMISSION_ARGS, so that no shell ever sees it. */
#include "submission/submission.h"

#include <stdlib.h>

enum { ARGS_SIZE = 1 << 14, MOST_WORDS = 512, SUBMISSION_LIMIT = 65535 };

/* Text that is collected in memory. Past the limit, only its length grows. */
typedef struct {
    size_t length;
    char text[SUBMISSION_LIMIT + 1];
} Collected;

typedef struct {
    Writer writer;
    Collected settings, bundle;
} Assembly;

static bool collect(void *context, const char *bytes, size_t count)
{
    Collected *collected = context;
    if (collected->length + count <= SUBMISSION_LIMIT)
        memcpy(collected->text + collected->length, bytes, count);
    collected->length += count;
    return true;
}

/* A case on the command line is tested now, since the submission could never answer a bad one. */
static bool case_is_good(const Settings *settings, Error *error)
{
    const Judge *judge = &settings->judge;
    Problem problem;
    if (!judge->subject->validate(&problem, judge, &settings->look, &settings->statement, error))
        return false;
    if (problem.tileability != TF_TILEABLE)
        return true;
    Output unused = {.error = error}; /* nothing is printed */
    Workshop workshop;
    bool is_good = workshop_open(&workshop, judge, &settings->look, &unused, NULL);
    if (is_good) {
        Picture picture = workshop_solve(&workshop, &problem);
        is_good = printer_take(workshop.printer, &picture);
    }
    workshop_close(&workshop);
    return is_good;
}

static bool make_submission_settings(Settings *settings, const char *const *words, Error *error)
{
    Arguments arguments;
    if (!arguments_parse(&arguments, words, error))
        return false;
    if (arguments.command->job != JOB_SOLVE || arguments.asks_for_help)
        return FAIL(error,
                    "ARGS must name board or totem, as in ARGS=\"board --judge luogu-p1228\"");
    if (value_named(&arguments, "--output") || value_named(&arguments, "--play") ||
        value_named(&arguments, "--help") || value_named(&arguments, "--version"))
        return FAIL(error, "ARGS cannot hold -o, --play, --help or --version: a submission only "
                           "answers on standard output");
    if (!make_settings(settings, &arguments, error))
        return false;
    if (!format_has(settings->judge.output.format, FORMAT_CHECKED))
        return FAIL(error, "a submission has only the formats grid, pieces, cells and outline");
    return !given_case(settings) || case_is_good(settings, error);
}

static bool assemble(Assembly *assembly, const char *args, Error *error)
{
    char text[ARGS_SIZE];
    const char *words[MOST_WORDS];
    Settings settings;
    if (snprintf(text, sizeof text, "%s", args) >= ARGS_SIZE ||
        !split_words(text, words, MOST_WORDS))
        return FAIL(error, "ARGS has an open quote, or over %d bytes or %d words", ARGS_SIZE - 1,
                    MOST_WORDS - 1);
    if (!make_submission_settings(&settings, words, error))
        return false;
    writer_open(&assembly->writer, collect, &assembly->settings);
    write_settings_as_c(&assembly->writer, &settings);
    writer_flush(&assembly->writer);

    writer_open(&assembly->writer, collect, &assembly->bundle);
    if (!write_minified(&assembly->writer, assembly->settings.text, error))
        return false;
    writer_flush(&assembly->writer);
    if (assembly->bundle.length > SUBMISSION_LIMIT)
        return FAIL(error, "the submission would be %lu bytes, and the limit is %d",
                    (unsigned long)assembly->bundle.length, SUBMISSION_LIMIT);
    return true;
}

static bool write_submission(Output *output, Error *error)
{
    const char *args = getenv("SUBMISSION_ARGS");
    Assembly *assembly = allocate(sizeof *assembly, error);
    const bool is_written = assembly && assemble(assembly, args ? args : "", error) &&
                            output_write(output, assembly->bundle.text, assembly->bundle.length);
    release(assembly);
    return output_close(output, is_written);
}

/* cppcheck-suppress constParameter ; ISO C fixes the parameters of main */
int main(int argc, char *argv[])
{
    Console console = {stdin, stdout, stderr};
    Error error = {.is_usage = false};
    if (argc == 2) {
        Output output = {.console = &console, .path = argv[1], .error = &error};
        if (write_submission(&output, &error))
            return RESULT_YES;
    } else {
        FAIL(&error, "usage: assemble OUTPUT");
    }
    console_report(&console, "", &error);
    return RESULT_ERROR;
}
