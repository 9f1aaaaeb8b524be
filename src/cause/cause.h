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
    CAUSE_WHOLE_FIGURE
} CauseKind;

/* All zeros is no cause. */
typedef struct {
    CauseKind kind;
    const char *part; /* the quadrant or the copy at fault, or NULL */
    TfWindow square;  /* of the faulty call; its width is 0 if that is not sure */
    Message words;    /* what happened, and what to look for in the program */
} Cause;

enum { MOST_SLIPS = 1024 };

/* What the boards of many runs tell about one program. Starts as all zeros. */
typedef struct {
    unsigned boards;
    bool is_ruled_out[MOST_SLIPS]; /* for each slip that we know: it would print something else */
} Evidence;

/* The inspection must not pass. `evidence` may be NULL. With no memory there is no cause. */
Cause find_cause(const Inspection *inspection, const Evidence *evidence);

/* Whether two causes send the reader to the same line of the program. */
bool is_same_cause(const Cause *one, const Cause *other);

/* Adds the line "cause: KIND: ...", unless there is no cause. It also marks the call's square. */
void say_cause(Message *words, const Cause *cause, Inspection *inspection);

/* Does both steps for one inspection, with no evidence from others. */
void say_own_cause(Message *words, Inspection *inspection);

/* ---- suspects.c ---- */

/* The part of the board, of at most this size, that has the cell as near its middle as can be. */
TfWindow window_around(const TfBoard *board, Cell cell, uint64_t width, uint64_t height);

/* The board may be right or wrong. Its missing cell must have been given. */
void add_evidence(Evidence *evidence, const Inspection *inspection);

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
