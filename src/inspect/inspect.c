/* Readers propose, and the rules decide. Each reader in the table looks for one layout, and this
 * file chooses between their readings. To read a new layout, add a reader. */
#include "inspect/reader.h"

enum {
    SURE_CELLS = 16,      /* a right board of this size is no chance */
    HUGE_CELLS = 1 << 16, /* beyond this, or HUGE_BYTES, another reader would take long */
    HUGE_BYTES = 1 << 22
};

static const struct {
    bool (*read)(Reading *reading, const Page *page);
    WantedKind kind;
} readers[] = {{read_grid, BOARD_ALONE},    {read_list, BOARD_ALONE},
               {read_outline, BOARD_ALONE}, {read_figure, FIGURE_ALONE},
               {read_symbols, BOARD_ALONE}, {read_tight_grid, BOARD_ALONE},
               {read_columns, BOARD_ALONE}};

Wanted wanted_answer(const Problem *problem, const InputStyle *input)
{
    const TfBoard *board = &problem->board;
    if (problem->figure_size > 0)
        return (Wanted){.kind = FIGURE_ALONE,
                        .size = problem->figure_size,
                        .rule = &input->rule,
                        .motif = &input->motif};
    return (Wanted){.kind = BOARD_ALONE,
                    .width = board->width,
                    .height = board->height,
                    .has_hole = board->has_hole,
                    .hole_x = user_x(input->coordinates, board->hole_x),
                    .hole_y = user_y(input->coordinates, board->height, board->hole_y),
                    .coordinates = input->coordinates};
}

bool has_wanted_size(const Reading *reading, const Wanted *wanted)
{
    const TfBoard *board = &reading->read.board;
    if (reading->is_figure)
        return wanted->size == 0 || reading->figure.size == wanted->size;
    return wanted->width == 0 || (board->width == wanted->width && board->height == wanted->height);
}

void reading_close(Reading *reading)
{
    read_board_close(&reading->read);
    release(reading->figure.seen.cells);
    reading->figure.seen.cells = NULL;
}

void keep_reading(Reading *best, Reading *other, bool is_better)
{
    if (is_better && other->finding != FOUND_NOTHING) {
        reading_close(best);
        *best = *other;
    } else {
        reading_close(other);
    }
}

static size_t cells_in(const Reading *reading)
{
    if (reading->is_figure) {
        const ReadFigure *figure = &reading->figure;
        const size_t step = (size_t)larger(1, figure->step);
        return (figure->seen.width / step + 1) * figure->seen.height;
    }
    /* A list of one piece is only three numbers, and so is less than any grid:
     *     1 1                the last row of a 2 by 2 board
     *     Time: 0:00:01      a remark */
    const size_t area = read_board_area(&reading->read);
    return reading->read.is_list && area == BOX_CELLS ? PIECE_CELLS : area;
}

/* What each line of a reading is worth. A line of a right 2 by 2 board is worth 1. */
static double worth_of_line(const Reading *reading)
{
    const double least_when_wrong = 0.4;
    const double just_below_a_board = 0.99;
    const double beyond_chance = 1.25;
    if (reading->finding == FOUND_WRONG)
        return least_when_wrong + (1 - least_when_wrong) * reading->fit;
    /* The smallest board can look like the smallest corner figure. Then it is a board:
     *     #A
     *     AA */
    const Characters *seen = &reading->figure.seen;
    if (reading->is_figure && seen->height <= 2 && seen->width <= 3)
        return just_below_a_board;
    /* Four labels easily make a right board by chance:
     *      /\  /\      a wrong totem, whose top can
     *     /__\/__\     pass for three equal labels */
    const bool may_be_chance = reading->finding == FOUND_RIGHT && cells_in(reading) <= BOX_CELLS;
    return may_be_chance ? 1 : beyond_chance;
}

/* About how many lines of the text a reading explains. */
static double weight_of(const Reading *reading, const char *text)
{
    const uint64_t lines = line_of_byte(text + reading->start, reading->end - reading->start);
    return (double)lines * worth_of_line(reading);
}

static bool is_surely_right(const Reading *reading)
{
    return reading->finding == FOUND_RIGHT && cells_in(reading) >= SURE_CELLS;
}

/* The later of two readings wins, unless it is small and may be a remark:
 *     4 4 5 5      the last row of a board
 *     ***          an ornament, or a small figure */
