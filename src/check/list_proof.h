/* Proves a list of pieces from the rules. */
#ifndef CHECK_LIST_PROOF_H
#define CHECK_LIST_PROOF_H

#include "check/checker.h"

Outcome prove_list(Checker *checker);

#endif
