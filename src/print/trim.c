#include "print/trim.h"

#include <string.h>

void write_held_spaces(Trimmer *trimmer)
{
    Writer *writer = trimmer->writer;
    while (trimmer->held_spaces > 0 && !writer->failed) {
        const size_t count = at_most(trimmer->held_spaces, WRITER_ROOM);
        memset(writer_cursor(writer), ' ', count);
        writer_commit(writer, writer_cursor(writer) + count);
        trimmer->held_spaces -= count;
    }
}

size_t trimmed_length(const char *text, size_t length)
{
    static const char spaces[] = "                                ";
    const size_t step = sizeof spaces - 1;
    while (length >= step && memcmp(text + length - step, spaces, step) == 0)
        length -= step;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return length;
}

void write_trimmed(Trimmer *trimmer, const char *text, size_t length)
{
    const size_t kept = trimmed_length(text, length);
    if (kept > 0) {
        write_held_spaces(trimmer);
        writer_put(trimmer->writer, text, kept);
    }
    trimmer->held_spaces += length - kept;
}

void end_trimmed_line(Trimmer *trimmer)
{
    trimmer->held_spaces = 0;
    writer_put(trimmer->writer, "\n", 1);
}
