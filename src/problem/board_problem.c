/* From the numbers of a case to a board. */
#include <inttypes.h>

#include "problem/problem.h"

/* k for a side of 2^k, or OUT_OF_RANGE for any other side. */
static uint64_t k_of_side(uint64_t side)
{
    const int k = tf_board_k(&(TfBoard){side, side, true, 0, 0});
    return k == TF_NOT_RECURSIVE ? OUT_OF_RANGE : (uint64_t)k;
}

static bool take_k(uint64_t *side, const Value *k, const Sizes *sizes, Error *error)
{
    if (k->number > TF_MAX_K) {
        FAIL(error, "%s %s is out of range: k runs from 0 to %d", k->name, k->text, TF_MAX_K);
        return fail_at(k->place, error);
    }
    *side = (uint64_t)1 << k->number;
    return size_is_allowed(sizes, k->number, k, error);
}

/* Finds one side of the board. `own` is the field that gives this side alone. */
static bool take_side(uint64_t *side, const Value values[FIELD_COUNT], Field own,
                      const Sizes *sizes, Error *error)
{
    if (values[FIELD_K].is_given)
        return take_k(side, &values[FIELD_K], sizes, error);

    const uint64_t longest = (uint64_t)1 << TF_MAX_K;
    const bool is_square = !values[own].is_given;
    const Value *length = &values[is_square ? FIELD_SIDE : own];
    *side = length->number;
    if (*side < 1 || *side > longest) {
        FAIL(error, "%s %s is out of range: a side runs from 1 to %" PRIu64 " (2^%d)", length->name,
             length->text, longest, TF_MAX_K);
        return fail_at(length->place, error);
    }
    /* With the field `side`, --sizes is still a range of k. */
    return size_is_allowed(sizes, is_square ? k_of_side(*side) : *side, length, error);
}

static bool fail_off_board(const Value *value, const char *lines, unsigned base, uint64_t count,
                           Error *error)
{
    FAIL(error, "%s %s is off the board: %s run from %u to %" PRIu64, value->name, value->text,
         lines, base, count - 1 + base);
    return fail_at(value->place, error);
}

static bool take_hole(TfBoard *board, Coordinates coordinates, const Value values[FIELD_COUNT],
                      Error *error)
{
    board->has_hole = true;
    board->hole_x = board_x(coordinates, values[FIELD_X].number);
    board->hole_y = board_y(coordinates, board->height, values[FIELD_Y].number);
    if (board->hole_x >= board->width)
        return fail_off_board(&values[FIELD_X], "columns", coordinates.base, board->width, error);
    if (board->hole_y >= board->height)
        return fail_off_board(&values[FIELD_Y], "rows", coordinates.base, board->height, error);
    return true;
}

bool board_validate(Problem *problem, const InputStyle *input, const Statement *statement,
                    Error *error)
{
    const Value *values = statement->values;
    TfBoard *board = &problem->board;
    *problem = (Problem){.case_number = statement->case_number, .place = statement->place};
    if (!take_side(&board->width, values, FIELD_W, &input->sizes, error) ||
        !take_side(&board->height, values, FIELD_H, &input->sizes, error))
        return false;
    if (values[FIELD_X].is_given && !take_hole(board, input->coordinates, values, error))
        return false;
    problem->tileability = tf_board_tileability(board);
    return true;
}
