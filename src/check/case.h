/* Checks one case, with the text around it. */
#ifndef TILEFRACT_CHECK_CASE_H
#define TILEFRACT_CHECK_CASE_H

#include "check/checker.h"

/* The checker's problem must have passed validate_for_check. */
Outcome check_case(Checker *checker);

/* Checks that nothing is left after the last case. */
Outcome check_end(Checker *checker);

/* Passes over --before and whatever else stands before the tiling. False if it is not there. */
bool read_opening(Checker *checker);

#endif
