/* The rows that the search is looking at, loaded as a board and judged. */
#ifndef TILEFRACT_INSPECT_CANDIDATE_H
#define TILEFRACT_INSPECT_CANDIDATE_H

#include "inspect/inspection.h"
#include "inspect/layout.h"

typedef struct {
    const Rows *rows;
    const Wanted *wanted;
    Error *error;
    bool has_failed; /* after trouble or too large a board, every layout counts as wrong */
    Inspection *inspection;
    Region loaded; /* what the inspection holds */
    Ragged ragged;
} Finder;

/* Loads the layout into the inspection, and says whether it is a tiling. */
bool is_right(Finder *finder, const Region *layout);

#endif
