/* Puts what inspect has found into words. */
#include "inspect/reader.h"

enum { LABEL_SHOWN = 24 };

static void say_lines(Message *words, const Inspection *inspection)
{
    const uint64_t first =
        line_of_byte(inspection->text.bytes,
                     inspection->reading.start +
                         strspn(inspection->text.bytes + inspection->reading.start, ",\n"));
    const uint64_t last = line_of_byte(inspection->text.bytes, inspection->reading.end);
    if (first >= last)
        SAY(words, "line %" PRIu64, last);
    else
        SAY(words, "lines %" PRIu64 " to %" PRIu64, first, last);
}

void say_no_verdict(Message *words, const Inspection *inspection)
{
    static const char *const kinds[] = {
        [BOARD_OR_FIGURE] = "board or figure", [BOARD_ALONE] = "board", [FIGURE_ALONE] = "figure"};
    Message last = {0};
    say_last_lines(&last, &inspection->text, 1);
    if (inspection->text.is_too_long) {
        SAY(words, "the text is too long to inspect: the limit is %d MiB", LONGEST_TEXT >> 20);
    } else if (inspection->reading.finding == FOUND_DOUBT) {
        say_lines(words, inspection);
        SAY(words, ": %s", inspection->reading.doubt);
    } else if (last.length == 0) {
        SAY(words, "it is empty");
    } else {
        SAY(words, "no %s can be read in it, and its last line is '%.*s'",
            kinds[inspection->wanted.kind], (int)last.length - 3, last.text + 2);
        if (inspection->wanted.width == 0 && inspection->wanted.size == 0)
            SAY(words, "; if it has one, give its size, or use check with a format");
    }
}

/* ---- Boards ---- */

static CellName name_of(const ReadBoard *read, const Wanted *wanted, size_t cell)
{
    const TfBoard *board = &read->board;
    return cell_name(wanted->coordinates, board->height, cell % board->width, cell / board->width);
}

