/* Copies the words of a table into the cells of a board. */
#include "inspect/grid.h"

#include <ctype.h>

/* How many words at the start of the table's first row are a prompt. */
size_t prompt_words(const Rows *rows, const Table *table)
{
    const Row *row = &rows->list[table->top];
    const size_t extra = row->count > table->width ? row->count - table->width : 0;
    const Word last = before_word(rows, row, extra);
    const bool may_be_cell = id_is_number(word_id(rows, last)) || word_id(rows, last) == NO_ID ||
                             (last.length == 1 && isalnum((unsigned char)*word_text(rows, last)));
    return extra > 0 && (!may_be_cell || last.length == 0 || is_text(rows, row, 0, row + 1)) ? extra
                                                                                             : 0;
}

void set_label(ReadBoard *read, size_t cell, Word word)
{
    read->ids[cell] = label_id(read->text + word.start, word.length);
    read->starts[cell] = (uint32_t)word.start;
    read->lengths[cell] = (uint8_t)at_most(word.length, UINT8_MAX);
}

/* The row at `y` has `count` cells, which are too few, and the row at `full` has them all. Moves
 * cells to the right wherever the text has room for a blank cell. Returns how many blanks that is.
 */
static size_t make_room_for_blanks(ReadBoard *read, size_t y, size_t count, size_t full,
                                   const Row *row, const Row *full_row)
{
    const size_t width = (size_t)read->board.width;
    const uint32_t *model = read->starts + full * width;
    const uint32_t *starts = read->starts + y * width;
    const uint8_t *lengths = read->lengths + y * width;
    size_t narrowest = SIZE_MAX;
    for (size_t x = 1; x < width; x++)
        narrowest =
            at_most(model[x] - model[x - 1] - read->lengths[full * width + x - 1], narrowest);
    const size_t pitch = (size_t)larger(1, (model[width - 1] - model[0] + width / 2) / (width - 1));
    size_t blanks = 0;
    while (count + blanks < width && blanks < WIDEST_MARGIN) {
        /* Take the widest gap that is left. A gap counts from the cell before, blank or not. */
        size_t widest = narrowest;
        size_t place = width;
        for (size_t x = 0; x < count + blanks; x++) {
            const size_t before = x > 0 ? starts[x - 1] + lengths[x - 1]
                                        : row->start + (model[0] - full_row->start) - narrowest;
            if (starts[x] > before + widest && before + widest < (size_t)LONGEST_TEXT + width) {
                widest = starts[x] - before;
                place = x;
            }
        }
        if (place == width)
            break;
        const size_t cell = y * width + place;
        const size_t moved = count + blanks++ - place;
        const uint32_t blank_end = (uint32_t)(starts[place] - widest + at_most(pitch, widest));
        memmove(read->ids + cell + 1, read->ids + cell, moved * sizeof *read->ids);
        memmove(read->starts + cell + 1, read->starts + cell, moved * sizeof *read->starts);
        memmove(read->lengths + cell + 1, read->lengths + cell, moved);
        set_label(read, cell, (Word){blank_end, 0, 0});
    }
    return blanks;
}

/* A prompt may run into the first cell with no space between, as in n=3. Then that cell has the
 * label of a neighbour at its end.  */
static void cut_prompt(const Rows *rows, ReadBoard *read, Word first)
{
    const size_t neighbours[] = {1, (size_t)read->board.width};
    for (size_t index = 0; index < COUNT_OF(neighbours) && !id_is_number(read->ids[0]); index++) {
        const size_t length =
            neighbours[index] < read_board_area(read) ? read->lengths[neighbours[index]] : 0;
        const Word ending = {first.start + first.length - length, length, 0};
        if (length > 0 && length < first.length &&
            word_id(rows, ending) == read->ids[neighbours[index]] &&
            !isalnum((unsigned char)word_text(rows, ending)[-1]) &&
            word_text(rows, ending)[-1] != '-')
            set_label(read, 0, ending);
    }
}

bool load_table(Reading *reading, const Rows *rows, const Table *table)
{
    ReadBoard *read = &reading->read;
    const size_t width = table->width - table->before - table->after;
    const size_t height = table_height(table);
    const Row *top = &rows->list[table->top];
    const size_t prompt = prompt_words(rows, table);
    if (!read_board_open(read, width, height, rows->page->text, rows->page->error))
        return false;
    reading->start = top->start;
    reading->end = top[height - 1].end;
    size_t full = height - 1;
    while (full > 0 && top[full].count != table->width)
        full--;
    for (size_t y = 0; y < height; y++) {
        Word word = before_word(rows, top + y, table->before + (y == 0 ? prompt : 0));
        for (size_t x = 0; x < width && next_word(rows, top + y, &word); x++)
            set_label(read, y * width + x, word);
    }
    cut_prompt(rows, read, before_word(rows, top, table->before + prompt + 1));
    for (size_t y = 0; y < height; y++) {
        const size_t outside = table->before + table->after + (y == 0 ? prompt : 0);
        size_t count = (size_t)larger(top[y].count, outside + 1) - outside;
        if (count < width && rows->cut < INTO_CHARACTERS && top[full].count == table->width)
            count += make_room_for_blanks(read, y, count, full, top + y, top + full);
        if (count != width && reading->ragged_count == 0) {
            reading->ragged_start = top[y].start;
            reading->ragged_count = count;
        }
    }
    judge_labels(reading, rows->page->wanted);
    /* If the first row is too short, the prompt's last word must not pass for the missing cell. */
    const Word first = {read->starts[0], read->lengths[0], 0};
    if (ends_prompt(rows, first) &&
        !is_white(read->text[at_most(first.start + first.length + 1, top->end)])) {
        reading->finding = FOUND_WRONG;
        reading->ragged_start = top->start;
        reading->ragged_count = width - 1;
    }
    return true;
}
