/* What the commands that print a board or a figure have in common. */
#include "cli/cli.h"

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
