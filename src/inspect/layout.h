/* Some rows of the text that are taken to be a board, and the way to load them as one. */
#ifndef TILEFRACT_INSPECT_LAYOUT_H
#define TILEFRACT_INSPECT_LAYOUT_H

#include "inspect/rows.h"

typedef struct {
    size_t top, bottom; /* its first and last row */
    size_t width;
    size_t prompt_words; /* in the top row, before the first cell */
    size_t line_cells;   /* 0, or the count of cells if the whole board is in one row */

    bool has_blank; /* the one short row has a blank for its missing cell, in this column */
    size_t blank_column;
} Region;

static inline size_t rows_in(const Region *layout)
{
    return layout->bottom - layout->top + 1;
}

/* The first row with the wrong count of cells. */
typedef struct {
    bool exists;
    const Row *row;
    size_t count;
} Ragged;

/* Whether the row may be a row of a board of this width, if perhaps a damaged one. */
bool may_be_cells(const Row *row, size_t width);

size_t layout_height(const Rows *rows, const Region *layout);

/* Opens the board and gives it its labels. It closes whatever the board held before. */
bool layout_load(const Rows *rows, const Region *layout, ReadBoard *read, Ragged *ragged,
                 Error *error);

#endif
