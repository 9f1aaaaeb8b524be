#include "inspect/candidate.h"

static bool is_same_layout(const Region *one, const Region *other)
{
    return one->top == other->top && one->bottom == other->bottom && one->width == other->width &&
           one->prompt_words == other->prompt_words && one->line_cells == other->line_cells &&
           one->has_blank == other->has_blank && one->blank_column == other->blank_column;
}

bool is_right(Finder *finder, const Region *layout)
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
