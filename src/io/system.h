/* The only way to the heap and to an output stream. The fault tests link their own version of
 * this file, to make each call fail in turn. */
#ifndef TILEFRACT_IO_SYSTEM_H
#define TILEFRACT_IO_SYSTEM_H

#include "io/error.h"

/* Zeroed memory, or NULL with the error set. */
void *allocate(size_t size, Error *error);
void release(void *memory);

/* On failure, errno has the reason. */
bool stream_write(FILE *stream, const char *bytes, size_t count);
bool stream_close(FILE *stream);

#endif
