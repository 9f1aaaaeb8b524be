/* Finds what stands around the cells: column numbers, row numbers and the marks of a log. */
#include "inspect/grid.h"

#include <ctype.h>

/* What a word counts as in 0, 1, 2 or in A, B, C or in 1:, 2:, 3: */
static long count_value(const Rows *rows, Word word)
{
    const char *text = word_text(rows, word);
    size_t at = 0;
    long value = 0;
    while (at < word.length && !is_digit(text[at]))
        at++;
    if (at == word.length)
        return word.length > 0 && word.length <= 2 ? toupper((unsigned char)text[0]) - 'A' : -2;
    for (; at < word.length && is_digit(text[at]) && value < MOST_READ_CELLS; at++)
        value = 10 * value + (text[at] - '0');
    return value;
}

/* Whether the row names the columns: its last `width` words count up from 0, 1 or A. */
bool is_header(const Rows *rows, const Row *row, size_t width)
{
    if (row->count < width || width < 2)
        return false;
    Word word = before_word(rows, row, row->count - width + 1);
    const long first = count_value(rows, word);
    for (long due = first + 1; next_word(rows, row, &word); due++)
        if (count_value(rows, word) !=
            (rows->cut == INTO_CHARACTERS && is_digit(*word_text(rows, word)) ? due % 10 : due))
            return false;
    return first == 0 || first == 1;
}

typedef enum { HOLDS_CELLS, HOLDS_MARGIN, HOLDS_LETTER } ColumnKind;

/* A column is a margin if it counts the rows, or has the same word in each, such as [INFO]. One
 * letter alone may be a part of such a word, but it may also be a label. */
static ColumnKind kind_of_column(const Rows *rows, const Table *table, size_t index,
                                 bool is_from_right)
{
    bool is_same = true;
    bool is_stamp = rows->cut < INTO_CHARACTERS; /* such as a time, in a log */
    long step = 0;
    size_t seen = 0;
    Word last = {0, 0, 0};

    /* A block of one row has the first row of its board above it, after a prompt. */
    const size_t top = table->top == table->bottom && table->top > 0 ? table->top - 1 : table->top;
    for (const Row *row = rows->list + top; row <= rows->list + table->bottom; row++) {
        if (row->count < table->width ||
            (table_height(table) > 2 &&
             (row == rows->list + top || row == rows->list + table->bottom) &&
             is_header(rows, row, table->width - 1)) ||
            (row->count > table->width && row >= rows->list + table->top))
            continue;

        const Word word = before_word(
            rows, row, is_from_right ? row->count - index : row->count - table->width + index + 1);
        /* A prompt may have run into the first word of all. */
        if (seen == 0 && index == 0 && table_height(table) > 2 && word.length > 4 &&
            word_id(rows, word) >= FIRST_WORD_ID && row == rows->list + top)
            continue;
        const long change = count_value(rows, word) - count_value(rows, last);
        is_same = is_same && (seen == 0 || word_id(rows, word) == word_id(rows, last));
        is_stamp = is_stamp && word.length > 4 && !id_is_number(word_id(rows, word)) &&
                   class_of(rows, word) == 1;
        step = seen == 1 && (change == 1 || change == -1) ? change : step == change ? step : 0;
        if (seen++ > 0 && !is_same && !is_stamp && step == 0)
            return HOLDS_CELLS;
        last = word;
    }
    const LabelId id = word_id(rows, last);
    if (seen < 2 || (is_same && (id_is_number(id) || (id == NO_ID && last.length > 0))))
        return HOLDS_CELLS;
    if (step != 0 && seen == 2 && table->width == 3 && last.length == 1 &&
        rows->page->wanted->width == 0)
        return HOLDS_CELLS;
    return is_same && last.length == 1 && isalpha((unsigned char)*word_text(rows, last))
               ? HOLDS_LETTER
               : HOLDS_MARGIN;
}

size_t margin_width(const Rows *rows, const Table *table, bool is_from_right)
{
    size_t width = 0;
    for (size_t index = 0; index < WIDEST_MARGIN && table->before + index + 2 < table->width;
         index++) {
        const ColumnKind kind = kind_of_column(rows, table, index, is_from_right);
        if (kind == HOLDS_CELLS)
            break;
        width = kind == HOLDS_MARGIN ? index + 1 : width;
    }
    return width;
}
