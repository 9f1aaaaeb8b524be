/* Stage 3 of the grid reader: tries a few tables in and around a block, and keeps the best. */
#include "inspect/grid.h"

/* ---- Judging one table ---- */

enum { LONG_WORD = 4 }; /* bytes */

/* What shows whether a wrong table is meant as a board. */
typedef struct {
    size_t touching;   /* cells with a neighbour of their label, or with a mark such as a dot */
    size_t long_words; /* cells that hold a long word and are in no piece */
    size_t ragged;     /* rows; not the first, which may have a prompt */
} BoardSigns;

static BoardSigns count_board_signs(const Rows *rows, const Table *table, const ReadBoard *read)
{
    BoardSigns signs = {0, 0, 0};
    for (size_t cell = 0; cell < read_board_area(read); cell++) {
        const bool is_empty_mark = read->ids[cell] == NO_ID && read->lengths[cell] > 0;
        if (is_empty_mark || equal_neighbours(read, cell) > 0)
            signs.touching++;
        const bool is_long = read->ids[cell] >= FIRST_WORD_ID && read->lengths[cell] >= LONG_WORD;
        if (is_long && !tf_cell_is_covered(read->cells[cell]))
            signs.long_words++;
    }
    for (size_t row = table->top + 1; row <= table->bottom; row++)
        if (rows->list[row].count != table->width)
            signs.ragged++;
    return signs;
}

/* Whether a wrong table is plainly meant as a board, and is not a table of other things. The more
 * its size is that of a board, the less its labels need to show. */
static bool is_plainly_board(const Rows *rows, const Table *table, const Reading *reading)
{
    const Wanted *wanted = rows->page->wanted;
    const uint64_t width = reading->read.board.width;
    const uint64_t height = reading->read.board.height;
    const size_t area = read_board_area(&reading->read);
    const BoardSigns signs = count_board_signs(rows, table, &reading->read);
    const bool is_usual_cut = rows->cut == AT_PUNCTUATION;
    const bool most_touch = 2 * signs.touching > area;

    /* Remarks are not boards:   Row: 1
     *                           Col: 1 */
    if (4 * signs.long_words > area)
        return false;
    /* At the given size, even these are a board:   1 2
     *                                              3 4 */
    if (has_given_size(reading, wanted))
        return is_usual_cut || most_touch;

    /* It may have one row or column too many or too few, as for -k 1:   1 0
     *                                                                   1 1
     *                                                                   2 2 */
    const bool is_near_given = is_size_given(rows) && at_most_one_apart(width, wanted->width) &&
                               at_most_one_apart(height, wanted->height);
    if (is_near_given && most_touch)
        return true;

    /* Its side is 4, 8, 16 and so on. Then a quarter of its cells must touch, or half of them
     * in an unusual cut:   1 1 2 3
     *                      8 9 9 2 */
    const TfBoard holed = {.width = width, .height = height, .has_hole = true};
    if (tf_board_k(&holed) >= 2 && 4 * signs.ragged <= height)
        return is_usual_cut ? 4 * signs.touching >= area : 2 * signs.touching >= area;
    return smaller(width, height) > 2 && reading->fit >= 0.5 && most_touch;
}

/* A wrong reading also earns its fit, which is from 0 to 1. So a whole square that is wrong beats a
 * doubt about a part of it, and any right reading beats any wrong one. */
enum {
    MERIT_OF_WRONG = 1,
    MERIT_OF_DOUBT = 4,
    MERIT_OF_RIGHT = 20,
    RIGHT_SIZE_BONUS = 1,
    RAGGED_SQUARE_BONUS = 1, /* this and the next two are for a wrong reading */
    WHOLE_SQUARE_BONUS = 4,
    GIVEN_SIZE_BONUS = 8
};

double merit(const Reading *reading, const Wanted *wanted)
{
    if (reading->finding == FOUND_NOTHING)
        return 0;
    if (reading->finding == FOUND_DOUBT)
        return MERIT_OF_DOUBT;
    if (reading->finding == FOUND_RIGHT)
        return MERIT_OF_RIGHT + (has_wanted_size(reading, wanted) ? RIGHT_SIZE_BONUS : 0);

    double sum = MERIT_OF_WRONG + reading->fit;
    if (reading->read.board.width == reading->read.board.height)
        sum += reading->ragged_count > 0 ? RAGGED_SQUARE_BONUS : WHOLE_SQUARE_BONUS;
    if (has_given_size(reading, wanted))
        sum += GIVEN_SIZE_BONUS;
    return sum;
}

static bool try_table(Reading *best, const Rows *rows, const Table *block, const Table *table)
{
    const Wanted *wanted = rows->page->wanted;
    Reading reading = {.finding = FOUND_DOUBT,
                       .fit = 1,
                       .start = rows->list[table->top].start,
                       .end = rows->list[table->bottom].end};
    if (!read_board_fits(table->width, table_height(table))) {
        reading.doubt = "the board is too large to inspect: the limit is 2^22 (4194304) cells";
        keep_reading(best, &reading, best->finding == FOUND_NOTHING);
        return true;
    }
    if (!load_table(&reading, rows, table))
        return false;

    if (leaves_out_rows(rows, block, table, &reading)) {
        if (reading.finding == FOUND_RIGHT && !is_size_given(rows)) {
            reading.finding = FOUND_DOUBT;
            reading.doubt = "these lines are a right tiling, but a line beside them may be a part "
                            "of the board: give the size with -k or --size";
        } else {
            reading.finding = FOUND_NOTHING;
        }
    } else if (reading.finding == FOUND_WRONG && !is_plainly_board(rows, table, &reading)) {
        reading.finding = FOUND_NOTHING;
    }
    keep_reading(best, &reading, merit(&reading, wanted) > merit(best, wanted));
    return true;
}

