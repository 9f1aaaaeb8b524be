/* Stage 3 of the grid reader: tries a few tables in and around a block. */
#include "inspect/grid.h"

/* Whether a wrong table is plainly meant as a board, and is not a table of other things. */
static bool is_plainly_board(const Rows *rows, const Table *table, const Reading *reading)
{
    const ReadBoard *read = &reading->read;
    const size_t area = read_board_area(read);
    size_t touching = 0;
    size_t ragged = 0;
    size_t long_words = 0;
    for (size_t cell = 0; cell < area; cell++) {
        touching += equal_neighbours(read, cell) > 0 ||
                    (read->ids[cell] == NO_ID && read->lengths[cell] > 0);
        long_words += read->ids[cell] >= FIRST_WORD_ID && read->lengths[cell] > 3 &&
                      !tf_cell_is_covered(read->cells[cell]);
    }
    for (size_t row = table->top + 1; row <= table->bottom; row++)
        ragged += rows->list[row].count != table->width;
    const TfBoard *board = &read->board;
    const Wanted *wanted = rows->page->wanted;
    if (4 * long_words > area)
        return false;
    if (wanted->width > 0 && has_wanted_size(reading, wanted))
        return rows->cut == AT_PUNCTUATION || 2 * touching > area;
    if (2 * ragged > board->height)
        return false;
    if (wanted->width > 0 && board->width - wanted->width + 1 <= 2 &&
        board->height - wanted->height + 1 <= 2 && 2 * touching > area)
        return true;
    if (tf_board_k(&(TfBoard){board->width, board->height, true, 0, 0}) >= 2 &&
        4 * ragged <= board->height)
        return (rows->cut == AT_PUNCTUATION ? 4 : 2) * touching >= area;
    return smaller(board->width, board->height) > 2 && reading->fit >= 0.5 && 2 * touching > area;
}

/* Of two wrong readings, prefer the wanted size, then a square, and then the better fit. A whole
 * square that is wrong also settles any doubt about a part of it. */
double merit(const Reading *reading, const Wanted *wanted)
{
    static const double least[] = {[FOUND_NOTHING] = 0, [FOUND_DOUBT] = 4, [FOUND_RIGHT] = 20};
    const TfBoard *board = &reading->read.board;
    if (reading->finding != FOUND_WRONG)
        return least[reading->finding] +
               (reading->finding == FOUND_RIGHT && has_wanted_size(reading, wanted));
    const int square = board->width != board->height ? 0 : reading->ragged_count > 0 ? 1 : 4;
    return 1 + reading->fit + square + 8 * (wanted->width > 0 && has_wanted_size(reading, wanted));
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
    const bool leaves_out = leaves_out_rows(rows, block, table, &reading);
    if (leaves_out && reading.finding == FOUND_RIGHT && wanted->width == 0) {
        reading.finding = FOUND_DOUBT;
        reading.doubt = "these lines are a right tiling, but a line beside them may be a part of "
                        "the board: give the size with -k or --size";
    } else if (leaves_out ||
               (reading.finding == FOUND_WRONG && !is_plainly_board(rows, table, &reading))) {
        reading.finding = FOUND_NOTHING;
    }
    keep_reading(best, &reading, merit(&reading, wanted) > merit(best, wanted));
    return true;
}

static bool is_settled(const Reading *best, const Rows *rows)
{
    return best->finding == FOUND_RIGHT && has_wanted_size(best, rows->page->wanted);
}

