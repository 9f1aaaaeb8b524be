/* Any bytes as an answer: there is always a verdict, it is plain text, and it agrees with the
 * referee wherever the referee knows the dialect. */
#include "fuzz/harness.h"
#include "support/oracle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *options, *kind;
    } calls[] = {{"board -k 2 -x 1 -y 1", "shape"},
                 {"board -k 2 -x 1 -y 1 -l order", "order"},
                 {"board -k 1 -x 1 -y 1 -l order", "order"},
                 {"board -s 2x3 -l scan", "scan"},
                 {"board -s 3x4 -l capital", "capital"},
                 {"board -s 2x5 -x 0 -y 1 -l letter", "letter"},
                 {"board -s 3x2", "shape"},
                 {"board -s 3x2 -f pieces", "pieces"},
                 {"board -s 2x3 -f cells", "cells"},
                 {"board -k 1 -x 1 -y 1 -f cells --accept exact", NULL},
                 {"board -k 1 -x 1 -y 1 -f pieces --accept exact --sep , --eol ';'", NULL},
                 {"board -k 1 -x 1 -y 1 --accept exact --before '#{} '", NULL},
                 {"board -k 1 -x 1 -y 1 --sep ' , ' --eol '|' --hole-mark 'a b'", NULL},
                 {"board -k 1 -x 1 -y 1 -f outline", NULL},
                 {"board -k 2 -x 1 -y 1 -j wang-textbook", NULL},
                 {"board -s 2x3 -j cses-2423", NULL},
                 {"board -s 3x3 -j cses-2423", NULL},
                 {"board -k 2 -x 1 -y 1 -f pieces --read tokens --draw -", NULL},
                 {"board -k 2 -x 1 -y 1 -l order --first 00 --read strict --draw -", NULL},
                 {"board -s 3x2 -f cells --draw -", NULL},
                 {"board -k 2 -x 1 -y 1 --read loose --draw -", NULL},
                 {"board -k 1 -x 1 -y 1 --codes a,ab,c,dd", NULL},
                 {"totem -n 2 --motif ▲ --read strict", NULL},
                 {"totem -n 2 --after 'the end'", NULL}};
    static Run result;
    char line[128];
    const size_t which = size > 0 ? data[0] % COUNT(calls) : 0;
    if (size == 0 || snprintf(line, sizeof line, "check %s", calls[which].options) < 0)
        return 0;
    run_on(line, data + 1, size - 1, &result);
    insist(result.status != RESULT_ERROR || strstr(result.errors, "cannot write"));
    insist_plain(result.output, result.length, true);

    Settings settings;
    Problem problem;
    Error error;
    const bool may_have_mark = size > 1 && data[1] >= 0xEF;
    if (!calls[which].kind || may_have_mark)
        return 0;
    insist(settings_from(line, &settings, &error) &&
           board_validate(&problem, &settings.judge.input, &settings.statement, &error));
    const TfBoard *asked = &problem.board;
    const Board board = {(int)asked->width, (int)asked->height,
                         asked->has_hole ? (int)asked->hole_x : NO_HOLE, (int)asked->hole_y};
    insist(oracle_accepts(board, calls[which].kind, (const char *)data + 1, size - 1) ==
           (result.status == RESULT_YES));
    return 0;
}
