/* The tiling of any rectangle. A search tiles a small patch around the missing cell, and a
 * formula gives every other cell. core.h has a diagram. */
#include "core/core.h"

#include <assert.h>
#include <string.h>

enum { MARGIN_STEP = 6 };

/* ---- The patch: where it goes, and the search for its tiling ---- */

enum { PATCH_CELLS = TF_PATCH_SIDE * TF_PATCH_SIDE, LONGEST_REACH = TF_PATCH_SIDE + 1 };

typedef struct {
    TfGrid grid;
    size_t reach; /* how many cells past its first one a piece can go, in reading order */
    uint8_t dead_ends[(PATCH_CELLS << LONGEST_REACH) / 8]; /* a bit for each state that failed */
} PatchSearch;

/* A board that has a tiling still has one when a side is 6 cells shorter, if that side is still 6
 * or more. So the patch has sides of at most 11. */
static uint64_t patch_length(uint64_t side)
{
    return side <= TF_PATCH_SIDE ? side : MARGIN_STEP + side % MARGIN_STEP;
}

/* Where the patch starts along one side: at a multiple of 6, so that it holds the hole. */
static uint64_t patch_offset(uint64_t side, uint64_t other_side, uint64_t hole)
{
    const uint64_t last = side - patch_length(side);
    const uint64_t aligned = hole - hole % MARGIN_STEP;
    const uint64_t offset = aligned < last ? aligned : last;
    /* A strip 5 wide cannot always work around a hole that is second from its end. */
    if (other_side == 5 && hole - offset == 1 && offset > 0)
        return offset - MARGIN_STEP;
    return offset;
}

static bool piece_fits(const TfGrid *grid, const TfPiece *piece)
{
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const uint64_t x = piece->x + tf_corner_x(corner);
        const uint64_t y = piece->y + tf_corner_y(corner);
        if (corner != piece->shape && (!tf_window_holds(&grid->window, x, y) ||
                                       grid->cells[tf_grid_index(grid, x, y)] != TF_UNCOVERED))
            return false;
    }
    return true;
}

static void lift_piece(const TfGrid *grid, const TfPiece *piece)
{
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != piece->shape)
            paint_cell(grid, piece->x + tf_corner_x(corner), piece->y + tf_corner_y(corner),
                       TF_UNCOVERED, 0);
}

/* Whether the search is in this state for the first time. All cells before the first free one are
 * covered, and all cells more than `reach` after it are free. So only the cells between can differ
 * from one state to another. */
static bool is_first_visit(PatchSearch *search, size_t first_free)
{
    const TfGrid *grid = &search->grid;
    size_t state = first_free << search->reach;
    for (size_t ahead = 0; ahead < search->reach && first_free + 1 + ahead < grid->capacity;
         ahead++)
        state |= (size_t)(grid->cells[first_free + 1 + ahead] != TF_UNCOVERED) << ahead;
    uint8_t *seen = &search->dead_ends[state / 8];
    const uint8_t bit = (uint8_t)(1U << (state % 8));
    const bool is_first = (*seen & bit) == 0;
    *seen |= bit;
    return is_first;
}

/* Tries each shape on the first free cell at or after `index`. */
static bool cover_rest(PatchSearch *search, size_t index)
{
    const TfGrid *grid = &search->grid;
    while (index < grid->capacity && grid->cells[index] != TF_UNCOVERED)
        index++;
    if (index == grid->capacity)
        return true;
    if (!is_first_visit(search, index))
        return false;
    for (TfCorner shape = TF_TOP_LEFT; shape <= TF_BOTTOM_RIGHT; shape++) {
        const TfPiece piece = {.x = grid->window.x + index % grid->stride -
                                    tf_corner_x(tf_first_corner(shape)),
                               .y = grid->window.y + index / grid->stride,
                               .shape = shape};
        if (!piece_fits(grid, &piece))
            continue;
        paint_piece(grid, &piece);
        if (cover_rest(search, index + 1))
            return true;
        lift_piece(grid, &piece);
    }
    return false;
}

void tf_rectangle_prepare(TfTiling *tiling)
{
    const TfBoard *board = &tiling->board;
    TfWindow *patch = &tiling->patch;
    *patch = (TfWindow){0, 0, patch_length(board->width), patch_length(board->height)};
    if (board->has_hole) {
        patch->x = patch_offset(board->width, board->height, board->hole_x);
        patch->y = patch_offset(board->height, board->width, board->hole_y);
    }
    const size_t width = (size_t)patch->width;
    const size_t area = width * (size_t)patch->height;
    PatchSearch search;
    search.grid = (TfGrid){*patch, tiling->patch_cells, NULL, width, area};
    search.reach = width + 1;
    memset(search.dead_ends, 0, ((area << search.reach) + 7) / 8);
    memset(tiling->patch_cells, TF_UNCOVERED, sizeof tiling->patch_cells);
    if (board->has_hole)
        paint_cell(&search.grid, board->hole_x, board->hole_y, TF_HOLE, 0);
    const bool found = cover_rest(&search, 0);
    assert(found);
    (void)found;
}

