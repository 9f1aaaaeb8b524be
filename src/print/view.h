/* What is to be printed of a problem. Making a view checks every limit on output, so a case is
 * known to be good before its first byte is written. */
#ifndef TILEFRACT_PRINT_VIEW_H
#define TILEFRACT_PRINT_VIEW_H

#include "problem/problem.h"

typedef struct {
    TfWindow window; /* clipped to the picture */
    uint64_t frames;
    uint64_t cell_width, cell_height; /* in pixels */
} View;

bool view_make(View *view, const Dialect *dialect, const Problem *problem, Error *error);

#endif
