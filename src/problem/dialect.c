#include "problem/dialect.h"

const char *const field_names[FIELDS] = {"k", "side", "w", "h", "x", "y", "n"};

size_t dialect_cell_width(const Dialect *dialect, const TfBoard *board)
{
    if (dialect->width != AUTO_WIDTH)
        return (size_t)dialect->width;
    size_t width = 1;
    if (label_is_number(dialect->label))
        for (uint64_t largest = tf_board_piece_count(board); largest > 9; largest /= 10)
            width++;
    return width > dialect->hole_mark.length ? width : dialect->hole_mark.length;
}
