#include "print/band.h"

#include "io/writer.h"
#include "tilefract/totem.h"

/* A band grows past this many cells only to hold this many rows: enough to repay the descent to
 * each block, while a small run touches little memory. */
enum { SNUG_CELLS = 1 << 14, SNUG_ROWS = 16 };

void band_open(Band *band, const Scene *scene, const TfWindow *window, BandKind kind)
{
    band->scene = *scene;
    band->kind = kind;
    band->window = *window;
    band->grid.window = (TfWindow){0};
}

/* Widens the grid to its rim, less the sides of it that are off the board. */
static void add_rim(TfGrid *grid, const TfBoard *board)
{
    TfWindow *window = &grid->window;
    const bool left = window->x > 0;
    const bool top = window->y > 0;
    const size_t back = left + top * grid->stride;
    memset(grid->cells - grid->stride - 1, OFF_BOARD, grid->stride * (size_t)(window->height + 2));
    window->width += (uint64_t)left + (window->x + window->width < board->width);
    window->height += (uint64_t)top + (window->y + window->height < board->height);
    window->x -= left;
    window->y -= top;
    grid->cells -= back;
    grid->capacity += back;
}

static void move_band(Band *band, uint64_t x, uint64_t y)
{
    const TfWindow *window = &band->window;
    const size_t capacity = band->kind == WITH_NUMBERS ? BAND_NUMBERS : BAND_CELLS;
    const size_t rim = band->kind == WITH_RIM ? 2 : 0;
    const size_t width = at_most(window->x + window->width - x, capacity / (1 + rim) - rim);
    const size_t stride = width + rim;
    const size_t wanted = width < window->width ? 1 : SNUG_ROWS + SNUG_CELLS / stride;
    const size_t height =
        at_most(window->y + window->height - y, at_most(wanted, capacity / stride - rim));
    const size_t start = rim ? stride + 1 : 0;
    band->grid = (TfGrid){.window = {x, y, width, height},
                          .cells = band->cells + start,
                          .numbers = band->kind == WITH_NUMBERS ? band->numbers : NULL,
                          .stride = stride,
                          .capacity = capacity - start};

    const Scene *scene = &band->scene;
    TfGrid grid = band->grid;
    if (rim)
        add_rim(&grid, &scene->tiling->board);
    if (scene->totem_size)
        tf_totem_fill(scene->totem_size, &grid);
    else
        tf_board_fill(scene->tiling, scene->stock, scene->stage, &grid);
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
                  .stride = (ptrdiff_t)grid->stride};
}
