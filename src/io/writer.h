/* A buffer in front of a sink. After the sink fails once, the writer drops everything, so a
 * format need only look at `failed` now and then. */
#ifndef TILEFRACT_IO_WRITER_H
#define TILEFRACT_IO_WRITER_H

#include <stdbool.h>
#include <stdio.h>

#include "io/sizes.h"

enum {
    /* Half of a pipe's usual 64 KiB, so that its reader works while we do. */
    WRITER_CHUNK = 1 << 15,
    WRITER_ROOM = 1 << 13
};

/* Takes some bytes. Returns false if it fails. */
typedef bool (*Sink)(void *context, const char *bytes, size_t count);

typedef struct {
    Sink sink;
    void *context;
    bool failed;
    size_t used;
    char bytes[WRITER_CHUNK + WRITER_ROOM];
} Writer;

void writer_open(Writer *writer, Sink sink, void *context);
void writer_put(Writer *writer, const char *bytes, size_t count);
void writer_string(Writer *writer, const char *string);

/* Returns false if any write so far has failed. */
bool writer_flush(Writer *writer);

/* Sends a full chunk. Only writer_commit needs it. */
void writer_spill(Writer *writer);

/* To write in place: put up to WRITER_ROOM bytes at writer_cursor, then commit their end. */
static inline char *writer_cursor(Writer *writer)
{
    return writer->bytes + writer->used;
}

static inline void writer_commit(Writer *writer, const char *end)
{
    writer->used = (size_t)(end - writer->bytes);
    if (writer->used >= WRITER_CHUNK)
        writer_spill(writer);
}

/* Commits what snprintf wrote at the cursor. */
void writer_formatted(Writer *writer, int length);

#define WRITE(writer, ...)                                                                         \
    writer_formatted(writer, snprintf(writer_cursor(writer), WRITER_ROOM, __VA_ARGS__))

#endif
