/* The timing of an animated svg: when in the loop each piece appears. */
#ifndef TILEFRACT_PRINT_ANIMATION_H
#define TILEFRACT_PRINT_ANIMATION_H

#include "print/printer.h"

typedef struct {
    TfPiece piece;
    uint64_t frame; /* the first that shows it */
    size_t beat;    /* its place among the frames that change the window */
} Entrance;

typedef struct {
    const Printer *printer;
    Entrance *entrances; /* in order of frame; the caller releases them */
    size_t count, beats;
} Animation;

bool animation_plan(Animation *animation, const Printer *printer);

/* Writes the style sheet that animates the classes b0, b1 and so on, one for each beat. */
void animation_write_style(const Animation *animation, Writer *writer);

#endif
