/* Reads a wrong case again, whole and with no stop at the first fault. That gives a board in
 * memory, for the hints and for --draw. */
#include "check/checker.h"

/* A board of up to this many cells needs no more than USUAL_REWIND bytes in any usual style. */
enum { SMALL_BOARD = USUAL_REWIND / 32 };

Wanted wanted_board(const TfBoard *board, Coordinates coordinates)
{
    return (Wanted){board->width,
                    board->height,
                    board->has_hole,
                    user_x(coordinates, board->hole_x),
                    user_y(coordinates, board->height, board->hole_y),
                    coordinates};
}

bool reserve_for_board(Answer *answer, const TfBoard *board, Error *error)
{
    if (!read_board_fits(board->width, board->height) ||
        board->width * board->height <= SMALL_BOARD)
        return true;
    return answer_reserve(answer, LONGEST_TEXT, error);
}

/* The bytes of the case, from the cursor. The last case runs to the end of the answer. Any other
 * is taken to have as many lines that are not empty as it should. */
static size_t case_length(const Checker *start)
{
    const Text *before = &start->judge->output.before;
    Answer *answer = start->answer;
    uint64_t lines_left = start->problem.board.height;
    for (size_t index = 1; index < before->length; index++)
        lines_left += before->bytes[index] == '\n' && before->bytes[index - 1] != '\n';

    size_t length = 0;
    bool is_line_empty = true;
    for (int byte = 0; lines_left > 0 && (byte = answer_peek(answer, length)) != ANSWER_END;
         length++) {
        if (byte == '\n' && !is_line_empty && !start->is_last)
            lines_left--;
        is_line_empty = byte == '\n' || (is_line_empty && is_blank(byte));
    }
    return length;
}

/* Inspect knows only the usual separators. This turns each copy of the judge's own into one. */
static void replace_separator(char *bytes, size_t length, const Text *separator, char plain)
{
    const Text visible = text_trimmed(separator);
    for (size_t at = 0; visible.length > 0 && at + visible.length <= length; at++)
        if (memcmp(bytes + at, visible.bytes, visible.length) == 0) {
            memset(bytes + at, ' ', visible.length);
            bytes[at] = plain;
        }
}

bool inspect_wrong_case(Check *check, const Checker *start)
{
    const OutputStyle *style = &start->judge->output;
    const TfBoard *board = &start->problem.board;
    Answer *answer = start->answer;
    if (!read_board_fits(board->width, board->height) || !answer_rewind(answer))
        return true;
    if (!reserve_for_board(answer, board, check->error))
        return false;
    const size_t length = case_length(start);
    if (answer->is_cut_short || answer->is_overlong || length > LONGEST_TEXT)
        return true;

    check->text = (CleanText){allocate(length + 1, check->error), length, false};
    if (!check->text.bytes)
        return false;
    memcpy(check->text.bytes, answer->bytes + answer->at, length);
    replace_separator(check->text.bytes, length, &style->eol,
                      strchr(style->eol.bytes, '\n') ? ' ' : '\n');
    replace_separator(check->text.bytes, length, &style->sep, ' ');
    make_clean(&check->text);
    const Wanted wanted = wanted_board(board, start->judge->input.coordinates);
    return inspect_text(&check->inspection, &check->text, &wanted, check->error);
}

/* ---- The board to draw ---- */

/* Covers the cells of the piece with this number. Those of a bad piece stay faulty, and a cell
 * that is covered twice becomes so. */
