/* The ways to colour the pieces. */
#ifndef TILEFRACT_PRINT_COLOURING_H
#define TILEFRACT_PRINT_COLOURING_H

#include "print/keys.h"
#include "print/look.h"
#include "print/palette.h"

struct Colouring {
    const char *name;
    bool needs_recursion;
    bool is_for_paper; /* nothing is filled, so only the walls show the pieces */

    /* Makes a key for each cell of the span. `levels` is the picture's. */
    void (*make_keys)(const Span *span, int levels, uint8_t *keys);

    /* The ink of a covered cell's key. */
    Ink (*piece_ink)(uint8_t key);
};

/* Ends with NULL. The first is the default. */
extern const Colouring *const colouring_table[];

/* The ink of any key, whether its cell has a piece or not. */
Ink key_ink(const Colouring *colouring, uint8_t key);

Ink ink_of_piece(const Colouring *colouring, const TfPiece *piece, int levels);

#endif
