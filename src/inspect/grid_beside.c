/* Asks whether a line above or below a table may be a part of its board. If so, the table is only
 * a part of that board, and must not be judged alone. */
#include "inspect/grid.h"

static bool has_label(const Rows *rows, const Row *row, LabelId id)
{
    for (Word word = skip_words(rows, row, 0); next_word(rows, row, &word);)
        if (word_id(rows, word) == id)
            return true;
    return false;
}

static size_t index_of_hole(const ReadBoard *read)
{
    return (size_t)(read->board.hole_y * read->board.width + read->board.hole_x);
}

/* Whether the row has the label that the board shows in its missing cell. */
static bool has_hole_label(const Rows *rows, const Row *row, const ReadBoard *read)
{
    if (!read->board.has_hole)
        return false;
    const size_t hole = index_of_hole(read);
    return has_label(rows, row, printed_label(read, hole));
}

/* Whether the row may have the rest of a piece, of which the board has one cell that only looks
 * like the missing one:   1 2
 *                         2 2 7   */
static bool may_finish_hole(const Rows *rows, const Row *row, const ReadBoard *read)
{
    if (!has_hole_label(rows, row, read))
        return false;
    const size_t hole = index_of_hole(read);
    const bool is_blank_or_not_positive = read->ids[hole] <= ID_OF_ZERO;
    const bool is_usual_mark =
        is_blank_or_not_positive || strchr("#X", read->text[read->starts[hole]]);
    return !is_usual_mark;
}

/* Whether the size of the board is sure, so that a line of another length is no part of it. That is
 * so for the wanted size, and for a square. */
static bool has_sure_size(const Reading *reading, const Wanted *wanted)
{
    const ReadBoard *read = &reading->read;
    if (has_given_size(reading, wanted))
        return true;
    if (read->board.width != read->board.height)
        return false;
    if (read->board.width > 2)
        return true;
    /* Any four signs may look like a 2 by 2 board, so it needs numbers and full rows:   A A
     *                                                                                   D A */
    const bool shows_numbers = id_is_number(read->ids[0]) || id_is_number(read->ids[1]);
    const bool has_blank = memchr(read->lengths, 0, read_board_area(read)) != NULL;
    return shows_numbers && !has_blank && reading->ragged_count == 0;
}

/* Whether the row repeats the input, with or without the size:
 *     0 0
 *     # 1 */
static bool is_echo(const Rows *rows, const Row *row)
{
    int32_t numbers[INPUT_NUMBERS] = {0};
    if (row->count < 2 || row->count > INPUT_NUMBERS)
        return false;
    for (size_t index = 0; index < row->count; index++) {
        const LabelId id = word_id(rows, word_at(rows, row, index));
        if (!id_is_number(id))
            return false;
        numbers[index] = (int32_t)id - ID_OF_ZERO;
    }
    if (row->count == 2)
        return repeats_hole(numbers[0], numbers[1], rows->page->wanted);
    return repeats_input(numbers, rows->page->wanted);
}

/* The row just above or just below a table. */
typedef struct {
    bool is_above;
    size_t gap; /* between it and the table */
    const Row *row;
    const Row *beyond; /* the next row away from the table; NULL at the edge of the text */
    const Row *inner;  /* a row of the table that has no prompt, to compare with */
} OuterRow;

static OuterRow row_above(const Rows *rows, const Table *table)
{
    const Row *top = &rows->list[table->top];
    return (OuterRow){.is_above = true,
                      .gap = top->gap,
                      .row = top - 1,
                      .beyond = table->top >= 2 ? top - 2 : NULL,
                      .inner = top + 1};
}

static OuterRow row_below(const Rows *rows, const Table *table)
{
    const Row *bottom = &rows->list[table->bottom];
    return (OuterRow){.is_above = false,
                      .gap = bottom[1].gap,
                      .row = bottom + 1,
                      .beyond = table->bottom + 2 < rows->count ? bottom + 2 : NULL,
                      .inner = bottom};
}

/* A line is a ragged row if it is one cell off, has a piece, and another row lies beyond it:
 *     2 2 3 3
 *     2 1 1     */
static bool is_ragged_row(const Rows *rows, const OuterRow *outer, size_t width)
{
    if (!outer->beyond || outer->beyond->count < width)
        return false;
    if (outer->row->count <= 2 || !within_one(outer->row->count, width))
        return false;
    if (compare_rows(rows, outer->row, 0, outer->inner).pairs == 0)
        return false;
    const size_t prompt = extra_words(outer->beyond, width);
    return compare_rows(rows, outer->beyond, prompt, outer->inner).strange <= 1;
}

