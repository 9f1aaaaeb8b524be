/* The tool behind make submission:   assemble OUTPUT SOURCE...
 * The submission's command line comes in SUBMISSION_ARGS, so that no shell ever sees it. */
#include <ctype.h>
#include <stdlib.h>

#include "cli/console.h"
#include "cli/settings.h"
#include "cli/words.h"
#include "print/view.h"
#include "submission/bundle.h"

enum { ARGS_SIZE = 1 << 14, MOST_WORDS = 512 };

static bool is_submittable(const char *const *words, Error *error)
{
    Arguments arguments;
    Settings settings;
    Problem problem;
    View view;
    if (!arguments_parse(&arguments, words, error))
        return false;
    if (arguments.command != COMMAND_BOARD && arguments.command != COMMAND_TOTEM)
        return FAIL(error,
                    "ARGS must name board or totem, as in ARGS=\"board --judge luogu-p1228\"");
    if (arguments.values[OPTION_OUTPUT] || arguments.values[OPTION_HELP] ||
        arguments.values[OPTION_VERSION])
        return FAIL(error, "ARGS cannot hold -o, --help or --version: a submission only answers "
                           "on standard output");
    if (!settings_make(&settings, &arguments, error))
        return false;
    if (settings.dialect.format > OUTLINE)
        return FAIL(error, "a submission has only the formats grid, pieces, cells and outline");
    return !settings.has_size ||
           (problem_pose(&problem, &settings.dialect, &settings.statement, error) &&
            view_make(&view, &settings.dialect, &problem, error));
}

/* A question mark is escaped as well, since two could start a trigraph. */
static void add_string_literal(Bundle *bundle, const char *word)
{
    bundle_add_text(bundle, "\"");
    for (; *word; word++) {
        const unsigned char byte = (unsigned char)*word;
        char spelled[ESCAPE_SIZE] = {*word};
        if (!isprint(byte))
            (void)snprintf(spelled, sizeof spelled, "\\%03o", byte);
        else if (strchr("\"\\?", byte))
            bundle_add_text(bundle, "\\");
        bundle_add_text(bundle, spelled);
    }
    bundle_add_text(bundle, "\", ");
}

static bool make_bundle(Bundle *bundle, const char *args, char *const *sources, Error *error)
{
    char text[ARGS_SIZE];
    const char *words[MOST_WORDS];
    if (snprintf(text, sizeof text, "%s", args) >= ARGS_SIZE ||
        !split_words(text, words, MOST_WORDS))
        return FAIL(error, "ARGS has an open quote, or over %d bytes or %d words", ARGS_SIZE - 1,
                    MOST_WORDS - 1);
    if (!is_submittable(words, error))
        return false;

    bundle_open(bundle);
    if (!bundle_add_code(bundle,
                         "#define TILEFRACT_SUBMISSION\nconst char *const submission_words[] = {",
                         error))
        return false;
    for (const char *const *word = words; *word; word++)
        add_string_literal(bundle, *word);
    bundle_add_text(bundle, "0};\n");
    for (; *sources; sources++)
        if (!bundle_add_source(bundle, *sources, error))
            return false;
    return bundle->length <= SUBMISSION_LIMIT ||
           FAIL(error, "the submission would be %lu bytes, and the limit is %d: shorten ARGS",
                (unsigned long)bundle->length, SUBMISSION_LIMIT);
}

int main(int argc, char *argv[])
{
    static Bundle bundle;
    const char *args = getenv("SUBMISSION_ARGS");
    Console console = {stdin, stdout, stderr};
    Error error;
    Output output = {&console, argc > 1 ? argv[1] : NULL, &error, NULL};
    const bool is_written = (argc > 2 || FAIL(&error, "usage: assemble OUTPUT SOURCE...")) &&
                            make_bundle(&bundle, args ? args : "", argv + 2, &error) &&
                            output_open(&output) &&
                            output_write(&output, bundle.text, bundle.length);
    if (output_close(&output, is_written))
        return STATUS_DONE;
    console_report(&console, NO_COMMAND, &error);
    return STATUS_TROUBLE;
}