static bool later_wins(const Reading *later, const Reading *earlier)
{
    if (cells_in(later) >= cells_in(earlier))
        return true;
    return is_surely_right(later);
}

/* Of two readings of the same lines, the one that explains more wins. */
static bool beats(const Reading *reading, const Reading *best, const Page *page)
{
    if (best->finding == FOUND_NOTHING)
        return true;
    const bool share_lines = reading->start < best->end && best->start < reading->end;
    if (share_lines)
        return weight_of(reading, page->text) > weight_of(best, page->text);

    /* Of two in different places, one of the wanted size comes first:
     *     1 1        the last row of the wanted 2 by 2 board
     *     2 2 1      the first piece of a larger one */
    const bool is_as_wanted = has_wanted_size(reading, page->wanted);
    if (is_as_wanted != has_wanted_size(best, page->wanted))
        return is_as_wanted;
    if (reading->start > best->start)
        return later_wins(reading, best);
    return !later_wins(best, reading);
}

/* After a board that is right, or huge and nearly right, only the lines below it can change the
 * verdict. This saves the time of the other readers. */
static bool settles_its_lines(const Reading *reading)
{
    const double nearly_right = 0.9;
    if (reading->finding == FOUND_RIGHT)
        return is_surely_right(reading);
    const bool is_huge =
        cells_in(reading) > HUGE_CELLS || reading->end - reading->start > HUGE_BYTES;
    return is_huge && reading->fit > nearly_right;
}

static void drop_lines_before(Page *page, size_t offset)
{
    while (page->count > 0 && page->lines[0].start < offset) {
        page->lines++;
        page->count--;
    }
}

bool inspect_text(Inspection *inspection, Error *error)
{
    const Wanted *wanted = &inspection->wanted;
    Reading *best = &inspection->reading;
    Page whole = {.text = inspection->text.bytes, .wanted = wanted, .error = error};
    if (inspection->text.is_too_long)
        return true;
    bool is_ok = cut_into_lines(&whole, 0, inspection->text.length, false);
    Page page = whole;
    for (size_t index = 0; is_ok && index < COUNT_OF(readers) && page.count > 0; index++) {
        if (wanted->kind != BOARD_OR_FIGURE && wanted->kind != readers[index].kind)
            continue;
        Reading reading = {.finding = FOUND_NOTHING};
        is_ok = readers[index].read(&reading, &page);
        keep_reading(best, &reading, beats(&reading, best, &page));
        if (settles_its_lines(best))
            drop_lines_before(&page, best->end);
    }
    release(whole.lines);
    return is_ok;
}

void inspection_close(Inspection *inspection)
{
    reading_close(&inspection->reading);
    release(inspection->text.bytes);
    inspection->text.bytes = NULL;
}

static bool are_same_rule(const TfRule *one, const TfRule *other)
{
    return strcmp(rule_source(one, &(Message){0}), rule_source(other, &(Message){0})) == 0;
}

static bool are_same_motif(const Motif *one, const Motif *other)
{
    return strcmp(motif_source(one, &(Message){0}), motif_source(other, &(Message){0})) == 0;
}

bool is_wanted_figure(const ReadFigure *figure, const Wanted *wanted)
{
    if (wanted->rule && !are_same_rule(wanted->rule, &figure->rule))
        return false;
    return !wanted->motif || are_same_motif(wanted->motif, &figure->motif);
}

bool inspection_passes(const Inspection *inspection)
{
    const Reading *reading = &inspection->reading;
    const Wanted *wanted = &inspection->wanted;
    if (reading->finding != FOUND_RIGHT || !has_wanted_size(reading, wanted))
        return false;
    if (reading->is_figure)
        return is_wanted_figure(&reading->figure, wanted);
    const TfBoard *board = &reading->read.board;
    const TfBoard holed = with_wanted_hole(board->width, board->height, wanted);
    return !wanted->has_hole || (holed.has_hole && is_hole(board, holed.hole_x, holed.hole_y));
}

void show_wanted_hole(Inspection *inspection)
{
    ReadBoard *read = &inspection->reading.read;
    const TfBoard holed =
        with_wanted_hole(read->board.width, read->board.height, &inspection->wanted);
    if (!read->ids || !holed.has_hole || is_hole(&read->board, holed.hole_x, holed.hole_y))
        return;
    if (read->board.has_hole)
        read->cells[hole_cell(read)] = TF_UNCOVERED;
    read->board = holed;
    read->cells[hole_cell(read)] = FAULTY_CELL;
}