/* A line of text may still hold pieces, beside one strange word or after a prompt:
 *     Enter k: 1 1 2
 *     1 2 2          */
static bool text_holds_pieces(const Rows *rows, const OuterRow *outer, size_t width,
                              size_t strange_allowed)
{
    const size_t prompt = outer->is_above ? extra_words(outer->row, width) : 0;
    const Likeness rest = compare_rows(rows, outer->row, prompt, outer->inner);
    if (rest.strange > strange_allowed)
        return false;
    return rest.pairs > 0 || (prompt > 0 && rest.links > 0);
}

/* Whether the row is surely outside: too far away, above a prompt, an echo or a header. */
static bool is_outside_board(const Rows *rows, const Table *table, const OuterRow *outer)
{
    if (outer->gap > table->gap || is_echo(rows, outer->row))
        return true;
    /* A board starts after its prompt:   1 1
     *                                    Size: 0 1 */
    if (outer->is_above && prompt_words(rows, table) > 0)
        return true;
    /* A header of two columns may be a row, unless the rows have numbers too:   0 1
     *                                                                           1 1 */
    const bool may_have_header = cells_across(table) > 2 || table->before > 0;
    return may_have_header && is_header(rows, outer->row, cells_across(table));
}

static bool may_belong(const Rows *rows, const Table *table, OuterRow outer, const Reading *reading)
{
    const ReadBoard *read = &reading->read;
    if (is_outside_board(rows, table, &outer))
        return false;

    const bool is_sure = has_sure_size(reading, rows->page->wanted);
    if (is_sure && outer.row->count != table->width) {
        if (is_ragged_row(rows, &outer, table->width))
            return true;
        const uint64_t nearest_y = outer.is_above ? 0 : read->board.height - 1;
        return !is_size_given(rows) && read->board.hole_y == nearest_y &&
               may_finish_hole(rows, outer.row, read);
    }
    if (!is_text(rows, outer.row, outer.inner))
        return true;

    /* An unsure 2 by 2 board is not alone if a line of text has the label of its piece:
     *     1            (under 1 1)
     *     Done in 1 ms */
    const size_t piece_cell = read->board.hole_x == 0 ? 1 : 0;
    const bool is_tiny = read->board.width == 2 && read->board.height == 2;
    if (is_tiny && !is_sure && has_label(rows, outer.row, read->ids[piece_cell]))
        return true;
    const size_t strange_allowed = has_given_size(reading, rows->page->wanted) ? 0 : 1;
    return text_holds_pieces(rows, &outer, table->width, strange_allowed);
}

/* Whether the `height` rows above `top` have one label all over, but for a mark in each row. */
static bool is_empty_above(const Rows *rows, const Row *top, size_t height)
{
    const size_t marks_allowed = height > 2 ? 1 : 0;
    for (const Row *row = top - height; row < top; row++)
        if (compare_rows(rows, row, 0, top - 1).links + marks_allowed < row->count)
            return false;
    return true;
}

static bool has_mark_above(const Rows *rows, const Row *top, const ReadBoard *read)
{
    for (const Row *row = top - read->board.height; row < top; row++)
        if (has_hole_label(rows, row, read))
            return true;
    return false;
}

/* Whether the table stands straight under other boards of its size, as when a program prints the
 * board before and after its work:   0 X
 *                                    0 0
 *                                    1 X
 *                                    1 1 */
static bool is_stacked(const Rows *rows, const Table *block, const Table *table,
                       const Reading *reading)
{
    const ReadBoard *read = &reading->read;
    const size_t height = table_height(table);
    const size_t header_width = (size_t)larger(3, read->board.width); /* 0 1 may be a row */
    const bool has_header = is_header(rows, &rows->list[block->top], header_width);
    const size_t first = has_header ? block->top + 1 : block->top;
    if (table->top < first + height)
        return false;
    const size_t rows_above = table->top - first;
    const bool needs_hole = read_board_area(read) % PIECE_CELLS == 1;
    if (rows_above % height != 0 || !needs_hole)
        return false;

    if (reading->finding != FOUND_RIGHT)
        return true;
    const Row *top = &rows->list[table->top];
    if (may_finish_hole(rows, top - 1, read))
        return false;
    return has_mark_above(rows, top, read) || is_empty_above(rows, top, height);
}

bool leaves_out_rows(const Rows *rows, const Table *block, const Table *table,
                     const Reading *reading)
{
    const bool goes_on_above =
        table->top > 0 && may_belong(rows, table, row_above(rows, table), reading);
    if (goes_on_above && !is_stacked(rows, block, table, reading))
        return true;
    const bool has_row_below = table->bottom + 1 < rows->count;
    return has_row_below && may_belong(rows, table, row_below(rows, table), reading);
}
