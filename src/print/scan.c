#include "print/scan.h"

enum { CELL_VALUES = 16 };

void scan_span(Scan *scan, const Span *span, uint64_t numbers[SPAN_CELLS])
{
    /* By cell: 1 if it starts a piece, and the way from its column to its elbow's. */
    size_t starts[CELL_VALUES] = {0};
    ptrdiff_t to_elbow[CELL_VALUES] = {0};
    for (unsigned cell = TF_HOLE + 1; cell < CELL_VALUES; cell++) {
        const TfCorner shape = tf_cell_shape((uint8_t)cell);
        const TfCorner corner = tf_cell_corner((uint8_t)cell);
        starts[cell] = corner == tf_first_corner(shape);
        to_elbow[cell] = (ptrdiff_t)tf_corner_x(tf_elbow(shape)) - (ptrdiff_t)tf_corner_x(corner);
    }

    /* Where pieces start is too irregular to branch on, so every cell is written down, and the
     * list moves on only past a start. */
    const uint8_t *cells = span->cells;
    const ptrdiff_t length = (ptrdiff_t)span->length;
    uint16_t firsts[SPAN_CELLS];
    size_t found = 0;
    for (ptrdiff_t x = 0; x < length; x++) {
        firsts[found] = (uint16_t)x;
        found += starts[cells[x]];
    }

    uint64_t *columns = scan->by_column + span->x;
    uint64_t count = scan->count;
    for (size_t index = 0; index < found; index++)
        columns[firsts[index] + to_elbow[cells[firsts[index]]]] = ++count;
    scan->count = count;
    for (ptrdiff_t x = 0; x < length; x++)
        numbers[x] = columns[x + to_elbow[cells[x]]];
    const uint8_t *hole = memchr(cells, TF_HOLE, span->length);
    if (hole)
        numbers[hole - cells] = 0;
}
