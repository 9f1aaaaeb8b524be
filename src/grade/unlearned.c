/* What test says of a program whose input it cannot learn. */
#include "grade/learning.h"

/* We chose the input of the crash, so that may be unfair. */
static void add_crash_clue(const Endings *endings, Error *error)
{
    if (endings->has_run_without_crash)
        ADD_TO_ERROR(error,
                     "clue: it crashes on some inputs only. If its problem can give the input "
                     "of the first crash above, start there\n");
    else
        ADD_TO_ERROR(error,
                     "clue: it crashed on every input that was tried. Unless it needs a file or "
                     "another kind of input, start at the first crash above\n");
}

bool fail_to_learn(Learning *learning)
{
    Grading *grading = learning->grading;
    Error *error = grading->error;
    /* If it draws the rows of a figure, our other inputs were not meant for it. A right carpet may
     * crash on 2 rows, so that crash would point to a line that is right. */
    Endings *endings =
        learning->fair_endings.count > 0 ? &learning->fair_endings : &learning->endings;
    Ending *crash = likeliest_crash(endings);
    const Limits limits = usual_limits(grading, &learning->probe->cases);
    if (crash && !ask_sanitizers(grading, &crash->input, limits, &crash->complaint))
        return false;
    FAIL(error, "cannot learn the input of %s, so there is no verdict\n%s",
         QUOTE(grading->test->words[0]), learning->unexplained_holes.text);
    add_endings_to_error(endings, error);
    if (crash)
        add_crash_clue(endings, error);
    return ADD_TO_ERROR(error,
                        "A / is a line break, and a last 0 is for programs that read up to one.\n"
                        "For an online judge, name it with -j. Or describe the input, as in:\n"
                        "  tilefract test board --fields side,y,x --base 1 --read loose PROGRAM\n"
                        "  tilefract test totem --read loose PROGRAM");
}
