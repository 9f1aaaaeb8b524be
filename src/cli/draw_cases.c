/* Reads each case, solves it and prints it. */
#include "cli/draw.h"
#include "io/io.h"
#include "problem/problem.h"

typedef struct {
    const Settings *settings;
    Output *output;
    Printer *printer;
    void *solver;
    Reader reader;
    Progress progress;
    bool has_printed, some_case_had_no_tiling;
} Solving;

static void write_numbered(Writer *writer, const Text *text, uint64_t case_number)
{
    char *out = writer_cursor(writer);
    writer_commit(writer, out + text_number(text, case_number, out));
}

bool print_case(Printer *printer, uint64_t case_number)
{
    write_numbered(&printer->writer, &printer->style->before, case_number);
    if (!printer_print(printer))
        return false;
    write_numbered(&printer->writer, &printer->style->after, case_number);
    return true;
}

/* The output is opened only now, so that a bad first case leaves an old file as it was. */
static bool start_case(Solving *solving, const Problem *problem)
{
    const Settings *settings = solving->settings;
    if (solving->has_printed && !has_text_around(&settings->dialect.output) &&
        !shows_all_frames(&settings->look))
        writer_string(&solving->printer->writer, "\n");
    solving->has_printed = true;
    progress_begin(&solving->progress, problem->case_number);
    return output_open(solving->output);
}

static bool answer_no_tiling(Solving *solving, const Problem *problem, Error *error)
{
    const Dialect *dialect = &solving->settings->dialect;
    Writer *writer = &solving->printer->writer;
    if (dialect->output.none.is_given) {
        if (!start_case(solving, problem))
            return false;
        write_numbered(writer, &dialect->output.none, problem->case_number);
        return true;
    }
    if (!writer_flush(writer))
        return false;
    progress_end(&solving->progress, true);
    fail_no_tiling(problem, dialect->input.coordinates, error);
    console_report(solving->output->console, "", error);
    solving->some_case_had_no_tiling = true;
    return true;
}

static bool answer_case(Solving *solving, const Statement *statement, Error *error)
{
    const Dialect *dialect = &solving->settings->dialect;
    const Look *look = &solving->settings->look;
    Problem problem;
    if (format_has(dialect->output.format, FORMAT_IMAGE) && statement->case_number > 1) {
        FAIL(error, "a second case starts here, but a picture holds one: run once for each");
        return fail_at(statement->place, error);
    }
    if (!dialect->subject->validate(&problem, dialect, look, statement, error))
        return false;
    if (problem.tileability != TF_TILEABLE)
        return answer_no_tiling(solving, &problem, error);
    Picture picture = dialect->subject->solve(solving->solver, dialect, look->steps, &problem);
    if (!printer_take(solving->printer, &picture))
        return fail_at(problem.place, error);
    return start_case(solving, &problem) && print_case(solving->printer, problem.case_number);
}

static bool answer_cases(Solving *solving, Error *error)
{
    Writer *writer = &solving->printer->writer;
    Statement statement;
    ReadResult result = READ_CASE;
    while ((result = reader_next(&solving->reader, &statement, error)) == READ_CASE) {
        if (!answer_case(solving, &statement, error))
            return false;
        /* Unless the input is a file, somebody may be waiting for this answer. */
        if (reader_file_size(&solving->reader) == 0 ? !writer_flush(writer) : writer->failed)
            return false;
    }
    return result == READ_END;
}

Status draw_cases(const Settings *settings, Output *output)
{
    const Dialect *dialect = &settings->dialect;
    const Console *console = output->console;
    Error *error = output->error;
    Solving solving = {.settings = settings,
                       .output = output,
                       .solver = allocate(dialect->subject->solver_size, error),
                       .progress = {.stream = settings->shows_progress ? console->errors : NULL}};
    if (solving.solver)
        solving.printer = printer_new(&dialect->output, &settings->look, output_write, output,
                                      &solving.progress, error);
    bool is_sound = false;
    if (solving.printer) {
        reader_open(&solving.reader, &dialect->input, given_case(settings), console->input, NULL);
        is_sound = answer_cases(&solving, error);
        /* The cases before a bad one stay answered. */
        if (output->stream && !writer_flush(&solving.printer->writer))
            is_sound = false;
    }
    progress_end(&solving.progress, is_sound);
    printer_free(solving.printer);
    release(solving.solver);
    if (!is_sound)
        return STATUS_TROUBLE;
    return solving.some_case_had_no_tiling ? STATUS_NO : STATUS_DONE;
}
