/* Stage 4 of the grid reader: numbers that touch, in columns of one width, as from printf("%2d").
 *      9 91010
 *      9 8 810 */
#include "inspect/grid.h"

enum {
    NARROWEST_COLUMN = 2,
    WIDEST_COLUMN = 5,
    LEAST_COLUMN_CELLS = 16, /* of a board whose size is not given */
    MOST_OTHER_SIGNS = 2,    /* in a line of numbers, such as a minus or the missing cell's mark */
    /* Numbers that overflow their columns are told by these. */
    LEAST_OVERFLOW_DIGITS = 5,
    LEAST_OVERFLOW_LINES = 7,
    LEAST_LENGTH_CHANGES = 3
};

/* The longest run of digits in a line that has little else than digits and blanks, or 0. */
static size_t longest_number(const Page *page, size_t index)
{
    const Line line = page->lines[index];
    size_t longest = 0;
    size_t run = 0;
    size_t others = 0;
    for (size_t at = line.start; at < line.end; at++) {
        run = is_digit(page->text[at]) ? run + 1 : 0;
        longest = (size_t)larger(longest, run);
        if (run == 0 && page->text[at] != ' ')
            others++;
    }
    return others <= MOST_OTHER_SIGNS ? longest : 0;
}

static bool numbers_may_touch(const Page *page)
{
    for (size_t index = 0; index < page->count; index++)
        if (longest_number(page, index) > NARROWEST_COLUMN)
            return true;
    return false;
}

/* Numbers that are wider than their columns make long runs of digits, in lines whose lengths
 * differ. Nobody can tell where such numbers end:   9999100100
 *                                                   999898100  */
static bool lines_overflow(const Page *page, size_t start, size_t end)
{
    const size_t height = end - start;
    const size_t most_digits = digit_count(height * height) + 2; /* with two digits to spare */
    size_t long_runs = 0;
    size_t changes = 0;
    for (size_t index = start; index < end; index++) {
        const Line *line = &page->lines[index];
        if (longest_number(page, index) > most_digits)
            long_runs++;
        if (index > start && line->end - line->start != line[-1].end - line[-1].start)
            changes++;
    }
    return height >= LEAST_OVERFLOW_LINES && 2 * long_runs >= height &&
           changes >= LEAST_LENGTH_CHANGES;
}

/* Looks at the last lines of numbers that end in a long run of digits. */
static void find_overflow(Reading *best, const Page *page)
{
    size_t end = page->count;
    while (end > 0 && longest_number(page, end - 1) < LEAST_OVERFLOW_DIGITS)
        end--;
    size_t start = end;
    while (start > 0 && longest_number(page, start - 1) > 0)
        start--;
    if (!lines_overflow(page, start, end))
        return;

    Reading overflow = {.finding = FOUND_DOUBT,
                        .doubt = "the numbers run together, since some are wider than their "
                                 "columns: print a space after each",
                        .start = page->lines[start].start,
                        .end = page->lines[end - 1].end,
                        .fit = 1,
                        .runs_together = true};
    keep_reading(best, &overflow, true);
}

bool read_columns(Reading *best, const Page *page)
{
    const Wanted *wanted = page->wanted;
    if (!numbers_may_touch(page))
        return true;

    for (size_t width = NARROWEST_COLUMN; width <= WIDEST_COLUMN; width++) {
        Reading reading = {.finding = FOUND_NOTHING};
        const bool is_ok = read_blocks(&reading, page, INTO_COLUMNS, width);
        /* Any few digits can be cut into a tiny board:   1010
         *                                                1024 */
        const bool is_tiny =
            reading.read.ids && read_board_area(&reading.read) < LEAST_COLUMN_CELLS;
        if (is_tiny && wanted->width == 0)
            reading.finding = FOUND_NOTHING;
        keep_reading(best, &reading, merit(&reading, wanted) > merit(best, wanted));
        if (!is_ok)
            return false;
        if (best->finding == FOUND_RIGHT)
            return true;
    }
    find_overflow(best, page);
    return true;
}
