/* The patch of a rectangle: where it goes, and a search for its tiling. */
#include <assert.h>
#include <string.h>

#include "core/piece.h"
#include "core/rectangle.h"

enum { PATCH_CELLS = TF_PATCH_SIDE * TF_PATCH_SIDE, LONGEST_REACH = TF_PATCH_SIDE + 1 };

typedef struct {
    TfGrid grid;
    size_t reach; /* how many cells past its first one a piece can go, in reading order */
    uint8_t dead_ends[(PATCH_CELLS << LONGEST_REACH) / 8]; /* a bit for each state that failed */
} PatchSearch;

/* A tileable board stays tileable when a side loses 6 cells, if at least 6 cells are left. */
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

/* Whether the search is in this state for the first time. Every cell before the first free one is
 * covered, and no piece goes beyond the reach past it. So the cells within reach are the state. */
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
