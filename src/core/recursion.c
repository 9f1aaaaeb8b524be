/* Golomb's recursion. A square of side 2^k with one hole splits into four quadrants, and one of
 * them has the hole. A piece at the centre covers a cell of each of the other three. Now all four
 * have a hole, and each is the same problem at half the size.
 *
 *     . . | . .        . . | . .
 *     # . | . .        # . | L .
 *     ----+----   ->   ----+----
 *     . . | . .        . L | L .
 *     . . | . .        . . | . .
 */
#include "core/core.h"

static bool square_meets(const Square *square, const TfWindow *window)
{
    const uint64_t side = (uint64_t)1 << square->k;
    return square->x < window->x + window->width && window->x < square->x + side &&
           square->y < window->y + window->height && window->y < square->y + side;
}

bool tf_tile_square(const Square *square, const TfWindow *window, SquareVisitor visit,
                    void *context)
{
    if (square->k == 0 || !square_meets(square, window))
        return true;

    /* The centre piece lacks the corner that lies in the hole's quadrant. */
    const uint64_t half = (uint64_t)1 << (square->k - 1);
    const bool hole_is_right = square->hole_x >= square->x + half;
    const bool hole_is_below = square->hole_y >= square->y + half;
    const TfPiece piece = {.x = square->x + half - 1,
                           .y = square->y + half - 1,
                           .shape = (TfCorner)(hole_is_right + 2 * hole_is_below),
                           .depth = square->depth,
                           .number = square->first_number};
    const VisitResult result = visit(square, &piece, context);
    if (result != ENTER_QUADRANTS)
        return result == SKIP_QUADRANTS;

    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const bool has_hole = corner == piece.shape;
        const Square quadrant = {
            .x = square->x + half * tf_corner_x(corner),
            .y = square->y + half * tf_corner_y(corner),
            .k = square->k - 1,
            .hole_x = has_hole ? square->hole_x : piece.x + tf_corner_x(corner),
            .hole_y = has_hole ? square->hole_y : piece.y + tf_corner_y(corner),
            .depth = square->depth + 1,
            .first_number = piece.number + 1 + corner * pieces_in_square(square->k - 1)};
        if (!tf_tile_square(&quadrant, window, visit, context))
            return false;
    }
    return true;
}
