/* Stage 3 of the grid reader: tries a few tables in and around a block, and keeps the best. */
#include "inspect/grid.h"

/* ---- Judging one table ---- */

/* A wrong reading also earns its fit, which is from 0 to 1. So a whole square that is wrong beats a
 * doubt about a part of it, and a right reading beats both. The given size comes before all that.
 */
enum {
    MERIT_OF_WRONG = 1,
    MERIT_OF_DOUBT = 4,
    MERIT_OF_RIGHT = 20,
    RAGGED_SQUARE_BONUS = 1, /* the bonuses are for a wrong reading */
    WHOLE_SQUARE_BONUS = 4,
    GIVEN_HEIGHT_BONUS = 5,
    MERIT_OF_STANDING = 100
};

double merit(const Reading *reading, const Wanted *wanted)
{
    if (reading->finding == FOUND_NOTHING)
        return 0;
    double sum = MERIT_OF_STANDING * (double)standing_of(reading, wanted);
    if (reading->finding == FOUND_DOUBT)
        return sum + MERIT_OF_DOUBT;
    if (reading->finding == FOUND_RIGHT)
        return sum + MERIT_OF_RIGHT;

    sum += MERIT_OF_WRONG + reading->fit;
    const TfBoard *board = &reading->read.board;
    /* Rows that are all too short are not one row fewer:   Size? 2 2 3      with -k 2
     *                                                      2 0 1          and two more rows */
    if (board->height == wanted->height && reading->ragged_count == 0)
        sum += GIVEN_HEIGHT_BONUS;
    if (board->width == board->height)
        sum += reading->ragged_count > 0 ? RAGGED_SQUARE_BONUS : WHOLE_SQUARE_BONUS;
    return sum;
}

static bool try_table(Reading *best, const Rows *rows, const Table *block, const Table *table)
{
    const Wanted *wanted = rows->page->wanted;
    Reading reading = {.finding = FOUND_DOUBT,
                       .fit = 1,
                       .has_unusual_cut = rows->cut != AT_PUNCTUATION,
                       .start = rows->list[table->top].start,
                       .end = rows->list[table->bottom].end};
    if (!read_board_fits(table->width, table_height(table))) {
        reading.doubt = "the board is too large to inspect: the limit is 2^22 (4194304) cells";
        keep_reading(best, &reading, best->finding == FOUND_NOTHING);
        return true;
    }
    if (!load_table(&reading, rows, table))
        return false;

    const bool is_part = leaves_out_rows(rows, block, table, &reading);
    const bool may_ask_for_size = reading.finding == FOUND_RIGHT && !is_size_given(rows);
    if (is_part && !may_ask_for_size)
        reading.finding = FOUND_NOTHING;
    weigh_evidence(&reading, rows->page);
    if (is_part && reading.finding == FOUND_RIGHT) {
        reading.finding = FOUND_DOUBT;
        reading.doubt = "these lines are a right tiling, but a line beside them may be a part of "
                        "the board: give the size with -k or --size";
    }
    keep_reading(best, &reading, merit(&reading, wanted) > merit(best, wanted));
    return true;
}

/* ---- Choosing the first and the last row ---- */

static bool is_settled(const Reading *best, const Rows *rows)
{
    return reading_passes(best, rows->page->wanted);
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
    if (height <= bottom + 1 && !within_one(bottom + 1 - height, block->top))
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
