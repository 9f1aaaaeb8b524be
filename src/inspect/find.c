/* Finds the rows of a text that are its last board. */
#include "inspect/inspect.h"

#include <ctype.h>

/* ---- Loading some rows as a board ---- */

static inline size_t rows_in(const Region *layout)
{
    return layout->bottom - layout->top + 1;
}

/* Whether the row may be a row of a board of this width, if perhaps a damaged one. */
static bool may_be_cells(const Row *row, size_t width)
{
    const bool is_near_width = row->count + 1 >= width && row->count <= width + 1;
    return row->odd == 0 || (is_near_width && 2 * row->odd <= row->count);
}

/* A line of text among the rows is skipped, unless it could be a row that went badly wrong. */
static bool is_in_board(const Rows *rows, const Region *layout, size_t index)
{
    const Row *row = &rows->list[index];
    return index == layout->top || index == layout->bottom || row->count == layout->width ||
           2 * row->odd <= row->count;
}

static size_t layout_height(const Rows *rows, const Region *layout)
{
    if (layout->line_cells > 0)
        return (layout->line_cells + layout->width - 1) / layout->width;
    size_t height = 0;
    for (size_t index = layout->top; index <= layout->bottom; index++)
        height += is_in_board(rows, layout, index);
    return height;
}

/* A prompt may run into the first cell with no space between. If the word there is odd and ends
 * with the label of a neighbour, that label is the cell's. */
static void cut_prompt(const Rows *rows, ReadBoard *read, Word first)
{
    const size_t neighbours[] = {1, (size_t)read->board.width};
    for (size_t index = 0;
         index < COUNT_OF(neighbours) && neighbours[index] < read_board_area(read); index++) {
        const Word label = {read->starts[neighbours[index]], read->lengths[neighbours[index]]};
        if (word_ends_in(rows, first, label))
            read_board_label(read, 0, first.start + first.length - label.length, label.length);
    }
}

/* Loads `count` words into the cells from `cell` on, and passes over the cell `blank`. */
static void load_words(const Rows *rows, const Row *row, Word word, ReadBoard *read, size_t cell,
                       size_t count, size_t blank)
{
    for (; count > 0 && next_word(rows, row, &word); count--) {
        cell += cell == blank;
        read_board_label(read, cell++, word.start, word.length);
    }
}

static void load_row(const Rows *rows, const Region *layout, const Row *row, ReadBoard *read,
                     size_t first_cell, Ragged *ragged)
{
    const size_t skipped = row == &rows->list[layout->top] ? layout->prompt_words : 0;
    const size_t count = row->count - skipped;
    size_t blank = SIZE_MAX;
    if (layout->has_blank && count + 1 == layout->width) {
        blank = first_cell + layout->blank_column;
        read->keys[blank] = BLANK_ID;
        read->starts[blank] = row->start;
    } else if (count != layout->width && !ragged->exists) {
        *ragged = (Ragged){true, row, count};
    }
    load_words(rows, row, before_word(rows, row, skipped), read, first_cell,
               at_most(count, layout->width), blank);
}

/* Opens the board and gives it its labels. It closes whatever the board held before. */
static bool layout_load(const Rows *rows, const Region *layout, ReadBoard *read, Ragged *ragged,
                        Error *error)
{
    const Row *top = &rows->list[layout->top];
    Word first = before_word(rows, top, layout->prompt_words);
    *ragged = (Ragged){false, NULL, 0};
    read_board_close(read);
    if (!read_board_open(read, layout->width, layout_height(rows, layout), rows->text, error))
        return false;

    if (layout->line_cells > 0) {
        load_words(rows, top, first, read, 0, layout->line_cells, SIZE_MAX);
        if (layout->line_cells % layout->width != 0)
            *ragged = (Ragged){true, top, layout->line_cells % layout->width};
    }
    for (size_t index = layout->top, cell = 0; layout->line_cells == 0 && index <= layout->bottom;
         index++)
        if (is_in_board(rows, layout, index)) {
            load_row(rows, layout, &rows->list[index], read, cell, ragged);
            cell += layout->width;
        }
    if (next_word(rows, top, &first) && read->starts[0] == first.start)
        cut_prompt(rows, read, first);
    /* If the first row is too short, the prompt's last word must not pass for a missing cell. */
    const bool is_prompt =
        read->lengths[0] > 1 && rows->text[read->starts[0] + read->lengths[0] - 1] == ':';
    if (is_prompt && !ragged->exists)
        *ragged = (Ragged){true, top, layout->width - 1};
    return true;
}

