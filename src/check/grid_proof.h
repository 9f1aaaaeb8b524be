/* Proves a grid from the rules. */
#ifndef CHECK_GRID_PROOF_H
#define CHECK_GRID_PROOF_H

#include "check/checker.h"

Outcome prove_grid(Checker *checker);

#endif
