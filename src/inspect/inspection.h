/* Finds the board in any program's output, and judges it. */
#ifndef TILEFRACT_INSPECT_INSPECTION_H
#define TILEFRACT_INSPECT_INSPECTION_H

#include "inspect/clean_text.h"
#include "inspect/pieces.h"
#include "problem/problem.h"

/* What the board should be. All zeros asks for nothing. */
typedef struct {
    uint64_t width, height; /* 0 for any size */
    bool has_hole;
    uint64_t hole_x, hole_y; /* in the user's coordinates */
    Coordinates coordinates;
} Wanted;

typedef struct {
    bool has_board;
    bool is_too_large; /* the search stopped at a board that is past the limit */
    ReadBoard read;
    Pieces pieces;
    bool is_tight;       /* its rows have no separator */
    size_t start, end;   /* of its rows in the text */
    bool has_ragged_row; /* a row is too short or too long; these two tell of the first */
    size_t ragged_start, ragged_count;
} Inspection;

/* Returns false on trouble. Finding no board is none. The caller closes `read` in any case. */
bool inspect_text(Inspection *inspection, const CleanText *text, const Wanted *wanted,
                  Error *error);

/* Finds the pieces again, with the missing cell where it is wanted, if it is on the board. */
void judge_as_wanted(Inspection *inspection, const Wanted *wanted);

/* Whether the board is tiled correctly, whatever its size should be. */
static inline bool is_tiling(const Inspection *inspection)
{
    return inspection->has_board && !inspection->has_ragged_row &&
           inspection->pieces.faulty_count == 0;
}

static inline bool has_wanted_size(const TfBoard *board, const Wanted *wanted)
{
    return wanted->width == 0 || (board->width == wanted->width && board->height == wanted->height);
}

#endif
