/* Tiling a board with L-trominoes. See grid.h for who owns what.
 *
 *     TfBoard board = {.width = 8, .height = 8, .has_hole = true, .hole_x = 2, .hole_y = 1};
 *     TfTiling tiling;
 *     uint8_t cells[64];
 *     TfGrid grid = {.window = {0, 0, 8, 8}, .cells = cells, .stride = 8, .capacity = 64};
 *     if (tf_board_tile(&tiling, &board) == TF_TILEABLE)
 *         tf_board_fill(&tiling, NULL, NULL, &grid);
 */
#ifndef TILEFRACT_BOARD_H
#define TILEFRACT_BOARD_H

#include "tilefract/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TF_MAX_K = 62,          /* a side is at most 2^62 */
    TF_MAX_NUMBERED_K = 32, /* past this, placement numbers do not fit in 64 bits */
    TF_NOT_RECURSIVE = -1
};

/* ---- Pieces and cells ---- */

/* A piece lies in a 2 by 2 box, and its shape is the corner of that box which it lacks.
 * Bit 0 of a corner is its column in the box, and bit 1 its row. */
typedef enum { TF_TOP_LEFT, TF_TOP_RIGHT, TF_BOTTOM_LEFT, TF_BOTTOM_RIGHT } TfCorner;

typedef struct {
    uint64_t x, y; /* the top left of its box */
    TfCorner shape;
    unsigned depth;  /* in the recursion, from 0; on other boards 0 */
    uint64_t number; /* its place in the walk of the whole recursion, from 1; on other boards 0 */
} TfPiece;

/* A cell is four bits: two for its piece's shape, and two that say which corner of the box the
 * cell is. A piece has no cell in the corner that it lacks. So the values whose two halves are
 * equal are free, and they stand for cells that have no piece. */
enum { TF_HOLE = 0, TF_UNCOVERED = 5 };

static inline uint8_t tf_cell(TfCorner shape, TfCorner corner)
{
    return (uint8_t)((unsigned)shape << 2 | (unsigned)corner);
}

static inline TfCorner tf_cell_shape(uint8_t cell)
{
    return (TfCorner)(cell >> 2 & 3);
}

static inline TfCorner tf_cell_corner(uint8_t cell)
{
    return (TfCorner)(cell & 3);
}

static inline bool tf_cell_is_covered(uint8_t cell)
{
    return tf_cell_shape(cell) != tf_cell_corner(cell);
}

static inline unsigned tf_corner_x(TfCorner corner)
{
    return (unsigned)corner & 1;
}

static inline unsigned tf_corner_y(TfCorner corner)
{
    return (unsigned)corner >> 1;
}

/* The corner that touches a piece's other two. */
static inline TfCorner tf_elbow(TfCorner shape)
{
    return (TfCorner)(TF_BOTTOM_RIGHT - shape);
}

/* The corner that comes first in reading order. */
static inline TfCorner tf_first_corner(TfCorner shape)
{
    return shape == TF_TOP_LEFT ? TF_TOP_RIGHT : TF_TOP_LEFT;
}

/* Whether the piece has a cell in the window. */
static inline bool tf_piece_meets(const TfPiece *piece, const TfWindow *window)
{
    for (unsigned corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const uint64_t x = piece->x + tf_corner_x((TfCorner)corner);
        const uint64_t y = piece->y + tf_corner_y((TfCorner)corner);
        if (corner != (unsigned)piece->shape && tf_window_holds(window, x, y))
            return true;
    }
    return false;
}

/* ---- Boards ---- */

typedef struct {
    uint64_t width, height;
    bool has_hole;
    uint64_t hole_x, hole_y;
} TfBoard;

typedef enum {
    TF_TILEABLE,
    TF_BAD_BOARD,   /* a side is 0 or past 2^62, or the hole is off the board */
    TF_WRONG_AREA,  /* the cells to cover are no multiple of 3 */
    TF_TOO_THIN,    /* one cell wide, or three by an odd number */
    TF_AWKWARD_HOLE /* no tiling can work around this hole */
} TfTileability;

