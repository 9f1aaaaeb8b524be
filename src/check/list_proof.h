/* Proves a list of pieces from the rules. */
#ifndef TILEFRACT_CHECK_LIST_PROOF_H
#define TILEFRACT_CHECK_LIST_PROOF_H

#include "check/checker.h"

Outcome prove_list(Checker *checker);

#endif
