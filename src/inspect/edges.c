/* A guess gives some rows that stand together. This file decides whether more rows belong to them,
 * or fewer. The worst mistake is to cut a damaged board down to a smaller one that is right, so a
 * row in doubt is kept. */
#include "inspect/edges.h"

#include "inspect/guess.h"
#include "io/io.h"

enum { MOST_LINES_BETWEEN = 3 };

static bool is_right_or_empty(Finder *finder, const Region *layout)
{
    return is_right(finder, layout) ||
           (!finder->has_failed && looks_empty(&finder->inspection->read));
}

/* Taking one row off a tiling leaves broken pieces, with one exception: in a board two cells wide,
 * what is left of the piece looks like a missing cell. Whether that may be so with this row. */
static bool may_own_the_hole(Finder *finder, const Region *layout, const Row *row)
{
    const ReadBoard *read = &finder->inspection->read;
    if (layout->width > 2 || !is_right(finder, layout) || !read->board.has_hole ||
        finder->wanted->height == read->board.height)
        return false;
    const bool is_above = row < &finder->rows->list[layout->top];
    const Key hole = read->keys[read->board.hole_y * 2 + read->board.hole_x];
    const bool is_at_edge = read->board.hole_y == (is_above ? 0 : read->board.height - 1);
    const bool is_usual_mark = key_is_number(hole) && key_number(hole) <= 0;
    if (!is_at_edge || is_usual_mark)
        return false;
    /* Of a row with text, only the last two words can be cells. */
    const size_t skipped = row->odd > 0 && row->count > 2 ? row->count - 2 : 0;
    for (Word word = before_word(finder->rows, row, skipped); next_word(finder->rows, row, &word);)
        if (word_key(finder->rows, word) == hole)
            return true;
    return false;
}

/* A row that is one cell short is right if it has a blank where the missing cell should be. */
static void try_blank_hole(Finder *finder, Region *layout)
{
    if (is_right(finder, layout) || !finder->ragged.exists ||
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
            is_right(finder, &with_blank)) {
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
    if (!is_right(finder, layout))
        return has_text && (rows_in(earlier) == 1 || is_twin || is_square);
    if (rows_in(earlier) == 1)
        return has_text || !may_own_the_hole(finder, layout, &finder->rows->list[earlier->top]);
    if ((is_square && has_text) || (is_twin && needs_hole && layout->width > 2))
        return true;
    if (is_right(finder, earlier))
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
    const Key *keys = finder->inspection->read.keys;
    if (side == 2 &&
        (rows_in(layout) > 4 || (keys[0] != key_of("0", 1) && keys[1] != key_of("0", 1))))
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
    if (!is_right(finder, &rest) || (drops_top && may_own_the_hole(finder, &rest, top)) ||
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
    if (!is_right(finder, layout))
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
    const bool may_be_square = rows_in(layout) == layout->width ||
                               (rows_in(layout) == layout->width + 1 && !is_right(finder, layout));
    if (row->odd == 0 && layout->width > 2)
        return row->count > 1 || !may_be_square;
    if (row->odd == 0 && (row->count > 1 || !may_be_square))
        return true;
    if (row->count == layout->width && row->count > 2 &&
        !may_be_text(finder->rows, row, row - 1, may_be_square))
        return true;
    return !is_right(finder, layout) && rows_linked(finder->rows, row - 1, row) > 0;
}

/* Takes in the row above, the row below or both, if a blank missing cell then makes it right. */
static bool extend_to_blank(Finder *finder, Region *layout, bool goes_up, bool goes_down)
{
    Region longer = *layout;
    longer.top -= goes_up;
    longer.bottom += goes_down;
    try_blank_hole(finder, &longer);
    if (!is_right(finder, &longer))
        return false;
    *layout = longer;
    return true;
}

void settle_rows(Finder *finder, Region *layout, size_t gap, size_t end)
{
    join_earlier_rows(finder, layout, gap);
    const bool is_stacked = !is_right(finder, layout) && take_last_square(finder, layout);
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
    if (!is_right(finder, layout) && !has_row_below &&
        (drop_text_rows(finder, layout, true, false) ||
         drop_text_rows(finder, layout, false, true) || drop_text_rows(finder, layout, true, true)))
        return;
    layout->top -= has_row_above;
    layout->bottom += has_row_below;
}
