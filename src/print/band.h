/* One cache-sized grid that moves over the picture, so that memory does not depend on its size.
 * A band is several rows of the window, or a part of one row that is too wide. */
#ifndef TILEFRACT_PRINT_BAND_H
#define TILEFRACT_PRINT_BAND_H

#include "problem/problem.h"

enum {
    BAND_CELLS = 1 << 18,
    BAND_NUMBERS = 1 << 16,
    SPAN_CELLS = 1 << 12,
    OFF_BOARD = 10 /* a cell of the rim past the board's edge; like TF_HOLE, it has no piece */
};

typedef enum {
    CELLS_ONLY,
    WITH_NUMBERS,
    WITH_RIM /* each cell's eight neighbours can be read too */
} BandKind;

/* What a core needs to draw one frame. */
typedef struct {
    const TfTiling *tiling;
    const TfStock *stock;
    const TfStage *stage;
    unsigned totem_size; /* 0 for a board */
} Scene;

/* Up to SPAN_CELLS cells of one row. */
typedef struct {
    uint64_t x, y;
    size_t length;
    bool ends_row;
    const uint8_t *cells;
    const uint64_t *numbers;
    ptrdiff_t stride; /* from a cell to the one below */
} Span;

typedef struct {
    Scene scene;
    BandKind kind;
    TfWindow window; /* all that will be asked for */
    TfGrid grid;     /* what is held now */
    uint8_t cells[BAND_CELLS];
    uint64_t numbers[BAND_NUMBERS];
} Band;

void band_open(Band *band, const Scene *scene, const TfWindow *window, BandKind kind);

/* The span that starts at (x, y). It lasts until the next call. */
Span band_span(Band *band, uint64_t x, uint64_t y);

#endif
