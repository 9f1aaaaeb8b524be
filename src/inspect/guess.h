/* First guesses at where a board stands, from the shape of the rows alone. */
#ifndef TILEFRACT_INSPECT_GUESS_H
#define TILEFRACT_INSPECT_GUESS_H

#include "inspect/layout.h"

/* Whether row `last` and the one above it look like the end of a board. If so, it gives the rows
 * of full width that stand together there, and the gap that they have between them. */
bool guess_rows(const Rows *rows, size_t last, Region *layout, size_t *gap);

/* Extends a layout up from its bottom row, over rows with at most this gap between them. */
void extend_up(const Rows *rows, Region *layout, size_t gap);

/* Whether this row, with perhaps some text at its ends, looks like a whole square. */
bool guess_one_line(const Rows *rows, size_t index, Region *layout);

/* Whether the row above this one is of about the same length, and may be cells too. */
bool has_twin_above(const Rows *rows, size_t index);

/* Whether a row that is one cell short has room for a blank cell in this column. `other` is a row
 * beside it. */
bool has_room_for_blank(const Rows *rows, const Row *row, const Row *other, size_t column);

/* The column after the widest gap between two of the row's words, or 0 if no gap is widest. */
size_t column_of_widest_gap(const Rows *rows, const Row *row);

#endif
