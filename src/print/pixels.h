/* Sizes in pixels, which svg and png share. */
#ifndef TILEFRACT_PRINT_PIXELS_H
#define TILEFRACT_PRINT_PIXELS_H

#include "print/printer.h"

/* With fewer pixels a cell than these, thin lines and walls would hide the colours. */
enum { LINES_FROM_SCALE = 3, WALLS_FROM_SCALE = 6 };

/* A ring points out a missing cell that is too small to notice. These are its radii. */
enum { RING_INSIDE = 11, RING_OUTSIDE = 21, RING_BORDER = 3 };

/* The pixels across one cell, and down it. */
uint64_t pixels_across(const Printer *printer);
uint64_t pixels_down(const Printer *printer);

bool hole_has_ring(const Printer *printer);

/* The side of the smallest quadrants that are large enough to have their cuts drawn. */
uint64_t smallest_cut_half(const Printer *printer);

#endif
