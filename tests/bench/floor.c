/* Writes so many bytes, in the same blocks as tilefract, and does no other work. No program that
 * prints as much can be faster. With `copy`, it first copies each block into its buffer, since
 * /dev/null does not even look at the bytes.      floor BYTES [copy] */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/io.h"

int main(int argc, char *argv[])
{
    static char source[WRITER_CHUNK];
    static char buffer[WRITER_CHUNK];
    const bool copies = argc == 3 && strcmp(argv[2], "copy") == 0;
    if (argc != 2 && !copies)
        return 2;
    if (copies)
        memset(source, 'x', sizeof source);
    for (long long left = strtoll(argv[1], NULL, 10); left > 0; left -= WRITER_CHUNK) {
        const size_t count = left < WRITER_CHUNK ? (size_t)left : WRITER_CHUNK;
        if (copies)
            memcpy(buffer, source, count);
        if (write(STDOUT_FILENO, buffer, count) != (ssize_t)count)
            return 2;
    }
    return 0;
}
