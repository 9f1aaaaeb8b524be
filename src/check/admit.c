/* Which problems the checker takes: its limits, and dialects whose cells can be told apart. */
#include <inttypes.h>

#include "check/judge.h"

enum { CHECK_CELL_BITS = 28, CHECK_COLUMN_BITS = 20, LARGEST_CHECKED_TOTEM = 16 };

LabelRange label_range(const Dialect *dialect, const TfBoard *board)
{
    if (dialect->label == LETTER)
        return (LabelRange){'c', 'z'};
    if (dialect->label == CAPITAL)
        return (LabelRange){'A', 'Z'};
    const uint64_t pieces = tf_board_piece_count(board);
    return (LabelRange){1, (uint32_t)(dialect->max_number > pieces ? dialect->max_number : pieces)};
}

static bool is_within_limits(const Problem *problem, Error *error)
{
    const TfBoard *board = &problem->tiling.board;
    if (problem->totem_size > 0)
        return problem->totem_size <= LARGEST_CHECKED_TOTEM ||
               FAIL(error,
                    "a totem of size %u is too large to check: the limit is %d; compare it with "
                    "the output of tilefract totem, using cmp",
                    problem->totem_size, LARGEST_CHECKED_TOTEM);
    return (board->width <= (uint64_t)1 << CHECK_COLUMN_BITS &&
            board->height <= ((uint64_t)1 << CHECK_CELL_BITS) / board->width) ||
           FAIL(error,
                "a board of %" PRIu64 " by %" PRIu64 " is too large to check: the limits are 2^%d "
                "(%ld) cells and 2^%d (%ld) columns; test with a smaller board",
                board->width, board->height, CHECK_CELL_BITS, 1L << CHECK_CELL_BITS,
                CHECK_COLUMN_BITS, 1L << CHECK_COLUMN_BITS);
}

static bool is_a_label(const Text *mark, const Dialect *dialect, const TfBoard *board)
{
    const LabelRange range = label_range(dialect, board);
    const uint8_t first = (uint8_t)mark->bytes[0];
    uint64_t number = 0;
    if (label_is_number(dialect->label))
        return parse_decimal(mark->bytes, mark->length, &number) && first != '0' &&
               number <= range.greatest;
    if (mark->length != 1)
        return false;
    if (dialect->label == SHAPE)
        return memchr(dialect->codes, first, SHAPES) != NULL;
    return first >= range.least && first <= range.greatest;
}

static bool ends_a_number(const Text *joint)
{
    return joint->length > 0 && !is_digit(joint->bytes[0]);
}

/* Why cells could not be told apart, or NULL. */
static const char *confusion_in(const Dialect *dialect, const TfBoard *board)
{
    const Text mark = text_trimmed(&dialect->hole_mark);
    const Text sep = text_trimmed(&dialect->sep);
    if (has_numbers(dialect) && !ends_a_number(&dialect->sep))
        return "--sep is empty or starts with a digit, so numbers run together";
    if (has_numbers(dialect) && !ends_a_number(&dialect->eol))
        return "--eol is empty or starts with a digit, so numbers run together";
    if (dialect->format != GRID || !board->has_hole)
        return NULL;
    if (is_a_label(&mark, dialect, board))
        return "the --hole-mark is also a label";
    if ((mark.length == 0 && (sep.length == 0 || board->width == 1)) ||
        memchr(dialect->hole_mark.bytes, '\n', dialect->hole_mark.length))
        return "the --hole-mark is blank or breaks the line";
    return NULL;
}

bool judge_pose(Problem *problem, const Dialect *dialect, const Statement *statement, Error *error)
{
    if (!problem_pose(problem, dialect, statement, error) || !is_within_limits(problem, error))
        return false;
    if (dialect->is_exact && dialect->subject == BOARD && problem->tiling.k == TF_NOT_RECURSIVE)
        return FAIL_USAGE(error,
                          "%s needs a square of side 2^k with a missing cell: other boards have "
                          "no one right tiling, so check a grid or a list with --accept any",
                          dialect->format == OUTLINE ? "checking an outline" : "--accept exact");
    const char *confusion =
        dialect->is_exact ? NULL : confusion_in(dialect, &problem->tiling.board);
    if (confusion)
        return FAIL_USAGE(error, "cells cannot be told apart: %s; change it, or use --accept exact",
                          confusion);
    return problem->tileability == TF_TILEABLE || dialect->has_none ||
           problem_explain(problem, dialect, error);
}
