/* The cuts of the proof. A square is cut into quadrants when its centre piece goes down. */
#ifndef TILEFRACT_PRINT_CUTS_H
#define TILEFRACT_PRINT_CUTS_H

#include "print/picture.h"

typedef struct {
    uint64_t x, y; /* the first cell of the bottom right quadrant */
    uint64_t half; /* the side of a quadrant */
} Cut;

typedef void (*CutVisitor)(const Cut *cut, void *context);

/* Visits the cuts made so far in the squares that meet the window, where a quadrant's side is
 * `least_half` or more. That must be at least 2. */
void visit_cuts(const Picture *picture, const TfWindow *window, uint64_t least_half,
                CutVisitor visit, void *context);

#endif
