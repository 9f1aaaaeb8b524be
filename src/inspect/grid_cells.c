/* Copies the words of a table into the cells of a board. */
#include "inspect/grid.h"

#include <ctype.h>

enum { MOST_BLANKS = 32 }; /* that are put into one row; each costs a search of the row */

static bool looks_like_cell(const Rows *rows, Word word)
{
    if (word.length == 0)
        return false;
    if (word.length == 1 && isalnum((unsigned char)*word_text(rows, word)))
        return true;
    const LabelId id = word_id(rows, word);
    return id == NO_ID || id_is_number(id);
}

size_t prompt_words(const Rows *rows, const Table *table)
{
    const Row *row = &rows->list[table->top];
    const size_t extra = extra_words(row, table->width);
    if (extra == 0)
        return 0;
    /* Extra words that look like cells are no prompt. The row is too long:   2 2 2 3 3
     *                                                                        2 0 1 3   */
    const Word last = word_at(rows, row, extra - 1);
    if (looks_like_cell(rows, last) && !is_text(rows, row, row + 1))
        return 0;
    return extra;
}

void set_label(ReadBoard *read, size_t cell, Word word)
{
    read->ids[cell] = label_id(read->text + word.start, word.length);
    read->starts[cell] = (uint32_t)word.start;
    read->lengths[cell] = (uint8_t)at_most(word.length, UINT8_MAX);
}

/* ---- Blank cells ---- */

/* How a row that has all its cells is laid out, in bytes. */
typedef struct {
    long indent;    /* from the start of the line to its first cell */
    long narrowest; /* gap between two cells */
    long pitch;     /* from the start of one cell to that of the next, on average */
} RowSpacing;

static long label_start(const ReadBoard *read, size_t cell)
{
    return (long)read->starts[cell];
}

/* The bytes between the label of this cell and that of the one before. */
static long gap_before_cell(const ReadBoard *read, size_t cell)
{
    return label_start(read, cell) - label_start(read, cell - 1) - read->lengths[cell - 1];
}

static RowSpacing measure_spacing(const ReadBoard *read, size_t y, const Row *row)
{
    const size_t width = (size_t)read->board.width;
    const size_t first = y * width;
    RowSpacing spacing = {.indent = label_start(read, first) - (long)row->start,
                          .narrowest = LONGEST_TEXT};
    for (size_t cell = first + 1; cell < first + width; cell++)
        if (gap_before_cell(read, cell) < spacing.narrowest)
            spacing.narrowest = gap_before_cell(read, cell);

    const size_t span = read->starts[first + width - 1] - read->starts[first];
    const size_t rounded_pitch = (span + width / 2) / (width - 1);
    spacing.pitch = (long)larger(1, rounded_pitch);
    return spacing;
}

/* Puts a blank cell into the widest gap of the row at `y`, which has `count` cells so far. Returns
 * false if no gap is wider than the narrowest of a full row. */
static bool insert_blank(ReadBoard *read, size_t y, size_t count, const Row *row,
                         const RowSpacing *spacing)
{
    const size_t first = y * (size_t)read->board.width;
    const size_t end = first + count;
    /* The first cell has a narrow gap if it is indented as in the full row. */
    const long indent = label_start(read, first) - (long)row->start;
    long widest = spacing->narrowest + indent - spacing->indent;
    size_t place = first;
    for (size_t cell = first + 1; cell < end; cell++)
        if (gap_before_cell(read, cell) > widest) {
            widest = gap_before_cell(read, cell);
            place = cell;
        }
    if (widest <= spacing->narrowest)
        return false;

    /* The blank takes one pitch of the gap. The rest may have room for another. */
    const long rest = widest > spacing->pitch ? widest - spacing->pitch : 0;
    const Word blank = {.start = (size_t)(label_start(read, place) - rest), .length = 0};
    const size_t moved = end - place;
    memmove(read->ids + place + 1, read->ids + place, moved * sizeof *read->ids);
    memmove(read->starts + place + 1, read->starts + place, moved * sizeof *read->starts);
    memmove(read->lengths + place + 1, read->lengths + place, moved * sizeof *read->lengths);
    set_label(read, place, blank);
    return true;
}

/* Fills up the row at `y`, which has `count` cells, with the last full row of the table as a model.
 * Returns how many blanks it found room for:   2   1 3
 *                                              4 4 5 5 */
