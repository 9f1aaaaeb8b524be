/* Reads a board that is printed as a grid of labels. There are three steps.
 *
 * 1. Cut each line into words. There are four ways to cut, and each is a reader of its own.
 * 2. Find a block: the last rows that have the same count of words and stand together.
 * 3. Try a few fixed readings of the block, such as with a prompt before its first row or without
 *    its row numbers. The rules judge each one.
 *
 * Steps 1 and 2 never ask whether a tiling is right. A reading counts only if it leaves out no line
 * that may belong to it, so a damaged board never passes as a smaller one. */
#include "inspect/grid.h"

/* Finds the last board, or the last one of the wanted size. */
bool read_blocks(Reading *best, const Page *page, WordCut cut, size_t column_width)
{
    Rows rows = {page, cut, column_width, allocate((page->count + 1) * sizeof(Row), page->error),
                 0};
    bool is_ok = rows.list != NULL;
    if (is_ok)
        list_rows(&rows);
    Table last_table = {0};
    for (size_t end = rows.count, tried = 0; is_ok && end > 0 && tried < BLOCKS_TRIED; tried++) {
        const Table block = find_block(&rows, end - 1);
        Reading reading = {.finding = FOUND_NOTHING};
        is_ok = read_block(&reading, &rows, block);
        const TfBoard board = reading.read.board;
        const bool is_last =
            reading.finding != FOUND_NOTHING && has_wanted_size(&reading, page->wanted);
        const bool has_twin =
            last_table.width == board.width && table_height(&last_table) == board.height;
        if (reading.finding == FOUND_RIGHT && has_twin) {
            reading.finding = FOUND_DOUBT;
            reading.doubt = "these lines are a right tiling, but a later table of their size is "
                            "none: inspect one of them alone";
        } else if (reading.finding == FOUND_WRONG &&
                   reading.fit * (double)(board.width * board.height) < 2 &&
                   reading.read.faulty_count < PIECE_CELLS &&
                   rows.count - end >= larger(board.height, 4)) {
            reading.finding = FOUND_DOUBT;
            reading.doubt = "these lines are an empty board, and no board can be read in what "
                            "follows: use check with a format";
        }
        if (reading.finding == FOUND_NOTHING && block.top < block.bottom && last_table.width == 0)
            last_table = block;
        keep_reading(best, &reading, is_last || best->finding == FOUND_NOTHING);
        end = is_last ? 0 : block.top;
    }
    release(rows.list);
    return is_ok;
}

bool read_grid(Reading *reading, const Page *page)
{
    /* Only here are brackets punctuation, so only here can they end a row. */
    Page rows = *page;
    const size_t start = page->lines[0].start;
    const size_t end = page->lines[page->count - 1].end;
    if (!memchr(page->text + start, '[', end - start) &&
        !memchr(page->text + start, '(', end - start) &&
        !memchr(page->text + start, '{', end - start))
        return read_blocks(reading, page, AT_PUNCTUATION, 0);
    const bool is_ok =
        cut_into_lines(&rows, start, end, true) && read_blocks(reading, &rows, AT_PUNCTUATION, 0);
    release(rows.lines);
    return is_ok;
}

bool read_symbols(Reading *reading, const Page *page)
{
    return read_blocks(reading, page, AT_BLANKS, 0);
}

bool read_tight_grid(Reading *reading, const Page *page)
{
    return read_blocks(reading, page, INTO_CHARACTERS, 0);
}
