/* Shows a failure: the program's own lines, a drawing of its board, and a right answer. */
#include "grade/grading.h"

#include "format/format.h"

enum {
    OWN_LINES = 10,
    ROWS_DRAWN = 4,
    COLUMNS_DRAWN = 8,
    /* A figure up to this size is shown whole. Of a larger one, we show a part. */
    WHOLE_ROWS = 30,
    WHOLE_COLUMNS = 54,
    PART_ROWS = 16,
    PART_COLUMNS = 34,
    PANEL_BYTES = 1 << 13
};

/* ---- Panels: short texts that stand side by side ---- */

typedef struct {
    size_t length;
    char bytes[PANEL_BYTES];
} Panel;

static bool add_to_panel(void *context, const char *bytes, size_t count)
{
    Panel *panel = context;
    const size_t kept = at_most(count, PANEL_BYTES - panel->length);
    memcpy(panel->bytes + panel->length, bytes, kept);
    panel->length += kept;
    return true;
}

static void add_panel_line(Panel *panel, const char *line)
{
    add_to_panel(panel, line, strlen(line));
    add_to_panel(panel, "\n", 1);
}

static size_t columns_of_panel(Panel *panel)
{
    WholeText rest = {panel->bytes, panel->length, false};
    WholeText line;
    size_t columns = 0;
    while (take_line(&rest, &line))
        columns = (size_t)larger(columns, utf8_columns(line.bytes, line.length));
    return columns;
}

static void write_side_by_side(Writer *writer, Panel *left, Panel *right)
{
    enum { BETWEEN = 4 };
    const size_t columns = columns_of_panel(left) + BETWEEN;
    WholeText lefts = {left->bytes, left->length, false};
    WholeText rights = {right->bytes, right->length, false};
    while (lefts.length > 0 || rights.length > 0) {
        WholeText one = {left->bytes, 0, false};
        WholeText other = {right->bytes, 0, false};
        take_line(&lefts, &one);
        take_line(&rights, &other);
        const size_t blanks = other.length > 0 ? columns - utf8_columns(one.bytes, one.length) : 0;
        WRITE(writer, "%s", one.length + other.length > 0 ? "  " : "");
        writer_put(writer, one.bytes, one.length);
        WRITE(writer, "%*s", (int)blanks, "");
        writer_put(writer, other.bytes, other.length);
        writer_string(writer, "\n");
    }
}

static bool print_on_panel(Panel *panel, Picture *picture, const OutputStyle *style,
                           const Look *look, Error *error)
{
    Printer *printer = printer_new(style, look, add_to_panel, panel, NULL, error);
    const bool is_printed = printer && printer_take(printer, picture) && printer_print(printer) &&
                            writer_flush(&printer->writer);
    printer_free(printer);
    return is_printed;
}

static bool print_right_answer(Panel *panel, const Judge *judge, const Problem *problem,
                               const Look *look, Error *error)
{
    void *solver = allocate(judge->subject->solver_size, error);
    if (!solver)
        return false;
    Picture picture = judge->subject->solve(solver, judge, TF_STEPS_NONE, problem);
    const bool is_printed = print_on_panel(panel, &picture, &judge->output, look, error);
    release(solver);
    return is_printed;
}

/* ---- The program's own lines ---- */

/* The line of the whole output that holds this byte of the inspected text. Under a judge, that text
 * is only the last case. */
static uint64_t line_in_output(const Attempt *failure, size_t offset)
{
    const WholeText *inspected = &failure->inspection.text;
    const uint64_t all = count_lines(failure->output.bytes, failure->output.length);
    const uint64_t later = count_lines(inspected->bytes + offset, inspected->length - offset);
    return all - smaller(later, all);
}

/* Where to start, in an output that is too long to show whole. */
static WholeText lines_of_interest(const Attempt *failure, uint64_t first_row)
{
    const Reading *reading = &failure->inspection.reading;
    const ReadBoard *read = &reading->read;
    if (failure->run.end == RUN_FLOODED || count_filled_lines(&failure->output) <= OWN_LINES)
        return failure->output;
    if (!has_verdict(&failure->inspection))
        return final_lines(&failure->output, OWN_LINES);
    size_t start = reading->start;
    if (read->ids && !read->is_list && read->board.height > OWN_LINES)
        start = (size_t)larger(start, read->starts[first_row * read->board.width]);
    return text_from_line(&failure->output, line_in_output(failure, start));
}

