/* Nine colours, or letters, that need no search: two pieces whose boxes agree in x mod 3 and in
 * y mod 3 are too far apart to touch. */
#ifndef TILEFRACT_PRINT_COLOUR_H
#define TILEFRACT_PRINT_COLOUR_H

#include "print/band.h"

enum { PIECE_COLOURS = 9, CELL_BITS = 4, CELL_MASK = 15 };

static inline unsigned box_colour(uint64_t x, uint64_t y)
{
    return (unsigned)(3 * (y % 3) + x % 3);
}

/* A key is a cell, and above it the cell's own place mod 3. */
void colour_keys(const Span *span, uint8_t keys[SPAN_CELLS]);

/* The colour of a covered cell's piece. */
static inline unsigned key_colour(uint8_t key)
{
    const unsigned place = (unsigned)key >> CELL_BITS;
    const TfCorner corner = tf_cell_corner(key);
    return box_colour(place + 3 - tf_corner_x(corner), place / 3 + 3 - tf_corner_y(corner));
}

#endif
