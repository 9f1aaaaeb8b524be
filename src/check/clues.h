/* What the labels of an inspected tiling tell about its spelling. */
#ifndef TILEFRACT_CHECK_CLUES_H
#define TILEFRACT_CHECK_CLUES_H

#include "inspect/inspect.h"
#include "print/print.h"

typedef struct {
    bool has_tiling, has_numbers, has_codes;
    const Label *letters; /* or NULL */
    Codes codes;
    FirstNumber first;
    uint64_t largest_number;
    Text hole_mark;
} Clues;

Clues find_clues(const Inspection *inspection);

#endif
