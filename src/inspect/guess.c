#include "inspect/guess.h"

#include <ctype.h>

#include "io/io.h"

enum {
    VOTING_ROWS = 3,
    MOST_RAGGED_IN_A_ROW = 3,
    MOST_ODD_WORDS = 32,     /* on a line that holds a whole board */
    MOST_NUMBERS_IN_TEXT = 6 /* on that line, outside the board */
};

/* The last few rows vote for the width. A row with an odd word may hold a prompt, so its vote is
 * worth half. */
static size_t vote_for_width(const Rows *rows, size_t last)
{
    const Row *end = &rows->list[last + 1];
    const Row *first = end - smaller(last + 1, VOTING_ROWS);
    size_t width = 0;
    unsigned best = 0;
    bool may_have_prompt = false;
    for (const Row *row = first; row < end; row++) {
        unsigned votes = 0;
        for (const Row *voter = first; voter < end; voter++)
            if (voter->count == row->count && row->count >= 2 && may_be_cells(voter, row->count))
                votes += voter->odd == 0 ? 2 : 1;
        /* In a tie the longer row wins, unless its length may come from a prompt. */
        const bool wins_tie = votes == best && votes > 0 && (row->count > width || may_have_prompt);
        if (votes > best || wins_tie) {
            may_have_prompt = row->odd > 0;
            best = votes;
            width = row->count;
        }
    }
    return width;
}

/* Whether the row is a prompt and then `width` cells. The prompt ends in an odd word, which may
 * have run into the first cell. */
static bool has_prompt(const Rows *rows, const Row *row, size_t width)
{
    if (row->count < width || row->odd == 0)
        return false;
    Word word = before_word(rows, row, row->count - width);
    const bool may_be_label = rows->is_tight && isalnum((unsigned char)rows->text[word.start]);
    bool ends_in_odd = row->count > width && word_is_odd(rows, word) && !may_be_label;
    size_t odd_cells = 0;
    for (size_t column = 0; next_word(rows, row, &word); column++) {
        if (column == 0)
            ends_in_odd = ends_in_odd || word_is_odd(rows, word);
        else
            odd_cells += word_is_odd(rows, word);
    }
    return ends_in_odd && 2 * odd_cells <= width;
}

/* Whether a row with a prompt goes with the one below. A ragged row may not line up with it. */
static bool starts_board(const Rows *rows, const Row *row, size_t width)
{
    const bool is_next_ragged =
        width > 3 && (row[1].count + 1 == width || row[1].count == width + 1);
    return rows_linked(rows, row, row + 1) > 0 || (is_next_ragged && row_has_pair(rows, row + 1));
}

void extend_up(const Rows *rows, Region *layout, size_t gap)
{
    layout->top = layout->bottom;
    layout->prompt_words = 0;
    for (size_t below = layout->bottom; below > 0 && rows->list[below].gap <= gap; below--) {
        const Row *row = &rows->list[below - 1];
        const bool is_cells = may_be_cells(row, layout->width);
        if (is_cells && row->count == layout->width) {
            layout->top = below - 1;
        } else if (below + 1 >= layout->top && has_prompt(rows, row, layout->width) &&
                   starts_board(rows, row, layout->width)) {
            layout->top = below - 1;
            layout->prompt_words = row->count - layout->width;
            break;
        } else if (!is_cells || layout->top - below >= MOST_RAGGED_IN_A_ROW) {
            break;
        }
    }
}

bool guess_rows(const Rows *rows, size_t last, Region *layout, size_t *gap)
{
    const Row *row = &rows->list[last];
    const size_t width = last > 0 ? vote_for_width(rows, last) : 0;
    if (width == 0 || !may_be_cells(row, width))
        return false;
    const bool are_alike = row[-1].count == row->count && row[-1].odd == 0 && row->odd == 0;
    if (!are_alike && rows_linked(rows, row - 1, row) == 0)
        return false;

    *layout = (Region){.bottom = last, .width = width};
    while (rows->list[layout->bottom].count != width)
        layout->bottom--;
    const Row *bottom = &rows->list[layout->bottom];
    const bool has_row_above = layout->bottom > 0 && rows_linked(rows, bottom - 1, bottom) > 0;
    *gap = has_row_above ? bottom->gap : row->gap;
    extend_up(rows, layout, *gap);
    return true;
}

