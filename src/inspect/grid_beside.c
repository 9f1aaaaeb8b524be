/* Asks whether a line above or below a table may be a part of its board. */
#include "inspect/grid.h"

/* Whether the row repeats the wanted missing cell, as a program does that shows its input. */
static bool is_echo(const Rows *rows, const Row *row)
{
    const Wanted *wanted = rows->page->wanted;
    const uint64_t first = word_id(rows, before_word(rows, row, 1)) - (uint64_t)ID_OF_ZERO;
    const uint64_t second = word_id(rows, before_word(rows, row, 2)) - (uint64_t)ID_OF_ZERO;
    return wanted->has_hole && row->count == 2 &&
           ((first == wanted->hole_x && second == wanted->hole_y) ||
            (first == wanted->hole_y && second == wanted->hole_x));
}

static bool has_label(const Rows *rows, const Row *row, LabelId id)
{
    for (Word word = before_word(rows, row, 0); next_word(rows, row, &word);)
        if (word_id(rows, word) == id)
            return true;
    return false;
}

/* Whether the row has the label that the board shows in its missing cell. */
static bool has_hole_label(const Rows *rows, const Row *row, const ReadBoard *read)
{
    const size_t cell = (size_t)(read->board.hole_y * read->board.width + read->board.hole_x);
    return read->board.has_hole &&
           has_label(rows, row, label_id(read->text + read->starts[cell], read->lengths[cell]));
}

/* Whether the row may have the rest of a piece, of which the board has one cell that only looks
 * like the missing one. The usual marks for a missing cell are no such label. */
static bool may_finish_hole(const Rows *rows, const Row *row, const ReadBoard *read)
{
    const size_t cell = (size_t)(read->board.hole_y * read->board.width + read->board.hole_x);
    return read->ids[cell] > ID_OF_ZERO && !strchr("#X", read->text[read->starts[cell]]) &&
           has_hole_label(rows, row, read);
}

/* Whether the size of the board is sure, so that a line of another length is no part of it. That is
 * so for the wanted size, and for a square. But any four signs may look like a 2 by 2 board. */
static bool has_sure_size(const Reading *reading, const Wanted *wanted)
{
    const ReadBoard *read = &reading->read;
    if (wanted->width > 0 && has_wanted_size(reading, wanted))
        return true;
    const bool has_numbers = id_is_number(read->ids[0]) + id_is_number(read->ids[1]) > 0 &&
                             reading->ragged_count == 0 &&
                             !memchr(read->lengths, 0, read_board_area(read));
    return read->board.width == read->board.height && (read->board.width > 2 || has_numbers);
}

/* Whether a row just above or below the table may be a part of its board. */
static bool may_belong(const Rows *rows, const Table *table, const Row *row, const Reading *reading)
{
    const Wanted *wanted = rows->page->wanted;
    const TfBoard *board = &reading->read.board;
    const bool is_above = row < rows->list + table->top;
    const Row *inner = rows->list + (is_above ? table->top + 1 : table->bottom);
    if ((is_above ? row[1].gap : row->gap) > table->gap ||
        (is_above && (prompt_words(rows, table) > 0 || is_echo(rows, row))))
        return false;
    if (is_header(rows, row, (size_t)board->width) && (board->width > 2 || table->before > 0))
        return false;
    if (row->count != table->width && has_sure_size(reading, wanted)) {
        /* It is still a row if it is one cell off, has a piece, and more rows follow it. */
        const size_t beyond = (size_t)(row - rows->list) + (is_above ? SIZE_MAX : 1);
        const bool is_inside =
            beyond < rows->count && rows->list[beyond].count >= table->width && row->count > 2 &&
            row->count + 1 - table->width <= 2 && compare_rows(rows, row, 0, inner).pairs > 0 &&
            compare_rows(rows, rows->list + beyond, rows->list[beyond].count - table->width, inner)
                    .strange <= 1;
        return is_inside ||
               (wanted->width == 0 && board->hole_y == (is_above ? 0 : board->height - 1) &&
                may_finish_hole(rows, row, &reading->read));
    }
    const LabelId piece = reading->read.ids[board->hole_x == 0];
    if (!is_text(rows, row, 0, inner) || (board->width == 2 && !has_sure_size(reading, wanted) &&
                                          board->height == 2 && has_label(rows, row, piece)))
        return true;
    /* A line with one strange word may still hold pieces, and so may the end of a prompt's line. */
    const size_t prompt = is_above && row->count > table->width ? row->count - table->width : 0;
    const Likeness rest = compare_rows(rows, row, prompt, inner);
    return rest.strange <= 1 && rest.links + rest.pairs > 0 && (prompt > 0 || rest.pairs > 0);
}

/* Whether the table stands straight under another board of its size: one with the same mark for the
 * missing cell, or an empty one. */
static bool is_stacked(const Rows *rows, const Table *block, const Table *table,
                       const Reading *reading)
{
    const size_t height = table_height(table);
    const Row *top = rows->list + table->top;
    const size_t first = block->top + is_header(rows, rows->list + block->top,
                                                (size_t)larger(3, reading->read.board.width));
    if (table->top < first + height || (table->top - first) % height != 0 ||
        read_board_area(&reading->read) % PIECE_CELLS != 1)
        return false;
    if (reading->finding != FOUND_RIGHT)
        return height > 2 || table->top == first + height || rows->page->wanted->width > 0;
    bool has_mark = false;
    bool is_empty = true;
    for (const Row *row = top - height; row < top; row++) {
        has_mark = has_mark || has_hole_label(rows, row, &reading->read);
        is_empty =
            is_empty && compare_rows(rows, row, 0, top - 1).links + (height > 2) >= row->count;
    }
    return (has_mark || is_empty) && !may_finish_hole(rows, top - 1, &reading->read);
}

bool leaves_out_rows(const Rows *rows, const Table *block, const Table *table,
                     const Reading *reading)
{
    const Row *list = rows->list;
    return (table->top > 0 && may_belong(rows, table, list + table->top - 1, reading) &&
            !is_stacked(rows, block, table, reading)) ||
           (table->bottom + 1 < rows->count &&
            may_belong(rows, table, list + table->bottom + 1, reading));
}
