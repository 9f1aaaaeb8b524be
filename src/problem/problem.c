#include "problem/problem.h"

#include <inttypes.h>

#include "tilefract/totem.h"

bool parse_decimal(const char *digits, size_t length, uint64_t *number)
{
    *number = 0;
    for (size_t index = 0; index < length; index++) {
        const unsigned digit = (unsigned)(digits[index] - '0');
        if (digit > 9)
            return false;
        *number = *number > (OUT_OF_RANGE - digit) / 10 ? OUT_OF_RANGE : *number * 10 + digit;
    }
    return length > 0;
}

static bool pose_totem(Problem *problem, const Value *size, Error *error)
{
    if (size->number < 1 || size->number > TF_MAX_TOTEM)
        return FAIL(error, "%s is out of range: a totem's size runs from 1 to %d", size->source,
                    TF_MAX_TOTEM);
    problem->totem_size = (unsigned)size->number;
    problem->tiling.board.width = tf_totem_width(problem->totem_size);
    problem->tiling.board.height = tf_totem_height(problem->totem_size);
    return true;
}

/* `own` is the field that gives this side alone. */
static bool take_side(uint64_t *side, const Value values[FIELDS], Field own, Error *error)
{
    const uint64_t longest = (uint64_t)1 << TF_MAX_K;
    const Value *k = &values[FIELD_K];
    const Value *length = &values[values[own].is_given ? own : FIELD_SIDE];
    if (k->is_given && k->number > TF_MAX_K)
        return FAIL(error, "%s is out of range: k runs from 0 to %d", k->source, TF_MAX_K);
    *side = k->is_given ? (uint64_t)1 << k->number : length->number;
    return (*side >= 1 && *side <= longest) ||
           FAIL(error, "%s is out of range: a side runs from 1 to %" PRIu64 " (2^%d)",
                length->source, longest, TF_MAX_K);
}

static bool fail_off_board(const Value *value, const char *lines, unsigned base, uint64_t count,
                           Error *error)
{
    return FAIL(error, "%s is off the board: %s run from %u to %" PRIu64, value->source, lines,
                base, count - 1 + base);
}

static bool take_hole(TfBoard *board, const Dialect *dialect, const Value values[FIELDS],
                      Error *error)
{
    board->has_hole = true;
    board->hole_x = board_x(dialect, values[FIELD_X].number);
    board->hole_y = board_y(dialect, board, values[FIELD_Y].number);
    if (board->hole_x >= board->width)
        return fail_off_board(&values[FIELD_X], "columns", dialect->base, board->width, error);
    return board->hole_y < board->height ||
           fail_off_board(&values[FIELD_Y], "rows", dialect->base, board->height, error);
}

static bool recursion_serves(const Dialect *dialect, const TfBoard *board, Error *error)
{
    const char *option = dialect->label == ORDER ? "--label order" : "--steps";
    const int k = tf_board_k(board);
    if (dialect->label != ORDER && dialect->steps == TF_STEPS_NONE)
        return true;
    if (k == TF_NOT_RECURSIVE)
        return FAIL_USAGE(error,
                          "%s needs a square of side 2^k with a missing cell, and this board is "
                          "%" PRIu64 " by %" PRIu64 "%s%s",
                          option, board->width, board->height, board->has_hole ? "" : " with none",
                          dialect->label == ORDER ? ": --label scan numbers any board" : "");
    return k <= TF_MAX_NUMBERED_K ||
           FAIL(error, "%s works up to k = %d, and k is %d: take a smaller k, or leave it out",
                option, TF_MAX_NUMBERED_K, k);
}

bool problem_pose(Problem *problem, const Dialect *dialect, const Statement *statement,
                  Error *error)
{
    const Value *values = statement->values;
    *problem = (Problem){.case_number = statement->case_number, .tileability = TF_TILEABLE};
    if (dialect->subject == TOTEM)
        return pose_totem(problem, &values[FIELD_N], error);

    TfBoard board = {0};
    if (!take_side(&board.width, values, FIELD_W, error) ||
        !take_side(&board.height, values, FIELD_H, error) ||
        (values[FIELD_X].is_given && !take_hole(&board, dialect, values, error)) ||
        !recursion_serves(dialect, &board, error))
        return false;
    problem->tileability = tf_board_tile(&problem->tiling, &board);
    return true;
}
