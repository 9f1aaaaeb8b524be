/* The one palette of ansi, svg and png. */
#ifndef TILEFRACT_PRINT_PALETTE_H
#define TILEFRACT_PRINT_PALETTE_H

#include <stdint.h>

enum { PIECE_INKS = 9, SHAPE_INKS = 4, DEPTH_INKS = 9 };

typedef enum {
    INK_PIECE,
    INK_SHAPE = INK_PIECE + PIECE_INKS,
    INK_DEPTH = INK_SHAPE + SHAPE_INKS, /* from pale to strong */
    INK_BLACK = INK_DEPTH + DEPTH_INKS,
    INK_WHITE,
    INK_UNCOVERED,
    INK_RULING,
    INK_WALL,
    INK_FAULT,
    INK_FAULT_MARK,
    INK_FIGURE,
    INK_COUNT
} Ink;

/* An ink's number in the terminal's 256 colours, and the same colour as 0xRRGGBB. */
unsigned ink_terminal(Ink ink);
uint32_t ink_rgb(Ink ink);

/* Black or white, whichever is easier to read on this ground. */
Ink text_ink(Ink ground);

#endif