/* ---- First guesses ---- */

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

/* Extends a layout up from its bottom row, over rows with at most this gap between them. */
static void extend_up(const Rows *rows, Region *layout, size_t gap)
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

/* Whether row `last` and the one above it look like the end of a board. If so, it gives the rows
 * of full width that stand together there, and the gap that they have between them. */
static bool guess_rows(const Rows *rows, size_t last, Region *layout, size_t *gap)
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

/* Whether this row, with perhaps some text at its ends, looks like a whole square. */
static bool guess_one_line(const Rows *rows, size_t index, Region *layout)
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

/* Whether the row above this one is of about the same length, and may be cells too. */
static bool has_twin_above(const Rows *rows, size_t index)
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

/* The column after the widest gap between two of the row's words, or 0 if no gap is widest. */
static size_t column_of_widest_gap(const Rows *rows, const Row *row)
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

/* Whether a row that is one cell short has room for a blank cell in this column. `other` is a row
 * beside it. */
static bool has_room_for_blank(const Rows *rows, const Row *row, const Row *other, size_t column)
{
    if (column > 0 && column < row->count)
        return column == column_of_widest_gap(rows, row);
    return margin_of(rows, row, column == 0) > margin_of(rows, other, column == 0);
}

static bool is_same_layout(const Region *one, const Region *other)
{
    return one->top == other->top && one->bottom == other->bottom && one->width == other->width &&
           one->prompt_words == other->prompt_words && one->line_cells == other->line_cells &&
           one->has_blank == other->has_blank && one->blank_column == other->blank_column;
}

static bool load_and_judge(Finder *finder, const Region *layout)
{
    Inspection *inspection = finder->inspection;
    if (finder->has_failed || is_same_layout(layout, &finder->loaded))
        return !finder->has_failed && is_tiling(inspection);
    inspection->is_too_large = !read_board_fits(layout->width, layout_height(finder->rows, layout));
    finder->has_failed =
        inspection->is_too_large ||
        !layout_load(finder->rows, layout, &inspection->read, &finder->ragged, finder->error);
    inspection->has_board = !finder->has_failed;
    if (finder->has_failed)
        return false;
    finder->loaded = *layout;
    inspection->start = finder->rows->list[layout->top].start;
    inspection->end = finder->rows->list[layout->bottom].end;
    inspection->has_ragged_row = finder->ragged.exists;
    inspection->ragged_start = finder->ragged.exists ? finder->ragged.row->start : 0;
    inspection->ragged_count = finder->ragged.count;

    /* The missing cell may show a piece's label, and then only the wanted place reveals it. */
    judge_as_wanted(inspection, &(Wanted){0});
    if (!is_tiling(inspection) && finder->wanted->has_hole)
        judge_as_wanted(inspection, finder->wanted);
    return is_tiling(inspection);
}

/* ---- The edges ---- */

/* A guess gives some rows that stand together. This file decides whether more rows belong to them,
 * or fewer. The worst mistake is to cut a damaged board down to a smaller one that is right, so a
 * row in doubt is kept. */

enum { MOST_LINES_BETWEEN = 3 };

static bool is_right_or_empty(Finder *finder, const Region *layout)
{
    return load_and_judge(finder, layout) ||
           (!finder->has_failed && looks_empty(&finder->inspection->read));
}

/* Taking one row off a tiling leaves broken pieces, with one exception: in a board two cells wide,
 * what is left of the piece looks like a missing cell. Whether that may be so with this row. */
