#include "check/sketch.h"

#include "check/case.h"
#include "check/list_reader.h"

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
static bool sketch_list(WrongCase *wrong, Error *error)
{
    Checker checker = wrong->start;
    const TfBoard *board = &checker.problem.board;
    ReadBoard *read = &wrong->inspection.read;
    Answer *answer = checker.answer;
    read_board_close(read);
    if (!read_board_open(read, board->width, board->height, NULL, error))
        return false;
    read->board = *board;
    if (board->has_hole)
        read->cells[board->hole_y * board->width + board->hole_x] = TF_HOLE;

    ListReader reader;
    list_reader_open(&reader, &checker);
    answer->read = checker.rules->read == READ_TOKENS ? READ_TOKENS : READ_LINES;
    read_opening(&checker);
    const uint64_t most = wrong->is_last ? MANY_PIECES - 1 : tf_board_piece_count(board);
    for (uint32_t number = 1; number <= most && !answer_at_end(answer); number++) {
        Cell cells[PIECE_CELLS] = {{0, 0}};
        answer_skip_empty_lines(answer);
        const bool is_read = list_read_piece(&reader, cells);
        if (is_read)
            lay_piece(read, cells, number);
        if (!is_read || !take_separator(answer, &reader.separators.eol))
            skip_line(answer);
    }
    wrong->inspection.has_board = true;
    return true;
}

/* Check may have found a fault that inspect does not mind, such as a number that is used twice. */
static void sketch_grid(WrongCase *wrong, const Fault *fault)
{
    const Wanted wanted =
        wanted_board(&wrong->start.problem.board, wrong->start.dialect->input.coordinates);
    ReadBoard *read = &wrong->inspection.read;
    judge_as_wanted(&wrong->inspection, &wanted);
    if (fault->has_cell && has_wanted_size(&read->board, &wanted) && count_faulty(read) == 0)
        read->cells[fault->y * wanted.width + fault->x] = FAULTY_CELL;
}

bool sketch_wrong_case(WrongCase *wrong, const Fault *fault, Writer *writer, Error *error)
{
    const Problem *problem = &wrong->start.problem;
    Answer *answer = wrong->start.answer;
    const bool is_list = format_has(wrong->start.dialect->output.format, FORMAT_LIST);
    if (!wrong->text.bytes || !answer_rewind(answer)) {
        WRITE(writer,
              "note: this case is too large to draw: the limits are 2^%d cells and %d MiB\n",
              READ_BOARD_BITS, LONGEST_TEXT >> 20);
        return true;
    }
    if (is_list && problem->tileability == TF_TILEABLE)
        return sketch_list(wrong, error);
    if (wrong->inspection.has_board)
        sketch_grid(wrong, fault);
    else
        writer_string(writer, "note: this case has no board to draw\n");
    return true;
}
