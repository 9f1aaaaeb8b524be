/* Judges a grid of labels by the rules of a tiling, with the missing cell that is wanted. */
#include "inspect/reader.h"

TfBoard with_wanted_hole(uint64_t width, uint64_t height, const Wanted *wanted)
{
    const uint64_t x = board_x(wanted->coordinates, wanted->hole_x);
    const uint64_t y = board_y(wanted->coordinates, height, wanted->hole_y);
    if (wanted->has_hole && x < width && y < height)
        return (TfBoard){width, height, true, x, y};
    return (TfBoard){width, height, false, 0, 0};
}

/* Gives each cell the id of its label again, since find_pieces may have forgotten some. */
static void restore_ids(ReadBoard *read)
{
    for (size_t cell = 0; cell < read_board_area(read); cell++)
        if (read->ids[cell] == NO_ID)
            read->ids[cell] = label_id(read->text + read->starts[cell], read->lengths[cell]);
}

void judge_labels(Reading *reading, const Wanted *wanted)
{
    /* The missing cell may show the label of a piece, and then only the wanted place reveals it. */
    ReadBoard *read = &reading->read;
    const TfBoard holed = with_wanted_hole(read->board.width, read->board.height, wanted);
    find_pieces(read);
    if (!is_tiled(read) && holed.has_hole) {
        restore_ids(read);
        read->board = holed;
        find_pieces(read);
    }
    const size_t area = read_board_area(read);
    const bool has_long_row = reading->ragged_count > read->board.width;
    reading->finding = is_tiled(read) && !has_long_row ? FOUND_RIGHT : FOUND_WRONG;
    reading->fit = (double)(area - read->faulty_count - read->uncovered_count) / (double)area;

    const uint8_t *first = memchr(read->cells, FAULTY_CELL, area);
    const size_t cell = first ? (size_t)(first - read->cells) : 0;
    const size_t across = cell + (size_t)read->board.width + 1;
    if (!holed.has_hole && area > 4 && read->faulty_count == 4 && read->uncovered_count == 0 &&
        !read->board.has_hole && across < area && read->ids[across] == read->ids[cell] &&
        equal_neighbours(read, cell) == 2 && equal_neighbours(read, across) == 2) {
        reading->finding = FOUND_DOUBT;
        reading->doubt = "four cells in a square have one label, and one of them may be the "
                         "missing cell: say which, with -x and -y";
    }
}
