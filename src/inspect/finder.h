/* Goes back through the boards in a text, and chooses one. */
#ifndef TILEFRACT_INSPECT_FINDER_H
#define TILEFRACT_INSPECT_FINDER_H

#include "inspect/inspection.h"
#include "inspect/rows.h"

/* Loads and judges the last board, or the last of the wanted size. Returns false on trouble. */
bool find_board(Inspection *inspection, const Rows *rows, const Wanted *wanted, Error *error);

#endif
