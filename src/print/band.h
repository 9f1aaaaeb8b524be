/* One small grid that moves over the picture, so that memory does not depend on its size.
 * A band is several rows of the window, or a part of one row that is too wide. */
#ifndef TILEFRACT_PRINT_BAND_H
#define TILEFRACT_PRINT_BAND_H

#include "print/picture.h"

enum { BAND_CELLS = 1 << 18, BAND_NUMBERS = 1 << 16, SPAN_CELLS = 1 << 12 };

/* What a band holds beside its cells. These can be added together. */
enum {
    CELLS_ONLY = 0,
    WITH_NUMBERS = 1,
    WITH_RIM = 2 /* each cell's eight neighbours can be read too */
};

/* Up to SPAN_CELLS cells of one row. */
typedef struct {
    uint64_t x, y;
    size_t length;
    bool ends_row;
    const uint8_t *cells;
    const uint64_t *numbers;
    ptrdiff_t stride; /* from a cell to the one below */
    size_t rows_held; /* this row and those below it that can be reached so */
} Span;

typedef struct {
    const Picture *picture;
    unsigned extras;
    TfWindow window; /* all that will be asked for */
    TfGrid grid;     /* what is held now */
    uint8_t cells[BAND_CELLS];
    uint64_t numbers[BAND_NUMBERS];
} Band;

void band_open(Band *band, const Picture *picture, const TfWindow *window, unsigned extras);

/* The span that starts at (x, y). It lasts until the next call. */
Span band_span(Band *band, uint64_t x, uint64_t y);

#endif
