#include "print/trim.h"

void write_held_spaces(Printer *printer)
{
    Writer *writer = &printer->writer;
    while (printer->held_spaces > 0 && !writer->failed) {
        const size_t count = at_most(printer->held_spaces, WRITER_ROOM);
        memset(writer_cursor(writer), ' ', count);
        writer_commit(writer, writer_cursor(writer) + count);
        printer->held_spaces -= count;
    }
}

void write_trimmed(Printer *printer, const char *text, size_t length)
{
    static const char spaces[] = "                                ";
    const size_t leap = sizeof spaces - 1;
    size_t kept = length;
    while (kept >= leap && memcmp(text + kept - leap, spaces, leap) == 0)
        kept -= leap;
    while (kept > 0 && text[kept - 1] == ' ')
        kept--;
    if (kept > 0) {
        write_held_spaces(printer);
        writer_put(&printer->writer, text, kept);
    }
    printer->held_spaces += length - kept;
}

void end_trimmed_line(Printer *printer)
{
    printer->held_spaces = 0;
    writer_put(&printer->writer, "\n", 1);
}