/* ---- Any cell and any piece, by formula ---- */

enum { WALK_CELLS = 1024 };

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

/* The first `period` bytes are filled. Repeats them up to `length`. */
static void repeat(uint8_t *bytes, size_t period, size_t length)
{
    for (size_t done = period; done < length; done *= 2)
        memcpy(bytes + done, bytes, done < length - done ? done : length - done);
}

/* Fills the window's part of the columns in `strip`, which repeat every `period` cells. */
static void fill_strip(const TfTiling *tiling, const TfGrid *grid, TfWindow strip, size_t period)
{
    const TfWindow part = tf_window_overlap(&strip, &grid->window);
    const size_t width = (size_t)part.width;
    for (uint64_t y = part.y; width > 0 && y < part.y + part.height; y++) {
        uint8_t *row = grid->cells + tf_grid_index(grid, part.x, y);
        for (size_t x = 0; x < width && x < period; x++)
            row[x] = rectangle_cell(tiling, part.x + x, y);
        repeat(row, period, width);
    }
}

static void fill_rows(const TfTiling *tiling, const TfGrid *grid, uint64_t top, uint64_t count)
{
    const TfWindow *patch = &tiling->patch;
    const uint64_t right = patch->x + patch->width;
    fill_strip(tiling, grid, (TfWindow){0, top, patch->x, count}, MARGIN_STEP);
    fill_strip(tiling, grid, (TfWindow){patch->x, top, patch->width, count}, TF_PATCH_SIDE);
    fill_strip(tiling, grid, (TfWindow){right, top, tiling->board.width - right, count},
               MARGIN_STEP);
}

/* The fast path, for rows from `top` up to `end` that repeat every MARGIN_STEP. */
static void fill_repeating_rows(const TfTiling *tiling, const TfGrid *grid, uint64_t top,
                                uint64_t end)
{
    const TfWindow part =
        tf_window_overlap(&(TfWindow){0, top, tiling->board.width, end - top}, &grid->window);
    const size_t width = (size_t)part.width;
    if (part.height == 0)
        return;
    fill_rows(tiling, grid, part.y, part.height < MARGIN_STEP ? part.height : MARGIN_STEP);
    uint8_t *first = grid->cells + tf_grid_index(grid, part.x, part.y);
    if (grid->stride == width)
        repeat(first, MARGIN_STEP * width, (size_t)part.height * width);
    for (size_t row = MARGIN_STEP; grid->stride != width && row < part.height; row++)
        memcpy(first + row * grid->stride, first + (row - MARGIN_STEP) * grid->stride, width);
}

void tf_rectangle_fill(const TfTiling *tiling, const TfGrid *grid)
{
    /* All rows repeat but the patch's, and the last three, where bricks may stand upright. */
    const TfWindow *patch = &tiling->patch;
    const uint64_t below = patch->y + patch->height;
    const uint64_t last_rows = below < tiling->board.height ? 3 : 0;
    fill_repeating_rows(tiling, grid, 0, patch->y);
    fill_rows(tiling, grid, patch->y, patch->height);
    fill_repeating_rows(tiling, grid, below, tiling->board.height - last_rows);
    fill_rows(tiling, grid, tiling->board.height - last_rows, last_rows);
}

/* Visits the pieces that start in one stretch of cells and reach the window. */
static bool walk_stretch(const TfTiling *tiling, TfWindow stretch, const TfWindow *window,
                         TfPieceVisitor visit, void *context)
{
    uint8_t cells[WALK_CELLS] = {0};
    TfPiece pieces[WALK_CELLS];
    size_t count = 0;
    tf_rectangle_fill(tiling, &(TfGrid){stretch, cells, NULL, (size_t)stretch.width, WALK_CELLS});
    const uint8_t *cell = cells;
    for (uint64_t y = stretch.y; y < stretch.y + stretch.height; y++)
        for (uint64_t x = stretch.x; x < stretch.x + stretch.width; x++, cell++) {
            const TfCorner shape = tf_cell_shape(*cell);
            const TfCorner corner = tf_cell_corner(*cell);
            if (corner != tf_first_corner(shape))
                continue;
            pieces[count] = (TfPiece){.x = x - tf_corner_x(corner), .y = y, .shape = shape};
            if (tf_window_holds(window, x, y) || tf_piece_meets(&pieces[count], window))
                count++;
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
    const uint64_t bottom = window->y + window->height;
    const uint64_t rows = right - left < WALK_CELLS ? WALK_CELLS / (right - left) : 1;
    for (uint64_t y = window->y - (window->y > 0); y < bottom; y += rows)
        for (uint64_t x = left; x < right; x += WALK_CELLS) {
            const TfWindow stretch = {x, y, right - x < WALK_CELLS ? right - x : WALK_CELLS,
                                      bottom - y < rows ? bottom - y : rows};
            if (!walk_stretch(tiling, stretch, window, visit, context))
                return false;
        }
    return true;
}