TfTileability tf_board_tileability(const TfBoard *board);

/* k for a square of side 2^k with a hole, which gets the recursion; else TF_NOT_RECURSIVE. */
int tf_board_k(const TfBoard *board);

/* The pieces in any tiling of the board, modulo 2^64. */
uint64_t tf_board_piece_count(const TfBoard *board);

/* ---- Tilings ---- */

enum { TF_PATCH_SIDE = 11 };

/* All that must be worked out once for a board. Read `board` and `k`; the rest is private. */
typedef struct {
    TfBoard board;
    int k;
    TfWindow patch;
    uint8_t patch_cells[TF_PATCH_SIDE * TF_PATCH_SIDE];
} TfTiling;

/* Prepares `tiling`. If the result is not TF_TILEABLE, filling or walking it fails an assertion. */
TfTileability tf_board_tile(TfTiling *tiling, const TfBoard *board);

enum {
    TF_BLOCK_K = 6,
    TF_BLOCK_SIDE = 1 << TF_BLOCK_K,
    TF_BLOCK_CELLS = TF_BLOCK_SIDE * TF_BLOCK_SIDE,
    TF_BLOCK_PIECES = TF_BLOCK_CELLS / 3
};

/* Four squares that are tiled once and then copied. They make the recursion faster, and never
 * change its result. One cache serves every board. Its members are private. */
typedef struct {
    struct TfBlock {
        uint8_t cells[TF_BLOCK_CELLS];
        uint16_t numbers[TF_BLOCK_CELLS];
        struct TfBlockPiece {
            uint8_t x, y, shape, depth;
        } pieces[TF_BLOCK_PIECES];
    } blocks[4];
} TfBlockCache;

void tf_block_cache_build(TfBlockCache *cache);

/* "Stock" is another name for the block cache. */
enum { TF_STOCK_K = TF_BLOCK_K, TF_STOCK_SIDE = TF_BLOCK_SIDE, TF_STOCK_PIECES = TF_BLOCK_PIECES };
typedef TfBlockCache TfStock;
void tf_stock_build(TfStock *stock);

/* A moment in the recursion. A piece has been placed if its number and its depth are at most
 * these two. */
typedef struct {
    uint64_t last_number;
    unsigned last_depth;
} TfStage;

/* Fills the grid's window in time proportional to it, plus k. A cell with no piece gets number
 * 0. `cache` may be NULL, and so may `stage` for the finished board. A stage and the grid's
 * numbers need the recursion, with k up to TF_MAX_NUMBERED_K. */
void tf_board_fill(const TfTiling *tiling, const TfBlockCache *cache, const TfStage *stage,
                   const TfGrid *grid);

/* Is given the next one or more pieces of a walk. Returns false to end it. */
typedef bool (*TfPieceVisitor)(const TfPiece *pieces, size_t count, void *context);

/* Visits the pieces that have a cell in the window: in placement order for the recursion, and
 * otherwise in reading order of their first cells. Returns false if the visitor did.
 * `cache` may be NULL. */
bool tf_board_walk(const TfTiling *tiling, const TfBlockCache *cache, const TfWindow *window,
                   TfPieceVisitor visit, void *context);

/* ---- Showing the recursion at work, for k up to TF_MAX_NUMBERED_K ---- */

typedef enum {
    TF_STEPS_NONE,  /* the finished board alone */
    TF_STEPS_SPLIT, /* after the centre piece of each square above 2 by 2, then finished */
    TF_STEPS_PIECE, /* after every piece */
    TF_STEPS_LEVEL  /* after all the pieces of each depth */
} TfSteps;

uint64_t tf_frame_count(unsigned k, TfSteps steps);

/* What a frame shows. Frames count from 0. */
TfStage tf_frame_stage(unsigned k, TfSteps steps, uint64_t frame);

static inline bool tf_stage_shows(const TfStage *stage, const TfPiece *piece)
{
    return piece->number <= stage->last_number && piece->depth <= stage->last_depth;
}

#ifdef __cplusplus
}
#endif

#endif
