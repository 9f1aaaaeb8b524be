/* Finds the pieces of a board that was read, from its labels alone. */
#ifndef TILEFRACT_INSPECT_PIECES_H
#define TILEFRACT_INSPECT_PIECES_H

#include "inspect/read_board.h"

typedef struct {
    size_t faulty_count;
    bool by_shapes; /* the labels name the four shapes, and not the pieces */
} Pieces;

/* Sets every cell of the board. If the board has a hole when this is called, that cell is the
 * missing one. If not, the cell that is left over becomes its hole. */
Pieces find_pieces(ReadBoard *read);

/* Whether over half of the cells touch one with the same label, as they do in any tiling. */
bool looks_tiled(const ReadBoard *read);

/* Whether all cells but one have the same label, as in a board before any piece is placed. */
bool looks_empty(const ReadBoard *read);

/* How many of a cell's four neighbours have its label. */
unsigned equal_neighbours(const ReadBoard *read, size_t cell);

#endif
