/* Readers propose, and the rules decide. Each reader in the table looks for one layout, and this
 * file chooses between their readings. To read a new layout, add a reader. */
#include "inspect/reader.h"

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
    const bool is_kept = is_better && other->finding != FOUND_NOTHING;
    reading_close(is_kept ? best : other);
    if (is_kept)
        *best = *other;
}

static size_t cells_in(const Reading *reading)
{
    /* A list of one piece is only three numbers, and so is less than any grid. */
    if (!reading->is_figure && !reading->read.text && read_board_area(&reading->read) == 4)
        return PIECE_CELLS;
    return reading->is_figure
               ? (reading->figure.seen.width / (size_t)larger(1, reading->figure.step) + 1) *
                     reading->figure.seen.height
               : read_board_area(&reading->read);
}

/* About how many lines of the text a reading explains. */
static double weight_of(const Reading *reading, const char *text)
{
    const uint64_t lines = line_of_byte(text + reading->start, reading->end - reading->start);
    /* Four labels easily make a right 2 by 2 board by chance. */
    double bonus = cells_in(reading) > 4 || reading->finding == FOUND_DOUBT ? 1.25 : 1;
    /* Such a board can also look like the smallest corner figure. Then it is a board. */
    if (reading->is_figure && reading->figure.seen.height <= 2 && reading->figure.seen.width <= 3)
        bonus = 0.99;
    return (double)lines * (reading->finding != FOUND_WRONG ? bonus : 0.4 + 0.6 * reading->fit);
}

/* Of two readings of the same lines, the one that explains more wins. Of two in different places
 * the later wins, unless it is small and may be a remark that only looks like a board. */
static bool beats(const Reading *reading, const Reading *best, const Page *page)
{
    const Wanted *wanted = page->wanted;
    if (best->finding == FOUND_NOTHING)
        return true;

    if (reading->start < best->end && best->start < reading->end)
        return weight_of(reading, page->text) > weight_of(best, page->text);
    if (has_wanted_size(reading, wanted) != has_wanted_size(best, wanted))
        return has_wanted_size(reading, wanted);
    const Reading *later = reading->start > best->start ? reading : best;
    const Reading *earlier = later == best ? reading : best;
    const bool later_wins = cells_in(later) >= cells_in(earlier) ||
                            (later->finding == FOUND_RIGHT && cells_in(later) >= 16);
    return later_wins == (later == reading);
}

bool inspect_text(Inspection *inspection, Error *error)
{
    const Wanted *wanted = &inspection->wanted;
    Reading *best = &inspection->reading;
    Page whole = {inspection->text.bytes, NULL, 0, wanted, error};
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
        /* After a board that is right, or huge and nearly right, only the lines below it can change
         * the verdict. A tiny one may be a chance, so then we go on. */
        const bool is_sure = best->finding == FOUND_RIGHT
                                 ? cells_in(best) >= 16
                                 : best->fit > 0.9 && (cells_in(best) > 1 << 16 ||
                                                       best->end - best->start > 1 << 22);
        while (is_sure && page.count > 0 && page.lines[0].start < best->end) {
            page.lines++;
            page.count--;
        }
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

bool is_wanted_figure(const ReadFigure *figure, const Wanted *wanted)
{
    Message sources[4] = {{0}};
    return (!wanted->rule || strcmp(rule_source(wanted->rule, &sources[0]),
                                    rule_source(&figure->rule, &sources[1])) == 0) &&
           (!wanted->motif || strcmp(motif_source(wanted->motif, &sources[2]),
                                     motif_source(&figure->motif, &sources[3])) == 0);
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
        read->cells[read->board.hole_y * holed.width + read->board.hole_x] = TF_UNCOVERED;
    read->cells[holed.hole_y * holed.width + holed.hole_x] = FAULTY_CELL;
    read->board = holed;
}
