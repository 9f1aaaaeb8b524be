/* How large a figure is. */
#include <assert.h>
#include <string.h>

#include "tilefract/figure.h"

unsigned tf_rule_columns(const TfRule *rule)
{
    size_t longest = 0;
    for (unsigned row = 0; row < rule->row_count; row++)
        if (strlen(rule->rows[row]) > longest)
            longest = strlen(rule->rows[row]);
    return (unsigned)longest;
}

static bool centres_by_half_a_copy(const TfRule *rule)
{
    const unsigned columns = tf_rule_columns(rule);
    for (unsigned row = 0; row < rule->row_count; row++)
        if ((columns - strlen(rule->rows[row])) % 2 == 1)
            return true;
    return false;
}

/* A side at this size, if it is `side` at size 1 and each size multiplies it by `factor`. */
static uint64_t grown(uint64_t side, unsigned factor, unsigned size)
{
    for (; size > 1; size--)
        side *= factor;
    return side;
}

uint64_t tf_figure_width(const TfFigure *figure, unsigned size)
{
    uint64_t width = figure->motif_width;
    if (centres_by_half_a_copy(&figure->rule))
        width += width % 2;
    return grown(width, tf_rule_columns(&figure->rule), size);
}

uint64_t tf_figure_height(const TfFigure *figure, unsigned size)
{
    return grown(figure->motif_height, figure->rule.row_count, size);
}

unsigned tf_figure_largest_size(const TfFigure *figure)
{
    const unsigned columns = tf_rule_columns(&figure->rule);
    const unsigned rows = figure->rule.row_count;
    assert(columns * rows >= 2 && figure->motif_width > 0 && figure->motif_height > 0);

    const uint64_t longest = (uint64_t)1 << TF_FIGURE_SIDE_BITS;
    const uint64_t widest_that_grows = longest / columns;
    const uint64_t highest_that_grows = longest / rows;
    uint64_t width = tf_figure_width(figure, 1);
    uint64_t height = tf_figure_height(figure, 1);
    unsigned size = 1;
    for (; width <= widest_that_grows && height <= highest_that_grows; size++) {
        width *= columns;
        height *= rows;
    }
    return size;
}
