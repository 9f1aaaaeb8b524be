/* A guess gives some rows that stand together. This file decides whether more rows belong to them,
 * or fewer. The worst mistake is to cut a damaged board down to a smaller one that is right, so a
 * row in doubt is kept. */
#include "inspect/finder.h"

#include "inspect/guess.h"
#include "io/sizes.h"

enum { MOST_LINES_BETWEEN = 3 };

typedef struct {
    const Rows *rows;
    const Wanted *wanted;
    Error *error;
    bool has_failed; /* after trouble, every layout counts as wrong */
    Inspection *inspection;
    Layout loaded; /* what the inspection holds */
    Ragged ragged;
} Finder;

static bool is_same_layout(const Layout *one, const Layout *other)
{
    return one->top == other->top && one->bottom == other->bottom && one->width == other->width &&
           one->prompt_words == other->prompt_words && one->line_cells == other->line_cells &&
           one->has_blank == other->has_blank && one->blank_column == other->blank_column;
}

/* Loads the layout into the inspection, and says whether it is a tiling. */
static bool is_right(Finder *finder, const Layout *layout)
{
    Inspection *inspection = finder->inspection;
    if (finder->has_failed || is_same_layout(layout, &finder->loaded))
        return !finder->has_failed && is_tiling(inspection);
    finder->has_failed =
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

static bool is_right_or_empty(Finder *finder, const Layout *layout)
{
    return is_right(finder, layout) ||
           (!finder->has_failed && looks_empty(&finder->inspection->read));
}

static size_t rows_in(const Layout *layout)
{
    return layout->bottom - layout->top + 1;
}

/* Taking one row off a tiling leaves broken pieces, with one exception: in a board two cells wide,
 * what is left of the piece looks like a missing cell. Whether that may be so with this row. The
 * layout must be right. */
static bool may_own_the_hole(Finder *finder, const Layout *layout, const Row *row)
{
    const ReadBoard *read = &finder->inspection->read;
    if (layout->width > 2 || !is_right(finder, layout) || !read->board.has_hole ||
        finder->wanted->height == read->board.height)
        return false;
    const bool is_above = row < &finder->rows->list[layout->top];
    const Key hole = read->keys[read->board.hole_y * 2 + read->board.hole_x];
    size_t same = 0;
    for (Word word = before_row(finder->rows, row); next_word(finder->rows, row, &word);)
        same += word_key(finder->rows, word) == hole;
    return same > 0 && row->count <= 3 &&
           read->board.hole_y == (is_above ? 0 : read->board.height - 1);
}

/* A row that is one cell short is right if it has a blank where the missing cell should be. */
static void try_blank_hole(Finder *finder, Layout *layout)
{
    if (is_right(finder, layout) || !finder->ragged.exists ||
        finder->ragged.count + 1 != layout->width)
        return;
    const Row *row = finder->ragged.row;
    const Row *other = row > &finder->rows->list[layout->top] ? row - 1 : row + 1;
    const size_t columns[] = {column_of_widest_gap(finder->rows, row), 0, layout->width - 1};
    for (size_t index = 0; index < COUNT_OF(columns); index++) {
        Layout with_blank = *layout;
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
static bool find_earlier(const Rows *rows, const Layout *layout, size_t gap, Layout *earlier,
                         bool *has_text)
{
    *has_text = layout->prompt_words > 1;
    for (size_t above = 1; above <= layout->top && above <= MOST_LINES_BETWEEN + 1; above++) {
        const Row *row = &rows->list[layout->top - above];
        if (row->count == layout->width && may_be_cells(row, layout->width)) {
            *earlier = (Layout){.bottom = layout->top - above, .width = layout->width};
            extend_up(rows, earlier, gap);
            return true;
        }
        *has_text = *has_text || (row->count != layout->width && !may_be_cells(row, layout->width));
    }
    return false;
}

/* Whether the earlier rows are something else, and not the upper part of this board. */
static bool is_separate(Finder *finder, const Layout *earlier, const Layout *layout, bool has_text)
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

static void join_earlier_rows(Finder *finder, Layout *layout, size_t gap)
{
    Layout earlier;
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
static bool take_last_square(Finder *finder, Layout *layout)
{
    const size_t side = layout->width;
    if (side % 3 == 0 || rows_in(layout) < 2 * side || rows_in(layout) % side != 0)
        return false;
    const Layout last = {.top = layout->bottom + 1 - side, .bottom = layout->bottom, .width = side};
    Layout before = {.top = last.top - side, .bottom = last.top - 1, .width = side};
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
    return row->odd > 1 || (is_square && (row->odd > 0 || !row_has_pair(rows, row)));
}

/* Leaves out the first row, the last or both, if they may be text and the rest is right. */
static bool drop_text_rows(Finder *finder, Layout *layout, bool drops_top, bool drops_bottom)
{
    const Rows *rows = finder->rows;
    const Row *top = &rows->list[layout->top];
    const Row *bottom = &rows->list[layout->bottom];
    if (rows_in(layout) < 2U + drops_top + drops_bottom)
        return false;
    Layout rest = *layout;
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

static bool row_above_belongs(Finder *finder, const Layout *layout, size_t gap)
{
    const Rows *rows = finder->rows;
    const Row *top = &rows->list[layout->top];
    if (layout->top == 0 || layout->prompt_words > 0 || top->gap > gap ||
        !may_be_cells(top - 1, layout->width))
        return false;
    if (!is_right(finder, layout))
        return rows_linked(rows, top - 1, top) > 0;
    /* Two ragged rows that fit together like a tiling are the top of this board. */
    const Row *row = top - 1;
    const bool is_pair = layout->top > 1 && row->gap <= gap &&
                         may_be_cells(row - 1, layout->width) &&
                         (size_t)2 * row->count > layout->width && row_has_pair(rows, row) &&
                         2 * rows_linked(rows, row - 1, row) >= row->count;
    return is_pair || may_own_the_hole(finder, layout, row);
}

static bool row_below_belongs(Finder *finder, const Layout *layout, size_t gap, size_t end)
{
    const Row *row = &finder->rows->list[layout->bottom + 1];
    if (layout->bottom + 1 >= end || row->gap > gap || !may_be_cells(row, layout->width))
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
    if (!is_right(finder, layout))
        return rows_linked(finder->rows, row - 1, row) > 0;
    return may_own_the_hole(finder, layout, row);
}

/* Takes in the row above, the row below or both, if a blank missing cell then makes it right. */
static bool extend_to_blank(Finder *finder, Layout *layout, bool goes_up, bool goes_down)
{
    Layout longer = *layout;
    longer.top -= goes_up;
    longer.bottom += goes_down;
    try_blank_hole(finder, &longer);
    if (!is_right(finder, &longer))
        return false;
    *layout = longer;
    return true;
}

/* Turns a guess into the rows of one board. Rows from `end` on are not looked at. */
static void settle_rows(Finder *finder, Layout *layout, size_t gap, size_t end)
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

/* One long row and a very short one are a board on one line, with some number near it. */
static bool has_enough_rows(const Rows *rows, const Layout *layout)
{
    const uint64_t shorter =
        smaller(rows->list[layout->top].count, rows->list[layout->bottom].count);
    return rows_in(layout) > 2 || (rows_in(layout) == 2 && 4 * shorter > layout->width);
}

/* Finds the last rows before `end` that may be a board. */
static bool next_layout(Finder *finder, size_t end, Layout *layout)
{
    for (size_t last = end; last-- > 0 && !finder->has_failed;) {
        Layout line;
        const bool is_line = guess_one_line(finder->rows, last, &line);
        if (is_line && line.width > 2 && is_right(finder, &line)) {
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
static bool looks_like_board(Finder *finder, const Layout *layout)
{
    if (is_right(finder, layout))
        return true;
    bool all_have_words = layout->line_cells == 0;
    for (size_t index = layout->top; index <= layout->bottom; index++)
        all_have_words = all_have_words && finder->rows->list[index].odd > 1;
    return !finder->has_failed && !all_have_words && looks_tiled(&finder->inspection->read);
}

bool find_board(Inspection *inspection, const Rows *rows, const Wanted *wanted, Error *error)
{
    Finder finder = {rows, wanted, error, false, inspection, {0}, {0}};
    Layout layout;
    Layout chosen = {0};
    Layout numbers = {0}; /* the last table of numbers, which is a board if nothing better is */
    Layout tiny = {0};    /* four numbers on a line are weaker still */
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
        is_right(&finder, &chosen);
    inspection->has_board = chosen.width > 0 && !finder.has_failed;
    return !finder.has_failed;
}
