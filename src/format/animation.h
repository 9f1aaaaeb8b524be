/* The timing of an animated svg: when in the loop each piece appears. */
#ifndef TILEFRACT_FORMAT_ANIMATION_H
#define TILEFRACT_FORMAT_ANIMATION_H

#include "print/print.h"

enum { ANIMATION_BITS = 12 }; /* an animation has at most 2^12 cells */

typedef struct {
    TfPiece piece;
    uint64_t frame; /* the first that shows it */
    size_t step;    /* its place among the frames that change the window */
} Arrival;

typedef struct {
    const Picture *picture;
    size_t count, steps;
    Arrival arrivals[1 << ANIMATION_BITS]; /* in order of frame */
} Animation;

/* The printer's window must be within the limit. */
void animation_plan(Animation *animation, Printer *printer);

/* Writes the style sheet that animates the classes s0, s1 and so on, one for each step. */
void animation_write_style(const Animation *animation, Writer *writer);

#endif
