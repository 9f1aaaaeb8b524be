/* Where walls stand: around the board, each piece and the hole. There is none between two cells
 * of one piece, or between two cells of the same kind that have no piece.
 *
 * The functions return 1 or 0 and have no branches, so a compiler can do many cells at once. */
#ifndef TILEFRACT_PRINT_WALLS_H
#define TILEFRACT_PRINT_WALLS_H

#include "print/picture.h"

/* From a cell to the corner that its piece lacks: bit 0 is set if that is in the other column of
 * the box, and bit 1 if it is in the other row. It is 0 for a cell with no piece. */
static inline uint8_t way_to_gap(uint8_t cell)
{
    const uint8_t shape = cell >> 2;
    return (shape ^ cell) & 3;
}

/* `joins` is 1 if the second cell's piece should also have the first, and otherwise 0. */
static inline uint8_t wall_between(uint8_t first, uint8_t second, uint8_t joins)
{
    const uint8_t in_one_piece = (uint8_t)(joins & (first != FAULTY_CELL));
    const uint8_t both_bare = (uint8_t)((first == second) & (way_to_gap(second) == 0));
    return (in_one_piece | both_bare) ^ 1;
}

static inline uint8_t wall_beside(uint8_t left, uint8_t cell)
{
    const uint8_t is_in_right_column = cell & 1;
    const uint8_t row_is_whole = way_to_gap(cell) >> 1;
    return wall_between(left, cell, is_in_right_column & row_is_whole);
}

static inline uint8_t wall_above(uint8_t above, uint8_t cell)
{
    const uint8_t is_in_bottom_row = (cell >> 1) & 1;
    const uint8_t column_is_whole = way_to_gap(cell) & 1;
    return wall_between(above, cell, is_in_bottom_row & column_is_whole);
}

#endif
