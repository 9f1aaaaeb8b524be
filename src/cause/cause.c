/* Chooses how to look for a cause, and gives the line of the report that names it. */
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

Cause find_cause(const Inspection *inspection, const Evidence *evidence)
{
    Cause cause = {.kind = NO_CAUSE};
    if (inspection->reading.runs_together) {
        cause.kind = CAUSE_LAYOUT;
        SAY(&cause.words, "the numbers run together, since they are wider than their columns. "
                          "Print a space after each, or make the columns wider");
    }
    if (!has_verdict(inspection))
        return cause;
    if (inspection->reading.is_figure)
        return find_figure_cause(inspection);
    if (!has_recursive_board(inspection))
        return find_size_cause(inspection);
    cause = find_numbering_cause(inspection);
    if (cause.kind == NO_CAUSE)
        cause = find_slip(inspection, evidence);
    if (cause.kind == NO_CAUSE)
        cause = find_empty_quadrant(inspection);
    return cause;
}

bool is_same_cause(const Cause *one, const Cause *other)
{
    return one->kind == other->kind && one->part == other->part;
}

void say_cause(Message *words, const Cause *cause, Inspection *inspection)
{
    if (cause->kind == NO_CAUSE)
        return;
    inspection->reading.read.marked = cause->square;
    SAY(words, "cause: %s: %s\n", cause_names[cause->kind], cause->words.text);
}

void say_own_cause(Message *words, Inspection *inspection)
{
    const Cause cause = find_cause(inspection, NULL);
    say_cause(words, &cause, inspection);
}