static void lay_piece(ReadBoard *read, const Cell cells[PIECE_CELLS], uint32_t number)
{
    const TfBoard *board = &read->board;
    const bool is_good =
        is_on_board(board, cells[1]) && is_on_board(board, cells[2]) && cells_form_l(cells);
    const uint64_t left = smaller(cells[0].x, smaller(cells[1].x, cells[2].x));
    const uint64_t top = smaller(cells[0].y, smaller(cells[1].y, cells[2].y));

    /* The four corners add up to 6, so the three that the piece has give the one it lacks. */
    uint64_t corners[PIECE_CELLS];
    uint64_t shape = TF_TOP_LEFT + TF_TOP_RIGHT + TF_BOTTOM_LEFT + TF_BOTTOM_RIGHT;
    for (size_t index = 0; index < PIECE_CELLS; index++) {
        corners[index] = cells[index].x - left + 2 * (cells[index].y - top);
        shape -= corners[index];
    }
    for (size_t index = 0; index < PIECE_CELLS; index++) {
        const Cell cell = cells[index];
        if (!is_on_board(board, cell))
            continue;
        const size_t at = (size_t)(cell.y * board->width + cell.x);
        const bool is_first = read->starts[at] == NO_PIECE;
        read->starts[at] = is_first ? number : MANY_PIECES;
        read->cells[at] = FAULTY_CELL;
        if (is_good && is_first && !is_hole(board, cell.x, cell.y))
            read->cells[at] = tf_cell((TfCorner)shape, (TfCorner)corners[index]);
    }
}

static void skip_line(Answer *answer)
{
    while (answer_peek(answer, 0) != '\n' && answer_peek(answer, 0) != ANSWER_END)
        answer->at++;
}

/* Each piece is labelled with its place in the list. A line that cannot be read is left out. */
static bool read_whole_list(Check *check, const Checker *start)
{
    Checker checker = *start;
    const TfBoard *board = &checker.problem.board;
    ReadBoard *read = &check->inspection.read;
    Answer *answer = checker.answer;
    read_board_close(read);
    if (!read_board_open(read, board->width, board->height, NULL, check->error))
        return false;
    read->board = *board;
    if (board->has_hole)
        read->cells[board->hole_y * board->width + board->hole_x] = TF_HOLE;

    ListReader reader;
    list_reader_open(&reader, &checker);
    answer->read = checker.judge->rules.read == READ_TOKENS ? READ_TOKENS : READ_LINES;
    read_opening(&checker);
    const uint64_t most = start->is_last ? MANY_PIECES - 1 : tf_board_piece_count(board);
    for (uint32_t number = 1; number <= most && !answer_at_end(answer); number++) {
        Cell cells[PIECE_CELLS] = {{0, 0}};
        answer_skip_empty_lines(answer);
        const bool is_read = list_read_piece(&reader, cells);
        if (is_read)
            lay_piece(read, cells, number);
        if (!is_read || !take_separator(answer, &reader.separators.eol))
            skip_line(answer);
    }
    check->inspection.has_board = true;
    return true;
}

/* Check may have found a fault that inspect does not mind, such as a number that is used twice. */
static void mark_grid_fault(Check *check, const Checker *start, const Fault *fault)
{
    const Wanted wanted = wanted_board(&start->problem.board, start->judge->input.coordinates);
    ReadBoard *read = &check->inspection.read;
    judge_as_wanted(&check->inspection, &wanted);
    if (fault->has_cell && has_wanted_size(&read->board, &wanted) && count_faulty(read) == 0)
        read->cells[fault->y * wanted.width + fault->x] = FAULTY_CELL;
}

bool prepare_drawing(Check *check, const Checker *start, const Fault *fault)
{
    const Problem *problem = &start->problem;
    Answer *answer = start->answer;
    const bool is_list = format_has(start->judge->output.format, FORMAT_LIST);
    if (!check->text.bytes || !answer_rewind(answer)) {
        WRITE(check->writer,
              "note: this case is too large to draw: the limits are 2^%d cells and %d MiB\n",
              READ_BOARD_BITS, LONGEST_TEXT >> 20);
        return true;
    }
    if (is_list && problem->tileability == TF_TILEABLE)
        return read_whole_list(check, start);
    if (check->inspection.has_board)
        mark_grid_fault(check, start, fault);
    else
        writer_string(check->writer, "note: this case has no board to draw\n");
    return true;
}
