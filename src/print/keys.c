#include "print/keys.h"

/* A multiple of 3, and of the bytes that a compiler handles at once. */
enum { PERIOD = 48 };

/* A cell's box starts in its own column or the one before, and in its own row or the one above. */
static inline uint8_t place_key(uint8_t cell, const uint8_t *column, uint8_t row, uint8_t row_above)
{
    const uint8_t own_column = column[1];
    const uint8_t column_before = column[0];
    return (uint8_t)(cell + (cell & 1 ? column_before : own_column) + (cell & 2 ? row_above : row));
}

void place_keys(const Span *span, uint8_t *keys)
{
    /* The columns' parts of a key, from x = -1 on. A span starts at the first, second or third. */
#define PLACES 2 << CELL_BITS, 0, 1 << CELL_BITS, 2 << CELL_BITS, 0, 1 << CELL_BITS
    static const uint8_t columns[PERIOD + 6] = {PLACES, PLACES, PLACES, PLACES, PLACES,
                                                PLACES, PLACES, PLACES, PLACES};
    const uint8_t *places = columns + span->x % 3;
    const uint8_t row = (uint8_t)((3 * (span->y % 3)) << CELL_BITS);
    const uint8_t row_above = (uint8_t)((3 * ((span->y + 2) % 3)) << CELL_BITS);

    const uint8_t *cells = span->cells;
    size_t left = span->length;
    for (; left >= PERIOD; left -= PERIOD, cells += PERIOD, keys += PERIOD)
        for (size_t index = 0; index < PERIOD; index++)
            keys[index] = place_key(cells[index], places + index, row, row_above);
    for (size_t index = 0; index < left; index++)
        keys[index] = place_key(cells[index], places + index, row, row_above);
}
