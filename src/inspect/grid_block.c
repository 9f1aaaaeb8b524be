/* Stage 2 of the grid reader: finds the rows that stand together. */
#include "inspect/grid.h"

enum {
    MOST_RAGGED_ROWS = 3, /* one after another, inside a block */
    SMALL_BLOCK = 8       /* rows */
};

/* Whether the row stands further from the rows above than they do from each other:
 *     4 4 5 5
 *
 *     1 2 3 4 */
static bool stands_apart(const Rows *rows, size_t index)
{
    if (index < 2)
        return false;
    const Row *row = &rows->list[index];
    return row[-1].gap < row->gap && row[-2].count == row[-1].count;
}

/* Whether the row is text under a row that is none:   4    4  5 5
 *                                                     Done in 1 ms */
static bool is_remark_below(const Rows *rows, size_t index)
{
    if (index == 0)
        return false;
    const Row *row = &rows->list[index];
    return is_text(rows, row, row - 1) && !is_text(rows, row - 1, row);
}

Table find_block(const Rows *rows, size_t bottom)
{
    const Row *list = rows->list;
    const Table one_row = {
        .top = bottom, .bottom = bottom, .width = list[bottom].count, .gap = list[bottom].gap};
    if (stands_apart(rows, bottom) || is_remark_below(rows, bottom))
        return one_row;

    Table block = one_row;
    size_t ragged = 0;
    for (size_t below = bottom; below > 0 && list[below].gap <= block.gap; below--) {
        const size_t row = below - 1;
        const size_t passed_over = block.top - below;
        if (passed_over > MOST_RAGGED_ROWS || is_text(rows, &list[row], &list[block.top]))
            break;
        if (list[row].count == block.width) {
            ragged += passed_over;
            block.top = row;
        }
    }

    /* Two short lines around a small board may have the same length by chance:
     *     1            (the program shows k)
     *     ...          (the board)
     *     1            (the count of pieces) */
    const size_t height = table_height(&block);
    if (height <= SMALL_BLOCK && 2 * ragged >= height)
        return one_row;
    return block;
}
