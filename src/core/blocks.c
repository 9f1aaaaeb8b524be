/* A faster way to the same tiling. Away from the missing cell of the board, every square lacks
 * one of its corners. So there are only four different squares of each size. We tile the four of
 * side 64 once, call them blocks, and copy them. A larger square is copied from an equal one that
 * is already in the grid. */
#include "core/core.h"

#include <string.h>

/* A block has 4^6 / 3 = 1365 pieces, which is 13 times 105. */
enum { LAST_IN_BLOCK = TF_BLOCK_SIDE - 1, PIECES_A_VISIT = 105 };
typedef char visits_are_whole[TF_BLOCK_PIECES % PIECES_A_VISIT == 0 ? 1 : -1];

/* A block numbers its pieces from 0. */
static VisitResult record_piece(const Square *square, const TfPiece *piece, void *context)
{
    Block *block = context;
    block->pieces[piece->number] = (struct TfBlockPiece){
        (uint8_t)piece->x, (uint8_t)piece->y, (uint8_t)piece->shape, (uint8_t)piece->depth};
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const size_t index = (size_t)((piece->y + tf_corner_y(corner)) * TF_BLOCK_SIDE + piece->x +
                                      tf_corner_x(corner));
        if (corner != piece->shape) {
            block->cells[index] = tf_cell(piece->shape, corner);
            block->numbers[index] = (uint16_t)piece->number;
        }
    }
    return square->k > 1 ? ENTER_QUADRANTS : SKIP_QUADRANTS;
}

void tf_block_cache_build(TfBlockCache *cache)
{
    memset(cache, 0, sizeof *cache);
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const Square square = {.k = TF_BLOCK_K,
                               .hole_x = (uint64_t)LAST_IN_BLOCK * tf_corner_x(corner),
                               .hole_y = (uint64_t)LAST_IN_BLOCK * tf_corner_y(corner)};
        const TfWindow whole = square_extent(&square);
        tf_tile_square(&square, &whole, record_piece, &cache->blocks[corner]);
    }
}

void tf_stock_build(TfStock *stock)
{
    tf_block_cache_build(stock);
}

/* Finds the corner that is the square's hole. Returns false if the hole is in no corner. */
static bool find_lacking_corner(const Square *square, TfCorner *corner)
{
    const uint64_t last = ((uint64_t)1 << square->k) - 1;
    const uint64_t x = square->hole_x - square->x;
    const uint64_t y = square->hole_y - square->y;
    const bool is_right = x == last;
    const bool is_below = y == last;
    *corner = (TfCorner)(is_right + 2 * is_below);
    return (x == 0 || is_right) && (y == 0 || is_below);
}

const Block *tf_block_find(const TfBlockCache *cache, const Square *square)
{
    TfCorner corner = TF_TOP_LEFT;
    if (!cache || square->k != TF_BLOCK_K || !find_lacking_corner(square, &corner))
        return NULL;
    return &cache->blocks[corner];
}

/* Copies the part of the block that lies in the grid. `width` is that part's width. */
static inline void copy_rows(const Block *block, const Square *square, const TfGrid *grid,
                             const TfWindow *part, size_t width)
{
    const size_t from = (size_t)((part->y - square->y) * TF_BLOCK_SIDE + (part->x - square->x));
    const size_t to = tf_grid_index(grid, part->x, part->y);
    const size_t height = (size_t)part->height;
    const size_t stride = grid->stride;
    const uint64_t first_number = square->first_number;
    uint8_t *const cells = grid->cells;
    uint64_t *const numbers = grid->numbers;

    for (size_t row = 0; row < height; row++)
        memcpy(cells + to + row * stride, block->cells + from + row * TF_BLOCK_SIDE, width);
    for (size_t row = 0; numbers && row < height; row++)
        for (size_t column = 0; column < width; column++)
            numbers[to + row * stride + column] =
                first_number + block->numbers[from + row * TF_BLOCK_SIDE + column];
}

void tf_block_paint(const Block *block, const Square *square, const TfGrid *grid)
{
    /* The square's hole belongs to a piece painted earlier, and the copy would wipe it. */
    const bool hole_shows = tf_window_holds(&grid->window, square->hole_x, square->hole_y);
    const size_t hole = hole_shows ? tf_grid_index(grid, square->hole_x, square->hole_y) : 0;
    const uint8_t hole_cell = hole_shows ? grid->cells[hole] : 0;
    const uint64_t hole_number = hole_shows && grid->numbers ? grid->numbers[hole] : 0;

    const TfWindow extent = square_extent(square);
    const TfWindow part = tf_window_overlap(&extent, &grid->window);
    /* A constant width lets the compiler copy a whole row in a few instructions. */
    if (part.width == TF_BLOCK_SIDE)
        copy_rows(block, square, grid, &part, TF_BLOCK_SIDE);
    else
        copy_rows(block, square, grid, &part, (size_t)part.width);
    paint_cell(grid, square->hole_x, square->hole_y, hole_cell, hole_number);
}

bool tf_block_walk(const Block *block, const Square *square, TfPieceVisitor visit, void *context)
{
    const Square at = *square;
    for (size_t first = 0; first < TF_BLOCK_PIECES; first += PIECES_A_VISIT) {
        TfPiece pieces[PIECES_A_VISIT];
        for (size_t index = 0; index < PIECES_A_VISIT; index++) {
            const struct TfBlockPiece *stored = &block->pieces[first + index];
            pieces[index] = (TfPiece){.x = at.x + stored->x,
                                      .y = at.y + stored->y,
                                      .shape = (TfCorner)stored->shape,
                                      .depth = at.depth + stored->depth,
                                      .number = at.first_number + first + index};
        }
        if (!visit(pieces, PIECES_A_VISIT, context))
            return false;
    }
    return true;
}

/* ---- Squares larger than a block ---- */

bool tf_twin_paint(Twins *twins, const Square *square, const TfGrid *grid)
{
    TfCorner corner = TF_TOP_LEFT;
    if (square->k < SMALLEST_TWIN_K || !find_lacking_corner(square, &corner))
        return false;
    const TfWindow extent = square_extent(square);
    const TfWindow part = tf_window_overlap(&extent, &grid->window);
    if (part.width < extent.width)
        return false;
    Twin *twin = &twins->last[square->k][corner];
    if (!twin->is_known || twin->y != square->y) {
        *twin = (Twin){true, square->x, square->y};
        return false;
    }

    /* As with a block, the copy would wipe the cell in the square's hole. */
    const bool hole_shows = tf_window_holds(&grid->window, square->hole_x, square->hole_y);
    const size_t hole = hole_shows ? tf_grid_index(grid, square->hole_x, square->hole_y) : 0;
    const uint8_t hole_cell = hole_shows ? grid->cells[hole] : 0;
    for (uint64_t y = part.y; y < part.y + part.height; y++) {
        const uint8_t *from = grid->cells + tf_grid_index(grid, twin->x, y);
        uint8_t *to = grid->cells + tf_grid_index(grid, square->x, y);
        memcpy(to, from, (size_t)part.width);
    }
    paint_cell(grid, square->hole_x, square->hole_y, hole_cell, 0);
    return true;
}
