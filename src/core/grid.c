/* Arithmetic on windows. */
#include "tilefract/grid.h"

/* Some cells start at `start`, and there are `length` of them. Returns how many are at `from` or
 * after it. It never overflows. */
static uint64_t length_from(uint64_t from, uint64_t start, uint64_t length)
{
    return from - start < length ? length - (from - start) : 0;
}

static uint64_t shorter(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

TfWindow tf_window_overlap(const TfWindow *first, const TfWindow *second)
{
    const uint64_t x = first->x > second->x ? first->x : second->x;
    const uint64_t y = first->y > second->y ? first->y : second->y;
    return (TfWindow){
        x, y,
        shorter(length_from(x, first->x, first->width), length_from(x, second->x, second->width)),
        shorter(length_from(y, first->y, first->height),
                length_from(y, second->y, second->height))};
}

bool tf_grid_fits(const TfGrid *grid, uint64_t width, uint64_t height)
{
    const TfWindow *window = &grid->window;
    return window->width > 0 && window->width <= length_from(window->x, 0, width) &&
           window->height > 0 && window->height <= length_from(window->y, 0, height) &&
           window->width <= grid->stride && window->width <= grid->capacity &&
           window->height - 1 <= (grid->capacity - window->width) / grid->stride;
}
