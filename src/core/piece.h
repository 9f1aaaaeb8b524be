/* Painting pieces into a grid. */
#ifndef TILEFRACT_CORE_PIECE_H
#define TILEFRACT_CORE_PIECE_H

#include "tilefract/board.h"

/* Does nothing if the cell is outside the grid's window. */
static inline void paint_cell(const TfGrid *grid, uint64_t x, uint64_t y, uint8_t cell,
                              uint64_t number)
{
    if (!tf_window_holds(&grid->window, x, y))
        return;
    const size_t index = tf_grid_index(grid, x, y);
    grid->cells[index] = cell;
    if (grid->numbers)
        grid->numbers[index] = number;
}

static inline void paint_piece(const TfGrid *grid, const TfPiece *piece)
{
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != piece->shape)
            paint_cell(grid, piece->x + tf_corner_x(corner), piece->y + tf_corner_y(corner),
                       tf_cell(piece->shape, corner), piece->number);
}

#endif
