/* Decides where a board starts and ends. */
#ifndef TILEFRACT_INSPECT_EDGES_H
#define TILEFRACT_INSPECT_EDGES_H

#include "inspect/candidate.h"

/* Turns a guess into the rows of one board. Rows from `end` on are not looked at. */
void settle_rows(Finder *finder, Region *layout, size_t gap, size_t end);

#endif
