/* Writes so many zero bytes, in the same blocks as tilefract, and does no other work. No program
 * that prints as much can be faster.      floor BYTES */
#include <stdlib.h>
#include <unistd.h>

#include "io/io.h"

int main(int argc, char *argv[])
{
    static const char zeros[WRITER_CHUNK];
    for (long long left = argc == 2 ? strtoll(argv[1], NULL, 10) : 0; left > 0;
         left -= WRITER_CHUNK)
        if (write(STDOUT_FILENO, zeros, left < WRITER_CHUNK ? (size_t)left : WRITER_CHUNK) < 0)
            return 2;
    return 0;
}
