/* Finds the slip in a program from the wrong figure that it printed. First we try to turn or move
 * the whole right figure so that it matches. Then we draw the figure ourselves, once for each copy
 * of the rule left out or moved, and see which drawing matches. */
#include "cause/cause.h"

enum { SEEN_INK = 1, SEEN_MATCH = 2 };

typedef struct {
    const ReadFigure *figure;
    TfFigure right;
    unsigned size;
    long width, height;  /* of the right figure */
    long columns, lines; /* of the text, in cells */
    uint8_t *cells;      /* the right figure; later, flags for each cell of the text */
} FigurePair;

/* ---- The whole figure ---- */

typedef struct {
    const char *part;
    SlipKind slip;
    bool flips_across, flips_down, swaps_slashes;
    long indent, rows_lost_above, rows_lost_below, columns_lost;
} Change;

static bool matches_changed(const FigurePair *pair, const Change *change)
{
    if (pair->lines != pair->height - change->rows_lost_above - change->rows_lost_below)
        return false;
    for (long y = pair->figure->has_prompt; y < pair->lines; y++)
        for (long x = 0; x < pair->columns || x < pair->width + change->indent; x++) {
            const long column = change->flips_across ? pair->width - 1 - x : x - change->indent;
            const long row =
                change->flips_down ? pair->height - 1 - y : y + change->rows_lost_above;
            uint8_t cell = column >= 0 && column < pair->width - change->columns_lost
                               ? pair->cells[row * pair->width + column]
                               : ' ';
            if (change->swaps_slashes && (cell == '/' || cell == '\\'))
                cell = cell == '/' ? '\\' : '/';
            if (cell != seen_cell(pair->figure, (size_t)x, (size_t)y))
                return false;
        }
    return true;
}

static Cause find_whole_cause(const FigurePair *pair)
{
    long indent = pair->columns;
    for (long y = pair->figure->has_prompt; y < pair->lines; y++)
        for (long x = 0; x < indent; x++)
            indent = seen_cell(pair->figure, (size_t)x, (size_t)y) != ' ' ? x : indent;
    const Change changes[] = {{.slip = NO_SLIP},
                              {.slip = INDENTED, .indent = indent},
                              {.slip = MIRRORED, .flips_across = true},
                              {.slip = MIRRORED, .swaps_slashes = true},
                              {.slip = UPSIDE_DOWN, .flips_down = true},
                              {.slip = UPSIDE_DOWN, .flips_down = true, .swaps_slashes = true},
                              {.slip = UPSIDE_DOWN, .flips_down = true, .flips_across = true},
                              {.slip = EDGE_MISSING, .part = "last row", .rows_lost_below = 1},
                              {.slip = EDGE_MISSING, .part = "first row", .rows_lost_above = 1},
                              {.slip = EDGE_MISSING, .part = "last column", .columns_lost = 1},
                              {.slip = EDGE_MISSING, .part = "first column", .indent = -1}};
    for (const Change *change = changes; change < changes + COUNT_OF(changes); change++)
        if (matches_changed(pair, change))
            return (Cause){.slip = change->slip, .part = change->part, .across = indent};
    return (Cause){.slip = NO_SLIP};
}

/* ---- One copy ---- */

typedef struct {
    const FigurePair *pair;
    size_t copy; /* the one that is wrong */
    Cause cause; /* how it is wrong; a shift that grows is in halves of a copy */
    long top;    /* the line where the figure starts */
    size_t hits, misses;
    Cell places[TF_FIGURE_SIDE_BITS / 2]
               [TF_MAX_RULE * TF_MAX_RULE]; /* of the copies, by their size */
    size_t copies;
} CopyRun;

/* Ink that falls outside the figure's own box may or may not have been printed. */
static void stamp_motif(CopyRun *run, long left, long top)
{
    const FigurePair *pair = run->pair;
    const TfFigure *right = &pair->right;
    for (size_t cell = 0; cell < right->motif_width * right->motif_height; cell++) {
        const long x = left + (long)(cell % right->motif_width);
        const long y = top + (long)(cell / right->motif_width);
        const bool is_due =
            right->motif[cell] != ' ' && x >= 0 && x < pair->width && y >= 0 && y < pair->height;
        const bool is_match =
            seen_cell(pair->figure, (size_t)x, (size_t)(y + run->top)) == right->motif[cell];
        run->hits += is_due && is_match;
        run->misses += is_due && !is_match;
        if (x >= 0 && x < pair->columns && y + run->top >= 0 && y + run->top < pair->lines)
            pair->cells[(y + run->top) * pair->columns + x] |=
                (uint8_t)(SEEN_INK * is_due + SEEN_MATCH * is_match);
        else if (is_due)
            run->misses = SIZE_MAX / 2;
    }
}

static void draw_with_slip(CopyRun *run, unsigned size, long left, long top)
{
    /* A moved copy may hide some characters of another, but never most of them. */
    if (run->misses > run->hits + 16)
        return;
    if (size == 1) {
        stamp_motif(run, left, top);
        return;
    }
    const Cause *cause = &run->cause;
    const long width = cause->grows ? (long)tf_figure_width(&run->pair->right, size - 1) : 2;
    const long height = cause->grows ? (long)tf_figure_height(&run->pair->right, size - 1) : 2;
    for (size_t copy = 0; copy < run->copies; copy++) {
        const Cell place = run->places[size - 1][copy];
        const long is_wrong = copy == run->copy;
        if (!is_wrong || cause->slip == COPY_MOVED)
            draw_with_slip(run, size - 1,
                           left + (long)place.x + is_wrong * cause->across * width / 2,
                           top + (long)place.y + is_wrong * cause->down * height / 2);
    }
}

