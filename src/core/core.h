/* What the cores share among themselves. The floors above use only the headers in
 * include/tilefract. */
#ifndef TILEFRACT_CORE_H
#define TILEFRACT_CORE_H

#include "tilefract/board.h"

/* ---- recursion.c ---- */

/* The recursion on a square of side 2^k. A visitor decides what is done with each piece. */

/* A square still to be tiled. One cell of it, its hole, is missing or already covered. */
typedef struct {
    uint64_t x, y;
    unsigned k;
    uint64_t hole_x, hole_y;
    unsigned depth;
    uint64_t first_number;
} Square;

typedef enum { ENTER_QUADRANTS, SKIP_QUADRANTS, STOP_TILING } VisitResult;

/* Is given each square with its centre piece, and says how to go on. */
typedef VisitResult (*SquareVisitor)(const Square *square, const TfPiece *piece, void *context);

/* Visits, in placement order, the squares that meet the window. Returns false if stopped. */
bool tf_tile_square(const Square *square, const TfWindow *window, SquareVisitor visit,
                    void *context);

/* (4^k - 1) / 3, which in binary is k copies of 01. Modulo 2^64 past TF_MAX_NUMBERED_K. */
static inline uint64_t pieces_in_square(unsigned k)
{
    return k >= TF_MAX_NUMBERED_K ? UINT64_MAX / 3 : (((uint64_t)1 << 2 * k) - 1) / 3;
}

static inline TfWindow square_extent(const Square *square)
{
    const uint64_t side = (uint64_t)1 << square->k;
    return (TfWindow){square->x, square->y, side, side};
}

/* Painting pieces into a grid. */

/* Does nothing if the cell is outside the grid's window. */
static inline void paint_cell(const TfGrid *grid, uint64_t x, uint64_t y, uint8_t cell,
                              uint64_t number)
{
    if (!tf_window_holds(&grid->window, x, y))
        return;
    const size_t index = tf_grid_index(grid, x, y);
    grid->cells[index] = cell;
    if (grid->numbers)
        grid->numbers[index] = number;
}

static inline void paint_piece(const TfGrid *grid, const TfPiece *piece)
{
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != piece->shape)
            paint_cell(grid, piece->x + tf_corner_x(corner), piece->y + tf_corner_y(corner),
                       tf_cell(piece->shape, corner), piece->number);
}

/* ---- blocks.c ---- */

/* The fast path. Away from the board's own hole, every square's hole is one of its corners, so
 * there are only four different squares of each size. The cache holds the four of side 64. */

typedef struct TfBlock Block;

/* The block that tiles this square, or NULL if there is none or no cache. */
const Block *tf_block_find(const TfBlockCache *cache, const Square *square);

/* Both do what the recursion would do for the square and everything in it. */
void tf_block_paint(const Block *block, const Square *square, const TfGrid *grid);
bool tf_block_walk(const Block *block, const Square *square, TfPieceVisitor visit, void *context);

/* Twins are squares that have the same size, lie in the same rows and lack the same corner. They
 * have the same tiling, so a wide grid needs only one of them painted, and copies the others. */

enum { CORNERS = 4, SMALLEST_TWIN_K = TF_BLOCK_K + 1, NARROWEST_WITH_TWINS = 4 << SMALLEST_TWIN_K };

typedef struct {
    bool is_known;
    uint64_t x, y;
} Twin;

/* The last square of each kind that was painted in its full width. Starts as all zeros. */
typedef struct {
    Twin last[TF_MAX_K + 1][CORNERS]; /* by k, and by the corner that it lacks */
} Twins;

/* Copies the square's cells from a twin. If it has none, returns false: the caller must then paint
 * the square, which later ones may be copied from. */
bool tf_twin_paint(Twins *twins, const Square *square, const TfGrid *grid);

/* ---- rectangle.c ---- */

/* Any tileable rectangle: a small patch around the hole, found by search, in margins of bricks.
 *
 *     +--------+-------+------+     Every margin is a multiple of 6 deep, so bricks of
 *     |        |  top  |      |     2 by 3, two pieces each, fill it whatever its length.
 *     |  left  | patch | right|
 *     |        | bottom|      |
 *     +--------+-------+------+
 */

/* Places the patch and tiles it. The board must be tileable. */
void tf_rectangle_prepare(TfTiling *tiling);

void tf_rectangle_fill(const TfTiling *tiling, const TfGrid *grid);

/* The window must lie on the board. */
bool tf_rectangle_walk(const TfTiling *tiling, const TfWindow *window, TfPieceVisitor visit,
                       void *context);

#endif
