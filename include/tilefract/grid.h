/* The grid that every core writes into.
 *
 * A picture may be 2^62 cells a side, so a grid holds only a window on it. The caller owns all
 * memory: no core allocates, does I/O or keeps state between calls. Bad data gets a status, and
 * misuse of a function fails an assertion. Link with -ltilefract. */
#ifndef TILEFRACT_GRID_H
#define TILEFRACT_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A rectangle of cells. x is the column and y the row, both from 0 at the picture's top left. */
typedef struct {
    uint64_t x, y;
    uint64_t width, height;
} TfWindow;

typedef struct {
    TfWindow window;
    uint8_t *cells;    /* the window's cells, row by row */
    uint64_t *numbers; /* placement numbers, laid out like the cells; NULL if not wanted */
    size_t stride;     /* entries from one row's start to the next: the width, or more */
    size_t capacity;   /* entries that `cells` and `numbers` each have room for */
} TfGrid;

static inline bool tf_window_holds(const TfWindow *window, uint64_t x, uint64_t y)
{
    /* Left of or above the window, the difference wraps round to a huge number. */
    return x - window->x < window->width && y - window->y < window->height;
}

/* The cells that both windows hold. With none, the width or the height is 0. */
TfWindow tf_window_overlap(const TfWindow *first, const TfWindow *second);

/* Where the picture's cell (x, y), which the window must hold, is stored. */
static inline size_t tf_grid_index(const TfGrid *grid, uint64_t x, uint64_t y)
{
    return (size_t)(y - grid->window.y) * grid->stride + (size_t)(x - grid->window.x);
}

/* Whether the window is not empty, lies within a picture of this size and fits the storage. */
bool tf_grid_fits(const TfGrid *grid, uint64_t width, uint64_t height);

#ifdef __cplusplus
}
#endif

#endif
