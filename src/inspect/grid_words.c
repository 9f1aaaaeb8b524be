/* Stage 1 of the grid reader: cuts each line into words. */
#include "inspect/grid.h"

enum { BOX_LINE_BYTES = 3 };

/* Whether the bytes start with one of the characters that draw boxes, U+2500 to U+257F. */
static bool starts_with_box_line(const char *bytes)
{
    return bytes[0] == '\xE2' && (bytes[1] == '\x94' || bytes[1] == '\x95') &&
           utf8_is_follower(bytes[2]);
}

/* The length of the separator at the start of the bytes, or 0. */
static inline size_t separator_length(const char *bytes, WordCut cut)
{
    if (is_digit(bytes[0]) || bytes[0] == '\0')
        return 0;
    if (is_white(bytes[0]))
        return 1;
    if (cut == AT_BLANKS)
        return 0;
    if ((uint8_t)bytes[0] < FIRST_GLYPH)
        return strchr(",;|'\"[](){}", bytes[0]) ? 1 : 0;
    return starts_with_box_line(bytes) ? BOX_LINE_BYTES : wide_separator_length(bytes);
}

static inline bool next_separated_word(const Rows *rows, const Row *row, Word *word)
{
    const char *text = rows->page->text;
    size_t start = word->next;
    while (start < row->end) {
        const size_t length = separator_length(text + start, rows->cut);
        if (length == 0)
            break;
        start += length;
    }
    if (start >= row->end)
        return false;

    size_t end = start + 1;
    while (end < row->end && separator_length(text + end, rows->cut) == 0)
        end++;
    *word = (Word){.start = start, .length = end - start, .next = end};
    return true;
}

/* The bytes of the character or the column that starts here. */
static size_t fixed_word_length(const Rows *rows, const Row *row, size_t start)
{
    if (rows->cut == INTO_COLUMNS)
        return start == row->start ? rows->column_width - row->shift : rows->column_width;

    /* The mark -1 is one cell:   2-133
     *                            2213   */
    const char *text = rows->page->text + start;
    if (text[0] == '-' && text[1] == '1')
        return 2;
    uint32_t point = 0;
    return (size_t)larger(1, utf8_read(text, row->end - start, &point));
}

/* A character, or a column without its blanks. Either may be blank. */
static bool next_fixed_word(const Rows *rows, const Row *row, Word *word)
{
    const char *text = rows->page->text;
    size_t start = word->next;
    if (start >= row->end)
        return false;

    const size_t next = at_most(start + fixed_word_length(rows, row, start), row->end);
    size_t end = next;
    while (start < end && is_white(text[start]))
        start++;
    while (start < end && is_white(text[end - 1]))
        end--;
    *word = (Word){.start = start, .length = end - start, .next = next};
    return true;
}

bool next_word(const Rows *rows, const Row *row, Word *word)
{
    if (has_separators(rows))
        return next_separated_word(rows, row, word);
    return next_fixed_word(rows, row, word);
}

Word skip_words(const Rows *rows, const Row *row, size_t count)
{
    Word word = {.start = row->start, .length = 0, .next = row->start};
    while (count > 0 && next_word(rows, row, &word))
        count--;
    return word;
}

Word word_at(const Rows *rows, const Row *row, size_t index)
{
    return skip_words(rows, row, index + 1);
}

/* A rule has only signs that draw lines, with +--+ or three of a kind among them. It is no row:
 *     1 1
 *     ----- */
static bool is_rule(const char *text, Line line)
{
    bool has_run = false;
    for (size_t at = line.start; at < line.end; at++) {
        const char sign = text[at];
        if (sign == '\0' || !strchr("+-=_*~`#:| \t", sign))
            return false;
        const bool starts_three = !is_white(sign) && text[at + 1] == sign && text[at + 2] == sign;
        if (starts_three || strncmp(text + at, "+--+", 4) == 0)
            has_run = true;
    }
    return has_run;
}

static size_t count_byte(const Page *page, size_t index, char byte)
{
    size_t count = 0;
    for (size_t at = page->lines[index].start; at < page->lines[index].end; at++)
        count += page->text[at] == byte;
    return count;
}

/* An ornament is one sign with blanks between. If that sign were a label, or stood for the cells
 * that were never covered, a line beside it would have it more than once:
 *     * * * *
 *     2 * 3 3 */
static bool is_ornament(const Page *page, size_t index)
{
    enum { FEWEST_SIGNS = 4 };
    const Line line = page->lines[index];
    const char *text = page->text + line.start;
    const char sign = text[strspn(text, " ")];
    if (line_is_empty(line) || sign == '\0' || !strchr("+-=_*~#", sign))
        return false;
    const size_t signs = count_byte(page, index, sign);
    if (signs < FEWEST_SIGNS || signs + count_byte(page, index, ' ') < line.end - line.start)
        return false;
    if (index > 0 && count_byte(page, index - 1, sign) > 1)
        return false;
    return index + 1 == page->count || count_byte(page, index + 1, sign) <= 1;
}

/* After a prompt, columns are counted from the right, so the first one may be narrower:
 *     Size: 0111212
 *     11111012
 * A line that starts with one sign and a blank or a digit has no prompt, but a mark: X 103 3 */
static uint32_t first_column_shift(const Rows *rows, Line line)
{
    const char *text = rows->page->text + line.start;
    const size_t length = line.end - line.start;
    if (rows->cut != INTO_COLUMNS || length == 0)
        return 0;
    const bool starts_with_cell =
        strchr(" -0123456789", text[0]) || is_digit(text[1]) || is_blank(text[1]);
    const size_t rest = length % rows->column_width;
    if (starts_with_cell || rest == 0)
        return 0;
    return (uint32_t)(rows->column_width - rest);
}

void list_rows(Rows *rows)
{
    const Page *page = rows->page;
    uint32_t gap = 0;
    for (size_t index = 0; index < page->count; index++) {
        const Line line = page->lines[index];
        Row row = {.start = line.start, .end = line.end, .gap = gap};
        row.shift = first_column_shift(rows, line);
        for (Word word = skip_words(rows, &row, 0); next_word(rows, &row, &word);)
            row.count++;

        if (row.count == 0 || is_rule(page->text, line) || is_ornament(page, index)) {
            gap++;
        } else {
            rows->list[rows->count++] = row;
            gap = 0;
        }
    }
}
