/* Runs a program on one small input, while we do not know yet how it reads. */
#include "grade/learning.h"

enum {
    MOST_TIME_OUTS = 3,
    PROBE_BYTES = 1 << 20 /* a wrong guess often makes a program print without end */
};

bool is_out_of_patience(const Learning *learning)
{
    return learning->time_outs >= MOST_TIME_OUTS;
}

/* With arguments the input is empty, so a hang then says nothing of how the input must end. */
void note_hang(Learning *learning, const Habit *habit)
{
    if (habit->by_arguments)
        learning->hangs_with_arguments = true;
    else
        learning->hangs_with[habit->cases] = true;
}

bool would_hang(const Learning *learning, const Habit *habit)
{
    return learning->hangs_with[habit->cases] ||
           (habit->by_arguments && learning->hangs_with_arguments);
}

bool run_probe(Learning *learning, const Way *way, TestCase test, Wanted wanted)
{
    Grading *grading = learning->grading;
    Attempt *probe = learning->probe;
    const Limits limits = {grading->test->seconds, PROBE_BYTES};
    clear_attempt(probe);
    if (is_out_of_patience(learning))
        return true;
    set_one_case(probe, test);
    if (!run_attempt(grading, way, limits, probe) || !inspect_attempt(grading, wanted, 0, probe))
        return false;
    /* A program that fills the memory before it crashes costs as much time as one that hangs. */
    const bool is_slow_crash =
        probe->run.end == RUN_CRASHED && probe->run.seconds > SLOW_RUN_SECONDS;
    if (probe->run.end == RUN_TOO_SLOW || is_slow_crash)
        learning->time_outs++;
    if (width_of_tiling(learning) > 2 && !learning->has_right_board) {
        learning->has_right_board = true;
        learning->right_board_way = *way;
    }
    note_ending(&learning->endings, probe);
    return true;
}

bool probe_board(Learning *learning, const Way *way, unsigned k, const uint64_t numbers[2])
{
    const uint64_t side = (uint64_t)1 << k;
    const TestCase test = {k, {side, side, true, numbers[1], numbers[0]}};
    const Wanted wanted = {BOARD_ALONE, .width = side, .height = side, .layout = way->layout};
    return run_probe(learning, way, test, wanted);
}

bool has_figure(const Learning *learning)
{
    const Inspection *inspection = &learning->probe->inspection;
    return has_verdict(inspection) && inspection->reading.is_figure;
}

uint64_t width_of_tiling(const Learning *learning)
{
    const Reading *reading = &learning->probe->inspection.reading;
    const bool is_tiling = reading->finding == FOUND_RIGHT && !reading->is_figure;
    return is_tiling ? reading->read.board.width : 0;
}

static uint64_t mix_in(uint64_t hash, uint64_t number)
{
    return hash_number(hash ^ number, 31) + hash * 31;
}

uint64_t fingerprint(const Learning *learning)
{
    const Reading *reading = &learning->probe->inspection.reading;
    const Characters *figure = &reading->figure.seen;
    const ReadBoard *read = &reading->read;
    uint64_t hash = 1;
    for (size_t cell = 0; figure->cells && cell < figure->width * figure->height; cell++)
        hash = mix_in(hash, figure->cells[cell]);
    for (size_t cell = 0; read->ids && cell < read_board_area(read); cell++)
        hash = mix_in(mix_in(hash, read->ids[cell]), read->cells[cell]);
    return hash;
}
