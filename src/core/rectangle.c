/* A rectangle's cells and pieces, by formula from its patch. */
#include "core/rectangle.h"

#include <string.h>

#include "core/piece.h"

enum { WALK_CELLS = 512 };

/* A brick lying flat:   A A B
 *                       A B B   */
static uint8_t brick_cell(unsigned x, unsigned y)
{
    const bool is_second = x + y >= 2;
    const unsigned x_in_box = is_second ? x - 1 : x;
    return tf_cell(is_second ? TF_TOP_LEFT : TF_BOTTOM_RIGHT, (TfCorner)(x_in_box + 2 * y));
}

/* The same cell with rows and columns exchanged: the two bits of each corner swap. */
static uint8_t transposed(uint8_t cell)
{
    return (uint8_t)((cell & 0x5) << 1 | (cell & 0xA) >> 1);
}

/* A side margin has flat bricks. If its height is odd, its last three rows are upright ones. */
static uint8_t margin_cell(uint64_t x, uint64_t y, uint64_t height)
{
    if (height % 2 == 1 && y >= height - 3)
        return transposed(brick_cell((unsigned)(y - (height - 3)), (unsigned)(x % 2)));
    return brick_cell((unsigned)(x % 3), (unsigned)(y % 2));
}

/* A position's distance into the margin that holds it, on one axis. */
static uint64_t margin_depth(uint64_t position, uint64_t patch_start, uint64_t patch_extent)
{
    return position < patch_start ? position : position - patch_start - patch_extent;
}

static uint8_t rectangle_cell(const TfTiling *tiling, uint64_t x, uint64_t y)
{
    const TfWindow *patch = &tiling->patch;
    if (x - patch->x >= patch->width)
        return margin_cell(margin_depth(x, patch->x, patch->width), y, tiling->board.height);
    if (y - patch->y >= patch->height)
        return transposed(
            margin_cell(margin_depth(y, patch->y, patch->height), x - patch->x, patch->width));
    return tiling->patch_cells[(y - patch->y) * patch->width + (x - patch->x)];
}

/* Fills the window's part of the columns in `strip`, which repeat every `period` cells. */
static void fill_strip(const TfTiling *tiling, const TfGrid *grid, TfWindow strip, size_t period)
{
    const TfWindow part = tf_window_overlap(&strip, &grid->window);
    const size_t width = (size_t)part.width;
    for (uint64_t y = part.y; width > 0 && y < part.y + part.height; y++) {
        uint8_t *row = grid->cells + tf_grid_index(grid, part.x, y);
        size_t done = 0;
        for (; done < width && done < period; done++)
            row[done] = rectangle_cell(tiling, part.x + done, y);
        for (; done < width; done *= 2)
            memcpy(row + done, row, done < width - done ? done : width - done);
    }
}

void tf_rectangle_fill(const TfTiling *tiling, const TfGrid *grid)
{
    const TfWindow *patch = &tiling->patch;
    const uint64_t height = tiling->board.height;
    const uint64_t right = patch->x + patch->width;
    fill_strip(tiling, grid, (TfWindow){0, 0, patch->x, height}, MARGIN_STEP);
    fill_strip(tiling, grid, (TfWindow){patch->x, 0, patch->width, height}, TF_PATCH_SIDE);
    fill_strip(tiling, grid, (TfWindow){right, 0, tiling->board.width - right, height},
               MARGIN_STEP);
}

/* Visits the pieces that start in one stretch of a row and reach the window. */
static bool walk_stretch(const TfTiling *tiling, TfWindow stretch, const TfWindow *window,
                         TfPieceVisitor visit, void *context)
{
    uint8_t cells[WALK_CELLS] = {0};
    TfPiece pieces[WALK_CELLS];
    size_t count = 0;
    tf_rectangle_fill(tiling, &(TfGrid){stretch, cells, NULL, WALK_CELLS, WALK_CELLS});
    for (size_t column = 0; column < stretch.width; column++) {
        const TfCorner shape = tf_cell_shape(cells[column]);
        const TfCorner corner = tf_cell_corner(cells[column]);
        const TfPiece piece = {
            .x = stretch.x + column - tf_corner_x(corner), .y = stretch.y, .shape = shape};
        if (corner == tf_first_corner(shape) && piece_meets(&piece, window))
            pieces[count++] = piece;
    }
    return count == 0 || visit(pieces, count, context);
}

bool tf_rectangle_walk(const TfTiling *tiling, const TfWindow *window, TfPieceVisitor visit,
                       void *context)
{
    /* A piece's first cell may lie one row above the window, or one column to either side. */
    const uint64_t left = window->x - (window->x > 0);
    const uint64_t end = window->x + window->width;
    const uint64_t right = end + (end < tiling->board.width);
    for (uint64_t y = window->y - (window->y > 0); y < window->y + window->height; y++)
        for (uint64_t x = left; x < right; x += WALK_CELLS) {
            const TfWindow stretch = {x, y, right - x < WALK_CELLS ? right - x : WALK_CELLS, 1};
            if (!walk_stretch(tiling, stretch, window, visit, context))
                return false;
        }
    return true;
}