static bool may_own_the_hole(Finder *finder, const Region *layout, const Row *row)
{
    const ReadBoard *read = &finder->inspection->read;
    if (layout->width > 2 || !load_and_judge(finder, layout) || !read->board.has_hole ||
        finder->wanted->height == read->board.height)
        return false;
    const bool is_above = row < &finder->rows->list[layout->top];
    const LabelId hole = read->keys[read->board.hole_y * 2 + read->board.hole_x];
    const bool is_at_edge = read->board.hole_y == (is_above ? 0 : read->board.height - 1);
    const bool is_usual_mark = id_is_number(hole) && id_number(hole) <= 0;
    if (!is_at_edge || is_usual_mark)
        return false;
    /* Of a row with text, only the last two words can be cells. */
    const size_t skipped = row->odd > 0 && row->count > 2 ? row->count - 2 : 0;
    for (Word word = before_word(finder->rows, row, skipped); next_word(finder->rows, row, &word);)
        if (word_id(finder->rows, word) == hole)
            return true;
    return false;
}

/* A row that is one cell short is right if it has a blank where the missing cell should be. */
static void try_blank_hole(Finder *finder, Region *layout)
{
    if (load_and_judge(finder, layout) || !finder->ragged.exists ||
        finder->ragged.count + 1 != layout->width)
        return;
    const Row *row = finder->ragged.row;
    const Row *other = row > &finder->rows->list[layout->top] ? row - 1 : row + 1;
    const size_t columns[] = {column_of_widest_gap(finder->rows, row), 0, layout->width - 1};
    for (size_t index = 0; index < COUNT_OF(columns); index++) {
        Region with_blank = *layout;
        with_blank.has_blank = true;
        with_blank.blank_column = columns[index];
        if (has_room_for_blank(finder->rows, row, other, columns[index]) &&
            load_and_judge(finder, &with_blank)) {
            *layout = with_blank;
            break;
        }
    }
}

/* ---- Rows of the same width further up, past a gap or some text ---- */

/* Finds those rows. `has_text` tells whether a line between them and the layout is plainly text. */
static bool find_earlier(const Rows *rows, const Region *layout, size_t gap, Region *earlier,
                         bool *has_text)
{
    *has_text = layout->prompt_words > 1;
    for (size_t above = 1; above <= layout->top && above <= MOST_LINES_BETWEEN + 1; above++) {
        const Row *row = &rows->list[layout->top - above];
        if (row->count == layout->width && may_be_cells(row, layout->width)) {
            *earlier = (Region){.bottom = layout->top - above, .width = layout->width};
            extend_up(rows, earlier, gap);
            return true;
        }
        *has_text = *has_text || (row->count != layout->width && !may_be_cells(row, layout->width));
    }
    return false;
}

/* Whether the earlier rows are something else, and not the upper part of this board. */
static bool is_separate(Finder *finder, const Region *earlier, const Region *layout, bool has_text)
{
    const size_t height = rows_in(layout);
    const bool is_square = height == layout->width;
    const bool is_twin = rows_in(earlier) == height;
    if ((is_square && is_twin) ||
        (finder->wanted->width == layout->width && finder->wanted->height == height))
        return true;
    const bool needs_hole = height * layout->width % 3 == 1;
    if (!load_and_judge(finder, layout))
        return has_text && (rows_in(earlier) == 1 || is_twin || is_square);
    if (rows_in(earlier) == 1)
        return has_text || !may_own_the_hole(finder, layout, &finder->rows->list[earlier->top]);
    if ((is_square && has_text) || (is_twin && needs_hole && layout->width > 2))
        return true;
    if (load_and_judge(finder, earlier))
        return has_text || (needs_hole && finder->inspection->read.board.has_hole);
    return is_twin && is_right_or_empty(finder, earlier);
}

static void join_earlier_rows(Finder *finder, Region *layout, size_t gap)
{
    Region earlier;
    bool has_text = false;
    for (bool is_first = true; find_earlier(finder->rows, layout, gap, &earlier, &has_text);
         is_first = false) {
        /* The test loads the rows, so it is not repeated after every join. */
        if ((is_first || rows_in(layout) == layout->width) &&
            is_separate(finder, &earlier, layout, has_text))
            break;
        layout->top = earlier.top;
        layout->prompt_words = earlier.prompt_words;
    }
}

/* ---- Rows to leave out ---- */

