/* An output may be too damaged to earn a verdict, and still show what it was meant to be. Then we
 * suppose that, say so, and look for a cause as usual. What we find is only a clue. */
#include "grade/learning.h"

/* Adds the supposition and its clue, or nothing if the latest probe gives no clue. */
static void say_supposed(Message *words, const Message *supposition, Attempt *probe)
{
    if (probe->run.end != RUN_ENDED || probe->passes)
        return;
    const Cause clue = as_clue(find_own_cause(&probe->inspection));
    if (clue.kind == NO_CAUSE)
        return;
    say_given_input(words, &probe->input);
    SAY(words, " %s:\n", supposition->text);
    say_cause(words, &clue, &probe->inspection);
}

void suppose_figure(Learning *learning, const char *preset)
{
    Message supposition = {0};
    SAY(&supposition, "it may be drawing the figure of %s. If so", preset);
    note_ending(&learning->fair_endings, learning->probe);
    say_supposed(&learning->figure_clue, &supposition, learning->probe);
}

/* Whether there are enough lines for the marks of a small figure, and none has more than one. */
static bool has_one_mark_a_line(const WholeText *text)
{
    enum { FEWEST_MARKS = 8 };
    WholeText rest = *text;
    WholeText line;
    while (take_line(&rest, &line))
        if (line.length > 1)
            return false;
    return count_filled_lines(text) >= FEWEST_MARKS;
}

/* Adds how many numbers the lines have, and a clue, if that shows what went wrong. */
static void say_count_clue(Message *words, const WholeText *text)
{
    enum { NUMBERS_OF_THREE_CELLS = 2 * PIECE_CELLS };
    enum { FEWEST_PIECES = 5, FEWEST_CELLS = 15, FEWEST_LINES = 3 }; /* of a damaged 4 by 4 board */
    const NumberTable table = largest_table(text);
    const unsigned long rows = (unsigned long)table.rows;
    const unsigned long width = (unsigned long)table.width;
    /* A piece is its elbow and its shape, or its three cells. Six rows of six are a square. */
    const bool has_cells = width == NUMBERS_OF_THREE_CELLS && rows != width;
    const bool is_list = (width == NUMBERS_OF_A_PIECE || has_cells) && rows >= FEWEST_PIECES;
    const bool is_column = width == 1 && rows >= FEWEST_CELLS;
    const bool is_usual_square = tf_board_k(&(TfBoard){width, rows, true, 0, 0}) >= 1;
    if (is_list) {
        SAY(words,
            " it prints %lu lines of %lu numbers. If those are its pieces:\n"
            "clue: they tile no board. k = 2 needs 5 pieces, and k = 4 needs 85. If the count is "
            "wrong, check the size at which the recursion stops, and the size that each call gets. "
            "If not, check the numbers that each call prints\n",
            rows, width);
    } else if (rows == 1 && width >= FEWEST_CELLS) {
        SAY(words,
            " it prints %lu numbers on one line. If those are its answer:\n"
            "clue: check that a newline follows each row, or each piece\n",
            width);
    } else if (is_column || has_one_mark_a_line(text)) {
        SAY(words, " it prints many lines with one number or mark. If those are its cells:\n"
                   "clue: check that a newline follows each row, and not each cell\n");
    } else if (smaller(rows, width) >= FEWEST_LINES && !is_usual_square) {
        SAY(words,
            " it prints %lu rows of %lu numbers. If that is its board:\n"
            "clue: it is no square of side 2^k. Check how the side is worked out (2^k is 1 << k), "
            "and where the loops that print the board start and end\n",
            rows, width);
    }
}

/* For an output in which no board can be read. */
static void suppose_other_layout(Message *words, const Attempt *probe)
{
    if (probe->inspection.reading.runs_together) {
        SAY(words, "clue: if its output is a board, print a blank after each label\n");
        return;
    }
    Message clue = {0};
    say_count_clue(&clue, &probe->inspection.text);
    if (clue.length == 0)
        return;
    say_given_input(words, &probe->input);
    SAY(words, "%s", clue.text);
}

static bool suppose_side(Grading *grading, uint64_t side, Attempt *probe, Message *words)
{
    const Wanted wanted = {BOARD_ALONE, .width = side, .height = side, .layout = NO_LIST};
    if (!inspect_attempt(grading, wanted, 0, probe))
        return false;
    Message supposition = {0};
    SAY(&supposition,
        "it prints a table of about %" PRIu64 " by %" PRIu64
        ". If that is its answer to a fair input",
        side, side);
    say_supposed(words, &supposition, probe);
    return true;
}

bool suppose_board(Learning *learning, const Ending *ending, Limits limits, Message *words)
{
    Grading *grading = learning->grading;
    Attempt *probe = learning->probe;
    clear_attempt(probe);
    probe->input = ending->input;
    if (!run_on_input(grading, limits, probe) ||
        !inspect_attempt(grading, (Wanted){.kind = BOARD_ALONE}, 0, probe))
        return false;
    if (probe->passes)
        return true;
    const uint64_t side = side_of_last_table(&probe->inspection.text);
    if (side > 0 && !suppose_side(grading, side, probe, words))
        return false;
    if (words->length == 0)
        suppose_other_layout(words, probe);
    return true;
}

/* The side of the right square board that the program prints for this k, or else 0. */
static bool find_side_for(Learning *learning, unsigned k, uint64_t *side)
{
    Way way = learning->right_board_way;
    way.judge.subject = &board_subject; /* that probe may have been for a figure */
    take_habit(&way, &learning->right_board_way.habit, FIELD_K);
    const TestCase test = case_with_cell(&way, k, 1, 1);
    if (!run_probe(learning, &way, test, (Wanted){.kind = BOARD_ALONE}))
        return false;
    const TfBoard *board = &learning->probe->inspection.reading.read.board;
    *side = board->width == board->height ? width_of_tiling(learning) : 0;
    return true;
}

bool suppose_k(Learning *learning, Message *words)
{
    enum { SMALL_K = 3, LARGE_K = 4 };
    const uint64_t right_small = (uint64_t)1 << SMALL_K;
    uint64_t small = 0;
    uint64_t large = 0;
    if (!find_side_for(learning, SMALL_K, &small) || !find_side_for(learning, LARGE_K, &large))
        return false;
    const bool follows_number = small > 0 && large > small;
    if (follows_number && small != right_small)
        SAY(words,
            "clue: the sizes %d and %d give sides %" PRIu64 " and %" PRIu64 ". If that number is "
            "k, they should be %" PRIu64 " and %" PRIu64 ". Check how the side is worked out: 2^k "
            "is 1 << k\n",
            SMALL_K, LARGE_K, small, large, right_small, 2 * right_small);
    return true;
}
