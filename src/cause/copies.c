/* Plants a slip in a figure. We draw the figure ourselves, once for each copy of the rule left out
 * or moved, and see which drawing the text could be. */
#include "cause/finder.h"

#include <stdlib.h>

enum {
    MOST_SIZES = READ_BOARD_BITS + 2, /* each size has at least twice the cells of the last */
    SPARE_MISSES = 16
};

typedef enum { LEFT_OUT, MOVED_BY_CELLS, MOVED_BY_HALVES } CopyFault;

/* What happens to one copy, at every size. A half is half of the copy's own width or height. */
typedef struct {
    CopyFault fault;
    long across, down;
} CopySlip;

/* Leaving a copy out comes first, since moving it onto another copy looks the same. */
static const CopySlip copy_slips[] = {
    {LEFT_OUT, 0, 0},         {MOVED_BY_CELLS, 1, 0},   {MOVED_BY_CELLS, -1, 0},
    {MOVED_BY_CELLS, 0, 1},   {MOVED_BY_CELLS, 0, -1},  {MOVED_BY_CELLS, 2, 0},
    {MOVED_BY_CELLS, -2, 0},  {MOVED_BY_HALVES, 1, 0},  {MOVED_BY_HALVES, -1, 0},
    {MOVED_BY_HALVES, 2, 0},  {MOVED_BY_HALVES, -2, 0}, {MOVED_BY_HALVES, 0, 1},
    {MOVED_BY_HALVES, 0, -1}, {MOVED_BY_HALVES, 0, 2},  {MOVED_BY_HALVES, 0, -2},
    {MOVED_BY_CELLS, 1, 1},   {MOVED_BY_CELLS, -1, -1}};

/* What our drawing did to one cell of the text. */
typedef struct {
    bool is_drawn;   /* it put some character there */
    bool is_matched; /* it put there the character that the text has */
} DrawnCell;

typedef struct {
    const FigurePair *pair;
    size_t copy_count;
    Cell places[MOST_SIZES][TF_MAX_RULE * TF_MAX_RULE]; /* of the copies, by their size */

    const CopySlip *slip;
    size_t wrong_copy;
    long top; /* the line of the text where the figure starts */

    size_t hits, misses; /* characters that we drew and the text has, or has not */
    bool is_ruled_out;
    DrawnCell cells[];
} Sketch;

/* ---- Drawing with a slip ---- */

static bool is_in_box(Point place, long width, long height)
{
    return place.x >= 0 && place.x < width && place.y >= 0 && place.y < height;
}

static void draw_character(Sketch *sketch, Point place, uint8_t character)
{
    const FigurePair *pair = sketch->pair;
    const Point in_text = {place.x, place.y + sketch->top};
    /* What falls outside the figure's own box may or may not have been printed. */
    const bool must_show = character != ' ' && is_in_box(place, pair->width, pair->height);
    if (!is_in_box(in_text, pair->columns, pair->lines)) {
        sketch->is_ruled_out = sketch->is_ruled_out || must_show;
        return;
    }
    DrawnCell *cell = &sketch->cells[in_text.y * pair->columns + in_text.x];
    const bool is_match = seen_cell(pair->seen, (size_t)in_text.x, (size_t)in_text.y) == character;
    cell->is_matched = cell->is_matched || is_match;
    if (!must_show)
        return;
    cell->is_drawn = true;
    if (is_match)
        sketch->hits++;
    else
        sketch->misses++;
    /* A moved copy may hide some characters of another, but never most of them. */
    if (sketch->misses > sketch->hits + SPARE_MISSES)
        sketch->is_ruled_out = true;
}

static void stamp_motif(Sketch *sketch, Point start)
{
    const TfFigure *right = &sketch->pair->right;
    for (size_t y = 0; y < right->motif_height; y++)
        for (size_t x = 0; x < right->motif_width; x++)
            draw_character(sketch, (Point){start.x + (long)x, start.y + (long)y},
                           right->motif[y * right->motif_width + x]);
}

/* Where the slip puts a copy of this size that should be at `place`. */
static Point moved_place(const Sketch *sketch, unsigned size, Point place)
{
    const CopySlip *slip = sketch->slip;
    if (slip->fault == MOVED_BY_CELLS)
        return (Point){place.x + slip->across, place.y + slip->down};
    const long width = (long)tf_figure_width(&sketch->pair->right, size);
    const long height = (long)tf_figure_height(&sketch->pair->right, size);
    return (Point){place.x + slip->across * width / 2, place.y + slip->down * height / 2};
}

static void draw_with_slip(Sketch *sketch, unsigned size, Point start)
{
    if (sketch->is_ruled_out)
        return;
    if (size == 1) {
        stamp_motif(sketch, start);
        return;
    }
    for (size_t copy = 0; copy < sketch->copy_count; copy++) {
        const Cell offset = sketch->places[size - 1][copy];
        const Point place = {start.x + (long)offset.x, start.y + (long)offset.y};
        if (copy != sketch->wrong_copy)
            draw_with_slip(sketch, size - 1, place);
        else if (sketch->slip->fault != LEFT_OUT)
            draw_with_slip(sketch, size - 1, moved_place(sketch, size - 1, place));
    }
}

