/* A clue is for a wrong board whose cause we cannot prove. It is one fact that was seen, and what
 * to check in the program. */
#include "cause/finder.h"

/* With no size to go by, a board one row or column off a square may have been meant as one. */
static void say_shape_clue(Message *words, const TfBoard *board)
{
    const uint64_t sides[] = {board->width, board->height};
    for (size_t index = 0; index < COUNT_OF(sides) && words->length == 0; index++) {
        const uint64_t side = sides[index];
        const bool is_usual_side = tf_board_k(&(TfBoard){side, side, true, 0, 0}) >= 2;
        if (is_usual_side && within_one(board->width, board->height) &&
            board->width != board->height)
            SAY(words,
                "it has %" PRIu64 " rows of %" PRIu64 " cells. If its side should be %" PRIu64
                ", check where the loops that print the board start and end",
                board->height, board->width, side);
    }
}

static void say_size_clue(Message *words, const Inspection *inspection)
{
    const Reading *reading = &inspection->reading;
    const Wanted *wanted = &inspection->wanted;
    const TfBoard *board = &reading->read.board;
    const int k = tf_board_k(&(TfBoard){wanted->width, wanted->height, true, 0, 0});
    if (reading->ragged_count > 0)
        SAY(words, "its rows differ in length. Is a cell that no call marked printed as nothing? "
                   "If not, check the loops that print the board, and that a blank follows each "
                   "label");
    else if (wanted->width == 0)
        say_shape_clue(words, board);
    else if (k >= 1)
        SAY(words,
            "k = %d gives %" PRIu64 " by %" PRIu64 " cells, and the side should be %" PRIu64
            ". Check the size of the array, the loops that print it, and how the side is worked "
            "out: 2^k is 1 << k, and not 2 * k or 2 ^ k",
            k, board->width, board->height, wanted->width);
}

Cause equal_rows_clue(void)
{
    Cause clue = {.kind = ONLY_A_CLUE};
    SAY(&clue.words, "all rows are the same. Is each row an array of its own? In Python, "
                     "[[0] * n] * n is one row, n times. If that is not it, check where the row's "
                     "number is used");
    return clue;
}

Cause find_equal_rows(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const size_t width = (size_t)read->board.width;
    const Cause none = {.kind = NO_CAUSE};
    if (read->is_list || width == 2 || is_mostly_empty(read))
        return none;
    bool has_two_labels = false;
    for (size_t cell = 0; cell < read_board_area(read); cell++) {
        if (read->ids[cell] != read->ids[cell % width])
            return none;
        has_two_labels = has_two_labels || read->ids[cell] != read->ids[0];
    }
    return has_two_labels ? equal_rows_clue() : none;
}

/* A program that prints board[i][i] has one label all along each row. */
Cause find_equal_columns(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const size_t width = (size_t)read->board.width;
    Cause clue = {.kind = NO_CAUSE};
    if (read->is_list || width == 2)
        return clue;
    bool has_two_labels = false;
    for (size_t cell = 0; cell < read_board_area(read); cell++) {
        const size_t row_start = cell - cell % width;
        if (printed_label(read, cell) != printed_label(read, row_start))
            return clue;
        has_two_labels = has_two_labels || printed_label(read, cell) != printed_label(read, 0);
    }
    if (!has_two_labels)
        return clue;
    clue.kind = ONLY_A_CLUE;
    SAY(&clue.words, "all columns are the same. Check that the line that prints a cell uses the "
                     "column's number");
    return clue;
}

Cause find_empty_board(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    Cause clue = {.kind = NO_CAUSE};
    /* One cell may hold the mark for the missing cell. */
    const bool is_empty = read->uncovered_count + 1 >= read_board_area(read);
    if (read->is_list || read->board.width == 2 || !is_empty)
        return clue;
    clue.kind = ONLY_A_CLUE;
    SAY(&clue.words, "no piece shows at all. Is the first call made, and does it get past the base "
                     "case and the tests? What value does it store, and is that array printed?");
    return clue;
}

static bool is_empty_line(const ReadBoard *read, Point start, Point step)
{
    for (long index = 0; index < (long)read->board.width; index++)
        if (label_at(read, (Point){start.x + index * step.x, start.y + index * step.y}) != NO_ID)
            return false;
    return true;
}

/* A board that is tiled from 1 and printed from 0 has an empty row and an empty column:
 *     0 0 0 0
 *     0 2 2 3
 *     0 2 X 1
 *     0 4 1 1 */
Cause find_empty_edge(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const long side = (long)read->board.width;
    const Point across = {1, 0};
    const Point down = {0, 1};
    Cause clue = {.kind = NO_CAUSE};
    if (read->is_list || side == 2)
        return clue;
    const bool is_top_empty = is_empty_line(read, (Point){0, 0}, across);
    const bool is_bottom_empty = is_empty_line(read, (Point){0, side - 1}, across);
    const bool is_left_empty = is_empty_line(read, (Point){0, 0}, down);
    const bool is_right_empty = is_empty_line(read, (Point){side - 1, 0}, down);
    if (!is_top_empty && !is_bottom_empty)
        return clue;
    /* An empty column shares one cell with the row. Beside them, only the missing cell is empty. */
    const long cells_on_edges = is_left_empty || is_right_empty ? 2 * side - 1 : side;
    if (read->uncovered_count > (size_t)cells_on_edges + 1)
        return clue;
    clue.kind = ONLY_A_CLUE;
    SAY(&clue.words,
        "no piece shows in its %s row. Check where the loops that print the board start and end, "
        "and the start that the first call gets",
        is_top_empty ? "first" : "last");
    return clue;
}

Cause find_board_clue(const WrongAnswers *answers, size_t *shown)
{
    /* Of the answers, we look at those of the right size if there are any. */
    WrongAnswers sized = {.count = 0};
    size_t places[MOST_WRONG_ANSWERS];
    for (size_t index = 0; index < answers->count; index++)
        if (has_recursive_board(answers->list[index])) {
            places[sized.count] = index;
            sized.list[sized.count++] = answers->list[index];
        }

    const Inspection *first = answers->list[0];
    Cause clue = {.kind = NO_CAUSE};
    if (sized.count > 0) {
        find_recursion_clue(&clue, &sized, shown);
        *shown = places[*shown];
    } else if (has_verdict(first) && !first->reading.is_figure) {
        say_size_clue(&clue.words, first);
    }
    if (clue.words.length > 0)
        clue.kind = ONLY_A_CLUE;
    return clue;
}
