/* All that is at hand while one case is checked. */
#ifndef TILEFRACT_CHECK_CHECKER_H
#define TILEFRACT_CHECK_CHECKER_H

#include "check/fault.h"
#include "check/spelling.h"
#include "io/io.h"

typedef struct Expected Expected;

typedef struct {
    const Dialect *dialect;
    const CheckRules *rules;
    Problem problem;
    Answer *answer;
    Progress *progress;
    Error *error;
    Fault fault;        /* when the outcome is WRONG */
    Text indent;        /* blanks that the text around cases puts before the next answer */
    Expected *expected; /* made by the first exact comparison, and kept for later cases */
} Checker;

/* Takes the separator, or starts a fault and returns false. */
static inline bool read_separator(Checker *checker, const Separator *separator)
{
    if (take_separator(checker->answer, separator))
        return true;
    checker->fault.wanted = separator->text;
    return fault_here(&checker->fault, checker->answer, WANTS_SEPARATOR);
}

#endif
