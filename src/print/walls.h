/* Where walls stand: around the board, each piece and the hole. There is none between two cells
 * of one piece, or between two cells of the same kind that have no piece.
 *
 * The functions return 1 or 0 and have no branches, so a compiler can do many cells at once. */
#ifndef TILEFRACT_PRINT_WALLS_H
#define TILEFRACT_PRINT_WALLS_H

#include <stdint.h>

/* What a cell's value gains by a step to the right, or down, within its piece's box. */
enum { STEP_RIGHT = 1, STEP_DOWN = 2 };

/* 1 if the byte is 0, and 0 if it is from 1 to 15. */
static inline uint8_t is_zero(uint8_t bits)
{
    return (uint8_t)((uint8_t)(bits - 1) >> 7);
}

/* `second` is the cell one step after `first`. */
static inline uint8_t wall_between(uint8_t first, uint8_t second, uint8_t step)
{
    /* A cell has no piece if its two halves, the shape and the corner, are equal. */
    const uint8_t first_is_bare = is_zero((first ^ (first >> 2)) & 3);
    const uint8_t second_is_bare = is_zero((second ^ (second >> 2)) & 3);
    const uint8_t in_one_box = is_zero((uint8_t)((first & step) | (first ^ step ^ second)));
    const uint8_t in_one_piece = in_one_box & (1 ^ (first_is_bare | second_is_bare));
    const uint8_t both_bare = first_is_bare & is_zero(first ^ second);
    return 1 ^ (in_one_piece | both_bare);
}

static inline uint8_t wall_beside(uint8_t left, uint8_t cell)
{
    return wall_between(left, cell, STEP_RIGHT);
}

static inline uint8_t wall_above(uint8_t above, uint8_t cell)
{
    return wall_between(above, cell, STEP_DOWN);
}

#endif
