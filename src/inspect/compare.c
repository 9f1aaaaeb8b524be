/* Compares the lines of a figure with a right figure, character by character. */
#include "inspect/reader.h"

enum { STRETCH = 1 << 10 };

/* The first cell of a row of the right figure that is not blank. */
static size_t first_ink(const TfFigure *right, unsigned size, uint64_t y)
{
    const uint64_t width = tf_figure_width(right, size);
    for (uint64_t x = 0; x < width; x += STRETCH) {
        uint8_t cells[STRETCH];
        const size_t count = at_most(width - x, STRETCH);
        tf_figure_fill(right, size, &(TfGrid){{x, y, count, 1}, cells, NULL, count, STRETCH});
        for (size_t index = 0; index < count; index++)
            if (cells[index] != ' ')
                return (size_t)x + index;
    }
    return 0;
}

/* The blanks after a prompt may be its own, and then the first line starts that much later. */
static size_t blanks_of_prompt(const ReadFigure *figure, const TfFigure *right)
{
    size_t blanks = 0;
    if (!figure->has_prompt || figure->top != 0)
        return 0;
    while (blanks < figure->seen.width && character_at(&figure->seen, blanks, 0) == ' ')
        blanks++;
    return blanks -
           at_most(figure->gap == ' ' ? figure->step * first_ink(right, figure->size, 0) : 0,
                   blanks);
}

void visit_figure_faults(const ReadFigure *figure, FaultVisitor visit, void *context)
{
    const TfFigure right = right_figure(figure);
    const size_t width = (size_t)tf_figure_width(&right, figure->size);
    const long bottom = figure->top + (long)tf_figure_height(&right, figure->size);
    const size_t columns = (size_t)larger(width, figure->seen.width / figure->step + 1);
    const long lines = (long)figure->seen.height;
    for (long y = figure->top < 0 ? figure->top : 0; y < bottom || y < lines; y++) {
        const size_t shift = y == 0 ? blanks_of_prompt(figure, &right) : 0;
        const size_t length =
            line_length(&figure->seen, (size_t)y); /* gaps after it may be left out */
        for (size_t left = 0; left < columns; left += STRETCH) {
            uint8_t cells[STRETCH];
            const size_t count = at_most(columns - left, STRETCH);
            const size_t inside =
                left < width && y >= figure->top && y < bottom ? at_most(width - left, STRETCH) : 0;
            memset(cells + inside, ' ', count - inside);
            if (inside > 0)
                tf_figure_fill(&right, figure->size,
                               &(TfGrid){{left, (uint64_t)(y - figure->top), inside, 1},
                                         cells,
                                         NULL,
                                         inside,
                                         STRETCH});
            for (size_t index = 0; index < count; index++) {
                const size_t x = shift + (left + index) * figure->step;
                const uint8_t seen = character_at(&figure->seen, x, (size_t)y);
                const uint8_t expected = index < inside && cells[index] == ' ' && x < length
                                             ? figure->gap
                                             : cells[index];
                if ((seen == '\0' ? ' ' : seen) != expected && !visit(y, x, expected, context))
                    return;
            }
        }
    }
}
