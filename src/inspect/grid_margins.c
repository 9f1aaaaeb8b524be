/* Finds what stands around the cells: column numbers, row numbers and the marks of a log. */
#include "inspect/grid.h"

#include <ctype.h>

enum {
    WIDEST_MARGIN = 32, /* words before or after the cells of each row */
    LONG_MARK = 5,      /* bytes, as in 12:00 */
    NO_COUNT = -2       /* not -1, since 0 would follow that */
};

/* What a word counts as in 0, 1, 2 or in A, B, C or in 1:, 2:, 3: */
static long count_value(const Rows *rows, Word word)
{
    const char *text = word_text(rows, word);
    size_t at = 0;
    while (at < word.length && !is_digit(text[at]))
        at++;
    if (at == word.length) {
        const bool may_be_letter = word.length == 1 || word.length == 2; /* A or A: */
        return may_be_letter ? toupper((unsigned char)text[0]) - 'A' : NO_COUNT;
    }
    long value = 0;
    for (; at < word.length && is_digit(text[at]) && value < MOST_READ_CELLS; at++)
        value = 10 * value + (text[at] - '0');
    return value;
}

bool is_header(const Rows *rows, const Row *row, size_t width)
{
    if (row->count < width || width < 2)
        return false;
    Word word = word_at(rows, row, row->count - width);
    const long first = count_value(rows, word);
    if (first != 0 && first != 1)
        return false;

    for (long due = first + 1; next_word(rows, row, &word); due++) {
        /* One character has room for the last digit only:   012345678901
         *                                                   112334556778 */
        const bool is_last_digit = rows->cut == INTO_CHARACTERS && is_digit(*word_text(rows, word));
        if (count_value(rows, word) != (is_last_digit ? due % 10 : due))
            return false;
    }
    return true;
}

/* What the words of one column have in common, from the top down to the last that was seen. */
typedef struct {
    size_t seen;
    Word last;
    bool is_same;  /* [INFO], [INFO], [INFO] */
    bool is_stamp; /* 12:00:10, 12:00:10, 12:00:12 */
    bool is_count; /* 0, 1, 2 or C, B, A */
    long step;     /* of that count */
} ColumnPattern;

static bool is_time_stamp(const Rows *rows, Word word)
{
    return has_separators(rows) && word.length >= LONG_MARK && !id_is_number(word_id(rows, word)) &&
           is_digit(word_text(rows, word)[word.length - 1]);
}

static void extend_pattern(ColumnPattern *pattern, const Rows *rows, Word word)
{
    if (!is_time_stamp(rows, word))
        pattern->is_stamp = false;
    if (pattern->seen > 0) {
        const long step = count_value(rows, word) - count_value(rows, pattern->last);
        if (pattern->seen == 1)
            pattern->step = step;
        if (step != pattern->step || (step != 1 && step != -1))
            pattern->is_count = false;
        if (word_id(rows, word) != word_id(rows, pattern->last))
            pattern->is_same = false;
    }
    pattern->last = word;
    pattern->seen++;
}

/* Whether the row can show what the margins of the table are. */
static bool shows_margins(const Rows *rows, const Table *table, size_t index)
{
    const Row *row = &rows->list[index];
    if (index < table->top)
        return row->count >= table->width;
    /* A header has no row number:   - 0 1 2 3
     *                               0 2 2 3 3 */
    const bool is_at_end = index == table->top || index == table->bottom;
    if (is_at_end && table_height(table) > 2 && is_header(rows, row, table->width - 1))
        return false;
    return row->count == table->width;
}

/* A prompt may have run into the first word of all:   Size:A 2 2 3 3
 *                                                     B 2 0 1 3      */
static bool may_hold_prompt(const Rows *rows, const Table *table, Word word)
{
    return table_height(table) > 2 && word.length >= LONG_MARK &&
           word_id(rows, word) >= FIRST_WORD_ID;
}

typedef enum { MARGIN_BEFORE, MARGIN_AFTER } MarginSide;

/* Follows the column that is `depth` words from this side of the table, while it has a pattern. */
static ColumnPattern column_pattern(const Rows *rows, const Table *table, MarginSide side,
                                    size_t depth)
{
    /* A block of one row has the first row of its board above it, after a prompt:
     *     k? [INFO] 0 1
     *     [INFO] 1 1    */
    const bool looks_above = table_height(table) == 1 && table->top > 0;
    const size_t top = looks_above ? table->top - 1 : table->top;
    const size_t column = side == MARGIN_BEFORE ? depth : table->width - 1 - depth;

    ColumnPattern pattern = {.is_same = true, .is_stamp = true, .is_count = true};
    for (size_t index = top; index <= table->bottom; index++) {
        if (!shows_margins(rows, table, index))
            continue;
        const Row *row = &rows->list[index];
        const Word word = word_at(rows, row, extra_words(row, table->width) + column);
        if (index == top && depth == 0 && may_hold_prompt(rows, table, word))
            continue;
        extend_pattern(&pattern, rows, word);
        if (!pattern.is_same && !pattern.is_stamp && !pattern.is_count)
            break;
    }
    return pattern;
}

typedef enum { HOLDS_CELLS, HOLDS_MARGIN, HOLDS_LETTER } ColumnKind;

static ColumnKind kind_of_column(const Rows *rows, const Table *table, const ColumnPattern *pattern)
{
    const Word last = pattern->last;
    if (pattern->seen < 2)
        return HOLDS_CELLS;
    if (pattern->is_same) {
        /* A column of one number, or of dots, is cells that were never covered:   0 2 2
         *                                                                         0 2 1 */
        const LabelId id = word_id(rows, last);
        if (id_is_number(id) || (id == NO_ID && last.length > 0))
            return HOLDS_CELLS;
        /* One letter may be a label, or a part of a margin that goes on:   I 12:00:10 0 1
         *                                                                  I 12:00:11 1 1 */
        const bool is_letter = last.length == 1 && isalpha((unsigned char)*word_text(rows, last));
        return is_letter ? HOLDS_LETTER : HOLDS_MARGIN;
    }
    /* A wrong 3 by 2 board must not pass as a 2 by 2 one with row numbers:   1 1 2
     *                                                                        2 2 2 */
    const bool may_be_rectangle = pattern->seen == 2 && table->width == 3 && !is_size_given(rows);
    if (may_be_rectangle && last.length == 1)
        return HOLDS_CELLS;
    return pattern->is_count || pattern->is_stamp ? HOLDS_MARGIN : HOLDS_CELLS;
}

static size_t margin_width(const Rows *rows, const Table *table, MarginSide side)
{
    size_t width = 0;
    for (size_t depth = 0; depth < WIDEST_MARGIN && depth + 2 < cells_across(table); depth++) {
        const ColumnPattern pattern = column_pattern(rows, table, side, depth);
        const ColumnKind kind = kind_of_column(rows, table, &pattern);
        if (kind == HOLDS_CELLS)
            break;
        if (kind == HOLDS_MARGIN)
            width = depth + 1;
    }
    return width;
}

void find_margins(const Rows *rows, Table *table)
{
    table->before = margin_width(rows, table, MARGIN_BEFORE);
    table->after = margin_width(rows, table, MARGIN_AFTER);
}
