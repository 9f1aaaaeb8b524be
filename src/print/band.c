#include "print/band.h"

#include <string.h>

#include "io/io.h"

/* A band holds about USUAL_CELLS cells, so that a small run touches little memory. It also holds
 * FEWEST_ROWS rows if they fit, because each fill starts the recursion again from the top. */
enum { USUAL_CELLS = 1 << 14, FEWEST_ROWS = 16 };

void band_open(Band *band, const Picture *picture, const TfWindow *window, unsigned extras)
{
    band->picture = picture;
    band->extras = extras;
    band->window = *window;
    band->grid.window = (TfWindow){0};
}

/* Widens the grid by one cell on each side where the picture goes on. Elsewhere the rim is left
 * as OFF_BOARD. */
static void add_rim(TfGrid *grid, const Picture *picture)
{
    TfWindow *window = &grid->window;
    const size_t left = window->x > 0 ? 1 : 0;
    const size_t top = window->y > 0 ? 1 : 0;
    const size_t right = window->x + window->width < picture->width ? 1 : 0;
    const size_t bottom = window->y + window->height < picture->height ? 1 : 0;
    memset(grid->cells - grid->stride - 1, OFF_BOARD, grid->stride * (size_t)(window->height + 2));
    *window = (TfWindow){window->x - left, window->y - top, window->width + left + right,
                         window->height + top + bottom};

    const size_t back = left + top * grid->stride;
    grid->cells -= back;
    grid->numbers = grid->numbers ? grid->numbers - back : NULL;
    grid->capacity += back;
}

/* Fills the band with the part of the window that starts at (x, y). */
static void move_band(Band *band, uint64_t x, uint64_t y)
{
    const TfWindow *window = &band->window;
    const bool has_numbers = (band->extras & WITH_NUMBERS) != 0;
    const size_t capacity = has_numbers ? BAND_NUMBERS : BAND_CELLS;
    const size_t rim = band->extras & WITH_RIM ? 2 : 0; /* the extra rows, and the extra columns */

    const size_t width = at_most(window->x + window->width - x, capacity / (1 + rim) - rim);
    const size_t stride = width + rim;
    const size_t wanted_rows = width < window->width ? 1 : FEWEST_ROWS + USUAL_CELLS / stride;
    const size_t rows = at_most(wanted_rows, capacity / stride - rim);
    const size_t start = rim ? stride + 1 : 0;
    band->grid = (TfGrid){.window = {x, y, width, at_most(window->y + window->height - y, rows)},
                          .cells = band->cells + start,
                          .numbers = has_numbers ? band->numbers + start : NULL,
                          .stride = stride,
                          .capacity = capacity - start};

    TfGrid filled = band->grid;
    if (rim)
        add_rim(&filled, band->picture);
    band->picture->fill(band->picture, &filled);
}

Span band_span(Band *band, uint64_t x, uint64_t y)
{
    const TfGrid *grid = &band->grid;
    if (!tf_window_holds(&grid->window, x, y))
        move_band(band, x, y);
    const size_t index = tf_grid_index(grid, x, y);
    const size_t length = at_most(grid->window.x + grid->window.width - x, SPAN_CELLS);
    return (Span){.x = x,
                  .y = y,
                  .length = length,
                  .ends_row = x + length == band->window.x + band->window.width,
                  .cells = grid->cells + index,
                  .numbers = grid->numbers ? grid->numbers + index : NULL,
                  .stride = (ptrdiff_t)grid->stride,
                  .rows_held = (size_t)(grid->window.y + grid->window.height - y)};
}