static void write_own_lines(Writer *writer, const Attempt *failure, uint64_t first_row)
{
    const WholeText *output = &failure->output;
    if (is_blank_text(output)) {
        writer_string(writer, " it prints nothing.\n");
        return;
    }
    const WholeText shown = lines_of_interest(failure, first_row);
    const uint64_t skipped = count_lines(output->bytes, (size_t)(shown.bytes - output->bytes));
    Message lines = {0};
    const WholeText rest = say_some_lines(&lines, &shown, OWN_LINES);
    if (skipped == 0)
        writer_string(writer, " it prints:\n");
    else
        WRITE(writer, " it prints, from line %" PRIu64 ":\n", skipped + 1);
    WRITE(writer, "%s%s", lines.text, is_blank_text(&rest) ? "" : "  ...\n");
}

/* ---- Boards ---- */

/* The part of the board around the faulty call, or else around the first fault. */
static TfWindow window_of_fault(const ReadBoard *read)
{
    const TfWindow *call = &read->marked;
    size_t first = 0;
    while (first + 1 < read_board_area(read) && read->cells[first] != FAULTY_CELL &&
           read->cells[first] != TF_UNCOVERED)
        first++;
    Cell middle = {first % read->board.width, first / read->board.width};
    if (call->width > 0)
        middle = (Cell){call->x + call->width / 2, call->y + call->height / 2};
    return window_around(&read->board, middle, COLUMNS_DRAWN, ROWS_DRAWN);
}

/* The board that the failure should have had. With no tiling, there is none to show. */
static bool find_right_board(const Grading *grading, const Attempt *failure, Problem *problem)
{
    const ReadBoard *read = &failure->inspection.reading.read;
    *problem = (Problem){.board = failure->cases.cases[failure->cases.count - 1].board};
    if (grading->way.ignores_input || grading->way.ignores_cell) {
        if (!read->ids)
            return false;
        const Cell hole = likely_missing_cell(&failure->inspection);
        if (grading->way.ignores_input)
            problem->board = read->board;
        problem->board.has_hole = problem->board.width * problem->board.height % PIECE_CELLS == 1;
        problem->board.hole_x = hole.x;
        problem->board.hole_y = hole.y;
    }
    return tf_board_tileability(&problem->board) == TF_TILEABLE;
}

static bool show_drawing(Grading *grading, Attempt *failure)
{
    ReadBoard *read = &failure->inspection.reading.read;
    Writer *writer = grading->test->writer;
    Judge drawn = {.subject = &board_subject};
    drawn.output.format = &outline_format;
    drawn.output.coordinates = grading->way.judge.input.coordinates;
    Problem right;
    const bool has_right = find_right_board(grading, failure, &right);
    show_wanted_hole(&failure->inspection);
    Look look = {.has_rulers = true, .window = window_of_fault(read)};
    write_own_lines(writer, failure, look.window.y);

    Panel panels[2] = {{0}};
    Picture picture = read_board_picture(read);
    const bool is_whole = look.window.width * look.window.height == read_board_area(read);
    add_panel_line(&panels[0], is_whole ? "As a drawing:" : "A part, as a drawing:");
    if (!print_on_panel(&panels[0], &picture, &drawn.output, &look, grading->error))
        return false;
    /* If the board has the wrong size, the right one may not have that part. */
    if (right.board.width != read->board.width || right.board.height != read->board.height)
        look.window = window_around(&right.board, (Cell){0, 0}, COLUMNS_DRAWN, ROWS_DRAWN);
    if (has_right) {
        add_panel_line(&panels[1], "A right answer:");
        if (!print_right_answer(&panels[1], &drawn, &right, &look, grading->error))
            return false;
    }
    write_side_by_side(writer, &panels[0], &panels[1]);
    return true;
}

/* With no board to draw, a small right answer is shown as the judge would print it. */
static bool show_right_text(Grading *grading, const Attempt *failure)
{
    enum { MOST_CELLS = 64 };
    Problem right;
    if (!find_right_board(grading, failure, &right) ||
        right.board.width * right.board.height > MOST_CELLS)
        return true;
    Judge judge = grading->way.judge;
    if (is_loose(grading)) {
        judge.output.coordinates = judge.input.coordinates;
        judge.output.label = tf_board_k(&right.board) >= 0 ? &order_label : &capital_label;
        take_default_texts(&judge.output);
    }
    Panel panel = {0};
    if (!print_right_answer(&panel, &judge, &right, &(Look){0}, grading->error))
        return false;
    Message lines = {0};
    const WholeText rest =
        say_some_lines(&lines, &(WholeText){panel.bytes, panel.length, false}, OWN_LINES);
    WRITE(grading->test->writer, "A right answer %s:\n%s", rest.length > 0 ? "starts" : "is",
          lines.text);
    return true;
}

/* ---- Figures ---- */

