/* All output goes through a writer. It collects bytes, and hands them on in large chunks to its
 * sink, which is a function that takes bytes. */
#include "io/io.h"

#include <assert.h>

void writer_open(Writer *writer, Sink sink, void *context)
{
    writer->sink = sink;
    writer->context = context;
    writer->failed = false;
    writer->sent = 0;
    writer->used = 0;
}

static void send_bytes(Writer *writer, size_t count)
{
    if (count > 0 && !writer->failed)
        writer->failed = !writer->sink(writer->context, writer->bytes, count);
    writer->sent += count;
    writer->used -= count;
    memmove(writer->bytes, writer->bytes + count, writer->used);
}

void writer_spill(Writer *writer)
{
    send_bytes(writer, WRITER_CHUNK);
}

bool writer_flush(Writer *writer)
{
    send_bytes(writer, writer->used);
    return !writer->failed;
}

void writer_put(Writer *writer, const char *bytes, size_t count)
{
    while (count > 0) {
        const size_t part = at_most(count, WRITER_CHUNK - writer->used);
        memcpy(writer_cursor(writer), bytes, part);
        writer_commit(writer, writer_cursor(writer) + part);
        bytes += part;
        count -= part;
    }
}

void writer_string(Writer *writer, const char *string)
{
    writer_put(writer, string, strlen(string));
}

void writer_formatted(Writer *writer, int length)
{
    assert(length >= 0 && length < WRITER_ROOM);
    writer_commit(writer, writer_cursor(writer) + length);
}

void write_wrapped(Writer *writer, const char *words, size_t column, const char *margin,
                   size_t width)
{
    while (*words) {
        const size_t length = strcspn(words, " ");
        if (column + 1 + length > width) {
            WRITE(writer, "\n%s", margin);
            column = strlen(margin);
        }
        WRITE(writer, " %.*s", (int)length, words);
        column += 1 + length;
        words += length + (words[length] == ' ');
    }
}

bool add_to_message(void *message, const char *bytes, size_t count)
{
    Message *words = message;
    size_t kept = at_most(count, MESSAGE_SIZE - 1 - words->length);
    while (kept > 0 && kept < count && bytes[kept - 1] != '\n')
        kept--;
    SAY(words, "%.*s", (int)kept, bytes);
    return true;
}
