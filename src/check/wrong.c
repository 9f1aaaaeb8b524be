/* Reads a wrong case again, whole and with no stop at the first fault. That gives a board in
 * memory, for the hints and for --draw. */
#include "check/checker.h"

/* A board of up to this many cells needs no more than USUAL_REWIND bytes in any usual style. */
enum { USUAL_CELL_BYTES = 32, SMALL_BOARD = USUAL_REWIND / USUAL_CELL_BYTES };

bool reserve_for_board(Answer *answer, const TfBoard *board, Error *error)
{
    if (!read_board_fits(board->width, board->height) ||
        board->width * board->height <= SMALL_BOARD)
        return true;
    return answer_reserve(answer, LONGEST_TEXT, error);
}

/* How many lines end in the text and are not empty. */
static uint64_t count_full_lines(const Text *text)
{
    uint64_t count = 0;
    for (size_t index = 1; index < text->length; index++)
        if (text->bytes[index] == '\n' && text->bytes[index - 1] != '\n')
            count++;
    return count;
}

/* The bytes of the case, from the cursor. The last case runs to the end of the answer. Any other
 * is taken to have as many lines that are not empty as it should. */
static size_t case_length(const Checker *start)
{
    uint64_t lines_left =
        count_full_lines(&start->judge->output.before) + start->problem.board.height;
    size_t length = 0;
    bool is_line_empty = true;
    for (; lines_left > 0; length++) {
        const int byte = answer_peek(start->answer, length);
        if (byte == ANSWER_END)
            break;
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

static void skip_line(Answer *answer)
{
    while (answer_peek(answer, 0) != '\n' && answer_peek(answer, 0) != ANSWER_END)
        answer->at++;
}

/* Whether the reading of a piece has stopped at a row or a column that the board does not have. */
static bool stopped_off_board(const Checker *checker)
{
    const FaultKind kind = checker->fault.kind;
    const int byte = answer_peek(checker->answer, 0);
    return (kind == WANTS_ROW || kind == WANTS_COLUMN) && (byte == '-' || is_digit(byte));
}

/* Each piece is labelled with its place in the list. A line that cannot be read is left out. */
static bool read_whole_list(Check *check, const Checker *start)
{
    Checker checker = *start;
    const TfBoard *board = &checker.problem.board;
    Reading *reading = &check->inspection.reading;
    ReadBoard *read = &reading->read;
    Answer *answer = checker.answer;
    read_board_close(read);
    if (!read_board_open(read, board->width, board->height, NULL, check->error))
        return false;

    ListReader reader;
    list_reader_open(&reader, &checker);
    answer->read = checker.judge->rules.read == READ_TOKENS ? READ_TOKENS : READ_LINES;
    read_opening(&checker);
    const uint64_t most = start->is_last ? MOST_READ_CELLS : tf_board_piece_count(board);
    for (uint32_t number = 1; number <= most && !answer_at_end(answer); number++) {
        Cell cells[PIECE_CELLS] = {{0, 0}};
        answer_skip_empty_lines(answer);
        const bool is_read = list_read_piece(&reader, cells);
        if (is_read)
            lay_piece(read, cells, number);
        else if (stopped_off_board(&checker))
            read->lost_pieces++;
        if (!is_read || !take_separator(answer, &reader.separators.eol))
            skip_line(answer);
    }
    finish_list(read, board);
    reading->ragged_count = 0;
    reading->finding = read->faulty_count + read->uncovered_count > 0 ? FOUND_WRONG : FOUND_RIGHT;
    return true;
}

/* We know the style of a list, so we need not trust inspect's guess at it. But if the list is a
 * tiling only in that other style, just the style is wrong. */
static bool read_list_in_own_style(Check *check, const Checker *start)
{
    Reading *reading = &check->inspection.reading;
    Reading guessed = *reading;
    reading->read.ids = NULL;
    const bool is_read = read_whole_list(check, start);
    if (guessed.finding == FOUND_RIGHT && reading->finding != FOUND_RIGHT) {
        read_board_close(&reading->read);
        *reading = guessed;
    } else {
        read_board_close(&guessed.read);
    }
    return is_read;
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

    WholeText *text = &check->inspection.text;
    *text = (WholeText){allocate(length + 1, check->error), length, false};
    if (!text->bytes)
        return false;
    memcpy(text->bytes, answer->bytes + answer->at, length);
    replace_separator(text->bytes, length, &style->eol,
                      strchr(style->eol.bytes, '\n') ? ' ' : '\n');
    replace_separator(text->bytes, length, &style->sep, ' ');
    whole_text_clean(text);
    check->inspection.wanted = wanted_answer(&start->problem, &start->judge->input);
    if (!inspect_text(&check->inspection, check->error))
        return false;
    const bool is_list =
        format_has(style->format, FORMAT_LIST) && start->problem.tileability == TF_TILEABLE;
    const bool was_read_as_grid =
        has_verdict(&check->inspection) && !check->inspection.reading.read.is_list;
    return !is_list || was_read_as_grid || read_list_in_own_style(check, start);
}

bool prepare_drawing(Check *check, const Checker *start, const Fault *fault)
{
    const Problem *problem = &start->problem;
    Answer *answer = start->answer;
    const bool is_list = format_has(start->judge->output.format, FORMAT_LIST);
    if (!check->inspection.text.bytes || !answer_rewind(answer)) {
        WRITE(check->writer,
              "note: this case is too large to draw: the limits are 2^%d cells and %d MiB\n",
              READ_BOARD_BITS, LONGEST_TEXT >> 20);
        return true;
    }
    const TfWindow marked = check->inspection.reading.read.marked;
    if (is_list && problem->tileability == TF_TILEABLE && !read_whole_list(check, start))
        return false;
    check->inspection.reading.read.marked = marked;
    ReadBoard *read = &check->inspection.reading.read;
    if (!has_verdict(&check->inspection))
        writer_string(check->writer, "note: this case has no board to draw\n");
    else if (!is_list && fault->has_cell && inspection_passes(&check->inspection))
        /* Check has found a fault that inspect does not mind, such as a number that is used twice.
         */
        read->cells[fault->y * read->board.width + fault->x] = FAULTY_CELL;
    return true;
}
