/* From the number of a case to a figure's size. */
#include <inttypes.h>

#include "problem/problem.h"

static uint64_t distance(uint64_t one, uint64_t other)
{
    return one > other ? one - other : other - one;
}

/* Finds the size that has this many rows. */
static bool size_with_rows(const TfFigure *figure, const Value *rows, unsigned *size, Error *error)
{
    const uint64_t wanted = rows->text[0] == '-' ? 0 : rows->number;
    const unsigned largest = tf_figure_largest_size(figure);
    *size = 1;
    while (*size < largest && distance(tf_figure_height(figure, *size + 1), wanted) <
                                  distance(tf_figure_height(figure, *size), wanted))
        ++*size;
    if (tf_figure_height(figure, *size) == wanted)
        return true;
    FAIL(error, "%s %s fits no size of this figure: the nearest is %" PRIu64 " rows, at size %u",
         rows->name, rows->text, tf_figure_height(figure, *size), *size);
    return fail_at(rows->place, error);
}

static bool take_size(const TfFigure *figure, const Value *n, unsigned *size, Error *error)
{
    const unsigned largest = tf_figure_largest_size(figure);
    if (n->number < 1 || n->number > largest) {
        FAIL(error, "%s %s is out of range: the size runs from 1 to %u, as a side is at most 2^%d",
             n->name, n->text, largest, TF_FIGURE_SIDE_BITS);
        return fail_at(n->place, error);
    }
    *size = (unsigned)n->number;
    return true;
}

bool figure_validate(Problem *problem, const InputStyle *input, const Statement *statement,
                     Error *error)
{
    const TfFigure figure = input_figure(input);
    const bool has_rows = statement->values[FIELD_ROWS].is_given;
    const Value *value = &statement->values[has_rows ? FIELD_ROWS : FIELD_N];
    unsigned size = 0;
    if (!(has_rows ? size_with_rows : take_size)(&figure, value, &size, error))
        return false;
    *problem = (Problem){.case_number = statement->case_number,
                         .place = statement->place,
                         .board = {.width = tf_figure_width(&figure, size),
                                   .height = tf_figure_height(&figure, size)},
                         .tileability = TF_TILEABLE,
                         .figure_size = size};
    return size_is_allowed(&input->sizes, size, value, error);
}
