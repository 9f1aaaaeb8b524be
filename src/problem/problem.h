/* One case: from the numbers that the user gave to something that can be printed or checked. */
#ifndef TILEFRACT_PROBLEM_PROBLEM_H
#define TILEFRACT_PROBLEM_PROBLEM_H

#include "io/quote.h"
#include "problem/dialect.h"

/* Stands for a number that is negative or needs more than 64 bits. No range takes it. */
#define OUT_OF_RANGE UINT64_MAX

typedef struct {
    bool is_given;
    uint64_t number;
    char source[2 * QUOTE_SIZE]; /* where it stood and how it read: "-y 32", "line 2: y 32" */
} Value;

/* A case as it was stated, in the user's coordinates and not yet looked at. */
typedef struct {
    uint64_t case_number;
    Value values[FIELDS];
} Statement;

typedef struct {
    uint64_t case_number;
    unsigned totem_size;
    TfTiling tiling; /* for a totem, only the board's width and height are set */
    TfTileability tileability;
} Problem;

/* Reads `length` ASCII digits, at least one. False if they are not all digits. */
bool parse_decimal(const char *digits, size_t length, uint64_t *number);

/* Fails on a value out of range, or a board that the dialect cannot spell. A board with no tiling
 * is a good problem, whose answer is no. */
bool problem_pose(Problem *problem, const Dialect *dialect, const Statement *statement,
                  Error *error);

/* Puts into words why the board has no tiling. Always false. */
bool problem_explain(const Problem *problem, const Dialect *dialect, Error *error);

#endif
