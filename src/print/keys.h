/* A key is a cell in its low four bits, and four more bits that decide how the cell is shown.
 * Equal keys look the same, so a format can spell each one once. */
#ifndef TILEFRACT_PRINT_KEYS_H
#define TILEFRACT_PRINT_KEYS_H

#include "print/band.h"

enum { CELL_BITS = 4, CELL_MASK = 15, PLACE_COLOURS = 9 };

static inline uint8_t key_cell(uint8_t key)
{
    return key & CELL_MASK;
}

static inline unsigned key_extra(uint8_t key)
{
    return (unsigned)key >> CELL_BITS;
}

/* Nine colours, or letters, that need no search: two pieces whose boxes agree in x mod 3 and in
 * y mod 3 are too far apart to touch. The extra bits of each key are 3 * (y mod 3) + x mod 3. */
void place_keys(const Span *span, uint8_t *keys);

#endif