/* Tries the block with and without the rows at its two ends, and as the last of several boards. */
static bool try_ends(Reading *best, const Rows *rows, const Table *block)
{
    const Row *list = rows->list;
    const size_t width = block->width - block->before - block->after;
    const size_t height =
        rows->page->wanted->width == width ? (size_t)rows->page->wanted->height : width;
    const size_t bottoms[] = {block->bottom, block->bottom + 1, block->bottom - 1};
    for (size_t end = 0; end < COUNT_OF(bottoms); end++) {
        const size_t bottom = bottoms[end];
        const size_t tops[] = {block->top - 1, block->top, bottom + 1 - height, block->top + 1};
        if (bottom >= rows->count || (bottom > block->bottom && (list[bottom].gap > block->gap &&
                                                                 block->top < block->bottom)))
            continue;
        if (bottom > block->bottom &&
            (list[bottom].count > block->width + 1 ||
             compare_rows(rows, list + bottom, 0, list + block->bottom).strange > 1))
            continue;
        for (size_t start = 0; start < COUNT_OF(tops) && !is_settled(best, rows); start++) {
            Table table = *block;
            table.top = tops[start];
            table.bottom = bottom;
            const bool has_usual_height = table.top == tops[2];
            if (table.top >= bottom || (start == 2 && tops[1] + 1 - table.top <= 2))
                continue;
            /* Only the usual height may reach far above the block, over rows of the same width. */
            size_t row = (size_t)smaller(block->top, bottom);
            while (row > table.top + 1 && list[row - 1].count == block->width)
                row--;
            if (row > table.top + 1 ||
                (!has_usual_height && table.top < block->top && list[block->top].gap > block->gap))
                continue;
            const size_t prompt = prompt_words(rows, &table);
            if (table.top < block->top &&
                (list[table.top].count + 1 < block->width ||
                 compare_rows(rows, list + table.top, prompt, list + table.top + 1).strange >
                     (rows->cut < INTO_CHARACTERS ? 1 : block->width / 2)))
                continue;
            if (!try_table(best, rows, block, &table))
                return false;
        }
    }
    return true;
}

/* Reads a whole board from one row: the longest run of words there that may be labels. */
static bool try_one_line(Reading *best, const Rows *rows, const Row *row)
{
    const Wanted *wanted = rows->page->wanted;
    size_t first = 0;
    size_t count = 0;
    size_t run = 0;
    size_t index = 0;
    for (Word word = before_word(rows, row, 0); next_word(rows, row, &word); index++) {
        const bool is_label = word.length <= 2 ? word.length > 0 && !ends_prompt(rows, word)
                                               : word_id(rows, word) < FIRST_WORD_ID;
        run = is_label ? run + 1 : 0;
        first = run > count ? index + 1 - run : first;
        count = (size_t)larger(count, run);
    }
    size_t side = 0;
    while ((side + 1) * (side + 1) <= count)
        side++;
    const bool is_wanted = wanted->width > 0 && wanted->width * wanted->height == count;
    const bool is_alone = rows->count == 1 && count == row->count && rows->cut == AT_PUNCTUATION;
    if (!(is_wanted && (count > 4 || rows->cut == AT_PUNCTUATION)) &&
        (side * side != count || side < (is_alone ? 2 : 4) || count > MOST_READ_CELLS))
        return true;
    Reading reading = {.start = row->start, .end = row->end};
    if (!read_board_open(&reading.read, is_wanted ? wanted->width : side,
                         is_wanted ? wanted->height : side, rows->page->text, rows->page->error))
        return false;
    Word word = before_word(rows, row, first);
    for (size_t cell = 0; cell < count && next_word(rows, row, &word); cell++)
        set_label(&reading.read, cell, word);
    judge_labels(&reading, wanted);
    keep_reading(best, &reading,
                 reading.finding == FOUND_RIGHT ||
                     (best->finding == FOUND_NOTHING && reading.fit > 0.6));
    return true;
}

bool read_block(Reading *reading, const Rows *rows, Table block)
{
    const Row *last = rows->list + block.bottom;
    /* One wide row is the start of a board only if it shares a label with a row beside it. */
    bool is_table = block.top < block.bottom || block.width == 2;
    if (!is_table && block.top > 0)
        is_table =
            compare_rows(rows, last - 1,
                         last[-1].count > last->count ? last[-1].count - last->count : 0, last)
                    .links +
                compare_rows(rows, last, 0, last).pairs >
            0;
    if (!is_table && block.bottom + 1 < rows->count)
        is_table = compare_rows(rows, last + 1, 0, last).links > 0;
    is_table = is_table && block.width > 1;
    if (is_table && !try_ends(reading, rows, &block))
        return false;
    if (is_table && !is_settled(reading, rows)) {
        block.before = margin_width(rows, &block, false);
        block.after = margin_width(rows, &block, true);
        /* Any two lines of text may have four words in the right places. */
        const size_t margins = block.before + block.after;
        const bool is_chance = block.width - margins == 2 && rows->page->wanted->width == 0 &&
                               (margins > 2 || rows->cut != AT_PUNCTUATION);
        if (margins > 0 && !is_chance && !try_ends(reading, rows, &block))
            return false;
    }
    const bool may_be_line = table_height(&block) <= 2 || reading->finding == FOUND_NOTHING;
    return reading->finding == FOUND_RIGHT || !may_be_line || rows->cut == INTO_COLUMNS ||
           try_one_line(reading, rows, last);
}
