/* The one palette of ansi, svg and png. */
#ifndef TILEFRACT_PRINT_PALETTE_H
#define TILEFRACT_PRINT_PALETTE_H

#include "print/colour.h"

/* Inks 0 to 8 are the pieces' colours. */
typedef enum { INK_HOLE = PIECE_COLOURS, INK_UNCOVERED, INK_WALL, INK_MARK, INK_TOTEM, INKS } Ink;

/* An ink's number in the terminal's 256 colours, and the same colour as 0xRRGGBB. */
unsigned ink_terminal(Ink ink);
uint32_t ink_rgb(Ink ink);

/* For a key from colour_keys. */
Ink key_ink(uint8_t key);

#endif
