/* The commands board and totem: answer each case as it arrives. */
#include "cli/commands.h"
#include "io/system.h"
#include "print/printer.h"
#include "problem/reader.h"

typedef struct {
    const Settings *settings;
    Printer *printer;
    Output output;
    Progress progress;
    bool some_case_had_no_tiling;
} Drawing;

static void write_numbered(Writer *writer, const Text *text, const Problem *problem)
{
    char *out = writer_cursor(writer);
    writer_commit(writer, out + text_number(text, problem->case_number, out));
}

static bool write_case(Drawing *drawing, const Problem *problem, const View *view)
{
    const Dialect *dialect = &drawing->settings->dialect;
    Writer *writer = &drawing->printer->writer;
    if (drawing->output.stream && !dialect->is_framed && dialect->steps == TF_STEPS_NONE)
        writer_string(writer, "\n");
    if (!output_open(&drawing->output))
        return false;
    progress_begin(&drawing->progress, problem->case_number);
    if (problem->tileability != TF_TILEABLE) {
        write_numbered(writer, &dialect->none, problem);
        return writer_flush(writer);
    }
    write_numbered(writer, &dialect->before, problem);
    if (!print_answer(drawing->printer, dialect, problem, view))
        return false;
    write_numbered(writer, &dialect->after, problem);
    return writer_flush(writer);
}

static bool answer_case(Drawing *drawing, const Statement *statement, Error *error)
{
    const Dialect *dialect = &drawing->settings->dialect;
    Problem problem;
    View view;
    if (format_is_picture(dialect->format) && statement->case_number > 1)
        return FAIL(error, "%s starts a second case, but a picture holds one: run once for each",
                    statement->values[dialect->fields[0]].source);
    if (!problem_pose(&problem, dialect, statement, error) ||
        !view_make(&view, dialect, &problem, error))
        return false;
    if (problem.tileability == TF_TILEABLE || dialect->has_none)
        return write_case(drawing, &problem, &view);

    progress_end(&drawing->progress, true);
    problem_explain(&problem, dialect, error);
    console_report(drawing->output.console, drawing->settings->command, error);
    drawing->some_case_had_no_tiling = true;
    return true;
}

static bool answer_cases(Drawing *drawing, FILE *input, Error *error)
{
    const Settings *settings = drawing->settings;
    Reader reader;
    reader_open(&reader, &settings->dialect, settings->has_size ? &settings->statement : NULL,
                input, NULL);
    for (;;) {
        Statement statement;
        const ReadResult result = reader_next(&reader, &statement, error);
        if (result != READ_CASE)
            return result == READ_END;
        if (!answer_case(drawing, &statement, error))
            return false;
    }
}

Status run_draw(const Settings *settings, Console *console, Error *error)
{
#ifdef _WIN32
    /* Standard output rewrites newlines here, and ISO C has no sure way to stop it. */
    if (settings->dialect.format == PNG && !settings->output) {
        FAIL_USAGE(error, "png cannot go to standard output on this system: use -o FILE");
        return STATUS_TROUBLE;
    }
#endif
    Drawing drawing = {.settings = settings,
                       .printer = allocate(sizeof(Printer), error),
                       .output = {console, settings->output, error, NULL},
                       .progress = {.stream = settings->shows_progress ? console->errors : NULL}};
    if (!drawing.printer)
        return STATUS_TROUBLE;
    drawing.printer->progress = &drawing.progress;
    drawing.printer->error = error;
    writer_open(&drawing.printer->writer, output_write, &drawing.output);

    const bool is_sound =
        output_close(&drawing.output, answer_cases(&drawing, console->input, error));
    progress_end(&drawing.progress, is_sound);
    release(drawing.printer);
    if (!is_sound)
        return STATUS_TROUBLE;
    return drawing.some_case_had_no_tiling ? STATUS_NO : STATUS_DONE;
}
