/* The only calls that take memory or write to a stream. They stand alone in this file, so that a
 * test can replace it and make each call fail in turn. */
#include "io/io.h"

#include <stdlib.h>

void *allocate(size_t size, Error *error)
{
    void *memory = calloc(1, size);
    if (!memory)
        FAIL(error, "out of memory: cannot get %lu bytes", (unsigned long)size);
    return memory;
}

void release(void *memory)
{
    free(memory);
}

bool stream_write(FILE *stream, const char *bytes, size_t count)
{
    return fwrite(bytes, 1, count, stream) == count && fflush(stream) == 0;
}

bool stream_close(FILE *stream)
{
    return fclose(stream) == 0;
}
