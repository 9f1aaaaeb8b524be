#include "print/colour.h"

/* A multiple of 3, and of the bytes that a compiler handles at once. */
enum { PLACE_PERIOD = 48 };

void colour_keys(const Span *span, uint8_t keys[SPAN_CELLS])
{
    uint8_t places[PLACE_PERIOD] = {0};
    for (size_t phase = 0; phase < 3; phase++) {
        const uint8_t place = (uint8_t)(box_colour(span->x + phase, span->y) << CELL_BITS);
        for (size_t index = phase; index < PLACE_PERIOD; index += 3)
            places[index] = place;
    }

    const uint8_t *cells = span->cells;
    size_t left = span->length;
    for (; left >= PLACE_PERIOD; left -= PLACE_PERIOD, cells += PLACE_PERIOD, keys += PLACE_PERIOD)
        for (size_t index = 0; index < PLACE_PERIOD; index++)
            keys[index] = cells[index] | places[index];
    for (size_t index = 0; index < left; index++)
        keys[index] = cells[index] | places[index];
}