static void say_label(Message *words, const ReadBoard *read, size_t cell)
{
    SAY(words, "'%s'",
        QUOTE_START(read->text + read->starts[cell], read->lengths[cell], LABEL_SHOWN));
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
            bool is_new = around[side] < area && read->ids[around[side]] == read->ids[cell] &&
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

static void say_first_fault(Message *words, const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    size_t cell = 0;
    while (read->cells[cell] != (read->faulty_count > 0 ? FAULTY_CELL : TF_UNCOVERED))
        cell++;
    SAY(words, "The first %s is %s", read->faulty_count > 0 ? "faulty cell" : "of them",
        name_of(read, &inspection->wanted, cell).text);
    if (read->cells[cell] == TF_UNCOVERED) {
        SAY(words, "\n");
    } else if (!read->text) {
        SAY(words, ": %s\n",
            read->lengths[cell] > 1 ? "two pieces cover it"
            : is_hole(&read->board, cell % read->board.width, cell / read->board.width)
                ? "a piece covers the missing cell"
                : "its piece is no L, or is partly off the board");
    } else if (read->lengths[cell] == 0) {
        SAY(words, ": the walls around it make no L\n");
    } else {
        SAY(words, ", on line %" PRIu64 ": its label ",
            line_of_byte(read->text, read->starts[cell]));
        say_label(words, read, cell);
        SAY(words, " %s\n",
            read->has_shapes ? "does not fit the shapes around it" : flaw_of_group(read, cell));
    }
}

static void say_faulty_cells(Message *words, const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const size_t counts[] = {read->faulty_count, read->uncovered_count, read->lost_pieces};
    static const char *const nouns[][2] = {
        {"faulty cell", ""}, {"cell", " never covered"}, {"piece", " off the board"}};
    const char *comma = "";
    for (size_t kind = 0; kind < COUNT_OF(counts); kind++)
        if (counts[kind] > 0) {
            SAY(words, "%s%lu %s%s%s", comma, (unsigned long)counts[kind], nouns[kind][0],
                plural(counts[kind]), nouns[kind][1]);
            comma = ", ";
        }
    /* The missing cell is among them if we cannot tell which one it is. */
    const bool lacks_hole = !read->board.has_hole && read_board_area(read) % PIECE_CELLS == 1;
    SAY(words, "%s\n", lacks_hole ? ", counting the missing cell" : "");
    if (read->faulty_count + read->uncovered_count > 0)
        say_first_fault(words, inspection);
    if (read_board_area(read) % PIECE_CELLS == 2)
        SAY(words, "note: no board of this size has a tiling, so a row or a column may be lost or "
                   "extra\n");
}

/* Where nearly every piece has its own label, one that is used twice is likely a slip. */
static bool note_reused_labels(Message *words, const ReadBoard *read, const Wanted *wanted,
                               Error *error)
{
    const size_t area = read_board_area(read);
    NumberSet seen;
    size_t reused = 0;
    size_t first = 0;
    LabelId least = UINT32_MAX;
    LabelId most = 0;
    for (size_t cell = 0; cell < area; cell++)
        if (read->cells[cell] != TF_HOLE) {
            least = (LabelId)smaller(least, read->ids[cell]);
            most = (LabelId)larger(most, read->ids[cell]);
        }
    if (!number_set_open(&seen, area / 3, (uint64_t)(most - least) + 1, error))
        return false;
    for (size_t cell = 0; cell < area; cell++) {
        const bool starts_piece =
            tf_cell_corner(read->cells[cell]) == tf_first_corner(tf_cell_shape(read->cells[cell]));
        if (starts_piece && !number_set_add(&seen, read->ids[cell] - least) && reused++ == 0)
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

static bool say_board_verdict(Message *words, const Inspection *inspection, Error *error)
{
    const Reading *reading = &inspection->reading;
    const Wanted *wanted = &inspection->wanted;
    const ReadBoard *read = &reading->read;
    const TfBoard *board = &read->board;
    SAY(words, "%" PRIu64 " by %" PRIu64 " board on ", board->width, board->height);
    say_lines(words, inspection);
    if (board->has_hole)
        SAY(words, ", missing %s",
            cell_name(wanted->coordinates, board->height, board->hole_x, board->hole_y).text);
    else if (reading->finding == FOUND_RIGHT)
        SAY(words, ", with no missing cell");
    SAY(words, ": ");

    if (inspection_passes(inspection)) {
        const size_t pieces = read_board_area(read) / PIECE_CELLS;
        SAY(words, "a right tiling with %lu piece%s\n", (unsigned long)pieces, plural(pieces));
        return read->has_shapes || !read->text || note_reused_labels(words, read, wanted, error);
    }
    if (reading->finding == FOUND_WRONG && reading->ragged_count > 0)
        SAY(words,
            "line %" PRIu64 " has a row of %lu cell%s, and the other rows have %" PRIu64 "\n",
            line_of_byte(read->text, reading->ragged_start), (unsigned long)reading->ragged_count,
            plural(reading->ragged_count), board->width);
    else if (!has_wanted_size(reading, wanted))
        SAY(words, "it should be %" PRIu64 " by %" PRIu64 "%s\n", wanted->width, wanted->height,
            reading->finding == FOUND_RIGHT ? ", though its tiling is right" : "");
    else if (reading->finding == FOUND_RIGHT)
        SAY(words,
            "the tiling is right, but the missing cell should be row %" PRIu64 ", column %" PRIu64
            "\n",
            wanted->hole_y, wanted->hole_x);
    else
        say_faulty_cells(words, inspection);
    return true;
}

/* ---- Figures ---- */

const char *show_cell(const Glyphs *glyphs, uint8_t cell, char shown[QUOTE_SIZE])
{
    const char *text = character_of_cell(glyphs, cell, (char[UTF8_LONGEST + 1]){0});
    return quote_bytes(shown, text, (size_t)larger(1, strlen(text)));
}

static void say_character(Message *words, const Glyphs *glyphs, uint8_t cell)
{
    if (cell == ' ')
        SAY(words, "a blank");
    else
        SAY(words, "'%s'", show_cell(glyphs, cell, (char[QUOTE_SIZE]){0}));
}

typedef struct {
    long y;
    size_t x;
    uint8_t expected;
} FigureFault;

static bool keep_first_fault(long y, size_t x, uint8_t expected, void *context)
{
    *(FigureFault *)context = (FigureFault){y, x, expected};
    return false;
}

static void say_figure_faults(Message *words, const Inspection *inspection)
{
    const ReadFigure *figure = &inspection->reading.figure;
    FigureFault first = {0, 0, 0};
    visit_figure_faults(figure, keep_first_fault, &first);
    SAY(words, "%lu faulty character%s\n", (unsigned long)figure->faulty_count,
        plural(figure->faulty_count));
    if (first.y < 0 || (size_t)first.y >= figure->seen.height) {
        SAY(words, "It has %lu rows, and should have more %s\n", (unsigned long)figure->seen.height,
            first.y < 0 ? "above them" : "below them");
        return;
    }
    SAY(words, "The first is on line %" PRIu64 ", character %lu: expected ",
        line_of_byte(inspection->text.bytes, inspection->reading.start) + (uint64_t)first.y,
        (unsigned long)first.x + 1);
    say_character(words, &figure->motif.glyphs, first.expected);
    SAY(words, ", found ");
    say_character(words, &figure->seen.glyphs,
                  character_at(&figure->seen, first.x, (size_t)first.y));
    SAY(words, "\n");
}

static void say_figure_command(Message *words, const ReadFigure *figure)
{
    const TfFigure right = right_figure(figure);
    SAY(words, "tilefract totem %u", figure->size);
    if (!rule_is_triangle(&figure->rule)) {
        SAY(words, " --rule ");
        say_shell_word(words, rule_source(&figure->rule, &(Message){0}));
    }
    if (!figure_is_totem(&right)) {
        SAY(words, " --motif ");
        say_shell_word(words, motif_source(&figure->motif, &(Message){0}));
    }
    if (figure->gap != ' ') {
        SAY(words, " --gap ");
        say_shell_word(words, character_of_cell(&figure->seen.glyphs, figure->gap,
                                                (char[UTF8_LONGEST + 1]){0}));
    }
    if (figure->step > 1)
        SAY(words, " --sep '%*s'", (int)figure->step - 1, "");
}

static void say_figure_verdict(Message *words, const Inspection *inspection)
{
    const ReadFigure *figure = &inspection->reading.figure;
    const TfFigure right = right_figure(figure);
    const char *name =
        figure_is_totem(&right) ? "totem" : rule_source(&figure->rule, &(Message){0});
    SAY(words, "%s of size %u on ", strchr(name, '/') ? "figure" : name, figure->size);
    say_lines(words, inspection);
    SAY(words, " (");
    say_figure_command(words, figure);
    SAY(words, "): ");
    if (figure->has_nul)
        SAY(words, "it has NUL bytes (\\0), which a judge does not take for blanks\n");
    else if (figure->faulty_count > 0)
        say_figure_faults(words, inspection);
    else if (!is_wanted_figure(figure, &inspection->wanted))
        SAY(words, "it is right in itself, but it should have another rule or motif\n");
    else if (!inspection_passes(inspection))
        SAY(words, "it should be size %u\n", inspection->wanted.size);
    else
        SAY(words, "every character is right\n");
}

bool say_verdict(Message *words, const Inspection *inspection, Error *error)
{
    SAY(words, "%s", inspection_passes(inspection) ? "ok " : "wrong answer in the ");
    if (inspection->reading.is_figure)
        say_figure_verdict(words, inspection);
    else if (!say_board_verdict(words, inspection, error))
        return false;
    if (inspection->reading.note)
        SAY(words, "note: %s\n", inspection->reading.note);
    return true;
}
