/* A tiled board, for the users of the library. It fills a grid or lists the pieces, with the
 * recursion for a square of side 2^k and with rectangle.c for any other board. It also says what
 * each frame of the recursion shows. */
#include "core/core.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const TfGrid *grid;
    const TfBlockCache *cache;
    TfStage stage;
    Twins *twins; /* NULL if no square may be copied from another */
} Painting;

typedef struct {
    const TfWindow *window;
    const TfBlockCache *cache;
    TfPieceVisitor visit;
    void *context;
} Listing;

TfTileability tf_board_tile(TfTiling *tiling, const TfBoard *board)
{
    const TfTileability tileability = tf_board_tileability(board);
    *tiling = (TfTiling){.board = *board, .k = tf_board_k(board)};
    if (tileability == TF_TILEABLE && tiling->k == TF_NOT_RECURSIVE)
        tf_rectangle_prepare(tiling);
    return tileability;
}

static Square whole_square(const TfTiling *tiling)
{
    return (Square){.k = (unsigned)tiling->k,
                    .hole_x = tiling->board.hole_x,
                    .hole_y = tiling->board.hole_y,
                    .first_number = 1};
}

/* Whether every piece of the square has been placed at this stage. */
static bool stage_completes(const TfStage *stage, const Square *square)
{
    const TfPiece last = {.number = square->first_number + pieces_in_square(square->k) - 1,
                          .depth = square->depth + square->k - 1};
    return tf_stage_shows(stage, &last);
}

static VisitResult paint_square(const Square *square, const TfPiece *piece, void *context)
{
    const Painting *painting = context;
    if (!tf_stage_shows(&painting->stage, piece))
        return SKIP_QUADRANTS;
    const Block *block = tf_block_find(painting->cache, square);
    if (block && stage_completes(&painting->stage, square)) {
        tf_block_paint(block, square, painting->grid);
        return SKIP_QUADRANTS;
    }
    if (painting->twins && tf_twin_paint(painting->twins, square, painting->grid))
        return SKIP_QUADRANTS;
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

void tf_board_fill(const TfTiling *tiling, const TfBlockCache *cache, const TfStage *stage,
                   const TfGrid *grid)
{
    assert(tf_board_tileability(&tiling->board) == TF_TILEABLE);
    assert(tf_grid_fits(grid, tiling->board.width, tiling->board.height));
    assert(!(stage || grid->numbers) || (tiling->k >= 0 && tiling->k <= TF_MAX_NUMBERED_K));
    if (tiling->k == TF_NOT_RECURSIVE) {
        tf_rectangle_fill(tiling, grid);
        return;
    }
    const Square square = whole_square(tiling);
    Painting painting = {grid, cache, {UINT64_MAX, TF_MAX_K}, NULL};
    /* Twins have the same cells only when they are finished, and never the same numbers. */
    Twins twins;
    if (!stage && !grid->numbers && grid->window.width >= NARROWEST_WITH_TWINS) {
        memset(&twins, 0, sizeof twins);
        painting.twins = &twins;
    }
    if (stage) {
        painting.stage = *stage;
        uncover(grid);
    }
    paint_cell(grid, square.hole_x, square.hole_y, TF_HOLE, 0);
    tf_tile_square(&square, &grid->window, paint_square, &painting);
}

static bool window_holds_block(const TfWindow *window, const Square *square)
{
    const uint64_t last = TF_BLOCK_SIDE - 1;
    return tf_window_holds(window, square->x, square->y) &&
           tf_window_holds(window, square->x + last, square->y + last);
}

static VisitResult list_square(const Square *square, const TfPiece *piece, void *context)
{
    const Listing *listing = context;
    const Block *block = tf_block_find(listing->cache, square);
    if (block && window_holds_block(listing->window, square)) {
        const bool goes_on = tf_block_walk(block, square, listing->visit, listing->context);
        return goes_on ? SKIP_QUADRANTS : STOP_TILING;
    }
    if (tf_piece_meets(piece, listing->window) && !listing->visit(piece, 1, listing->context))
        return STOP_TILING;
    return ENTER_QUADRANTS;
}

bool tf_board_walk(const TfTiling *tiling, const TfBlockCache *cache, const TfWindow *window,
                   TfPieceVisitor visit, void *context)
{
    assert(tf_board_tileability(&tiling->board) == TF_TILEABLE);
    const TfWindow whole = {0, 0, tiling->board.width, tiling->board.height};
    const TfWindow part = tf_window_overlap(window, &whole);
    if (part.width == 0 || part.height == 0)
        return true;
    if (tiling->k == TF_NOT_RECURSIVE)
        return tf_rectangle_walk(tiling, &part, visit, context);
    const Square square = whole_square(tiling);
    Listing listing = {&part, cache, visit, context};
    return tf_tile_square(&square, &part, list_square, &listing);
}

/* ---- Frames that show the recursion at work ---- */

/* There is one square above 2 by 2 for each piece of a board half the size. */
static uint64_t splits_in_square(unsigned k)
{
    return pieces_in_square(k - 1);
}

/* Returns the number of the centre piece of one of those squares. `split` counts the squares from
 * 0, in placement order. Each turn of the loop goes down into the quadrant that holds it. */
static uint64_t split_piece_number(unsigned k, uint64_t split)
{
    uint64_t number = 1;
    for (; split > 0 && k > 2; k--) {
        const uint64_t quadrant = (split - 1) / splits_in_square(k - 1);
        split = (split - 1) % splits_in_square(k - 1);
        number += 1 + quadrant * pieces_in_square(k - 1);
    }
    return number;
}

uint64_t tf_frame_count(unsigned k, TfSteps steps)
{
    if (k == 0 || steps == TF_STEPS_NONE)
        return 1;
    assert(k <= TF_MAX_NUMBERED_K);
    if (steps == TF_STEPS_SPLIT)
        return splits_in_square(k) + 1;
    return steps == TF_STEPS_PIECE ? pieces_in_square(k) : k;
}

TfStage tf_frame_stage(unsigned k, TfSteps steps, uint64_t frame)
{
    TfStage stage = {UINT64_MAX, TF_MAX_K};
    if (frame + 1 >= tf_frame_count(k, steps))
        return stage;
    if (steps == TF_STEPS_LEVEL)
        stage.last_depth = (unsigned)frame;
    else
        stage.last_number = steps == TF_STEPS_PIECE ? frame + 1 : split_piece_number(k, frame);
    return stage;
}
