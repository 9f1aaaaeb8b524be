/* Writes about so many zero bytes and does no other work: what no generator could beat.
 *     floor BYTES */
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char *argv[])
{
    static const char zeros[1 << 15];
    for (long left = argc == 2 ? strtol(argv[1], NULL, 10) : 0; left > 0; left -= sizeof zeros)
        if (write(STDOUT_FILENO, zeros, sizeof zeros) < 0)
            return 2;
    return 0;
}
