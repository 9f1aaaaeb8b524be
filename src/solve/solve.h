/* The two subjects, boards and figures. Each turns a problem into a picture for the printer. */
#ifndef TILEFRACT_SOLVE_H
#define TILEFRACT_SOLVE_H

#include "print/print.h"

/* A dialect is one way to state problems and to spell their answers. */

typedef struct Subject Subject;

typedef struct {
    const Subject *subject;
    InputStyle input;
    OutputStyle output;
} Dialect;

/* A kind of problem, and the way from one of its cases to the picture that answers it. */
struct Subject {
    const char *name;
    bool is_board;

    /* Makes the problem. Fails if a number is out of range, or if the dialect or the look cannot
     * serve this problem. */
    bool (*validate)(Problem *problem, const Dialect *dialect, const Look *look,
                     const Statement *statement, Error *error);

    /* The problem must have an answer. `solver` is memory of `solver_size` bytes that starts as all
     * zeros and serves one dialect. The picture lasts until the next call. */
    size_t solver_size;
    Picture (*solve)(void *solver, const Dialect *dialect, TfSteps steps, const Problem *problem);
};

extern const Subject board_subject, figure_subject;

/* Fails if the style or the look needs the recursion, and it does not tile this board. `k` is
 * the board's, or TF_NOT_RECURSIVE. */
bool recursion_serves(const TfBoard *board, int k, const OutputStyle *style, const Look *look,
                      Error *error);

/* ---- generate.c ---- */

/* Writes the input of this seed, from 1. It fails if the dialect has no case to send. */
bool write_input(const Dialect *dialect, uint64_t seed, bool has_one_case, Writer *writer,
                 Error *error);

#endif
