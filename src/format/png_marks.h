/* What a png draws inside one cell of a board. Each function paints one line of the cell's pixels,
 * and `scale` is the cell's side. */
#ifndef TILEFRACT_FORMAT_PNG_MARKS_H
#define TILEFRACT_FORMAT_PNG_MARKS_H

#include "print/print.h"

/* The sides of a cell that lie on a cut. These can be added together. */
enum { CUT_LEFT = 1, CUT_RIGHT = 2, CUT_TOP = 4, CUT_BOTTOM = 8 };

typedef struct {
    uint8_t *pixels;
    size_t scale, line;
} CellLine;

/* `cell` points into a band that has a rim. */
void paint_walls(CellLine at, const uint8_t *cell, ptrdiff_t stride);

/* The thin lines between uncovered cells. */
void paint_ruling(CellLine at);

void paint_hole_mark(CellLine at);
void paint_cross(CellLine at);

/* `x` and `y` are the cell's place in the window, which sets where the dashes fall. */
void paint_cuts(CellLine at, unsigned sides, size_t x, size_t y);

/* Paints nothing if captions of `widest` columns would not fit. */
void paint_caption(CellLine at, const Caption *caption, size_t widest, Ink ink);

#endif
