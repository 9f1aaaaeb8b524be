/* Finds the mistake in a program from the wrong answers that it printed. */
#ifndef TILEFRACT_CAUSE_H
#define TILEFRACT_CAUSE_H

#include "inspect/inspect.h"

/* ---- slips.c and copies.c: what went wrong in the program ---- */

/* A slip is a small mistake in a program. Each belongs to one of the kinds that the manual lists.
 */
typedef enum {
    NO_SLIP,
    /* The recursion. */
    CALL_MISSING,
    CALL_MISPLACED,
    STOPS_EARLY,
    HOLE_WRONG,
    COMPARISON_WRONG,
    STORE_MISSING,
    STORE_MISPLACED,
    CENTRE_MISSING,
    /* The labels. */
    NUMBER_READ_LATE,
    NUMBER_FOR_EACH_CELL,
    NUMBER_NOT_ADVANCED,
    LABELS_RUN_OUT,
    /* Reading and printing. */
    INPUT_SWAPPED,
    INPUT_SHIFTED,
    INPUT_FLIPPED,
    INPUT_SIZE,
    SIDE_OFF_BY_ONE,
    NUMBERS_RUN_TOGETHER,
    NUL_FOR_BLANK,
    /* Figures. */
    COPY_MISSING,
    COPY_MOVED,
    OTHER_SIZE,
    OTHER_MOTIF,
    INDENTED,
    MIRRORED,
    UPSIDE_DOWN,
    EDGE_MISSING
} SlipKind;

typedef struct {
    SlipKind slip;
    bool grows;        /* the shift below is larger for larger copies */
    const char *part;  /* the quadrant, copy or edge at fault, or NULL */
    TfWindow square;   /* of the faulty call; its width is 0 if that is not sure */
    Cell right, taken; /* the cell that the call should have used, and the one that it did use */
    long across, down; /* amounts: of a shift, or of a size */

} Cause;

enum { MOST_SLIPS = 2048 };

/* For each slip that slips.c knows, on how many boards it could have been at work. With the boards
 * of many runs, few slips are left. Starts as all zeros. */
typedef struct {
    unsigned boards;
    unsigned matches[MOST_SLIPS];
} Evidence;

/* The board may be right or wrong. Its missing cell must have been given. */
void add_evidence(Evidence *evidence, const Inspection *inspection);

/* Whether some slip fits all the boards. */
bool has_suspect(const Evidence *evidence);

/* How many pieces of the recursion with this missing cell the board has, with 2 more if that cell
 * has no label. It looks at a square of side 2^k, at the top left of the board. */
size_t pieces_in_place(const ReadBoard *read, uint64_t side, Cell hole);

/* The inspection must not pass. `evidence` may be NULL. With no memory there is no cause. */
Cause find_cause(const Inspection *inspection, const Evidence *evidence);

/* ---- words.c ---- */

/* By TfCorner, and then NULL. */
extern const char *const quadrant_names[];

/* Whether two causes send the reader to the same line of the program. */
bool is_same_cause(const Cause *one, const Cause *other);

/* Adds the line "cause: KIND: ...", unless there is no cause. It also marks the call's square. */
void say_cause(Message *words, const Cause *cause, Inspection *inspection);

/* Finds the cause and adds it, for one inspection that does not pass, with no evidence from others.
 */
void say_own_cause(Message *words, Inspection *inspection);

/* ---- copies.c ---- */

Cause find_figure_cause(const Inspection *inspection);

#endif