static bool could_print_figure(CopyRun *run)
{
    const FigurePair *pair = run->pair;
    memset(pair->cells, 0, (size_t)(pair->columns * pair->lines));
    run->hits = run->misses = 0;
    draw_with_slip(run, pair->size, 0, 0);
    for (long cell = pair->figure->has_prompt * pair->columns;
         run->misses <= run->hits + 16 && cell < pair->columns * pair->lines; cell++) {
        const bool is_ink = seen_cell(pair->figure, (size_t)(cell % pair->columns),
                                      (size_t)(cell / pair->columns)) != ' ';
        if ((is_ink || pair->cells[cell] & SEEN_INK) && !(pair->cells[cell] & SEEN_MATCH))
            return false;
    }
    return run->misses <= run->hits + 16;
}

/* The name of a copy, from where its middle lies in the figure of size 2. */
static const char *name_of_copy(const TfFigure *figure, Cell place)
{
    static const char *const names[3][3] = {{"top left", "top", "top right"},
                                            {"left", "centre", "right"},
                                            {"bottom left", "bottom", "bottom right"}};
    const uint64_t x = 2 * place.x + tf_figure_width(figure, 1);
    const uint64_t y = 2 * place.y + tf_figure_height(figure, 1);
    const uint64_t width = tf_figure_width(figure, 2);
    const uint64_t height = tf_figure_height(figure, 2);
    return names[(y >= height) + (y > height)][(x >= width) + (x > width)];
}

static Cause find_copy_cause(const FigurePair *pair, CopyRun *run)
{
    /* Leaving a copy out comes first. Moving it onto another copy looks the same. */
    static const long shifts[][3] = {{0, 0, 0},  {1, 0, 0},  {-1, 0, 0}, {0, 1, 0},  {0, -1, 0},
                                     {2, 0, 0},  {-2, 0, 0}, {1, 0, 1},  {-1, 0, 1}, {2, 0, 1},
                                     {-2, 0, 1}, {0, 1, 1},  {0, -1, 1}, {0, 2, 1},  {0, -2, 1},
                                     {1, 1, 0},  {-1, -1, 0}};
    for (unsigned size = 1; size < pair->size; size++)
        run->copies = list_copies(&pair->right, size, run->places[size]);
    for (size_t shift = 0; shift < COUNT_OF(shifts); shift++)
        for (run->copy = 0; run->copy < run->copies; run->copy++) {
            run->cause = (Cause){.slip = shift == 0 ? COPY_MISSING : COPY_MOVED,
                                 .part = name_of_copy(&pair->right, run->places[1][run->copy]),
                                 .across = shifts[shift][0],
                                 .down = shifts[shift][1],
                                 .grows = shifts[shift][2] != 0};
            /* Empty lines at the top or the bottom are not among those that were read. */
            const long tops[] = {0, pair->lines - pair->height,
                                 -run->cause.down * (long)(pair->size - 1)};
            for (size_t index = 0; index < COUNT_OF(tops); index++) {
                run->top = tops[index];
                if ((index == 0 || run->top != 0) && could_print_figure(run))
                    return run->cause;
            }
        }
    return (Cause){.slip = NO_SLIP};
}

Cause find_figure_cause(const Inspection *inspection)
{
    const ReadFigure *figure = &inspection->reading.figure;
    const Wanted *wanted = &inspection->wanted;
    if (figure->has_nul)
        return (Cause){.slip = NUL_FOR_BLANK};
    if (figure->faulty_count == 0 && is_wanted_figure(figure, wanted))
        return (Cause){
            .slip = OTHER_SIZE, .across = (long)figure->size, .down = (long)wanted->size};

    const Motif *motif = wanted->motif ? wanted->motif : &figure->motif;
    FigurePair pair = {
        figure,
        {wanted->rule ? *wanted->rule : figure->rule, motif->cells, motif->width, motif->height},
        wanted->size ? wanted->size : figure->size,
        0,
        0,
        (long)(figure->seen.width / figure->step + 1),
        (long)figure->seen.height,
        NULL};
    if (pair.size >= TF_FIGURE_SIDE_BITS / 2 || pair.size > tf_figure_largest_size(&pair.right) ||
        !read_board_fits(tf_figure_width(&pair.right, pair.size),
                         tf_figure_height(&pair.right, pair.size)))
        return (Cause){.slip = NO_SLIP};
    pair.width = (long)tf_figure_width(&pair.right, pair.size);
    pair.height = (long)tf_figure_height(&pair.right, pair.size);

    Error ignored;
    Cause cause = {.slip = NO_SLIP};
    CopyRun *run = allocate(sizeof *run + (size_t)larger((uint64_t)(pair.width * pair.height),
                                                         (uint64_t)(pair.columns * pair.lines)),
                            &ignored);
    if (!run)
        return cause;
    run->pair = &pair;
    pair.cells = (uint8_t *)(run + 1);
    tf_figure_enlarge(&pair.right, pair.size, pair.cells);
    cause = find_whole_cause(&pair);
    if (cause.slip == NO_SLIP)
        cause = find_copy_cause(&pair, run);
    release(run);
    if (cause.slip == NO_SLIP && figure->faulty_count == 0 && figure->size == pair.size &&
        is_wanted_figure(figure, &(Wanted){.rule = wanted->rule}))
        cause.slip = OTHER_MOTIF;
    return cause;
}
