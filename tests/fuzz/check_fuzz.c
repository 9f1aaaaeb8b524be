/* Any bytes as an answer: there is always a verdict, it is plain text, and it agrees with the
 * referee wherever the referee knows the dialect. */
#include "check/check.h"
#include "fuzz/harness.h"
#include "support/oracle.h"

static bool inspect(void *context, const char *bytes, size_t count)
{
    (void)context;
    insist_plain(bytes, count, true);
    return true;
}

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
                 {"totem -n 2 --after 'the end'", NULL}};
    static Writer writer;
    char line[128];
    const size_t which = size > 0 ? data[0] % COUNT(calls) : 0;
    if (size == 0 || snprintf(line, sizeof line, "check %s", calls[which].options) < 0)
        return 0;

    Settings settings;
    Reader reader;
    Error error;
    Progress silence = {0};
    const Decoder answer = {.stream = stream_of(data + 1, size - 1)};
    insist(settings_from(line, &settings, &error));
    reader_open(&reader, &settings.dialect, &settings.statement, NULL, NULL);
    writer_open(&writer, inspect, NULL);
    const Verdict verdict = check_answer(&reader, &answer, &silence, &writer, &error);
    insist(verdict != NO_VERDICT && writer_flush(&writer) && fclose(answer.stream) == 0);

    const bool may_have_mark = size > 1 && data[1] >= 0xEF;
    Problem problem;
    insist(problem_pose(&problem, &settings.dialect, &settings.statement, &error));
    const TfBoard *posed = &problem.tiling.board;
    const Board board = {(int)posed->width, (int)posed->height,
                         posed->has_hole ? (int)posed->hole_x : NO_HOLE, (int)posed->hole_y};
    insist(!calls[which].kind || may_have_mark ||
           oracle_accepts(board, calls[which].kind, (const char *)data + 1, size - 1) ==
               (verdict == VERDICT_OK));
    return 0;
}
