/* Which boards can be tiled: the theorems of Chu and Johnsonbaugh (1986) and of Ash and Golomb
 * (2004). Width times height can overflow, so everything works from the sides modulo 3. */
#include "core/core.h"

static bool board_is_valid(const TfBoard *board)
{
    const uint64_t longest = (uint64_t)1 << TF_MAX_K;
    return board->width >= 1 && board->width <= longest && board->height >= 1 &&
           board->height <= longest &&
           (!board->has_hole || (board->hole_x < board->width && board->hole_y < board->height));
}

/* Whether the missing cell is in a place that makes a tiling impossible. The board must be no wider
 * than it is high. */
static bool hole_is_awkward(const TfBoard *board)
{
    if (board->width == 2)
        return board->hole_y % 3 == 2;
    if (board->width == 5 && board->height == 5)
        return board->hole_x % 2 == 1 || board->hole_y % 2 == 1;
    return board->width == 5 && board->hole_x == 2 &&
           (board->hole_y == 1 || board->hole_y == board->height - 2);
}

TfTileability tf_board_tileability(const TfBoard *board)
{
    if (!board_is_valid(board))
        return TF_BAD_BOARD;
    const TfBoard upright =
        board->width <= board->height
            ? *board
            : (TfBoard){board->height, board->width, board->has_hole, board->hole_y, board->hole_x};

    const uint64_t cells_left_over = (upright.width % 3) * (upright.height % 3) % 3;
    if (cells_left_over != (upright.has_hole ? 1 : 0))
        return TF_WRONG_AREA;
    if ((upright.width == 1 && upright.height > 1) ||
        (upright.width == 3 && upright.height % 2 == 1))
        return TF_TOO_THIN;
    return upright.has_hole && hole_is_awkward(&upright) ? TF_AWKWARD_HOLE : TF_TILEABLE;
}

int tf_board_k(const TfBoard *board)
{
    if (!board->has_hole || board->width != board->height)
        return TF_NOT_RECURSIVE;
    for (int k = 0; k <= TF_MAX_K; k++)
        if (board->width == (uint64_t)1 << k)
            return k;
    return TF_NOT_RECURSIVE;
}

uint64_t tf_board_piece_count(const TfBoard *board)
{
    /* This is width * height / 3, in steps that overflow only if the result does. */
    return board->width / 3 * board->height + board->width % 3 * board->height / 3;
}
