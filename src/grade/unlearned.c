/* What test says of a program whose input it cannot learn: how its runs ended, and one clue. */
#include "grade/learning.h"

/* We chose the input of the crash, so it may be unfair. That is likely of a recursion that never
 * ends, if another run did end. But a run that printed only a little may have been the base case.
 */
static bool is_own_crash(const Endings *endings, const Ending *crash, const Ending *answer)
{
    if (crash->complaint.is_about_input)
        return false;
    if (!crash->complaint.is_about_depth || !endings->has_run_that_ended)
        return true;
    return answer && !answer->is_long;
}

static void say_crash_clue(Message *words, const Endings *endings, const Ending *crash)
{
    if (endings->has_run_without_crash)
        SAY(words, "clue: it crashes on some inputs only. If its problem can give the input "
                   "of the first crash above, start there");
    else
        SAY(words, "clue: it crashed on every input that was tried. Unless it needs a file or "
                   "another kind of input, start at the first crash above");
    SAY(words, ". %s\n", crash_advice(&crash->complaint));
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
                   "is read, what the first call gets, and how each call compares them with its "
                   "middle\n");
    return true;
}

static bool has_flood(const Endings *endings)
{
    for (size_t index = 0; index < endings->count; index++)
        if (endings->list[index].run.end == RUN_FLOODED)
            return true;
    return false;
}

/* Adds nothing if we have seen no sign of a slip. A right program may just have a menu. */
static bool find_clue(Learning *learning, Endings *endings, Message *words)
{
    Grading *grading = learning->grading;
    const Limits limits = usual_limits(grading, &learning->probe->cases);
    Ending *crash = likeliest_crash(endings);
    const Ending *answer = likeliest_answer(endings);
    if (crash && !ask_sanitizers(grading, &crash->input, limits, &crash->complaint))
        return false;
    if (learning->has_right_board) {
        if (!find_tiling_clue(learning, words))
            return false;
        if (words->length > 0 || !answer)
            return true;
        return suppose_board(learning, answer, limits, words);
    }
    if (crash && is_own_crash(endings, crash, answer)) {
        say_crash_clue(words, endings, crash);
    } else if (!endings->has_run_that_ended && endings->has_run_without_crash) {
        SAY(words, "clue: no run came to an end. Unless it needs another kind of input, check that "
                   "each loop moves on, that each call gets a smaller size, and that the base "
                   "case is reached and returns\n");
    } else if (!answer && has_flood(endings)) {
        /* A menu may repeat without end when its input runs out, but it has an answer too. */
        SAY(words, "clue: on some inputs it prints without end. If its problem can give such an "
                   "input, check that each loop ends, and that each call gets a smaller size and "
                   "reaches the base case\n");
    } else if (!endings->has_output && endings->has_run_that_ended) {
        SAY(words,
            "clue: no run printed more than blanks. Does it read or write a file, or is a "
            "buffer never flushed? If not, is the first call made with the right size and "
            "position, does it reach the base case that draws, and does the loop that prints "
            "run?\n");
    } else if (answer) {
        return suppose_board(learning, answer, limits, words);
    }
    return true;
}

bool fail_to_learn(Learning *learning)
{
    Grading *grading = learning->grading;
    Error *error = grading->error;
    /* If it draws a figure, our other inputs were not meant for it. A right carpet may
     * crash on 2 rows, so that crash would point to a line that is right. But a long list of
     * pieces may have passed for a figure of 0 and 1. */
    const bool draws_figure = learning->fair_endings.count > 0 && !learning->has_right_board;
    Endings *endings = draws_figure ? &learning->fair_endings : &learning->endings;
    Message clue = {0};
    if (draws_figure)
        clue = learning->figure_clue;
    if (clue.length == 0 && !find_clue(learning, endings, &clue))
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
