#include "io/system.h"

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
