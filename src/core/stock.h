/* The fast path. Away from the board's own hole, every square's hole is one of its corners, so
 * there are only four different squares of each size. The stock holds the four of side 64. */
#ifndef TILEFRACT_CORE_STOCK_H
#define TILEFRACT_CORE_STOCK_H

#include "core/recursion.h"

typedef struct TfStockBlock Block;

/* The block that tiles this square, or NULL if there is none or no stock. */
const Block *stock_find(const TfStock *stock, const Square *square);

/* Both do what the recursion would do for the square and everything in it. */
void block_paint(const Block *block, const Square *square, const TfGrid *grid);
bool block_walk(const Block *block, const Square *square, TfPieceVisitor visit, void *context);

#endif
