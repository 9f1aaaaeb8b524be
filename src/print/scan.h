/* --label scan: pieces numbered by their first cells in reading order, with one row of memory.
 * A piece keeps its number in its elbow's column. It has that column in both of its rows, so no
 * other piece can need the place until it is done. */
#ifndef TILEFRACT_PRINT_SCAN_H
#define TILEFRACT_PRINT_SCAN_H

#include "print/band.h"

typedef struct {
    uint64_t count;
    uint64_t *by_column; /* one for each column of the board */
} Scan;

/* Spans must come in reading order, from the top of the whole board. The hole gets 0. */
void scan_span(Scan *scan, const Span *span, uint64_t numbers[SPAN_CELLS]);

#endif