/* A square that is printed straight after the empty board, or after another tiling. */
static bool take_last_square(Finder *finder, Region *layout)
{
    const size_t side = layout->width;
    if (side % 3 == 0 || rows_in(layout) < 2 * side || rows_in(layout) % side != 0)
        return false;
    const Region last = {.top = layout->bottom + 1 - side, .bottom = layout->bottom, .width = side};
    Region before = {.top = last.top - side, .bottom = last.top - 1, .width = side};
    before.prompt_words = before.top == layout->top ? layout->prompt_words : 0;
    if (!is_right_or_empty(finder, &before) || finder->ragged.exists)
        return false;
    /* A part of any narrow board may look like a 2 by 2 one, so there the first must be zeros. */
    const LabelId *keys = finder->inspection->read.keys;
    if (side == 2 &&
        (rows_in(layout) > 4 || (keys[0] != label_id("0", 1) && keys[1] != label_id("0", 1))))
        return false;
    *layout = last;
    return true;
}

/* A heading or a remark may have as many words as the board has columns. Beside a square, less is
 * needed to take a row for one. */
static bool may_be_text(const Rows *rows, const Row *row, const Row *beside, bool is_square)
{
    if (beside->count > 2 && rows_linked(rows, row, beside) + 1 >= beside->count)
        return false; /* the same row twice */
    if (row_has_long_odd_word(rows, row))
        return row->odd > 1 || is_square;
    return !row_has_pair(rows, row) && (row->odd > 1 || is_square);
}

/* Leaves out the first row, the last or both, if they may be text and the rest is right. */
static bool drop_text_rows(Finder *finder, Region *layout, bool drops_top, bool drops_bottom)
{
    const Rows *rows = finder->rows;
    const Row *top = &rows->list[layout->top];
    const Row *bottom = &rows->list[layout->bottom];
    if (rows_in(layout) < 2U + drops_top + drops_bottom)
        return false;
    Region rest = *layout;
    rest.top += drops_top;
    rest.bottom -= drops_bottom;
    rest.prompt_words = drops_top ? 0 : layout->prompt_words;
    const bool is_square = rows_in(&rest) == rest.width;
    if ((drops_top && !may_be_text(rows, top, top + 1, is_square)) ||
        (drops_bottom && !may_be_text(rows, bottom, bottom - 1, is_square)))
        return false;
    try_blank_hole(finder, &rest);
    if (!load_and_judge(finder, &rest) || (drops_top && may_own_the_hole(finder, &rest, top)) ||
        (drops_bottom && may_own_the_hole(finder, &rest, bottom)))
        return false;
    *layout = rest;
    return true;
}

/* ---- Rows at the ends that are too short or too long ---- */

/* Whether a ragged row, alone or with the one above it, looks like a part of a tiling. Above a
 * square it takes more, since a program may have printed its input there. */
static bool looks_like_top(const Rows *rows, const Region *layout, size_t gap)
{
    const Row *row = &rows->list[layout->top - 1];
    const bool has_second =
        layout->top > 1 && row->gap <= gap && may_be_cells(row - 1, layout->width);
    const size_t links = has_second ? rows_linked(rows, row - 1, row) : 0;
    if ((size_t)2 * row->count <= layout->width)
        return false;
    if (rows_in(layout) == layout->width)
        return row_has_pair(rows, row) && 2 * links >= row->count;
    return (row->count > 2 && row_has_pair(rows, row)) ||
           (has_second && row->count > 1 && row[-1].count > 1);
}

static bool row_above_belongs(Finder *finder, const Region *layout, size_t gap)
{
    const Rows *rows = finder->rows;
    const Row *top = &rows->list[layout->top];
    if (layout->top == 0 || layout->prompt_words > 0 || top->gap > gap)
        return false;
    if (may_own_the_hole(finder, layout, top - 1))
        return true;
    if (!may_be_cells(top - 1, layout->width))
        return false;
    if (!load_and_judge(finder, layout))
        return rows_linked(rows, top - 1, top) > 0;
    return looks_like_top(rows, layout, gap);
}