/* The right figure, with the gaps and the spacing that the program uses. */
static Judge judge_for_figure(const Grading *grading, const Attempt *failure, Problem *problem)
{
    const ReadFigure *seen = &failure->inspection.reading.figure;
    const bool is_seen = has_verdict(&failure->inspection) && failure->inspection.reading.is_figure;
    Judge judge = grading->way.judge;
    uint64_t size = failure->cases.cases[failure->cases.count - 1].size;
    if (grading->way.ignores_input) {
        judge.subject = &figure_subject;
        judge.input.rule = seen->rule;
        judge.input.motif = seen->motif;
        size = seen->size;
    }
    if (is_loose(grading)) {
        judge.output = (OutputStyle){.format = figure_formats[0]};
        take_default_texts(&judge.output);
        if (is_seen && is_graphic(seen->gap))
            judge.output.gap = text_from((const char *)&seen->gap, 1);
        if (is_seen && seen->step == 2)
            judge.output.sep = text_from(" ", 1);
    }
    *problem = (Problem){.board = case_of_size(&judge, size).board, .figure_size = (unsigned)size};
    return judge;
}

/* Adds some lines of a text, from the byte at `left` on. */
static void add_part(Panel *panel, WholeText text, size_t rows, size_t left, size_t columns)
{
    WholeText line;
    for (; rows > 0 && !is_blank_text(&text) && take_line(&text, &line); rows--) {
        const size_t skipped = at_most(left, line.length);
        const WholeText part = {line.bytes + skipped, line.length - skipped, false};
        add_panel_line(panel, show_line((char[QUOTE_SIZE]){0}, &part, columns));
    }
}

static bool show_figures(Grading *grading, const Attempt *failure)
{
    const Reading *reading = &failure->inspection.reading;
    const bool is_seen = has_verdict(&failure->inspection) && reading->is_figure;
    Problem right;
    const Judge judge = judge_for_figure(grading, failure, &right);
    const size_t step = 1 + judge.output.sep.length;
    const uint64_t figure_line = is_seen ? line_in_output(failure, reading->start) : 0;

    Look look = {.window = {0, 0, right.board.width, right.board.height}};
    const bool is_whole =
        right.board.height <= WHOLE_ROWS && right.board.width * step <= WHOLE_COLUMNS;
    if (!is_whole) {
        const Cell fault = is_seen ? first_faulty_cell(&reading->figure) : (Cell){0, 0};
        look.window = window_around(&right.board, fault, PART_COLUMNS / step + 1, PART_ROWS);
    }
    /* The lines above a whole figure are shown too, if they are few. */
    const uint64_t above = is_whole && figure_line <= OWN_LINES / 2 ? figure_line : 0;
    const uint64_t first_line = figure_line - above + look.window.y;
    const size_t left = (size_t)look.window.x * step;

    Panel panels[2] = {{0}};
    Message title = {0};
    if (first_line > 0 || left > 0)
        SAY(&title, "From line %" PRIu64 ", character %lu:", first_line + 1,
            (unsigned long)left + 1);
    add_panel_line(&panels[0], title.text);
    add_part(&panels[0], text_from_line(&failure->output, first_line),
             is_whole ? WHOLE_ROWS + 2 : PART_ROWS, left, is_whole ? WHOLE_COLUMNS : PART_COLUMNS);
    add_panel_line(&panels[1], is_whole ? "A right answer:" : "That part of a right answer:");
    for (uint64_t line = 0; line < above; line++)
        add_panel_line(&panels[1], "");
    if (!print_right_answer(&panels[1], &judge, &right, &look, grading->error))
        return false;
    Writer *writer = grading->test->writer;
    writer_string(writer,
                  is_blank_text(&failure->output) ? " it prints nothing.\n" : " it prints:\n");
    write_side_by_side(writer, &panels[0], &panels[1]);
    return true;
}

bool show_failure(Grading *grading, Attempt *failure)
{
    const Inspection *inspection = &failure->inspection;
    const bool has_ended = failure->run.end == RUN_ENDED;
    const bool is_figure = has_figures(&grading->way.judge) ||
                           (grading->way.ignores_input && inspection->reading.is_figure);
    if (has_ended && is_figure)
        return show_figures(grading, failure);
    /* Beside a line of the source, a drawing would only be in the way. */
    if (has_ended && has_verdict(inspection) && !inspection_passes(inspection) &&
        !blames_line(&failure->complaint))
        return show_drawing(grading, failure);
    write_own_lines(grading->test->writer, failure, 0);
    return is_figure || (inspection_passes(inspection) && is_loose(grading)) ||
           show_right_text(grading, failure);
}
