#include "inspect/finder.h"

#include "inspect/edges.h"
#include "inspect/guess.h"
#include "io/io.h"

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
static bool looks_like_board(Finder *finder, const Region *layout)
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
        is_right(&finder, &chosen);
    inspection->has_board = chosen.width > 0 && !finder.has_failed;
    return !finder.has_failed || inspection->is_too_large;
}
