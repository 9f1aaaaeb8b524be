/* Problems and an answer in, a verdict out. */
#ifndef TILEFRACT_CHECK_CHECK_H
#define TILEFRACT_CHECK_CHECK_H

#include "check/wrong_case.h"
#include "io/io.h"
#include "problem/problem.h"

typedef struct {
    const Dialect *dialect;
    const CheckRules *rules;
    Reader *problems;
    Decoder answer; /* it has read nothing yet */
    bool wants_drawing;
    Progress *progress;
    Writer *writer; /* for the verdict; it is not flushed */
    Error *error;

    /* Starts as all zeros, and the caller closes it. If a drawing is wanted and the outcome is
     * WRONG, its inspection has the board to draw, if there is one. */
    WrongCase wrong;
} CheckRun;

/* Checks the answer to every problem, and writes the verdict. */
Outcome check_answer(CheckRun *run);

#endif
