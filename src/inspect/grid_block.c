/* Stage 2 of the grid reader: finds the rows that stand together. */
#include "inspect/grid.h"

/* Grows a block upwards from its last row. */
Table find_block(const Rows *rows, size_t bottom)
{
    const Row *list = rows->list;
    Table block = {bottom, bottom, list[bottom].count, list[bottom].gap, 0, 0};
    /* A line that stands further from the rows above than they do from each other is alone. */
    if (bottom > 1 && list[bottom - 1].gap < block.gap &&
        list[bottom - 2].count == list[bottom - 1].count)
        return block;
    if (bottom > 0 && is_text(rows, &list[bottom], 0, &list[bottom - 1]) &&
        !is_text(rows, &list[bottom - 1], 0, &list[bottom]))
        return block;
    size_t ragged = 0;
    for (size_t row = bottom; row-- > 0 && list[row + 1].gap <= block.gap;) {
        if (block.top - row > MOST_RAGGED_ROWS + 1 ||
            is_text(rows, &list[row], 0, &list[block.top]))
            break;
        if (list[row].count == block.width) {
            ragged += block.top - row - 1;
            block.top = row;
        }
    }
    if (table_height(&block) <= SMALL_BLOCK && 2 * ragged >= table_height(&block))
        block.top = bottom;
    return block;
}
