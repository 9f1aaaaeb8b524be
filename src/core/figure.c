/* A figure is made of copies of the next smaller figure. A rule says where the copies go, and
 * the smallest figure is the motif. To draw a part of a figure, we visit only the copies that
 * meet that part. */
#include "core/core.h"

#include <assert.h>
#include <string.h>

#include "tilefract/figure.h"

typedef struct {
    const TfFigure *figure;
    unsigned columns; /* of its rule */
    const TfGrid *grid;
} Drawing;

/* Copies the motif to `place`, as far as the grid's window holds it. */
static void draw_motif(const Drawing *drawing, TfWindow place)
{
    const TfFigure *figure = drawing->figure;
    const TfGrid *grid = drawing->grid;
    place.width = figure->motif_width;
    const TfWindow part = tf_window_overlap(&place, &grid->window);
    for (uint64_t y = part.y; part.width > 0 && y < part.y + part.height; y++) {
        const uint8_t *row = figure->motif + (size_t)(y - place.y) * figure->motif_width;
        memcpy(grid->cells + tf_grid_index(grid, part.x, y), row + (size_t)(part.x - place.x),
               (size_t)part.width);
    }
}

/* Draws the figure of this size, which fills `place`. */
static void draw_figure(const Drawing *drawing, unsigned size, TfWindow place)
{
    const TfWindow part = tf_window_overlap(&place, &drawing->grid->window);
    if (part.width == 0 || part.height == 0)
        return;
    if (size == 1) {
        draw_motif(drawing, place);
        return;
    }

    const TfRule *rule = &drawing->figure->rule;
    const uint64_t width = place.width / drawing->columns;
    const uint64_t height = place.height / rule->row_count;
    const uint64_t last_row = (part.y + part.height - 1 - place.y) / height;
    for (uint64_t row = (part.y - place.y) / height; row <= last_row; row++) {
        const size_t length = strlen(rule->rows[row]);
        const uint64_t left = place.x + (place.width - length * width) / 2;
        for (size_t column = 0; column < length; column++) {
            const TfWindow copy = {left + column * width, place.y + row * height, width, height};
            if (rule->rows[row][column] == '#')
                draw_figure(drawing, size - 1, copy);
        }
    }
}

void tf_figure_fill(const TfFigure *figure, unsigned size, const TfGrid *grid)
{
    assert(size >= 1 && size <= tf_figure_largest_size(figure));
    const TfWindow whole = {0, 0, tf_figure_width(figure, size), tf_figure_height(figure, size)};
    assert(tf_grid_fits(grid, whole.width, whole.height));

    for (size_t row = 0; row < grid->window.height; row++)
        memset(grid->cells + row * grid->stride, ' ', (size_t)grid->window.width);
    const Drawing drawing = {figure, tf_rule_columns(&figure->rule), grid};
    draw_figure(&drawing, size, whole);
}

TfFigure tf_figure_enlarge(const TfFigure *figure, unsigned size, uint8_t *cells)
{
    const size_t width = (size_t)tf_figure_width(figure, size);
    const size_t height = (size_t)tf_figure_height(figure, size);
    TfGrid grid = {.window = {0, 0, width, height}, .stride = width, .capacity = width * height};
    grid.cells = cells;
    tf_figure_fill(figure, size, &grid);
    return (TfFigure){figure->rule, cells, width, height};
}

/* ---- How large a figure is ---- */

unsigned tf_rule_columns(const TfRule *rule)
{
    assert(rule->row_count >= 1 && rule->row_count <= TF_MAX_RULE);
    size_t longest = 0;
    for (unsigned row = 0; row < rule->row_count; row++)
        if (strlen(rule->rows[row]) > longest)
            longest = strlen(rule->rows[row]);
    return (unsigned)longest;
}

static bool centres_by_half_a_copy(const TfRule *rule)
{
    const unsigned columns = tf_rule_columns(rule);
    for (unsigned row = 0; row < rule->row_count; row++)
        if ((columns - strlen(rule->rows[row])) % 2 == 1)
            return true;
    return false;
}

/* A side at this size, if it is `side` at size 1 and each size multiplies it by `factor`. */
static uint64_t grown(uint64_t side, unsigned factor, unsigned size)
{
    assert(size >= 1 && factor >= 1 && factor <= TF_MAX_RULE);
    for (; size > 1; size--) {
        assert(side <= ((uint64_t)1 << TF_FIGURE_SIDE_BITS) / factor);
        side *= factor;
    }
    return side;
}

uint64_t tf_figure_width(const TfFigure *figure, unsigned size)
{
    uint64_t width = figure->motif_width;
    if (centres_by_half_a_copy(&figure->rule))
        width += width % 2;
    return grown(width, tf_rule_columns(&figure->rule), size);
}

uint64_t tf_figure_height(const TfFigure *figure, unsigned size)
{
    return grown(figure->motif_height, figure->rule.row_count, size);
}

unsigned tf_figure_largest_size(const TfFigure *figure)
{
    const unsigned columns = tf_rule_columns(&figure->rule);
    const unsigned rows = figure->rule.row_count;
    assert(columns * rows >= 2 && figure->motif_width > 0 && figure->motif_height > 0);

    const uint64_t longest = (uint64_t)1 << TF_FIGURE_SIDE_BITS;
    const uint64_t widest_that_grows = longest / columns;
    const uint64_t highest_that_grows = longest / rows;
    uint64_t width = tf_figure_width(figure, 1);
    uint64_t height = tf_figure_height(figure, 1);
    unsigned size = 1;
    for (; width <= widest_that_grows && height <= highest_that_grows; size++) {
        width *= columns;
        height *= rows;
    }
    return size;
}
