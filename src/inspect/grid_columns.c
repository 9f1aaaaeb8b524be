/* Stage 4 of the grid reader: numbers that touch, in columns of one width. */
#include "inspect/grid.h"

/* The longest run of digits in a line that has little else than digits and blanks, or 0. */
static size_t longest_number(const char *text, Line line)
{
    size_t longest = 0;
    size_t run = 0;
    size_t others = 0;
    for (size_t at = line.start; at < line.end; at++) {
        run = is_digit(text[at]) ? run + 1 : 0;
        longest = (size_t)larger(longest, run);
        others += run == 0 && text[at] != ' ';
    }
    return others <= 2 ? longest : 0;
}

/* Numbers that are wider than their columns make long runs of digits, in lines whose lengths
 * differ. Nobody can tell where such numbers end. */
static void find_overflow(Reading *reading, const Page *page)
{
    size_t end = page->count;
    while (end > 0 && longest_number(page->text, page->lines[end - 1]) < 5)
        end--;
    size_t start = end;
    while (start > 0 && longest_number(page->text, page->lines[start - 1]) > 0)
        start--;
    const size_t height = end - start;
    size_t long_runs = 0;
    size_t changes = 0;
    for (const Line *line = page->lines + start; line < page->lines + end; line++) {
        long_runs += longest_number(page->text, *line) > digit_count(height * height) + 2;
        changes +=
            line > page->lines + start && line->end - line->start != line[-1].end - line[-1].start;
    }
    Reading overflow = {.finding = FOUND_DOUBT,
                        .fit = 1,
                        .runs_together = true,
                        .doubt = "the numbers run together, since some are wider than their "
                                 "columns: print a space after each"};
    if (height < 7 || 2 * long_runs < height || changes < 3)
        return;
    overflow.start = page->lines[start].start;
    overflow.end = page->lines[end - 1].end;
    keep_reading(reading, &overflow, true);
}

bool read_columns(Reading *best, const Page *page)
{
    bool has_touching = false;
    for (size_t line = 0; line < page->count && !has_touching; line++)
        has_touching = longest_number(page->text, page->lines[line]) > 2;
    for (size_t width = 2; has_touching && width <= WIDEST_COLUMN && best->finding != FOUND_RIGHT;
         width++) {
        Reading reading = {.finding = FOUND_NOTHING};
        const bool is_ok = read_blocks(&reading, page, INTO_COLUMNS, width);
        /* Any few digits can be cut into a tiny board. */
        if (reading.read.ids && read_board_area(&reading.read) < 16 && page->wanted->width == 0)
            reading.finding = FOUND_NOTHING;
        keep_reading(best, &reading, merit(&reading, page->wanted) > merit(best, page->wanted));
        if (!is_ok)
            return false;
    }
    if (has_touching && best->finding != FOUND_RIGHT)
        find_overflow(best, page);
    return true;
}
