/* What test says of a program whose input it cannot learn: how its runs ended, and one clue.
 *
 * An output may be too damaged to earn a verdict, and still show what it was meant to be. Then we
 * suppose that, say so, and look for a cause as usual. What we find is only a clue. */
#include "grade/learning.h"

/* ---- Supposing ---- */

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

/* Runs the program again on the input that brought a long output, and reads a board in that. */
static bool suppose_board(Learning *learning, const Ending *ending, Limits limits, Message *words)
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

/* For a program whose tilings are right, but have other sides than any habit predicts. */
static bool suppose_k(Learning *learning, Message *words)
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

/* ---- The clue ---- */

/* We chose the input of the crash, so it may be unfair. That is likely of a recursion that never
 * ends, if another run did end. */
static bool is_own_crash(const Endings *endings, const Ending *crash)
{
    if (crash->complaint.is_about_input)
        return false;
    return !crash->complaint.is_about_depth || !endings->has_run_that_ended;
}

static void say_crash_clue(Message *words, const Endings *endings)
{
    if (endings->has_run_without_crash)
        SAY(words, "clue: it crashes on some inputs only. If its problem can give the input "
                   "of the first crash above, start there\n");
    else
        SAY(words, "clue: it crashed on every input that was tried. Unless it needs a file or "
                   "another kind of input, start at the first crash above\n");
}

/* For a program that prints right tilings. If it also crashes, our input may be to blame. */
static bool find_tiling_clue(Learning *learning, Message *words)
{
    if (!suppose_k(learning, words))
        return false;
    /* With other sides, we have compared the cells of boards that we did not ask for. */
    if (words->length > 0)
        learning->unexplained_holes = (Message){0};
    if (learning->unexplained_holes.length > 0)
        SAY(words, "clue: if two numbers in the input should give the missing cell, check how each "
                   "is read, and how it is changed before the first call gets it\n");
    return true;
}

/* Adds nothing if we have seen no sign of a slip. A right program may just have a menu. */
static bool find_clue(Learning *learning, Endings *endings, Message *words)
{
    if (learning->figure_clue.length > 0) {
        *words = learning->figure_clue;
        return true;
    }
    Grading *grading = learning->grading;
    const Limits limits = usual_limits(grading, &learning->probe->cases);
    Ending *crash = likeliest_crash(endings);
    const Ending *long_output = first_long_ending(endings);
    if (crash && !ask_sanitizers(grading, &crash->input, limits, &crash->complaint))
        return false;
    if (learning->has_right_board)
        return find_tiling_clue(learning, words);
    if (crash && is_own_crash(endings, crash)) {
        say_crash_clue(words, endings);
    } else if (!endings->has_run_that_ended && endings->has_run_without_crash) {
        SAY(words, "clue: no run came to an end. Unless it needs another kind of input, check that "
                   "each loop moves on, and that each call gets a smaller size\n");
    } else if (!endings->has_output && endings->has_run_that_ended) {
        SAY(words, "clue: no run printed more than blanks. Does it read or write a file, or is a "
                   "buffer never flushed? If not, is the first call made, and does it reach the "
                   "base case that draws?\n");
    } else if (long_output) {
        return suppose_board(learning, long_output, limits, words);
    }
    return true;
}

bool fail_to_learn(Learning *learning)
{
    Grading *grading = learning->grading;
    Error *error = grading->error;
    /* If it draws a figure, our other inputs were not meant for it. A right carpet may
     * crash on 2 rows, so that crash would point to a line that is right. */
    Endings *endings =
        learning->fair_endings.count > 0 ? &learning->fair_endings : &learning->endings;
    Message clue = {0};
    if (!find_clue(learning, endings, &clue))
        return false;
    FAIL(error, "cannot learn the input of %s, so there is no verdict\n%s",
         QUOTE(grading->test->words[0]), learning->unexplained_holes.text);
    add_endings_to_error(endings, error);
    ADD_TO_ERROR(error, "%s", clue.text);
    return ADD_TO_ERROR(error,
                        "A / is a line break, and a last 0 is for programs that read up to one.\n"
                        "For an online judge, name it with -j. Or describe the input, as in:\n"
                        "  tilefract test board --fields side,y,x --base 1 --read loose PROGRAM\n"
                        "  tilefract test totem --read loose PROGRAM");
}
