/* The board's two doors, filling a grid and listing pieces, for either kind of tiling. */
#include "tilefract/board.h"

#include <assert.h>
#include <string.h>

#include "core/piece.h"
#include "core/rectangle.h"
#include "core/stock.h"

typedef struct {
    const TfGrid *grid;
    const TfStock *stock;
    TfStage stage;
} Painting;

typedef struct {
    const TfWindow *window;
    const TfStock *stock;
    TfPieceVisitor visit;
    void *context;
} Listing;

TfTileability tf_board_tile(TfTiling *tiling, const TfBoard *board)
{
    const TfTileability tileability = tf_board_tileability(board);
    *tiling = (TfTiling){.board = *board, .k = tf_board_k(board)};
    if (tileability == TF_TILEABLE && tiling->k == TF_NOT_RECURSIVE)
        rectangle_prepare(tiling);
    return tileability;
}

static Square whole_square(const TfTiling *tiling)
{
    return (Square){.k = (unsigned)tiling->k,
                    .hole_x = tiling->board.hole_x,
                    .hole_y = tiling->board.hole_y,
                    .first_number = 1};
}

static bool stage_completes(const TfStage *stage, const Square *square)
{
    const TfPiece last = {.number = square->first_number + pieces_in_square(square->k) - 1,
                          .depth = square->depth + square->k - 1};
    return tf_stage_shows(stage, &last);
}

static Onward paint_square(const Square *square, const TfPiece *piece, void *context)
{
    const Painting *painting = context;
    if (!tf_stage_shows(&painting->stage, piece))
        return SKIP_QUADRANTS;
    const Block *block = stock_find(painting->stock, square);
    if (block && stage_completes(&painting->stage, square)) {
        block_paint(block, square, painting->grid);
        return SKIP_QUADRANTS;
    }
    paint_piece(painting->grid, piece);
    return square->k > 1 ? ENTER_QUADRANTS : SKIP_QUADRANTS;
}

static void uncover(const TfGrid *grid)
{
    const size_t width = (size_t)grid->window.width;
    for (size_t row = 0; row < grid->window.height; row++) {
        memset(grid->cells + row * grid->stride, TF_UNCOVERED, width);
        if (grid->numbers)
            memset(grid->numbers + row * grid->stride, 0, width * sizeof *grid->numbers);
    }
}

void tf_board_fill(const TfTiling *tiling, const TfStock *stock, const TfStage *stage,
                   const TfGrid *grid)
{
    assert(tf_grid_fits(grid, tiling->board.width, tiling->board.height));
    assert(!(stage || grid->numbers) || (tiling->k >= 0 && tiling->k <= TF_MAX_NUMBERED_K));
    if (tiling->k == TF_NOT_RECURSIVE) {
        rectangle_fill(tiling, grid);
        return;
    }
    const Square square = whole_square(tiling);
    Painting painting = {grid, stock, {UINT64_MAX, TF_MAX_K}};
    if (stage) {
        painting.stage = *stage;
        uncover(grid);
    }
    paint_cell(grid, square.hole_x, square.hole_y, TF_HOLE, 0);
    tile_square(&square, &grid->window, paint_square, &painting);
}

static Onward list_square(const Square *square, const TfPiece *piece, void *context)
{
    const Listing *listing = context;
    const Block *block = stock_find(listing->stock, square);
    if (block && tf_window_holds(listing->window, square->x, square->y) &&
        tf_window_holds(listing->window, square->x + TF_STOCK_SIDE - 1,
                        square->y + TF_STOCK_SIDE - 1))
        return block_walk(block, square, listing->visit, listing->context) ? SKIP_QUADRANTS
                                                                           : STOP_TILING;
    if (piece_meets(piece, listing->window) && !listing->visit(piece, 1, listing->context))
        return STOP_TILING;
    return ENTER_QUADRANTS;
}

bool tf_board_walk(const TfTiling *tiling, const TfStock *stock, const TfWindow *window,
                   TfPieceVisitor visit, void *context)
{
    const TfWindow whole = {0, 0, tiling->board.width, tiling->board.height};
    const TfWindow part = tf_window_overlap(window, &whole);
    if (part.width == 0 || part.height == 0)
        return true;
    if (tiling->k == TF_NOT_RECURSIVE)
        return rectangle_walk(tiling, &part, visit, context);
    const Square square = whole_square(tiling);
    Listing listing = {&part, stock, visit, context};
    return tile_square(&square, &part, list_square, &listing);
}