/* ---- Choosing the first and the last row ---- */

static bool is_settled(const Reading *best, const Rows *rows)
{
    return best->finding == FOUND_RIGHT && has_wanted_size(best, rows->page->wanted);
}

/* The height of the wanted board if the block has its width, or else that of a square. */
static size_t usual_height(const Rows *rows, const Table *block)
{
    const Wanted *wanted = rows->page->wanted;
    const size_t width = cells_across(block);
    return wanted->width == width ? (size_t)wanted->height : width;
}

/* Whether a table that starts above its block may do so. Its first row may have a prompt, or lack
 * a cell:   Enter k: 2 2 3 3
 *           2 0 1 3          */
static bool may_start_above(const Rows *rows, const Table *block, const Table *table)
{
    const Row *list = rows->list;
    for (size_t row = table->top + 1; row < block->top && row < table->bottom; row++)
        if (list[row].count != block->width)
            return false;
    /* Only the usual height may reach over a rule or an empty line:   1 1 2 2
     *                                                                 +--+--+
     *                                                                 put 1 at 2 */
    const bool has_gap = list[block->top].gap > block->gap;
    if (has_gap && table_height(table) != usual_height(rows, block))
        return false;

    const Row *top = &list[table->top];
    if (top->count + 1 < block->width)
        return false;
    const size_t strange_allowed = has_separators(rows) ? 1 : block->width / 2;
    return compare_rows(rows, top, prompt_words(rows, table), top + 1).strange <= strange_allowed;
}

/* Whether the row under the block may be its last, with another length:   4 1 1 5
 *                                                                         4 4 5   */
static bool may_end_below(const Rows *rows, const Table *block)
{
    if (block->bottom + 1 >= rows->count)
        return false;
    const Row *below = &rows->list[block->bottom + 1];
    if (table_height(block) > 1 && below->gap > block->gap)
        return false;
    return below->count <= block->width + 1 && compare_rows(rows, below, 0, below - 1).strange <= 1;
}

/* Tries the tables that end at `bottom`. They start one row above the block, at its top, at the
 * usual height (for the last of several boards), and one row into it (under a header). */
static bool try_tops(Reading *best, const Rows *rows, const Table *block, size_t bottom)
{
    size_t tops[4];
    size_t count = 0;
    if (block->top > 0)
        tops[count++] = block->top - 1;
    tops[count++] = block->top;
    const size_t height = usual_height(rows, block);
    if (height <= bottom + 1 && !at_most_one_apart(bottom + 1 - height, block->top))
        tops[count++] = bottom + 1 - height;
    tops[count++] = block->top + 1;

    for (size_t index = 0; index < count && !is_settled(best, rows); index++) {
        Table table = *block;
        table.top = tops[index];
        table.bottom = bottom;
        if (table.top >= bottom)
            continue;
        if (table.top < block->top && !may_start_above(rows, block, &table))
            continue;
        if (!try_table(best, rows, block, &table))
            return false;
    }
    return true;
}

/* Tries the block as it ends, then with the row below it, and then without its last row,
 * which may be a remark:   1    1
 *                          hole 1 */
static bool try_ends(Reading *best, const Rows *rows, const Table *block)
{
    if (!try_tops(best, rows, block, block->bottom))
        return false;
    if (may_end_below(rows, block) && !try_tops(best, rows, block, block->bottom + 1))
        return false;
    return block->bottom == 0 || try_tops(best, rows, block, block->bottom - 1);
}

static bool try_without_margins(Reading *best, const Rows *rows, const Table *block)
{
    Table inner = *block;
    find_margins(rows, &inner);
    const size_t margins = inner.before + inner.after;
    if (margins == 0)
        return true;
    /* Two lines of text may hold a 2 by 2 board by chance:   put 1 at 2 2
     *                                                        put 2 at 2 1 */
    const bool is_tiny = cells_across(&inner) == 2 && !is_size_given(rows);
    if (is_tiny && (margins > 2 || rows->cut != AT_PUNCTUATION))
        return true;
    return try_ends(best, rows, &inner);
}

/* ---- The block ---- */

/* One wide row is a part of a table only if it shows a piece, alone or with a row beside it.
 * This last line shows none:   1    2  2
 *                              time 12 ms */
static bool may_be_table(const Rows *rows, const Table *block)
{
    if (block->width < 2)
        return false;
    if (table_height(block) > 1 || block->width == 2)
        return true;
    const Row *row = &rows->list[block->bottom];
    if (block->top > 0) {
        const size_t prompt = extra_words(row - 1, row->count);
        if (compare_rows(rows, row - 1, prompt, row).links > 0)
            return true;
        if (compare_rows(rows, row, 0, row).pairs > 0)
            return true;
    }
    return block->bottom + 1 < rows->count && compare_rows(rows, row + 1, 0, row).links > 0;
}

bool read_block(Reading *best, const Rows *rows, const Table *block)
{
    if (may_be_table(rows, block)) {
        if (!try_ends(best, rows, block))
            return false;
        if (!is_settled(best, rows) && !try_without_margins(best, rows, block))
            return false;
    }
    if (best->finding == FOUND_RIGHT || rows->cut == INTO_COLUMNS)
        return true;
    if (best->finding != FOUND_NOTHING && table_height(block) > 2)
        return true;
    return try_one_line(best, rows, &rows->list[block->bottom]);
}
