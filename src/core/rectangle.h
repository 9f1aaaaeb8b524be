/* Any tileable rectangle: a small patch around the hole, found by search, in margins of bricks.
 *
 *     +--------+-------+------+     Every margin is a multiple of 6 deep, so bricks of
 *     |        |  top  |      |     2 by 3, two pieces each, fill it whatever its length.
 *     |  left  | patch | right|
 *     |        | bottom|      |
 *     +--------+-------+------+
 */
#ifndef TILEFRACT_CORE_RECTANGLE_H
#define TILEFRACT_CORE_RECTANGLE_H

#include "tilefract/board.h"

enum { MARGIN_STEP = 6 };

/* Places the patch and tiles it. The board must be tileable. */
void tf_rectangle_prepare(TfTiling *tiling);

void tf_rectangle_fill(const TfTiling *tiling, const TfGrid *grid);

/* The window must lie on the board. */
bool tf_rectangle_walk(const TfTiling *tiling, const TfWindow *window, TfPieceVisitor visit,
                       void *context);

#endif
