/* The readers of a grid of labels. Each tries the blocks of the text, from the last to the first.
 * grid.h explains the stages. */
#include "inspect/grid.h"

enum {
    BLOCKS_TRIED = 1 << 13, /* from the end of the text; a file that is no text has very many */
    LEAST_UNREAD_ROWS = 4
};

/* A right board is not the answer if a later table of its size cannot be read as a board:
 *     1 X        and later        7 8
 *     1 1                         9 5 */
static void doubt_earlier_board(Reading *reading, const Table *unread)
{
    const TfBoard *board = &reading->read.board;
    if (reading->finding != FOUND_RIGHT)
        return;
    if (unread->width != board->width || table_height(unread) != board->height)
        return;
    reading->finding = FOUND_DOUBT;
    reading->doubt = "these lines are a right tiling, but a later table of their size is none: "
                     "inspect one of them alone";
}

/* A program may show the empty board, and then its answer in a layout that no reader knows:
 *     0 0
 *     0 X        and then enough lines to hold that answer */
static void doubt_empty_board(Reading *reading, size_t rows_after)
{
    const ReadBoard *read = &reading->read;
    if (reading->finding != FOUND_WRONG)
        return;
    const double good_cells = reading->fit * (double)read_board_area(read);
    const bool is_empty = good_cells < 2 && read->faulty_count < PIECE_CELLS;
    if (!is_empty || rows_after < larger(read->board.height, LEAST_UNREAD_ROWS))
        return;
    reading->finding = FOUND_DOUBT;
    reading->doubt = "these lines are an empty board, and no board can be read in what follows: "
                     "use check with a format";
}

static bool read_last_block(Reading *best, const Rows *rows)
{
    const Wanted *wanted = rows->page->wanted;
    Table unread = {.width = 0}; /* the last table that is no board; its width is 0 if none */
    size_t end = rows->count;
    for (size_t tried = 0; end > 0 && tried < BLOCKS_TRIED; tried++) {
        const Table block = find_block(rows, end - 1);
        Reading reading = {.finding = FOUND_NOTHING};
        if (!read_block(&reading, rows, &block)) {
            reading_close(&reading);
            return false;
        }
        if (!is_size_given(rows))
            doubt_earlier_board(&reading, &unread);
        doubt_empty_board(&reading, rows->count - end);

        const bool is_found = reading.finding != FOUND_NOTHING;
        /* With a size given, an earlier board may be a better answer. */
        const bool is_better = standing_of(&reading, wanted) > standing_of(best, wanted);
        keep_reading(best, &reading, is_better || best->finding == FOUND_NOTHING);
        if (is_size_given(rows) ? standing_of(best, wanted) == WANTED_ANSWER : is_found)
            break;
        if (!is_found && table_height(&block) > 1 && unread.width == 0)
            unread = block;
        end = block.top;
    }
    return true;
}

bool read_blocks(Reading *best, const Page *page, WordCut cut, size_t column_width)
{
    Rows rows = {.page = page, .cut = cut, .column_width = column_width};
    rows.list = allocate((page->count + 1) * sizeof *rows.list, page->error);
    if (!rows.list)
        return false;
    list_rows(&rows);
    const bool is_ok = read_last_block(best, &rows);
    release(rows.list);
    return is_ok;
}

static bool has_opening_bracket(const char *text, size_t length)
{
    return memchr(text, '[', length) || memchr(text, '(', length) || memchr(text, '{', length);
}

bool read_grid(Reading *reading, const Page *page)
{
    const size_t start = page->lines[0].start;
    const size_t end = page->lines[page->count - 1].end;
    if (!has_opening_bracket(page->text + start, end - start))
        return read_blocks(reading, page, AT_PUNCTUATION, 0);

    /* Only here are brackets punctuation, so only here can they end a row: [[1, 1], [1, 0]] */
    Page lists = *page;
    const bool is_ok =
        cut_into_lines(&lists, start, end, true) && read_blocks(reading, &lists, AT_PUNCTUATION, 0);
    release(lists.lines);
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
