/* Where an answer goes wrong, and how. A fault is only data: wording.c puts it into words. */
#ifndef TILEFRACT_CHECK_FAULT_H
#define TILEFRACT_CHECK_FAULT_H

#include "check/answer.h"
#include "problem/problem.h"
#include "tilefract/board.h"

typedef enum {
    /* Something else should stand at the cursor. */
    WANTS_WORDS,     /* `wanted`, from --before or --after */
    WANTS_NONE,      /* `wanted`, from --none */
    WANTS_SEPARATOR, /* `wanted` */
    WANTS_LINE_END,
    WANTS_END,
    WANTS_LABEL,
    WANTS_HOLE_MARK,
    WANTS_ROW,
    WANTS_COLUMN,
    WANTS_CODE,
    WANTS_PIECE, /* one more after the first `number` */
    WANTS_EXACT, /* `wanted`, which is how the expected text goes on */
    MISPLACED_HOLE_MARK,
    DENIES_TILING,

    /* A grid's labels are no tiling. `nearby` has the labels. */
    NUMBER_REUSED,
    NUMBER_OUT_OF_TURN, /* `number` was due */
    SHAPE_INCOMPLETE,
    LABELS_NOT_AN_L,
    LETTERS_TOUCH,

    /* A list's pieces are no tiling. `nearby` has 1 for each covered cell. */
    TOO_FEW_PIECES, /* there are `number` */
    PIECE_OFF_BOARD,
    CELLS_NOT_AN_L,
    PIECE_ON_HOLE,
    PIECES_OVERLAP
} FaultKind;

enum { NEARBY_ROWS = 5, NEARBY_COLUMNS = 13 };

/* A copy of the cells around a fault. */
typedef struct {
    TfWindow window;
    uint64_t lines[NEARBY_ROWS]; /* where each row of a grid starts in the answer */
    uint32_t cells[NEARBY_ROWS][NEARBY_COLUMNS];
} Nearby;

typedef struct {
    FaultKind kind;
    AnswerPlace place;
    bool has_cell;
    uint64_t x, y; /* in the board's coordinates */
    uint64_t number;
    Text wanted;
    bool is_inside_word; /* for WANTS_EXACT: the start of the word has matched */
    Nearby nearby;
} Fault;

/* Starts a fault at the cursor. Returns false, so that a reader can return its result. */
static inline bool fault_here(Fault *fault, const Answer *answer, FaultKind kind)
{
    fault->kind = kind;
    fault->place = answer_place(answer);
    fault->has_cell = false;
    return false;
}

/* Adds the cell to a fault that has been started. It returns false too. */
static inline bool fault_cell(Fault *fault, uint64_t x, uint64_t y)
{
    fault->has_cell = true;
    fault->x = x;
    fault->y = y;
    return false;
}

/* The cells of the board that lie within these distances of the fault's cell. */
static inline TfWindow cells_around(const Fault *fault, const TfBoard *board, uint64_t across,
                                    uint64_t down)
{
    const uint64_t left = fault->x > across ? fault->x - across : 0;
    const uint64_t top = fault->y > down ? fault->y - down : 0;
    const TfWindow around = {left, top, fault->x + across + 1 - left, fault->y + down + 1 - top};
    return tf_window_overlap(&around, &(TfWindow){0, 0, board->width, board->height});
}

#endif
