/* What the commands that print a board or a figure have in common. */
#include "cli/cli.h"

bool workshop_open(Workshop *workshop, const Judge *judge, const Look *look, Output *output,
                   Progress *progress)
{
    *workshop = (Workshop){.judge = judge, .look = look};
    workshop->solver = allocate(judge->subject->solver_size, output->error);
    if (!workshop->solver)
        return false;
    workshop->printer =
        printer_new(&judge->output, look, output_write, output, progress, output->error);
    return workshop->printer != NULL;
}

Picture workshop_solve(Workshop *workshop, const Problem *problem)
{
    const Judge *judge = workshop->judge;
    return judge->subject->solve(workshop->solver, judge, workshop->look->steps, problem);
}

void workshop_close(Workshop *workshop)
{
    printer_free(workshop->printer);
    release(workshop->solver);
}

void write_numbered(Writer *writer, const Text *text, uint64_t case_number)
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

bool print_read_board(ReadBoard *read, const OutputStyle *style, const Look *look, Output *output)
{
    Picture picture = read_board_picture(read);
    Printer *printer = printer_new(style, look, output_write, output, NULL, output->error);
    const bool is_printed = printer && printer_take(printer, &picture) && output_open(output) &&
                            print_case(printer, 1) && writer_flush(&printer->writer);
    printer_free(printer);
    return is_printed;
}
