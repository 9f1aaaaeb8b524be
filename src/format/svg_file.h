/* What all svg pictures share. Their unit is one cell, counted from the window's top left, so
 * the numbers stay small on any board. */
#ifndef TILEFRACT_FORMAT_SVG_FILE_H
#define TILEFRACT_FORMAT_SVG_FILE_H

#include "print/print.h"

/* Viewers refuse a file with a million elements, so many shapes go into one path. */
enum { SHAPES_A_PATH = 256 };

/* A colour as svg writes it. */
typedef struct {
    char text[sizeof "#rrggbb"];
} SvgColour;

SvgColour svg_colour(Ink ink);

/* The limit on any svg. */
bool svg_fits(const Printer *printer);

/* These go before and after the drawing. They add the rulers if the look has them. */
void svg_open(Printer *printer, const char *title);
void svg_close(Printer *printer);

/* A position against the window's edge. A shape may start a little before it. */
long svg_offset(uint64_t position, uint64_t edge);

/* A path that is being written. Set the first two members. */
typedef struct {
    Printer *printer;
    const char *attributes; /* empty, or with a space before each */
    size_t shapes;
} SvgPath;

/* Adds a move to this cell of the picture, and then the steps of `outline`. */
void svg_path_add(SvgPath *path, uint64_t x, uint64_t y, const char *outline);
void svg_path_end(SvgPath *path);

#endif
