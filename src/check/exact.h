/* --accept exact: the printer runs into a sink that compares its text with the answer's. */
#ifndef TILEFRACT_CHECK_EXACT_H
#define TILEFRACT_CHECK_EXACT_H

#include "check/checker.h"

Outcome compare_exactly(Checker *checker);

/* Frees what the comparisons have kept. */
void forget_expected(Checker *checker);

/* Whether the amount of white space between two words does not matter. */
static inline bool compares_by_words(const Dialect *dialect, const CheckRules *rules)
{
    return is_spelled_in_words(dialect) || rules->read == READ_TOKENS;
}

#endif
