/* Compares the lines of a figure with a right figure, character by character. */
#include "inspect/reader.h"

/* The right figure is drawn in stretches of this many cells. */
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

/* The blanks after a prompt may be its own, and then the first line starts that much later:
 *     Size?  /\      of two blanks, one is the prompt's
 *     /__\           and one is the figure's */
static size_t blanks_of_prompt(const ReadFigure *figure, const TfFigure *right)
{
    if (!figure->has_prompt || figure->top != 0)
        return 0;
    size_t blanks = 0;
    while (blanks < figure->seen.width && character_at(&figure->seen, blanks, 0) == ' ')
        blanks++;
    if (figure->gap != ' ')
        return blanks;
    const size_t of_figure = figure->step * first_ink(right, figure->size, 0);
    return blanks > of_figure ? blanks - of_figure : 0;
}

/* One line of the text, and the row of the right figure that should be on it. */
typedef struct {
    const ReadFigure *figure;
    long y;        /* negative above the text */
    size_t length; /* of the line; 0 if the text has no such line */
    size_t shift;  /* characters before its first cell */
    size_t width;  /* of the row; 0 if the right figure has no such row */
} ComparedLine;

/* Compares `count` cells from column `left` on. Returns false if the visitor has heard enough. */
static bool compare_stretch(const ComparedLine *line, size_t left, size_t count, FaultVisitor visit,
                            void *context)
{
    const ReadFigure *figure = line->figure;
    const size_t inside = left < line->width ? at_most(line->width - left, STRETCH) : 0;
    uint8_t cells[STRETCH];
    memset(cells + inside, ' ', count - inside);
    if (inside > 0) {
        const TfFigure right = right_figure(figure);
        const TfWindow window = {left, (uint64_t)(line->y - figure->top), inside, 1};
        tf_figure_fill(&right, figure->size, &(TfGrid){window, cells, NULL, inside, STRETCH});
    }
    for (size_t index = 0; index < count; index++) {
        const size_t x = line->shift + (left + index) * figure->step;
        const bool is_on_line = x < line->length;
        uint8_t seen = is_on_line ? character_at(&figure->seen, x, (size_t)line->y) : ' ';
        if (seen == '\0')
            seen = ' ';
        /* The gaps at the end of a line may be left out:
         *     *.*.      is as good
         *     *.*       as this */
        const bool is_gap = index < inside && cells[index] == ' ' && is_on_line;
        const uint8_t expected = is_gap ? figure->gap : cells[index];
        if (seen != expected && !visit(line->y, x, expected, context))
            return false;
    }
    return true;
}

void visit_figure_faults(const ReadFigure *figure, FaultVisitor visit, void *context)
{
    const TfFigure right = right_figure(figure);
    const size_t width = (size_t)tf_figure_width(&right, figure->size);
    const long bottom = figure->top + (long)tf_figure_height(&right, figure->size);
    const size_t seen_cells = figure->seen.width / figure->step + 1; /* rounded up */
    const size_t columns = (size_t)larger(width, seen_cells);
    const long lines = (long)figure->seen.height;
    const long first = figure->top < 0 ? figure->top : 0;
    for (long y = first; y < bottom || y < lines; y++) {
        ComparedLine line = {.figure = figure, .y = y};
        if (y >= 0)
            line.length = line_length(&figure->seen, (size_t)y);
        if (y == 0)
            line.shift = blanks_of_prompt(figure, &right);
        if (y >= figure->top && y < bottom)
            line.width = width;
        for (size_t left = 0; left < columns; left += STRETCH)
            if (!compare_stretch(&line, left, at_most(columns - left, STRETCH), visit, context))
                return;
    }
}

static bool keep_faulty_place(long y, size_t x, uint8_t expected, void *context)
{
    (void)expected;
    *(Cell *)context = (Cell){x, y > 0 ? (uint64_t)y : 0};
    return false;
}

Cell first_faulty_cell(const ReadFigure *figure)
{
    Cell place = {0, 0};
    visit_figure_faults(figure, keep_faulty_place, &place);
    return (Cell){place.x / figure->step, place.y};
}