static size_t make_room_for_blanks(ReadBoard *read, const Rows *rows, const Table *table, size_t y,
                                   size_t count)
{
    const Row *top = &rows->list[table->top];
    size_t full = table_height(table) - 1;
    while (full > 0 && top[full].count != table->width)
        full--;
    if (top[full].count != table->width)
        return 0;

    const RowSpacing spacing = measure_spacing(read, full, &top[full]);
    const size_t lacking = at_most(cells_across(table) - count, MOST_BLANKS);
    size_t blanks = 0;
    while (blanks < lacking && insert_blank(read, y, count + blanks, &top[y], &spacing))
        blanks++;
    return blanks;
}

/* ---- The first cell ---- */

/* A prompt may run into the first cell. Then that word ends in the label of a neighbour:
 *     n=2 2 3 3
 *     2 0 1 3   */
static void cut_prompt(const Rows *rows, ReadBoard *read, Word first)
{
    const size_t right_and_below[] = {1, (size_t)read->board.width};
    for (size_t index = 0; index < COUNT_OF(right_and_below); index++) {
        const size_t neighbour = right_and_below[index];
        if (id_is_number(read->ids[0]) || neighbour >= read_board_area(read))
            return;
        const size_t length = read->lengths[neighbour];
        if (length == 0 || length >= first.length)
            continue;

        const Word ending = {.start = first.start + first.length - length, .length = length};
        const unsigned char before = (unsigned char)read->text[ending.start - 1];
        const bool is_whole_label = !isalnum(before) && before != '-';
        if (is_whole_label && word_id(rows, ending) == read->ids[neighbour])
            set_label(read, 0, ending);
    }
}

/* If the first row is too short, the prompt's last word must not pass for the missing cell:
 *     size: 2 3 3
 *     2 2 1 3
 * More blanks after the prompt leave room for a blank cell, and then the row is not short. */
static bool has_prompt_for_cell(const Rows *rows, const ReadBoard *read, const Row *top)
{
    const Word first = {.start = read->starts[0], .length = read->lengths[0]};
    const size_t second_after = at_most(first.start + first.length + 1, top->end);
    return ends_prompt(rows, first) && !is_white(read->text[second_after]);
}

/* ---- The whole table ---- */

/* The words before the cells of the table's row at `y`. */
static size_t words_before_cells(const Rows *rows, const Table *table, size_t y)
{
    return y == 0 ? table->before + prompt_words(rows, table) : table->before;
}

/* Puts blanks into short rows, and notes the first row that still has another length. */
static void find_ragged_row(Reading *reading, const Rows *rows, const Table *table)
{
    const size_t width = cells_across(table);
    for (size_t y = 0; y < table_height(table); y++) {
        const Row *row = &rows->list[table->top + y];
        const size_t outside = words_before_cells(rows, table, y) + table->after;
        size_t count = (size_t)larger(1, extra_words(row, outside));
        if (count < width && has_separators(rows))
            count += make_room_for_blanks(&reading->read, rows, table, y, count);
        if (count != width && reading->ragged_count == 0) {
            reading->ragged_start = row->start;
            reading->ragged_count = count;
        }
    }
}

bool load_table(Reading *reading, const Rows *rows, const Table *table)
{
    ReadBoard *read = &reading->read;
    const size_t width = cells_across(table);
    const size_t height = table_height(table);
    const Row *top = &rows->list[table->top];
    if (!read_board_open(read, width, height, rows->page->text, rows->page->error))
        return false;
    reading->start = top->start;
    reading->end = rows->list[table->bottom].end;

    for (size_t y = 0; y < height; y++) {
        Word word = skip_words(rows, &top[y], words_before_cells(rows, table, y));
        for (size_t x = 0; x < width && next_word(rows, &top[y], &word); x++)
            set_label(read, y * width + x, word);
    }
    cut_prompt(rows, read, word_at(rows, top, words_before_cells(rows, table, 0)));
    find_ragged_row(reading, rows, table);

    judge_labels(reading, rows->page->wanted);
    if (has_prompt_for_cell(rows, read, top)) {
        reading->finding = FOUND_WRONG;
        reading->ragged_start = top->start;
        reading->ragged_count = width - 1;
    }
    return true;
}
