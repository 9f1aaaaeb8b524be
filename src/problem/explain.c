/* Why a board has no tiling, in plain words. */
#include <inttypes.h>

#include "io/io.h"
#include "problem/problem.h"

static const char *obstacle(const TfBoard *board, TfTileability tileability)
{
    const uint64_t shorter_side = smaller(board->width, board->height);
    if (tileability == TF_WRONG_AREA)
        return "the area to cover is not a multiple of 3";
    if (tileability == TF_TOO_THIN)
        return shorter_side == 1 ? "a strip 1 cell across is too thin for a piece"
                                 : "a strip 3 cells across is too thin, unless its length is even";
    if (shorter_side == 2)
        return "the missing cell cannot be worked around: a strip 2 cells across cannot lose a "
               "cell 3rd, 6th, 9th and so on from its end";
    if (board->width == board->height)
        return "the missing cell cannot be worked around: here it must be a corner, the middle "
               "of an edge or the centre";
    return "the missing cell cannot be worked around: a strip 5 cells across cannot lose the "
           "middle cell 2nd from either end";
}

static const char *remedy(const TfBoard *board)
{
    /* If any cell can be the missing one, a corner can. */
    const TfBoard other = {board->width, board->height, !board->has_hole, 0, 0};
    if (tf_board_tileability(&other) != TF_TILEABLE)
        return "";
    return board->has_hole ? "; it can be tiled whole" : "; one missing cell would fix that";
}

bool fail_no_tiling(const Problem *problem, Coordinates coordinates, Error *error)
{
    const TfBoard *board = &problem->board;
    Message which = {0};
    SAY(&which, "%" PRIu64 " by %" PRIu64 " board", board->width, board->height);
    if (problem->place.line > 0)
        SAY(&which, " on line %" PRIu64, problem->place.line);
    if (board->has_hole)
        SAY(&which, " that lacks %s",
            cell_name(coordinates, board->height, board->hole_x, board->hole_y).text);
    return FAIL(error, "case %" PRIu64 ": no tiling of the %s: %s%s", problem->case_number,
                which.text, obstacle(board, problem->tileability), remedy(board));
}
