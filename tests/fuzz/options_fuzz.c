/* Any command line: it is refused in one plain line, or it starts to print. No file is touched. */
#include "fuzz/harness.h"
#include "print/printer.h"

static bool fill_up(void *context, const char *bytes, size_t count)
{
    (void)context;
    insist(bytes && count > 0);
    return false;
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
                                         "check board"};
    static Printer printer;
    char line[2048];
    if (size == 0 || snprintf(line, sizeof line, "%s %.*s", starts[data[0] % COUNT(starts)],
                              (int)size - 1, (const char *)data + 1) < 0)
        return 0;

    Settings settings;
    Problem problem;
    View view;
    Error error = {"", false};
    const Dialect *dialect = &settings.dialect;
    if (settings_from(line, &settings, &error) && settings.has_size &&
        problem_pose(&problem, dialect, &settings.statement, &error) &&
        view_make(&view, dialect, &problem, &error) &&
        (problem.tileability == TF_TILEABLE || problem_explain(&problem, dialect, &error)) &&
        /* Some good calls work for long between writes: big pictures, and blank stretches. */
        (dialect->counts_triangles || view.window.width < 1 << 20) &&
        (dialect->format != PNG ||
         view.window.width * view.cell_width * view.window.height * view.cell_height < 1 << 18)) {
        Progress silence = {0};
        printer.progress = &silence;
        printer.error = &error;
        writer_open(&printer.writer, fill_up, NULL);
        insist(print_answer(&printer, dialect, &problem, &view) || printer.writer.failed);
    }
    insist_plain(error.text, strlen(error.text), false);
    return 0;
}
