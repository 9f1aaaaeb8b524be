/* Finds the mistake in a program from the wrong answers that it printed. */
#ifndef TILEFRACT_CAUSE_H
#define TILEFRACT_CAUSE_H

#include "inspect/inspect.h"

/* ---- cause.c ---- */

/* The kinds that the manual lists. */
typedef enum {
    NO_CAUSE,
    CAUSE_NOT_TILED,
    CAUSE_WRONG_HOLE,
    CAUSE_WRONG_QUADRANT,
    CAUSE_CENTRE_PIECE,
    CAUSE_NUMBERING,
    CAUSE_INPUT,
    CAUSE_LAYOUT,
    CAUSE_COPY,
    CAUSE_WHOLE_FIGURE,
    ONLY_A_CLUE /* one fact, and what to check */
} CauseKind;

/* All zeros is no cause. */
typedef struct {
    CauseKind kind;
    bool is_probable; /* one board alone speaks for it */
    const char *part; /* the quadrant or the copy at fault, or NULL */
    TfWindow square;  /* of the faulty call; its width is 0 if that is not sure */
    Message words;    /* what happened, and what to look for in the program */
} Cause;

enum { MOST_SLIPS = 1024 };

/* What the boards of many runs tell about one program. Starts as all zeros. */
typedef struct {
    bool is_ruled_out[MOST_SLIPS]; /* for each slip that we know: it would print something else */
} Evidence;

enum { MOST_WRONG_ANSWERS = 16 };

/* Some wrong answers of one program, all for one size. */
typedef struct {
    size_t count;
    const Inspection *list[MOST_WRONG_ANSWERS];
    const Evidence *evidence; /* from all its outputs; NULL if there is only one */
} WrongAnswers;

/* Finds a cause that holds for them all, or else a clue. `*shown` is the answer that its words
 * speak of. With no memory there is no cause. */
Cause find_cause(const WrongAnswers *answers, size_t *shown);

/* The same, for one answer. */
Cause find_own_cause(const Inspection *inspection);

/* The same words, for where we cannot call them a cause. */
static inline Cause as_clue(Cause cause)
{
    if (cause.kind != NO_CAUSE)
        cause.kind = ONLY_A_CLUE;
    return cause;
}

/* Adds the line "cause: KIND: ..." or "clue: ...", if any. It also marks the call's square. */
void say_cause(Message *words, const Cause *cause, Inspection *inspection);

/* ---- figure.c ---- */

/* The clue for a wrong figure, even if it seems to have a cause. */
Cause find_figure_clue(const Inspection *inspection);

/* ---- suspects.c ---- */

/* The part of the board, of at most this size, that has the cell as near its middle as can be. */
TfWindow window_around(const TfBoard *board, Cell cell, uint64_t width, uint64_t height);

/* Rules out each slip that would not print this output. */
void add_output(Evidence *evidence, const Inspection *inspection);
void add_right_answer(Evidence *evidence, const TfBoard *board);

/* Whether some slip fits all the boards. */
bool has_suspect(const Evidence *evidence);

/* The missing cell that is wanted or shown, or else the first cell that may be the missing one. */
Cell likely_missing_cell(const Inspection *inspection);

/* ---- walk.c ---- */

/* How many pieces of the recursion with this missing cell the board has. It looks at a square of
 * side 2^k, at the top left of the board. */
size_t pieces_in_place(const ReadBoard *read, uint64_t side, Cell hole);

/* ---- words.c ---- */

/* By TfCorner. */
extern const char *const quadrant_names[SHAPES];

#endif
