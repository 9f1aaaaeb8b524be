/* Readers propose, and the rules decide. Each reader in the table looks for one layout, and
 * evidence.c chooses between their readings. To read a new layout, add a reader. */
#include "inspect/reader.h"

enum {
    HUGE_CELLS = 1 << 16, /* beyond this, or HUGE_BYTES, another reader would take long */
    HUGE_BYTES = 1 << 22
};

static const struct {
    bool (*read)(Reading *reading, const Page *page);
    WantedKind kind;
} readers[] = {{read_grid, BOARD_ALONE},    {read_list, BOARD_ALONE},
               {read_outline, BOARD_ALONE}, {read_figure, FIGURE_ALONE},
               {read_symbols, BOARD_ALONE}, {read_tight_grid, BOARD_ALONE},
               {read_columns, BOARD_ALONE}, {read_blank_cells, BOARD_ALONE}};

Wanted wanted_answer(const Problem *problem, const InputStyle *input)
{
    const TfBoard *board = &problem->board;
    if (problem->figure_size > 0)
        return (Wanted){.kind = FIGURE_ALONE,
                        .size = problem->figure_size,
                        .rule = &input->rule,
                        .motif = &input->motif,
                        .unit = size_unit(&input->fields),
                        .rows = board->height};
    return (Wanted){.kind = BOARD_ALONE,
                    .width = board->width,
                    .height = board->height,
                    .has_hole = board->has_hole,
                    .hole_x = user_x(input->coordinates, board->hole_x),
                    .hole_y = user_y(input->coordinates, board->height, board->hole_y),
                    .coordinates = input->coordinates};
}

bool answer_fits_inspection(const Problem *problem, Error *error)
{
    const TfBoard *board = &problem->board;
    if (problem->figure_size == 0)
        return read_board_is_allowed(board->width, board->height, error);
    if (read_figure_fits(board->width, board->height))
        return true;
    return FAIL(error, "a figure of %" PRIu64 " rows is too large to inspect: " FIGURE_LIMIT,
                board->height);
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

/* After a board that is right, or huge and mostly right, only the lines below it can change the
 * verdict. This saves the time of the other readers. */
static bool settles_its_lines(const Reading *reading)
{
    const double mostly_right = 0.5;
    if (reading->finding == FOUND_RIGHT)
        return proves_itself(reading);
    const bool is_huge =
        cells_in(reading) > HUGE_CELLS || reading->end - reading->start > HUGE_BYTES;
    return is_huge && reading->fit > mostly_right;
}

/* Whether the text is a large picture: it has no digit, and just one or two signs or the totem's.
 * A board needs three labels, or three signs for its walls. Its readers would take many seconds to
 * find that out. We look at the middle half of the text, which has no prompt and no timing line. */
static bool is_large_picture(const WholeText *text)
{
    enum { LARGE_PICTURE_BYTES = 1 << 20, FEWEST_BOARD_SIGNS = 3 };
    if (text->length < LARGE_PICTURE_BYTES)
        return false;
    bool is_seen[UINT8_MAX + 1] = {false};
    bool has_only_totem_signs = true;
    size_t signs = 0;
    const size_t quarter = text->length / 4;
    for (size_t at = quarter; at < text->length - quarter; at++) {
        const char byte = text->bytes[at];
        if (is_white(byte) || is_seen[(uint8_t)byte])
            continue;
        is_seen[(uint8_t)byte] = true;
        signs++;
        const bool is_totem_sign = byte == '/' || byte == '\\' || byte == '_';
        if (!is_totem_sign)
            has_only_totem_signs = false;
        const bool has_signs_of_board = signs >= FEWEST_BOARD_SIGNS && !has_only_totem_signs;
        if (is_digit(byte) || has_signs_of_board)
            return false;
    }
    return true;
}

static WantedKind kind_to_look_for(const Inspection *inspection)
{
    const WantedKind kind = inspection->wanted.kind;
    return kind == BOARD_OR_FIGURE && is_large_picture(&inspection->text) ? FIGURE_ALONE : kind;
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
    Page whole = {.text = inspection->text.bytes,
                  .length = inspection->text.length,
                  .wanted = wanted,
                  .error = error};
    if (inspection->text.is_too_long)
        return true;
    bool is_ok = cut_into_lines(&whole, 0, inspection->text.length, false);
    for (size_t line = 0; is_ok && line < whole.count; line++)
        whole.full_lines += !line_is_empty(whole.lines[line]);
    Page page = whole;
    const WantedKind kind = kind_to_look_for(inspection);
    for (size_t index = 0; is_ok && index < COUNT_OF(readers) && page.count > 0; index++) {
        if (kind != BOARD_OR_FIGURE && kind != readers[index].kind)
            continue;
        if (wanted->layout == (readers[index].read == read_list ? NO_LIST : LIST_ALONE))
            continue;
        Reading reading = {.finding = FOUND_NOTHING};
        is_ok = readers[index].read(&reading, &page);
        /* A large board has more characters than a figure may have. */
        const bool is_past_limit =
            reading.is_figure && !reading.figure.seen.cells && best->finding != FOUND_NOTHING;
        keep_reading(best, &reading, !is_past_limit && is_stronger(&reading, best, &page));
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

bool is_wanted_figure(const ReadFigure *figure, const Wanted *wanted)
{
    if (wanted->rule && !are_same_rule(wanted->rule, &figure->rule))
        return false;
    return !wanted->motif || are_same_motif(wanted->motif, &figure->motif);
}

bool reading_passes(const Reading *reading, const Wanted *wanted)
{
    if (reading->finding != FOUND_RIGHT || !has_wanted_size(reading, wanted))
        return false;
    if (reading->is_figure)
        return is_wanted_figure(&reading->figure, wanted);
    const TfBoard *board = &reading->read.board;
    const TfBoard holed = with_wanted_hole(board->width, board->height, wanted);
    return !wanted->has_hole || (holed.has_hole && is_hole(board, holed.hole_x, holed.hole_y));
}

bool inspection_passes(const Inspection *inspection)
{
    return reading_passes(&inspection->reading, &inspection->wanted);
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