/* The whole number whose square is nearest to `count`. */
static size_t nearest_root(size_t count)
{
    size_t root = 1;
    while (root * root + root < count)
        root++;
    return root;
}

/* How good a board these many words would make. A square is better than any other count. Then more
 * words are better, and then fewer odd ones. */
static uint64_t merit_of(size_t count, size_t odd)
{
    const size_t side = nearest_root(count);
    return (side * side == count ? UINT64_C(1) << 32 : 0) + 4 * (uint64_t)count - odd;
}

bool guess_one_line(const Rows *rows, size_t index, Region *layout)
{
    const Row *row = &rows->list[index];
    const size_t cell_words = row->count - row->odd;
    *layout = (Region){.top = index, .bottom = index};
    if (row->odd > MOST_ODD_WORDS || cell_words < (rows->is_tight ? 15 : 3))
        return false;

    /* The board starts and ends at an end of the line, or beside an odd word. `edges` lists those
     * places, and `odd_before` the odd words before each. */
    size_t edges[2 * MOST_ODD_WORDS + 2] = {0};
    size_t odd_before[COUNT_OF(edges)] = {0};
    size_t count = 1;
    size_t place = 0;
    for (Word word = before_row(rows, row); next_word(rows, row, &word); place++)
        if (word_is_odd(rows, word)) {
            edges[count] = place;
            odd_before[count] = odd_before[count - 1];
            edges[count + 1] = place + 1;
            odd_before[count + 1] = odd_before[count] + 1;
            count += 2;
        }
    edges[count] = place;
    odd_before[count] = row->odd;

    uint64_t best = 0;
    for (size_t first = 0; first < count; first++)
        for (size_t last = first + 1; last <= count; last++) {
            const size_t odd = odd_before[last] - odd_before[first];
            const size_t inside = edges[last] - edges[first] - odd;
            /* Among other text, a word and three marks are too little to be a board. */
            const bool starts_odd =
                first % 2 == 1 || (first + 1 < count && edges[first + 1] == edges[first]);
            const bool is_enough = inside > 3 || (inside == 3 && (row->count == 4 || !starts_odd));
            const bool has_text = row->odd > 2;
            const bool has_most =
                inside + (has_text ? smaller(inside / 2, MOST_NUMBERS_IN_TEXT) : 0) >= cell_words;
            if (odd > 2 || !is_enough || !has_most || merit_of(inside + odd, odd) <= best)
                continue;
            best = merit_of(inside + odd, odd);
            layout->width = nearest_root(inside + odd);
            layout->prompt_words = edges[first];
            layout->line_cells = inside + odd;
        }
    return layout->line_cells == 4 || layout->line_cells >= 8;
}

bool has_twin_above(const Rows *rows, size_t index)
{
    const Row *row = &rows->list[index];
    return index > 0 && may_be_cells(row - 1, row->count) && row[-1].count + 1 >= row->count &&
           row[-1].count <= row->count + 1;
}

/* The separators before a row's first word, or after its last. */
static size_t margin_of(const Rows *rows, const Row *row, bool is_left)
{
    if (is_left)
        return before_row(rows, row).start - row->start;
    const Word last = before_word(rows, row, row->count);
    return row->end - last.start - last.length;
}

bool has_room_for_blank(const Rows *rows, const Row *row, const Row *other, size_t column)
{
    if (column > 0 && column < row->count)
        return column == column_of_widest_gap(rows, row);
    return margin_of(rows, row, column == 0) > margin_of(rows, other, column == 0);
}

size_t column_of_widest_gap(const Rows *rows, const Row *row)
{
    size_t widest = 1;
    size_t found = 0;
    Word word = before_word(rows, row, 1);
    for (size_t column = 1, end = word.start + word.length; next_word(rows, row, &word); column++) {
        const size_t gap = word.start - end;
        if (gap >= widest)
            found = gap > widest ? column : 0;
        widest = gap > widest ? gap : widest;
        end = word.start + word.length;
    }
    return found;
}
