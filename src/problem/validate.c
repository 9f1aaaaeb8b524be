/* Turns the numbers of a case into a problem, or says which number is out of range. It also
 * explains why a board has no tiling. */
#include "problem/problem.h"

enum { USUAL_LARGEST_SIZE = 10, USUAL_LONGEST_SIDE = 100 };

/* Fails if --sizes is given and `size`, which the value stands for, is not in it. */
static bool size_is_allowed(const Sizes *sizes, uint64_t size, const Value *value, Error *error)
{
    if (!sizes->is_given || (size >= sizes->least && size <= sizes->most))
        return true;
    FAIL(error, "%s %s is outside --sizes %" PRIu64 "..%" PRIu64, value->name, value->text,
         sizes->least, sizes->most);
    return fail_at(value->place, error);
}

Sizes sizes_or_default(const InputStyle *input)
{
    if (input->sizes.is_given)
        return input->sizes;
    const bool has_sides = has_field(&input->fields, FIELD_W);
    return (Sizes){false, 1, has_sides ? USUAL_LONGEST_SIDE : USUAL_LARGEST_SIZE};
}

/* ---- Boards ---- */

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

/* ---- Figures ---- */

SizeUnit size_unit(const Fields *fields)
{
    if (has_field(fields, FIELD_ROWS))
        return UNIT_ROWS;
    return has_field(fields, FIELD_LEVEL) ? UNIT_LEVEL : UNIT_SIZE;
}

Message figure_size_words(SizeUnit unit, unsigned size, uint64_t rows)
{
    Message words = {0};
    if (unit == UNIT_ROWS)
        SAY(&words, "%" PRIu64 " row%s", rows, plural(rows));
    else if (unit == UNIT_LEVEL)
        SAY(&words, "level %u", size - 1);
    else
        SAY(&words, "size %u", size);
    return words;
}

static uint64_t distance(uint64_t one, uint64_t other)
{
    return one > other ? one - other : other - one;
}

/* Finds the size that has this many rows. */
static bool size_with_rows(const TfFigure *figure, const Value *rows, unsigned *size, Error *error)
{
    const uint64_t wanted = rows->text[0] == '-' ? 0 : rows->number;
    const unsigned largest = tf_figure_largest_size(figure);
    for (*size = 1; *size < largest; ++*size) {
        const uint64_t miss = distance(tf_figure_height(figure, *size), wanted);
        const uint64_t next_miss = distance(tf_figure_height(figure, *size + 1), wanted);
        if (next_miss >= miss)
            break;
    }
    if (tf_figure_height(figure, *size) == wanted)
        return true;
    FAIL(error, "%s %s fits no size of this figure: the nearest is %" PRIu64 " rows, at size %u",
         rows->name, rows->text, tf_figure_height(figure, *size), *size);
    return fail_at(rows->place, error);
}

/* `first` is the number that stands for size 1: a level counts from 0, and n from 1. */
static bool take_size(const TfFigure *figure, const Value *value, unsigned first, unsigned *size,
                      Error *error)
{
    const unsigned last = tf_figure_largest_size(figure) - 1 + first;
    if (value->number < first || value->number > last) {
        FAIL(error, "%s %s is out of range: the %s runs from %u to %u, as a side is at most 2^%d",
             value->name, value->text, first == 0 ? "level" : "size", first, last,
             TF_FIGURE_SIDE_BITS);
        return fail_at(value->place, error);
    }
    *size = (unsigned)value->number + 1 - first;
    return true;
}

/* The field that gives a figure's size. */
static Field size_field(const Statement *statement)
{
    if (statement->values[FIELD_N].is_given)
        return FIELD_N;
    return statement->values[FIELD_LEVEL].is_given ? FIELD_LEVEL : FIELD_ROWS;
}

bool figure_validate(Problem *problem, const InputStyle *input, const Statement *statement,
                     Error *error)
{
    const TfFigure figure = input_figure(input);
    const Field field = size_field(statement);
    const Value *value = &statement->values[field];
    const unsigned first = field == FIELD_LEVEL ? 0 : 1;
    unsigned size = 0;
    const bool has_size = field == FIELD_ROWS ? size_with_rows(&figure, value, &size, error)
                                              : take_size(&figure, value, first, &size, error);
    if (!has_size)
        return false;
    *problem = (Problem){.case_number = statement->case_number,
                         .place = statement->place,
                         .board = {.width = tf_figure_width(&figure, size),
                                   .height = tf_figure_height(&figure, size)},
                         .tileability = TF_TILEABLE,
                         .figure_size = size};
    return size_is_allowed(&input->sizes, size, value, error);
}

/* ---- Why a board has no tiling ---- */

static const char *obstacle(const TfBoard *board, TfTileability tileability)
{
    const uint64_t shorter_side = smaller(board->width, board->height);
    if (tileability == TF_WRONG_AREA)
        return "the area to cover is not a multiple of 3";
    if (tileability == TF_TOO_THIN)
        return shorter_side == 1 ? "a strip 1 cell across is too thin for a piece"
                                 : "a strip 3 cells across is too thin, unless its length is even";
    if (shorter_side == 2)
        return "the missing cell cannot be worked around: a strip 2 cells across cannot lose a "
               "cell 3rd, 6th, 9th and so on from its end";
    if (board->width == board->height)
        return "the missing cell cannot be worked around: here it must be a corner, the middle "
               "of an edge or the centre";
    return "the missing cell cannot be worked around: a strip 5 cells across cannot lose the "
           "middle cell 2nd from either end";
}

static const char *remedy(const TfBoard *board)
{
    /* If any cell can be the missing one, a corner can. */
    const TfBoard other = {board->width, board->height, !board->has_hole, 0, 0};
    if (tf_board_tileability(&other) != TF_TILEABLE)
        return "";
    return board->has_hole ? "; it can be tiled whole" : "; one missing cell would fix that";
}

bool fail_no_tiling(const Problem *problem, Coordinates coordinates, Error *error)
{
    const TfBoard *board = &problem->board;
    Message which = {0};
    SAY(&which, "%" PRIu64 " by %" PRIu64 " board", board->width, board->height);
    if (problem->place.line > 0)
        SAY(&which, " on line %" PRIu64, problem->place.line);
    if (board->has_hole)
        SAY(&which, " that lacks %s",
            cell_name(coordinates, board->height, board->hole_x, board->hole_y).text);
    return FAIL(error, "case %" PRIu64 ": no tiling of the %s: %s%s", problem->case_number,
                which.text, obstacle(board, problem->tileability), remedy(board));
}
