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

/* For an output that holds no table of a board's size. */
static void suppose_other_layout(Message *words, const Attempt *probe)
{
    enum { FEWEST_PIECES = 5 }; /* of a 4 by 4 board */
    const size_t pieces = lines_of_last_list(&probe->inspection.text);
    if (probe->inspection.reading.runs_together) {
        SAY(words, "clue: if its output is a board, print a blank after each label\n");
    } else if (pieces >= FEWEST_PIECES) {
        say_given_input(words, &probe->input);
        SAY(words,
            " it prints %lu lines of three numbers. If those are its pieces:\n"
            "clue: they tile no board. k = 2 needs 5 pieces, and k = 4 needs 85. If the count is "
            "wrong, check the size at which the recursion stops, and the size that each call gets. "
            "If not, check the numbers that each call prints\n",
            (unsigned long)pieces);
    }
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
    const uint64_t side = side_of_last_table(&probe->inspection.text);
    if (side == 0) {
        suppose_other_layout(words, probe);
        return true;
    }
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
