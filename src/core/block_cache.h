/* The fast path. Away from the board's own hole, every square's hole is one of its corners, so
 * there are only four different squares of each size. The cache holds the four of side 64. */
#ifndef TILEFRACT_CORE_BLOCK_CACHE_H
#define TILEFRACT_CORE_BLOCK_CACHE_H

#include "core/recursion.h"

typedef struct TfBlock Block;

/* The block that tiles this square, or NULL if there is none or no cache. */
const Block *tf_block_find(const TfBlockCache *cache, const Square *square);

/* Both do what the recursion would do for the square and everything in it. */
void tf_block_paint(const Block *block, const Square *square, const TfGrid *grid);
bool tf_block_walk(const Block *block, const Square *square, TfPieceVisitor visit, void *context);

#endif
