#include "print/scan.h"

#include <string.h>

#include "print/keys.h"

void scan_span(Scan *scan, const Span *span, uint64_t numbers[SPAN_CELLS])
{
    /* By cell: 1 if it starts a piece, and the step from its column to its elbow's. */
    size_t starts[CELL_MASK + 1] = {0};
    ptrdiff_t to_elbow[CELL_MASK + 1] = {0};
    for (unsigned cell = 0; cell <= CELL_MASK; cell++) {
        const TfCorner shape = tf_cell_shape((uint8_t)cell);
        const TfCorner corner = tf_cell_corner((uint8_t)cell);
        if (shape == corner)
            continue;
        starts[cell] = corner == tf_first_corner(shape);
        to_elbow[cell] = (ptrdiff_t)tf_corner_x(tf_elbow(shape)) - (ptrdiff_t)tf_corner_x(corner);
    }

    const uint8_t *cells = span->cells;
    uint64_t *columns = scan->by_column + span->x;
    uint64_t count = scan->count;
    for (ptrdiff_t x = 0, length = (ptrdiff_t)span->length; x < length; x++) {
        /* A processor cannot guess where pieces start, so every cell takes the same steps. */
        const size_t is_start = starts[cells[x]];
        uint64_t *kept = &columns[x + to_elbow[cells[x]]];
        const uint64_t old = *kept;
        count += is_start;
        numbers[x] = *kept = is_start ? count : old;
    }
    scan->count = count;
    const uint8_t *hole = memchr(cells, TF_HOLE, span->length);
    if (hole)
        numbers[hole - cells] = 0;
}
