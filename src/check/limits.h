/* Which problems the checker takes: its limits, and dialects whose cells can be told apart. */
#ifndef TILEFRACT_CHECK_LIMITS_H
#define TILEFRACT_CHECK_LIMITS_H

#include "check/rules.h"
#include "solve/solve.h"

/* Makes the problem, and fails if it cannot be checked. */
bool validate_for_check(Problem *problem, const Dialect *dialect, const CheckRules *rules,
                        const Statement *statement, Error *error);

/* Fails unless a reader can tell where each cell of this board ends, and what it is. */
bool cells_are_distinct(const OutputStyle *style, const CheckRules *rules, const TfBoard *board,
                        Error *error);

#endif
