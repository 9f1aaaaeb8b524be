/* The missing cell that is wanted, and judging a grid of labels with it by the rules of a tiling.
 */
#include "inspect/reader.h"

TfBoard with_wanted_hole(uint64_t width, uint64_t height, const Wanted *wanted)
{
    const uint64_t x = board_x(wanted->coordinates, wanted->hole_x);
    const uint64_t y = board_y(wanted->coordinates, height, wanted->hole_y);
    if (wanted->has_hole && x < width && y < height)
        return (TfBoard){width, height, true, x, y};
    return (TfBoard){width, height, false, 0, 0};
}

bool repeats_hole(int64_t first, int64_t second, const Wanted *wanted)
{
    const uint64_t one = (uint64_t)first;
    const uint64_t other = (uint64_t)second;
    if (!wanted->has_hole)
        return false;
    return (one == wanted->hole_x && other == wanted->hole_y) ||
           (one == wanted->hole_y && other == wanted->hole_x);
}

static bool repeats_size(int32_t number, const Wanted *wanted)
{
    const TfBoard board = {.width = wanted->width, .height = wanted->height, .has_hole = true};
    if (wanted->width == 0 || number <= 0)
        return false;
    return (uint64_t)number == wanted->width || number == (int32_t)tf_board_k(&board);
}

bool repeats_input(const int32_t numbers[INPUT_NUMBERS], const Wanted *wanted)
{
    if (repeats_size(numbers[0], wanted) && repeats_hole(numbers[1], numbers[2], wanted))
        return true;
    return repeats_size(numbers[2], wanted) && repeats_hole(numbers[0], numbers[1], wanted);
}

/* Gives each cell the id of its label again, since find_pieces may have forgotten some. */
static void restore_ids(ReadBoard *read)
{
    for (size_t cell = 0; cell < read_board_area(read); cell++)
        if (read->ids[cell] == NO_ID)
            read->ids[cell] = printed_label(read, cell);
}

/* Whether the only fault is a box of four cells with one label. It may be a piece and the missing
 * cell, if both are 0:
 *     1 0 0 2
 *     3 0 0 4 */
static bool has_one_box_of_four(const ReadBoard *read)
{
    const size_t area = read_board_area(read);
    if (area <= BOX_CELLS || read->faulty_count != BOX_CELLS || read->uncovered_count > 0)
        return false;
    const uint8_t *first_fault = memchr(read->cells, FAULTY_CELL, area);
    const size_t top_left = (size_t)(first_fault - read->cells);
    const size_t width = (size_t)read->board.width;
    if (top_left % width == width - 1 || top_left + width >= area)
        return false;
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const size_t cell = top_left + tf_corner_y(corner) * width + tf_corner_x(corner);
        if (read->cells[cell] != FAULTY_CELL || read->ids[cell] != read->ids[top_left])
            return false;
    }
    return true;
}

void judge_labels(Reading *reading, const Wanted *wanted)
{
    ReadBoard *read = &reading->read;
    const TfBoard holed = with_wanted_hole(read->board.width, read->board.height, wanted);
    find_pieces(read);
    /* The missing cell may show the label of a piece. Then only the wanted place reveals it:
     *     1 1      is right if any one of these
     *     1 1      is known to be missing */
    if (!is_tiled(read) && holed.has_hole) {
        restore_ids(read);
        read->board = holed;
        find_pieces(read);
    }
    const size_t area = read_board_area(read);
    const size_t good_cells = area - read->faulty_count - read->uncovered_count;
    const bool has_long_row = reading->ragged_count > read->board.width;
    reading->finding = is_tiled(read) && !has_long_row ? FOUND_RIGHT : FOUND_WRONG;
    reading->fit = (double)good_cells / (double)area;
    reading->hole_has_label =
        is_tiled(read) && read->board.has_hole && equal_neighbours(read, hole_cell(read)) > 0;
    if (reading->hole_has_label)
        reading->note = "the missing cell shows the label of a piece that it touches; a judge may "
                        "want a mark of its own there";

    const bool knows_hole = holed.has_hole || read->board.has_hole;
    if (!knows_hole && has_one_box_of_four(read)) {
        reading->finding = FOUND_DOUBT;
        reading->hides_hole = true;
        reading->doubt = "four cells in a square have one label, and one of them may be the "
                         "missing cell: say which, with -x and -y";
    }
}
