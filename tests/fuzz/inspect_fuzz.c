/* Any bytes to inspect: all that comes out is plain text, and a board that it calls right is one
 * that the referee accepts. */
#include "fuzz/harness.h"
#include "support/oracle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const calls[] = {"inspect -f grid",
                                        "inspect",
                                        "inspect -f svg --rulers",
                                        "inspect -k 2 -x 1 -y 1 -f unicode",
                                        "inspect -f png --scale 24 --window 4x4",
                                        "inspect -n 2",
                                        "inspect -k 1 -x 0 -y 0",
                                        "inspect --rule carpet --motif ▲"};
    static Run result;
    if (size == 0)
        return 0;
    const char *call = calls[data[0] % COUNT(calls)];
    run_on(call, data + 1, size - 1, &result);
    insist_plain(result.errors, strlen(result.errors), true);
    if (!strstr(call, "png"))
        insist_plain(result.output, result.length, true);
    insist((result.status == RESULT_YES) == (strncmp(result.errors, "ok ", 3) == 0));
    if (result.status != RESULT_YES || call != calls[0] || !strstr(result.errors, " board on line"))
        return 0;

    const int width = (int)(strcspn(result.output, "\n") + 1) / 2;
    const char *hole = memchr(result.output, '7', result.length);
    const int place = hole ? (int)(hole - result.output) / 2 : 0;
    const Board board = {width, (int)result.length / 2 / width, hole ? place % width : NO_HOLE,
                         place / width};
    insist(oracle_accepts(board, "shape", result.output, result.length));
    return 0;
}
