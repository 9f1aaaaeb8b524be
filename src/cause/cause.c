/* Chooses how to look for a cause, and gives the line of the report that names it. A wrong cause
 * sends a student to a line that is right, so we name one only with proof. Else there is a clue. */
#include "cause/finder.h"

static const char *const cause_names[] = {[CAUSE_NOT_TILED] = "not tiled",
                                          [CAUSE_WRONG_HOLE] = "wrong hole",
                                          [CAUSE_WRONG_QUADRANT] = "wrong quadrant",
                                          [CAUSE_CENTRE_PIECE] = "centre piece",
                                          [CAUSE_NUMBERING] = "numbering",
                                          [CAUSE_INPUT] = "input",
                                          [CAUSE_LAYOUT] = "layout",
                                          [CAUSE_COPY] = "copy",
                                          [CAUSE_WHOLE_FIGURE] = "whole figure"};

typedef Cause (*FactFinder)(const Inspection *inspection);

/* The facts that need no board of the recursion. */
static Cause find_outer_cause(const Inspection *inspection)
{
    Cause cause = {.kind = NO_CAUSE};
    if (inspection->reading.runs_together) {
        cause.kind = CAUSE_LAYOUT;
        SAY(&cause.words, "the numbers run together, since they are wider than their columns. "
                          "Print a space after each, or make the columns wider");
    }
    if (inspection->reading.hides_hole) {
        cause.kind = ONLY_A_CLUE;
        SAY(&cause.words, "no cell stands out as the missing one. Does the counter start at that "
                          "cell's mark, such as 0? If not, a piece may cover it: print the missing "
                          "cell that each call gets, and the quadrant that it finds for it");
    }
    if (!has_verdict(inspection) || has_recursive_board(inspection))
        return cause;
    return inspection->reading.is_figure ? find_figure_cause(inspection)
                                         : find_size_cause(inspection);
}

/* A fact is the cause only if every wrong answer shows it. */
static Cause find_common_fact(const WrongAnswers *answers, FactFinder find)
{
    const Cause first = find(answers->list[0]);
    for (size_t index = 1; index < answers->count && first.kind != NO_CAUSE; index++) {
        const Cause other = find(answers->list[index]);
        if (other.kind != first.kind || other.part != first.part)
            return (Cause){.kind = NO_CAUSE};
    }
    return first;
}

static bool are_all_recursive(const WrongAnswers *answers)
{
    for (size_t index = 0; index < answers->count; index++)
        if (!has_recursive_board(answers->list[index]))
            return false;
    return true;
}

static Cause find_cause_in_recursion(const WrongAnswers *answers)
{
    Cause cause = find_common_fact(answers, find_short_rows);
    if (cause.kind == NO_CAUSE)
        cause = find_common_fact(answers, find_equal_rows);
    if (cause.kind == NO_CAUSE)
        cause = find_common_fact(answers, find_equal_columns);
    if (cause.kind == NO_CAUSE)
        cause = find_common_fact(answers, find_empty_board);
    /* A slip that marks cells twice can look like numbers that were read too late. */
    if (cause.kind == NO_CAUSE)
        cause = find_slip(answers->list[0], answers->evidence);
    if (cause.kind == NO_CAUSE)
        cause = find_common_fact(answers, find_numbering_cause);
    if (cause.kind == NO_CAUSE)
        cause = find_common_fact(answers, find_empty_edge);
    if (cause.kind == NO_CAUSE)
        cause = find_common_fact(answers, find_empty_quadrant);
    return cause;
}

Cause find_cause(const WrongAnswers *answers, size_t *shown)
{
    *shown = 0;
    if (answers->count == 0)
        return (Cause){.kind = NO_CAUSE};
    const Cause cause = are_all_recursive(answers) ? find_cause_in_recursion(answers)
                                                   : find_common_fact(answers, find_outer_cause);
    return cause.kind != NO_CAUSE ? cause : find_board_clue(answers, shown);
}

Cause find_own_cause(const Inspection *inspection)
{
    size_t shown = 0;
    return find_cause(&(WrongAnswers){.count = 1, .list = {inspection}}, &shown);
}

void say_cause(Message *words, const Cause *cause, Inspection *inspection)
{
    if (cause->kind == NO_CAUSE)
        return;
    inspection->reading.read.marked = cause->square;
    if (cause->kind == ONLY_A_CLUE)
        SAY(words, "clue: ");
    else
        SAY(words, "cause: %s: ", cause_names[cause->kind]);
    SAY(words, "%s%s\n", cause->is_probable ? "probably " : "", cause->words.text);
}
