#include "inspect/inspection.h"

#include "inspect/finder.h"

void judge_as_wanted(Inspection *inspection, const Wanted *wanted)
{
    TfBoard *board = &inspection->read.board;
    const uint64_t x = board_x(wanted->coordinates, wanted->hole_x);
    const uint64_t y = board_y(wanted->coordinates, board->height, wanted->hole_y);
    *board = (TfBoard){board->width, board->height, false, 0, 0};
    if (wanted->has_hole && x < board->width && y < board->height)
        *board = (TfBoard){board->width, board->height, true, x, y};
    inspection->pieces = find_pieces(&inspection->read);
}

/* Looks in the text from `start` on, with or without separators between cells. */
static bool search(Inspection *inspection, const CleanText *text, size_t start, bool is_tight,
                   const Wanted *wanted, Error *error)
{
    Rows rows;
    *inspection = (Inspection){.is_tight = is_tight};
    const bool is_sound = rows_open(&rows, text, start, is_tight, error) &&
                          find_board(inspection, &rows, wanted, error);
    rows_close(&rows);
    return is_sound;
}

/* Digits in the text around a board can look like rows with no separator. So a tight board beats
 * a spaced one only if it is a serious rival. */
static bool beats(const Inspection *tight, const Inspection *spaced, const Wanted *wanted)
{
    if (!tight->has_board || !spaced->has_board)
        return !spaced->has_board;
    const bool has_size = has_wanted_size(&tight->read.board, wanted);
    if (has_size != has_wanted_size(&spaced->read.board, wanted))
        return has_size;
    const bool is_as_large = read_board_area(&tight->read) >= read_board_area(&spaced->read);
    if (tight->start >= spaced->end)
        return is_as_large || (is_tiling(tight) && read_board_area(&tight->read) > 4);
    return is_as_large &&
           (is_tiling(tight) || !looks_tiled(&spaced->read) || read_board_area(&spaced->read) == 4);
}

bool inspect_text(Inspection *inspection, const CleanText *text, const Wanted *wanted, Error *error)
{
    if (!search(inspection, text, 0, false, wanted, error))
        return false;
    if (inspection->is_too_large)
        return true;
    const bool is_settled =
        inspection->has_board && has_wanted_size(&inspection->read.board, wanted) &&
        looks_tiled(&inspection->read) && read_board_area(&inspection->read) > 4;
    Inspection tight;
    const bool is_sound =
        search(&tight, text, is_settled ? inspection->end : 0, true, wanted, error);
    if (is_sound && beats(&tight, inspection, wanted)) {
        read_board_close(&inspection->read);
        *inspection = tight;
    } else {
        read_board_close(&tight.read);
    }
    return is_sound;
}