static bool row_below_belongs(Finder *finder, const Region *layout, size_t gap, size_t end)
{
    const Row *row = &finder->rows->list[layout->bottom + 1];
    if (layout->bottom + 1 >= end || row->gap > gap)
        return false;
    if (may_own_the_hole(finder, layout, row))
        return true;
    if (!may_be_cells(row, layout->width))
        return false;
    /* One number under a square is more likely a count or a time. */
    const bool may_be_square =
        rows_in(layout) == layout->width ||
        (rows_in(layout) == layout->width + 1 && !load_and_judge(finder, layout));
    if (row->odd == 0 && layout->width > 2)
        return row->count > 1 || !may_be_square;
    if (row->odd == 0 && (row->count > 1 || !may_be_square))
        return true;
    if (row->count == layout->width && row->count > 2 &&
        !may_be_text(finder->rows, row, row - 1, may_be_square))
        return true;
    return !load_and_judge(finder, layout) && rows_linked(finder->rows, row - 1, row) > 0;
}

/* Takes in the row above, the row below or both, if a blank missing cell then makes it right. */
static bool extend_to_blank(Finder *finder, Region *layout, bool goes_up, bool goes_down)
{
    Region longer = *layout;
    longer.top -= goes_up;
    longer.bottom += goes_down;
    try_blank_hole(finder, &longer);
    if (!load_and_judge(finder, &longer))
        return false;
    *layout = longer;
    return true;
}

/* Turns a guess into the rows of one board. Rows from `end` on are not looked at. */
static void settle_rows(Finder *finder, Region *layout, size_t gap, size_t end)
{
    join_earlier_rows(finder, layout, gap);
    const bool is_stacked = !load_and_judge(finder, layout) && take_last_square(finder, layout);
    try_blank_hole(finder, layout);
    const bool has_row_above = !is_stacked && row_above_belongs(finder, layout, gap);
    const bool has_row_below = row_below_belongs(finder, layout, gap, end);
    if (extend_to_blank(finder, layout, has_row_above, has_row_below))
        return;
    const bool lacks_one_row =
        has_row_above && has_row_below && rows_in(layout) + 1 == layout->width;
    if (lacks_one_row && (extend_to_blank(finder, layout, true, false) ||
                          extend_to_blank(finder, layout, false, true)))
        return;
    if (!load_and_judge(finder, layout) && !has_row_below &&
        (drop_text_rows(finder, layout, true, false) ||
         drop_text_rows(finder, layout, false, true) || drop_text_rows(finder, layout, true, true)))
        return;
    layout->top -= has_row_above;
    layout->bottom += has_row_below;
}

/* ---- Choosing a board ---- */

/* One long row and a very short one are a board on one line, with some number near it. */
static bool has_enough_rows(const Rows *rows, const Region *layout)
{
    const uint64_t shorter =
        smaller(rows->list[layout->top].count, rows->list[layout->bottom].count);
    return rows_in(layout) > 2 || (rows_in(layout) == 2 && 4 * shorter > layout->width);
}

/* Finds the last rows before `end` that may be a board. */
static bool next_layout(Finder *finder, size_t end, Region *layout)
{
    for (size_t last = end; last-- > 0 && !finder->has_failed;) {
        Region line;
        const bool is_line = guess_one_line(finder->rows, last, &line);
        if (is_line && line.width > 2 && load_and_judge(finder, &line)) {
            *layout = line;
            return true;
        }
        size_t gap = 0;
        const bool has_rows = guess_rows(finder->rows, last, layout, &gap);
        if (has_rows)
            settle_rows(finder, layout, gap, end);
        if (has_rows && has_enough_rows(finder->rows, layout))
            return true;
        *layout = line;
        if (is_line && !has_twin_above(finder->rows, last))
            return true;
    }
    return false;
}

/* Lines such as "piece 3 goes to 2 2" repeat each other as a tiling does, but each has words. */
static bool looks_like_board(Finder *finder, const Region *layout)
{
    if (load_and_judge(finder, layout))
        return true;
    bool all_have_words = layout->line_cells == 0;
    for (size_t index = layout->top; index <= layout->bottom; index++)
        all_have_words = all_have_words && finder->rows->list[index].odd > 1;
    return !finder->has_failed && !all_have_words && looks_tiled(&finder->inspection->read);
}

