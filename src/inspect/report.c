/* Puts what inspect has found into words. */
#include "inspect/reader.h"

enum {
    LABEL_SHOWN = 24,
    MEBIBYTE = 1 << 20,
    PIECES_FOR_A_REUSE = 4 /* with more than one reuse in this many pieces, it is on purpose */
};

static void say_lines(Message *words, const Inspection *inspection)
{
    const char *text = inspection->text.bytes;
    const Reading *reading = &inspection->reading;
    /* A row of a list of lists starts right after the row before it, with the comma between. */
    const size_t start = reading->start + strspn(text + reading->start, ",\n");
    const uint64_t first = line_of_byte(text, start);
    const uint64_t last = line_of_byte(text, reading->end);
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
        SAY(words, "the text is too long to inspect: the limit is %d MiB", LONGEST_TEXT / MEBIBYTE);
    } else if (inspection->reading.finding == FOUND_DOUBT) {
        say_lines(words, inspection);
        SAY(words, ": %s", inspection->reading.doubt);
    } else if (last.length == 0) {
        SAY(words, "it is empty");
    } else {
        const char *line = last.text + strlen(LAST_LINES_INDENT);
        SAY(words, "no %s can be read in it, and its last line is '%.*s'",
            kinds[inspection->wanted.kind], (int)strcspn(line, "\n"), line);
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

/* Cells that touch and share a label. One more than a piece has is enough to tell the flaw. */
typedef struct {
    size_t cells[PIECE_CELLS + 1];
    size_t count;
} TouchingCells;

static void add_if_alike(TouchingCells *group, const ReadBoard *read, size_t cell)
{
    const bool is_alike =
        read->ids[cell] == read->ids[group->cells[0]] && read->cells[cell] != TF_HOLE;
    if (!is_alike || group->count == COUNT_OF(group->cells))
        return;
    for (size_t known = 0; known < group->count; known++)
        if (group->cells[known] == cell)
            return;
    group->cells[group->count++] = cell;
}

/* Why the cells that touch this one and share its label are not a piece. */
static const char *flaw_of_group(const ReadBoard *read, size_t cell)
{
    static const char *const flaws[] = {[1] = "stands alone",
                                        [2] = "is on only 2 cells that touch",
                                        [3] = "is on 3 cells in a straight line, not an L",
                                        [4] = "is on more than 3 cells that touch"};
    const size_t width = (size_t)read->board.width;
    TouchingCells group = {{cell}, 1};
    for (size_t done = 0; done < group.count; done++) {
        const size_t at = group.cells[done];
        if (at % width > 0)
            add_if_alike(&group, read, at - 1);
        if (at % width + 1 < width)
            add_if_alike(&group, read, at + 1);
        if (at >= width)
            add_if_alike(&group, read, at - width);
        if (at + width < read_board_area(read))
            add_if_alike(&group, read, at + width);
    }
    return flaws[group.count];
}

static const char *flaw_in_list(const ReadBoard *read, size_t cell)
{
    if (read->covers[cell] == COVERED_TWICE)
        return "two pieces cover it";
    if (cell == hole_cell(read))
        return "a piece covers the missing cell";
    return "its piece is no L, or is partly off the board";
}

static void say_first_fault(Message *words, const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const bool is_faulty = read->faulty_count > 0;
    const uint8_t sought = is_faulty ? FAULTY_CELL : TF_UNCOVERED;
    size_t cell = 0;
    while (read->cells[cell] != sought)
        cell++;
    SAY(words, "The first %s is %s", is_faulty ? "faulty cell" : "of them",
        name_of(read, &inspection->wanted, cell).text);
    if (!is_faulty) {
        SAY(words, "\n");
    } else if (read->is_list) {
        SAY(words, ": %s\n", flaw_in_list(read, cell));
    } else if (read->lengths[cell] == 0) {
        /* Only an outline has faulty cells with no label in the text. */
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
    const struct {
        size_t count;
        const char *noun, *ending;
    } kinds[] = {{read->faulty_count, "faulty cell", ""},
                 {read->uncovered_count, "cell", " never covered"},
                 {read->lost_pieces, "piece", " off the board"}};
    const char *comma = "";
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const size_t count = kinds[kind].count;
        if (count == 0)
            continue;
        SAY(words, "%s%lu %s%s%s", comma, (unsigned long)count, kinds[kind].noun, plural(count),
            kinds[kind].ending);
        comma = ", ";
    }
    /* The missing cell is among them if we cannot tell which one it is. */
    const size_t spare_cells = read_board_area(read) % PIECE_CELLS;
    const bool lacks_hole = !read->board.has_hole && spare_cells == 1;
    SAY(words, "%s\n", lacks_hole ? ", counting the missing cell" : "");
    if (read->faulty_count + read->uncovered_count > 0)
        say_first_fault(words, inspection);
    if (spare_cells == 2)
        SAY(words, "note: no board of this size has a tiling, so a row or a column may be lost or "
                   "extra\n");
}

/* Where nearly every piece has its own label, one that is used twice is likely a mistake. */
static bool note_reused_labels(Message *words, const ReadBoard *read, const Wanted *wanted,
                               Error *error)
{
    const size_t area = read_board_area(read);
    const size_t pieces = pieces_needed(read);
    /* The set of labels needs less memory if we count them from the least. */
    LabelId least = UINT32_MAX;
    LabelId most = 0;
    for (size_t cell = 0; cell < area; cell++)
        if (read->cells[cell] != TF_HOLE) {
            least = (LabelId)smaller(least, read->ids[cell]);
            most = (LabelId)larger(most, read->ids[cell]);
        }
    NumberSet seen;
    if (!number_set_open(&seen, pieces, (uint64_t)(most - least) + 1, error))
        return false;
    size_t reused = 0;
    size_t first = 0;
    for (size_t cell = 0; cell < area; cell++) {
        /* Each piece counts once, at its first cell. The missing cell is no first cell. */
        const bool starts_piece =
            tf_cell_corner(read->cells[cell]) == tf_first_corner(tf_cell_shape(read->cells[cell]));
        if (!starts_piece)
            continue;
        const bool is_new = number_set_add(&seen, read->ids[cell] - least);
        if (is_new)
            continue;
        if (reused == 0)
            first = cell;
        reused++;
    }
    number_set_close(&seen);
    if (reused > 0 && PIECES_FOR_A_REUSE * reused <= pieces) {
        SAY(words, "note: %lu %s the label of another, first ", (unsigned long)reused,
            reused == 1 ? "piece reuses" : "pieces reuse");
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
        const size_t pieces = pieces_needed(read);
        SAY(words, "a right tiling with %lu piece%s\n", (unsigned long)pieces, plural(pieces));
        if (read->has_shapes || read->is_list)
            return true;
        return note_reused_labels(words, read, wanted, error);
    }
    const bool is_sure_tiling = reading->finding == FOUND_RIGHT && !may_be_untouched(reading);
    if (reading->finding == FOUND_WRONG && reading->ragged_count > 0)
        SAY(words,
            "line %" PRIu64 " has a row of %lu cell%s, and the other rows have %" PRIu64 "\n",
            line_of_byte(read->text, reading->ragged_start), (unsigned long)reading->ragged_count,
            plural(reading->ragged_count), board->width);
    else if (!has_wanted_size(reading, wanted))
        SAY(words, "it should be %" PRIu64 " by %" PRIu64 "%s\n", wanted->width, wanted->height,
            is_sure_tiling ? ", though its tiling is right" : "");
    else if (reading->finding == FOUND_RIGHT)
        SAY(words, "%sthe missing cell should be row %" PRIu64 ", column %" PRIu64 "\n",
            is_sure_tiling ? "the tiling is right, but " : "", wanted->hole_y, wanted->hole_x);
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
        const size_t rows = figure->seen.height;
        SAY(words, "It has %lu row%s, and should have more %s %s\n", (unsigned long)rows,
            plural(rows), first.y < 0 ? "above" : "below", rows == 1 ? "it" : "them");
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
    if (figure->step > 1) {
        Message blanks = {0};
        SAY(&blanks, "%*s", (int)figure->step - 1, "");
        SAY(words, " --sep ");
        say_shell_word(words, blanks.text);
    }
}

Message seen_size_words(const Inspection *inspection)
{
    const ReadFigure *figure = &inspection->reading.figure;
    const TfFigure right = right_figure(figure);
    return figure_size_words(inspection->wanted.unit, figure->size,
                             tf_figure_height(&right, figure->size));
}

Message wanted_size_words(const Wanted *wanted)
{
    return figure_size_words(wanted->unit, wanted->size, wanted->rows);
}

static void say_figure_verdict(Message *words, const Inspection *inspection)
{
    const ReadFigure *figure = &inspection->reading.figure;
    const TfFigure right = right_figure(figure);
    const char *name =
        figure_is_totem(&right) ? "totem" : rule_source(&figure->rule, &(Message){0});
    const bool has_no_name = strchr(name, '/') != NULL; /* the rule is spelled out, as in ##/.# */
    const Message seen_size = seen_size_words(inspection);
    const Message wanted_size = wanted_size_words(&inspection->wanted);
    SAY(words, "%s of %s on ", has_no_name ? "figure" : name, seen_size.text);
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
        SAY(words, "it should be %s\n", wanted_size.text);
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
