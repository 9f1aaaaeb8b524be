/* Any bytes as problems: each case is on its board, or the run ends in one plain line. */
#include "fuzz/harness.h"
#include "problem/problem.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const calls[] = {"board",
                                        "board -j boj-14601",
                                        "board -j cses-2423",
                                        "board --fields x,w,y,h --cases zero",
                                        "totem -j poj-1941",
                                        "totem -j poj-2083 --fields rows"};
    char line[64];
    if (size == 0 || snprintf(line, sizeof line, "%s", calls[data[0] % COUNT(calls)]) < 0)
        return 0;

    Settings settings = {.judge = {.subject = &board_subject}};
    Reader reader;
    Statement statement;
    Problem problem;
    Error error = {"", false};
    FILE *stream = stream_of(data + 1, size - 1);
    insist(settings_from(line, &settings, &error));
    reader_open(&reader, &settings.judge.input, NULL, stream, NULL);
    while (reader_next(&reader, &statement, &error) == RESULT_YES &&
           settings.judge.subject->validate(&problem, &settings.judge, &settings.look, &statement,
                                            &error)) {
        const TfBoard *board = &problem.board;
        insist(problem.tileability != TF_BAD_BOARD && board->hole_x < board->width &&
               board->hole_y < board->height);
    }
    insist_plain(error.text, strlen(error.text), false);
    insist(fclose(stream) == 0);
    return 0;
}