static bool could_print_from_line(Sketch *sketch, long top)
{
    const FigurePair *pair = sketch->pair;
    memset(sketch->cells, 0, (size_t)(pair->columns * pair->lines) * sizeof *sketch->cells);
    sketch->top = top;
    sketch->hits = 0;
    sketch->misses = 0;
    sketch->is_ruled_out = false;
    draw_with_slip(sketch, pair->size, (Point){0, 0});
    if (sketch->is_ruled_out)
        return false;
    for (long y = pair->first_line; y < pair->lines; y++)
        for (long x = 0; x < pair->columns; x++) {
            const DrawnCell cell = sketch->cells[y * pair->columns + x];
            const bool has_ink = seen_cell(pair->seen, (size_t)x, (size_t)y) != ' ';
            if ((has_ink || cell.is_drawn) && !cell.is_matched)
                return false;
        }
    return true;
}

/* Empty lines at the top are not among those that were read, and a moved copy may stick out. So the
 * figure may start above or below the text's first line. */
static bool could_print_figure(Sketch *sketch)
{
    const FigurePair *pair = sketch->pair;
    const long spare_lines = pair->lines - pair->height;
    const long moved_lines = sketch->slip->down * (long)(pair->size - 1);
    return could_print_from_line(sketch, 0) ||
           (spare_lines != 0 && could_print_from_line(sketch, spare_lines)) ||
           (moved_lines != 0 && could_print_from_line(sketch, -moved_lines));
}

/* ---- In words ---- */

typedef enum { BEFORE_MIDDLE, AT_MIDDLE, AFTER_MIDDLE } Side;

/* Where a part of this length lies in a whole. We compare twice the middles, so none is a half. */
static Side side_of_part(uint64_t start, uint64_t length, uint64_t whole)
{
    const uint64_t twice_its_middle = 2 * start + length;
    if (twice_its_middle == whole)
        return AT_MIDDLE;
    return twice_its_middle < whole ? BEFORE_MIDDLE : AFTER_MIDDLE;
}

const char *name_of_copy(const TfFigure *figure, Cell place)
{
    static const char *const names[3][3] = {{"top left", "top", "top right"},
                                            {"middle left", "centre", "middle right"},
                                            {"bottom left", "bottom", "bottom right"}};
    const Side x = side_of_part(place.x, tf_figure_width(figure, 1), tf_figure_width(figure, 2));
    const Side y = side_of_part(place.y, tf_figure_height(figure, 1), tf_figure_height(figure, 2));
    return names[y][x];
}

typedef struct {
    const char *unit, *length, *backwards, *forwards;
} AxisWords;

/* Such as " 2 columns too far left", or " half its own height too far down". */
static void say_move(Message *words, CopyFault fault, long amount, const AxisWords *axis)
{
    const long distance = labs(amount);
    if (amount == 0)
        return;
    if (fault == MOVED_BY_HALVES)
        SAY(words, " %sits own %s", distance == 1 ? "half " : "", axis->length);
    else
        SAY(words, " %ld %s%s", distance, axis->unit, plural((unsigned long)distance));
    SAY(words, " too far %s", amount < 0 ? axis->backwards : axis->forwards);
}

static Cause cause_of_copy(const Sketch *sketch)
{
    const CopySlip *slip = sketch->slip;
    const Cell place = sketch->places[1][sketch->wrong_copy];
    Cause cause = {.kind = CAUSE_COPY, .part = name_of_copy(&sketch->pair->right, place)};
    Message *words = &cause.words;
    SAY(words, "the %s copy is", cause.part);
    if (slip->fault == LEFT_OUT) {
        SAY(words, " missing. Look for its recursive call and the position that it gets, and check "
                   "that the base case draws at that position");
        return cause;
    }
    say_move(words, slip->fault, slip->across, &(AxisWords){"column", "width", "left", "right"});
    if (slip->across != 0 && slip->down != 0)
        SAY(words, " and");
    say_move(words, slip->fault, slip->down, &(AxisWords){"row", "height", "up", "down"});
    SAY(words, ". Check the position that its recursive call gets");
    return cause;
}

/* ---- The search ---- */

static Cause try_copy_slips(Sketch *sketch)
{
    for (size_t index = 0; index < COUNT_OF(copy_slips); index++)
        for (size_t copy = 0; copy < sketch->copy_count; copy++) {
            sketch->slip = &copy_slips[index];
            sketch->wrong_copy = copy;
            if (could_print_figure(sketch))
                return cause_of_copy(sketch);
        }
    return (Cause){.kind = NO_CAUSE};
}

Cause find_copy_cause(const FigurePair *pair)
{
    const size_t cells = (size_t)(pair->columns * pair->lines);
    Error ignored;
    Sketch *sketch = allocate(sizeof *sketch + cells * sizeof(DrawnCell), &ignored);
    if (!sketch)
        return (Cause){.kind = NO_CAUSE};
    sketch->pair = pair;
    for (unsigned size = 1; size < pair->size; size++)
        sketch->copy_count = list_copies(&pair->right, size, sketch->places[size]);
    const Cause cause = try_copy_slips(sketch);
    release(sketch);
    return cause;
}
