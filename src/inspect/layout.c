#include "inspect/layout.h"

#include "io/io.h"

bool may_be_cells(const Row *row, size_t width)
{
    const bool is_near_width = row->count + 1 >= width && row->count <= width + 1;
    return row->odd == 0 || (is_near_width && 2 * row->odd <= row->count);
}

/* A line of text among the rows is skipped, unless it could be a row that went badly wrong. */
static bool is_in_board(const Rows *rows, const Region *layout, size_t index)
{
    const Row *row = &rows->list[index];
    return index == layout->top || index == layout->bottom || row->count == layout->width ||
           2 * row->odd <= row->count;
}

size_t layout_height(const Rows *rows, const Region *layout)
{
    if (layout->line_cells > 0)
        return (layout->line_cells + layout->width - 1) / layout->width;
    size_t height = 0;
    for (size_t index = layout->top; index <= layout->bottom; index++)
        height += is_in_board(rows, layout, index);
    return height;
}

/* A prompt may run into the first cell with no space between. If the word there is odd and ends
 * with the label of a neighbour, that label is the cell's. */
static void cut_prompt(const Rows *rows, ReadBoard *read, Word first)
{
    const size_t neighbours[] = {1, (size_t)read->board.width};
    for (size_t index = 0;
         index < COUNT_OF(neighbours) && neighbours[index] < read_board_area(read); index++) {
        const Word label = {read->starts[neighbours[index]], read->lengths[neighbours[index]]};
        if (word_ends_in(rows, first, label))
            read_board_label(read, 0, first.start + first.length - label.length, label.length);
    }
}

/* Loads `count` words into the cells from `cell` on, and passes over the cell `blank`. */
static void load_words(const Rows *rows, const Row *row, Word word, ReadBoard *read, size_t cell,
                       size_t count, size_t blank)
{
    for (; count > 0 && next_word(rows, row, &word); count--) {
        cell += cell == blank;
        read_board_label(read, cell++, word.start, word.length);
    }
}

static void load_row(const Rows *rows, const Region *layout, const Row *row, ReadBoard *read,
                     size_t first_cell, Ragged *ragged)
{
    const size_t skipped = row == &rows->list[layout->top] ? layout->prompt_words : 0;
    const size_t count = row->count - skipped;
    size_t blank = SIZE_MAX;
    if (layout->has_blank && count + 1 == layout->width) {
        blank = first_cell + layout->blank_column;
        read->keys[blank] = BLANK_KEY;
        read->starts[blank] = row->start;
    } else if (count != layout->width && !ragged->exists) {
        *ragged = (Ragged){true, row, count};
    }
    load_words(rows, row, before_word(rows, row, skipped), read, first_cell,
               at_most(count, layout->width), blank);
}

bool layout_load(const Rows *rows, const Region *layout, ReadBoard *read, Ragged *ragged,
                 Error *error)
{
    const Row *top = &rows->list[layout->top];
    Word first = before_word(rows, top, layout->prompt_words);
    *ragged = (Ragged){false, NULL, 0};
    read_board_close(read);
    if (!read_board_open(read, layout->width, layout_height(rows, layout), rows->text, error))
        return false;

    if (layout->line_cells > 0) {
        load_words(rows, top, first, read, 0, layout->line_cells, SIZE_MAX);
        if (layout->line_cells % layout->width != 0)
            *ragged = (Ragged){true, top, layout->line_cells % layout->width};
    }
    for (size_t index = layout->top, cell = 0; layout->line_cells == 0 && index <= layout->bottom;
         index++)
        if (is_in_board(rows, layout, index)) {
            load_row(rows, layout, &rows->list[index], read, cell, ragged);
            cell += layout->width;
        }
    if (next_word(rows, top, &first) && read->starts[0] == first.start)
        cut_prompt(rows, read, first);
    /* If the first row is too short, the prompt's last word must not pass for a missing cell. */
    const bool is_prompt =
        read->lengths[0] > 1 && rows->text[read->starts[0] + read->lengths[0] - 1] == ':';
    if (is_prompt && !ragged->exists)
        *ragged = (Ragged){true, top, layout->width - 1};
    return true;
}
