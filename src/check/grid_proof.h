/* Proves a grid from the rules. */
#ifndef TILEFRACT_CHECK_GRID_PROOF_H
#define TILEFRACT_CHECK_GRID_PROOF_H

#include "check/checker.h"

Outcome prove_grid(Checker *checker);

#endif
