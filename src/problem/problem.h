/* A case whose numbers are in range, in the board's own coordinates. */
#ifndef TILEFRACT_PROBLEM_PROBLEM_H
#define TILEFRACT_PROBLEM_PROBLEM_H

#include "problem/statement.h"

typedef struct {
    uint64_t case_number;
    Place place;
    TfBoard board;             /* for a figure, only the width and the height are set */
    TfTileability tileability; /* a figure always has TF_TILEABLE */
    unsigned figure_size;
} Problem;

/* Both fail on a value that is out of range. A board with no tiling is a good problem, and its
 * answer is no. */
bool board_validate(Problem *problem, const InputStyle *input, const Statement *statement,
                    Error *error);
bool figure_validate(Problem *problem, const InputStyle *input, const Statement *statement,
                     Error *error);

/* Fails if --sizes is given and `size`, which the value stands for, is not in it. */
bool size_is_allowed(const Sizes *sizes, uint64_t size, const Value *value, Error *error);

/* The sizes that a judge sends: --sizes, or the default for these fields. */
Sizes sizes_or_default(const InputStyle *input);

/* Puts into words why the board has no tiling. Always false. */
bool fail_no_tiling(const Problem *problem, Coordinates coordinates, Error *error);

#endif
