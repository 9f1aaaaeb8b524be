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

/* Whether the row at `index` is text, and the one at `above` is none:   4    4  5 5
 *                                                                       Done in 1 ms */
static bool is_remark_below(const Rows *rows, size_t index, size_t above)
{
    const Row *row = &rows->list[index];
    const Row *other = &rows->list[above];
    return is_text(rows, row, other) && !is_text(rows, other, row);
}

/* Whether the block has only a few rows, and all are remarks under the row at `above`. */
static bool has_only_remarks(const Rows *rows, const Table *block, size_t above)
{
    if (table_height(block) > SMALL_BLOCK)
        return false;
    for (size_t index = block->top; index <= block->bottom; index++)
        if (!is_remark_below(rows, index, above))
            return false;
    return true;
}

Table find_block(const Rows *rows, size_t bottom)
{
    const Row *list = rows->list;
    const Table one_row = {
        .top = bottom, .bottom = bottom, .width = list[bottom].count, .gap = list[bottom].gap};
    if (stands_apart(rows, bottom))
        return one_row;

    Table block = one_row;
    size_t ragged = 0;
    for (size_t below = bottom; below > 0 && list[below].gap <= block.gap; below--) {
        const size_t row = below - 1;
        const size_t passed_over = block.top - below;
        if (passed_over > MOST_RAGGED_ROWS || is_text(rows, &list[row], &list[block.top]))
            break;
        const bool passed_ragged_row =
            passed_over > 0 && within_one(list[below].count, block.width);
        if (!passed_ragged_row && has_only_remarks(rows, &block, row))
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
