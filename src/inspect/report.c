/* Puts the verdict on a board into words. */
#include "inspect/inspect.h"

enum { LABEL_SHOWN = 24 };

static CellName name_of(const ReadBoard *read, const Wanted *wanted, size_t cell)
{
    const TfBoard *board = &read->board;
    return cell_name(wanted->coordinates, board->height, cell % board->width, cell / board->width);
}

static void say_label(Message *words, const ReadBoard *read, size_t cell)
{
    SAY(words, "'%s'",
        QUOTE_BYTES(read->text + read->starts[cell], at_most(read->lengths[cell], LABEL_SHOWN)));
}

/* The board's size, its lines and its missing cell. */
static void say_board(Message *words, const Inspection *inspection, const Wanted *wanted)
{
    const ReadBoard *read = &inspection->read;
    const TfBoard *board = &read->board;
    const uint64_t first =
        line_of_byte(read->text, read->starts[0] > 0 ? read->starts[0] : inspection->start);
    const uint64_t last = line_of_byte(read->text, inspection->end);
    SAY(words, "%" PRIu64 " by %" PRIu64 " board on line", board->width, board->height);
    if (first == last)
        SAY(words, " %" PRIu64, first);
    else
        SAY(words, "s %" PRIu64 " to %" PRIu64, first, last);
    if (board->has_hole)
        SAY(words, ", missing %s",
            cell_name(wanted->coordinates, board->height, board->hole_x, board->hole_y).text);
    else
        SAY(words, ", with no missing cell");
}

/* Why the cells that touch this one and share its label are not a piece. */
static const char *flaw_of_group(const ReadBoard *read, size_t cell)
{
    const size_t width = (size_t)read->board.width;
    const size_t area = read_board_area(read);
    size_t group[4] = {cell};
    size_t count = 1;
    for (size_t done = 0; done < count; done++) {
        const size_t at = group[done];
        const size_t around[] = {at % width > 0 ? at - 1 : area,
                                 at % width + 1 < width ? at + 1 : area,
                                 at >= width ? at - width : area, at + width};
        for (size_t side = 0; side < COUNT_OF(around); side++) {
            bool is_new = around[side] < area && read->keys[around[side]] == read->keys[cell] &&
                          read->cells[around[side]] != TF_HOLE;
            for (size_t known = 0; known < count; known++)
                is_new = is_new && group[known] != around[side];
            if (is_new && count == 3)
                return "is on more than 3 cells that touch";
            if (is_new)
                group[count++] = around[side];
        }
    }
    if (count == 3)
        return "is on 3 cells in a straight line, not an L";
    return count == 2 ? "is on only 2 cells that touch" : "stands alone";
}

static void say_faulty_cells(Message *words, const Inspection *inspection, const Wanted *wanted)
{
    const ReadBoard *read = &inspection->read;
    const size_t count = inspection->pieces.faulty_count;
    const uint8_t *first = memchr(read->cells, FAULTY_CELL, read_board_area(read));
    const size_t cell = first ? (size_t)(first - read->cells) : 0;
    SAY(words, "%lu faulty cell%s\nThe first is %s, on line %" PRIu64 ": its label ",
        (unsigned long)count, plural(count), name_of(read, wanted, cell).text,
        line_of_byte(read->text, read->starts[cell]));
    say_label(words, read, cell);
    SAY(words, " %s\n",
        inspection->pieces.by_shapes ? "does not fit the shapes around it"
                                     : flaw_of_group(read, cell));
    if (read_board_area(read) % 3 == 2)
        SAY(words, "note: no board of this size has a tiling, so a row or a column may be lost or "
                   "extra\n");
    if (!looks_tiled(read) && (read->board.width == 3 || read->board.width == 6))
        SAY(words, "hint: if this is a list of pieces, use check board with -f pieces or -f cells, "
                   "and --draw\n");
}

/* A short row has cells with no label, which are faulty. Marks the end of a long one. */
static void say_ragged_row(Message *words, Inspection *inspection)
{
    ReadBoard *read = &inspection->read;
    const size_t width = (size_t)read->board.width;
    size_t row_start = 0;
    while (row_start + width < read_board_area(read) &&
           read->starts[row_start] < inspection->ragged_start)
        row_start += width;
    if (inspection->ragged_count > width)
        read->cells[row_start + width - 1] = FAULTY_CELL;
    const size_t count = count_faulty(read);
    SAY(words,
        "line %" PRIu64
        " has a row of %lu cell%s, and the other rows have %lu; %lu faulty cell%s\n",
        line_of_byte(read->text, inspection->ragged_start), (unsigned long)inspection->ragged_count,
        plural(inspection->ragged_count), (unsigned long)width, (unsigned long)count,
        plural(count));
}

/* Where nearly every piece has its own label, one that is used twice is likely a slip. */
static bool note_reused_labels(Message *words, const ReadBoard *read, const Wanted *wanted,
                               Error *error)
{
    const size_t area = read_board_area(read);
    NumberSet seen;
    size_t reused = 0;
    size_t first = 0;
    if (!number_set_open(&seen, area / 3, UINT64_MAX, error))
        return false;
    for (size_t cell = 0; cell < area; cell++) {
        const bool starts_piece =
            tf_cell_corner(read->cells[cell]) == tf_first_corner(tf_cell_shape(read->cells[cell]));
        if (starts_piece && !number_set_add(&seen, read->keys[cell]) && reused++ == 0)
            first = cell;
    }
    number_set_close(&seen);
    if (reused > 0 && 4 * reused <= area / 3) {
        SAY(words, "note: %lu piece%s the label of another, first ", (unsigned long)reused,
            reused == 1 ? " reuses" : "s reuse");
        say_label(words, read, first);
        SAY(words, " at %s; a judge may want every label to differ\n",
            name_of(read, wanted, first).text);
    }
    return true;
}

static bool has_wanted_hole(const TfBoard *board, const Wanted *wanted)
{
    return !wanted->has_hole ||
           is_hole(board, board_x(wanted->coordinates, wanted->hole_x),
                   board_y(wanted->coordinates, board->height, wanted->hole_y));
}

bool report_on(Report *report, Inspection *inspection, const Wanted *wanted, Error *error)
{
    const ReadBoard *read = &inspection->read;
    const bool has_size = has_wanted_size(&read->board, wanted);
    const bool has_hole = has_wanted_hole(&read->board, wanted);
    Message *words = &report->words;
    *report = (Report){.is_right = is_tiling(inspection) && has_size && has_hole};
    SAY(words, "%s", report->is_right ? "ok " : "wrong answer in the ");
    say_board(words, inspection, wanted);
    SAY(words, ": ");

    if (report->is_right) {
        const size_t pieces = read_board_area(read) / 3;
        SAY(words, "a right tiling with %lu piece%s\n", (unsigned long)pieces, plural(pieces));
        return inspection->pieces.by_shapes || note_reused_labels(words, read, wanted, error);
    }
    if (inspection->has_ragged_row) {
        say_ragged_row(words, inspection);
    } else if (!has_size) {
        SAY(words, "it should be %" PRIu64 " by %" PRIu64 "%s\n", wanted->width, wanted->height,
            is_tiling(inspection) ? ", though its tiling is right" : "");
    } else if (is_tiling(inspection)) {
        judge_as_wanted(inspection, wanted);
        SAY(words,
            "the tiling is right, but the missing cell should be row %" PRIu64 ", column %" PRIu64
            "\n",
            wanted->hole_y, wanted->hole_x);
    } else {
        say_faulty_cells(words, inspection, wanted);
    }
    return true;
}
