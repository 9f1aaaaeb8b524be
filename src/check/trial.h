/* Checks a wrong case again, under a call with something changed. */
#ifndef TILEFRACT_CHECK_TRIAL_H
#define TILEFRACT_CHECK_TRIAL_H

#include "check/wrong_case.h"

typedef struct {
    Dialect dialect;
    CheckRules rules;
    Statement statement;
} Idea;

/* Set the first two members. */
typedef struct {
    const WrongCase *wrong;
    Error *error;
    bool has_trouble;    /* then no later trial passes */
    uint64_t bytes_read; /* by all trials so far; there is a limit */
    Fault fault;         /* of the last trial */
} Trial;

bool would_pass(Trial *trial, const Idea *call);

#endif
