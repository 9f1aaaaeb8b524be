/* Any command line: it is refused in one plain line, or it prints. An answer that it prints in
 * full must then pass check under the same options. No file is touched. */
#include "fuzz/harness.h"

/* Some good calls work for long between writes: big pictures, and blank stretches. */
static bool is_quick(const Settings *settings)
{
    const TfWindow *window = &settings->look.window;
    Problem problem;
    Error error;
    if (settings->job != JOB_SOLVE || !given_case(settings) ||
        !settings->judge.subject->validate(&problem, &settings->judge, &settings->look,
                                           &settings->statement, &error))
        return true;
    const uint64_t width =
        window->width > 0 ? smaller(window->width, problem.board.width) : problem.board.width;
    const uint64_t height =
        window->width > 0 ? smaller(window->height, problem.board.height) : problem.board.height;
    if (format_has(settings->judge.output.format, FORMAT_IMAGE))
        return width < 200 && height < 200 && settings->look.scale.number < 20;
    return width < 1 << 16;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const starts[] = {"",
                                         "board -k 3 -x 1 -y 2",
                                         "board -k 32 -x 1 -y 2 --window 70x9",
                                         "board -s 7x10 -x 1 -y 2",
                                         "board -s 4611686018427387904x6 --window 9x9",
                                         "totem -n 3",
                                         "totem -n 61 --window 9x9",
                                         "gen board",
                                         "source board",
                                         "source totem",
                                         "source check board"};
    static Run drawn;
    static Run checked;
    char line[LINE_SIZE];
    char copy[LINE_SIZE];
    Settings settings = {.job = JOB_NONE};
    Error error = {"", false};
    const size_t start = size > 0 ? data[0] % COUNT(starts) : 0;
    if (size == 0 || snprintf(line, sizeof line, "check %s %.*s", starts[start], (int)size - 1,
                              (const char *)data + 1) < 0)
        return 0;
    const char *call = line + strlen("check ");
    if (!settings_from(memcpy(copy, call, strlen(call) + 1), &settings, &error)) {
        insist_plain(error.text, strlen(error.text), false);
        return 0;
    }
    if (settings.output || settings.job == JOB_CHECK || settings.job == JOB_INSPECT ||
        !is_quick(&settings))
        return 0;
    run_on(call, NULL, 0, &drawn);
    insist(drawn.status != RESULT_ERROR || strstr(drawn.errors, "tilefract: "));
    if (drawn.status != RESULT_YES || !settings.has_size || start == 0)
        return 0;
    /* Check may refuse a call. It must not find fault with one whose texts are the usual ones. */
    const OutputStyle *style = &settings.judge.output;
    run_on(line, (const uint8_t *)drawn.output, drawn.length, &checked);
    insist(checked.status != RESULT_NO || style->sep.is_given || style->eol.is_given ||
           style->hole_mark.is_given || has_text_around(style) || style->none.is_given);
    return 0;
}