/* Loads and judges the last board, or the last of the wanted size. Returns false on an error. */
static bool find_board(Inspection *inspection, const Rows *rows, const Wanted *wanted, Error *error)
{
    Finder finder = {rows, wanted, error, false, inspection, {0}, {0}};
    Region layout;
    Region chosen = {0};
    Region numbers = {0}; /* the last table of numbers, which is a board if nothing better is */
    Region tiny = {0};    /* four numbers on a line are weaker still */
    for (size_t end = rows->count; next_layout(&finder, end, &layout); end = layout.top) {
        const bool is_board = looks_like_board(&finder, &layout);
        const bool has_size = has_wanted_size(&inspection->read.board, wanted);
        if (layout.line_cells == 4 && wanted->width != 2) {
            tiny = tiny.width == 0 && is_board ? layout : tiny;
            continue;
        }
        if (is_board && (has_size || chosen.width == 0))
            chosen = layout;
        if (is_board && has_size)
            break;
        const bool is_table =
            !rows->is_tight && layout.line_cells == 0 && rows->list[layout.bottom].odd == 0;
        if (!is_board && is_table && numbers.width == 0 && chosen.width == 0)
            numbers = layout;
    }
    if (chosen.width == 0 ||
        (numbers.width == chosen.width && rows_in(&numbers) == rows_in(&chosen)))
        chosen = numbers.width > 0 ? numbers : tiny;
    if (chosen.width > 0)
        load_and_judge(&finder, &chosen);
    inspection->has_board = chosen.width > 0 && !finder.has_failed;
    return !finder.has_failed || inspection->is_too_large;
}

/* ---- With and without separators ---- */

void judge_as_wanted(Inspection *inspection, const Wanted *wanted)
{
    TfBoard *board = &inspection->read.board;
    const uint64_t x = board_x(wanted->coordinates, wanted->hole_x);
    const uint64_t y = board_y(wanted->coordinates, board->height, wanted->hole_y);
    *board = (TfBoard){board->width, board->height, false, 0, 0};
    if (wanted->has_hole && x < board->width && y < board->height)
        *board = (TfBoard){board->width, board->height, true, x, y};
    inspection->pieces = find_pieces(&inspection->read);
}

/* Looks in the text from `start` on, with or without separators between cells. */
static bool search(Inspection *inspection, const CleanText *text, size_t start, bool is_tight,
                   const Wanted *wanted, Error *error)
{
    Rows rows;
    *inspection = (Inspection){.is_tight = is_tight};
    const bool is_ok = rows_open(&rows, text, start, is_tight, error) &&
                       find_board(inspection, &rows, wanted, error);
    rows_close(&rows);
    return is_ok;
}

/* Digits in the text around a board can look like rows with no separator. So a tight board beats
 * a spaced one only if it is a serious rival. */
static bool beats(const Inspection *tight, const Inspection *spaced, const Wanted *wanted)
{
    if (!tight->has_board || !spaced->has_board)
        return !spaced->has_board;
    const bool has_size = has_wanted_size(&tight->read.board, wanted);
    if (has_size != has_wanted_size(&spaced->read.board, wanted))
        return has_size;
    const bool is_as_large = read_board_area(&tight->read) >= read_board_area(&spaced->read);
    if (tight->start >= spaced->end)
        return is_as_large || (is_tiling(tight) && read_board_area(&tight->read) > 4);
    return is_as_large &&
           (is_tiling(tight) || !looks_tiled(&spaced->read) || read_board_area(&spaced->read) == 4);
}

bool inspect_text(Inspection *inspection, const CleanText *text, const Wanted *wanted, Error *error)
{
    if (!search(inspection, text, 0, false, wanted, error))
        return false;
    if (inspection->is_too_large)
        return true;
    const bool is_settled =
        inspection->has_board && has_wanted_size(&inspection->read.board, wanted) &&
        looks_tiled(&inspection->read) && read_board_area(&inspection->read) > 4;
    Inspection tight;
    const bool is_ok = search(&tight, text, is_settled ? inspection->end : 0, true, wanted, error);
    if (is_ok && beats(&tight, inspection, wanted)) {
        read_board_close(&inspection->read);
        *inspection = tight;
    } else {
        read_board_close(&tight.read);
    }
    return is_ok;
}
