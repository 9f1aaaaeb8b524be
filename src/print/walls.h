/* Where walls stand: around the board, each piece and the hole, and not between two cells that
 * are both uncovered. Written without branches, so that a compiler can do a row at once. */
#ifndef TILEFRACT_PRINT_WALLS_H
#define TILEFRACT_PRINT_WALLS_H

#include <stdint.h>

/* The way from a cell to the corner that its piece lacks: bit 0 across, bit 1 up or down.
 * It is 0 for a cell with no piece. */
static inline uint8_t way_to_gap(uint8_t cell)
{
    return (uint8_t)((cell >> 2 ^ cell) & 3);
}

static inline uint8_t both_bare(uint8_t first, uint8_t second)
{
    return (uint8_t)((first == second) & (way_to_gap(first) == 0));
}

/* A cell joins its left neighbour if it is in its box's right column, and the gap is in the
 * other row. Each of these is 1 or 0. */
static inline uint8_t wall_beside(uint8_t left, uint8_t cell)
{
    return (uint8_t)(((cell & way_to_gap(cell) >> 1 & 1) | both_bare(left, cell)) ^ 1);
}

static inline uint8_t wall_above(uint8_t above, uint8_t cell)
{
    return (uint8_t)(((cell >> 1 & way_to_gap(cell) & 1) | both_bare(above, cell)) ^ 1);
}

#endif
