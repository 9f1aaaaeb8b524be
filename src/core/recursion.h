/* The recursion on a square of side 2^k. A visitor decides what is done with each piece. */
#ifndef TILEFRACT_CORE_RECURSION_H
#define TILEFRACT_CORE_RECURSION_H

#include "tilefract/board.h"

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

#endif
