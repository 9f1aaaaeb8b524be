/* The causes that can be seen in a figure itself: it is the right one, but moved, turned or cut. */
#include "cause/finder.h"

/* A way to change the whole right figure. */
typedef struct {
    const char *words; /* NULL for an indent, whose words have a number in them */
    bool flips_across, flips_down, swaps_slashes;
    long indent, rows_lost_above, rows_lost_below, columns_lost;
} Change;

#define MIRRORED                                                                                   \
    "it is mirrored. Check the characters in your base case, and the direction of your columns"
#define UPSIDE_DOWN "it is upside down. Print the rows in the other order"
#define LACKS(edge)                                                                                \
    "its " edge " is missing or empty. Check where the loops that fill and print it start and "    \
    "end, the position that the first call gets, and what the base case draws there"

static const Change changes[] = {{MIRRORED, .flips_across = true},
                                 {MIRRORED, .swaps_slashes = true},
                                 {UPSIDE_DOWN, .flips_down = true},
                                 {UPSIDE_DOWN, .flips_down = true, .swaps_slashes = true},
                                 {UPSIDE_DOWN, .flips_down = true, .flips_across = true},
                                 {LACKS("last row"), .rows_lost_below = 1},
                                 {LACKS("first row"), .rows_lost_above = 1},
                                 {LACKS("last column"), .columns_lost = 1},
                                 {LACKS("first column"), .indent = -1}};

/* The cell of the changed figure at this place. `cells` is the right figure. */
static uint8_t changed_cell(const FigurePair *pair, const uint8_t *cells, const Change *change,
                            Point place)
{
    const long column = change->flips_across ? pair->width - 1 - place.x : place.x - change->indent;
    const long row =
        change->flips_down ? pair->height - 1 - place.y : place.y + change->rows_lost_above;
    if (column < 0 || column >= pair->width - change->columns_lost)
        return ' ';
    const uint8_t cell = cells[row * pair->width + column];
    if (change->swaps_slashes && cell == '/')
        return '\\';
    if (change->swaps_slashes && cell == '\\')
        return '/';
    return cell;
}

static bool matches_changed(const FigurePair *pair, const uint8_t *cells, const Change *change)
{
    if (pair->lines != pair->height - change->rows_lost_above - change->rows_lost_below)
        return false;
    for (long y = pair->first_line; y < pair->lines; y++)
        for (long x = 0; x < pair->columns || x < pair->width + change->indent; x++)
            if (changed_cell(pair, cells, change, (Point){x, y}) !=
                seen_cell(pair->seen, (size_t)x, (size_t)y))
                return false;
    return true;
}

/* The blanks that every line of the text starts with. */
static long indent_of_text(const FigurePair *pair)
{
    long indent = pair->columns;
    for (long y = pair->first_line; y < pair->lines; y++)
        for (long x = 0; x < indent; x++)
            if (seen_cell(pair->seen, (size_t)x, (size_t)y) != ' ')
                indent = x;
    return indent;
}

/* Adds nothing if no change fits, or if the text matches with none. */
static void say_change(Message *words, const FigurePair *pair, const uint8_t *cells)
{
    const long indent = indent_of_text(pair);
    if (matches_changed(pair, cells, &(Change){.indent = 0}))
        return;
    if (matches_changed(pair, cells, &(Change){.indent = indent}))
        SAY(words,
            "it is indented by %ld. Check the column that the first call gets, the first column "
            "that is printed, and any blanks that you put before a row",
            indent);
    for (size_t index = 0; index < COUNT_OF(changes) && words->length == 0; index++)
        if (matches_changed(pair, cells, &changes[index]))
            SAY(words, "%s", changes[index].words);
}

static Cause find_whole_cause(const FigurePair *pair)
{
    Error ignored;
    Cause cause = {.kind = NO_CAUSE};
    uint8_t *cells = allocate((size_t)(pair->width * pair->height), &ignored);
    if (!cells)
        return cause;
    tf_figure_enlarge(&pair->right, pair->size, cells);
    say_change(&cause.words, pair, cells);
    if (cause.words.length > 0)
        cause.kind = CAUSE_WHOLE_FIGURE;
    else
        cause = find_lost_blanks(pair, cells);
    release(cells);
    return cause;
}

/* Sets the text beside the wanted figure, or else beside the nearest right one. Returns false if
 * that is too large to hold. */
static bool make_pair(FigurePair *pair, const Inspection *inspection)
{
    const ReadFigure *seen = &inspection->reading.figure;
    const Wanted *wanted = &inspection->wanted;
    const Motif *motif = wanted->motif ? wanted->motif : &seen->motif;
    const TfRule *rule = wanted->rule ? wanted->rule : &seen->rule;
    *pair = (FigurePair){.seen = seen,
                         .columns = (long)(seen->seen.width / seen->step + 1),
                         .lines = (long)seen->seen.height,
                         .first_line = seen->has_prompt ? 1 : 0,
                         .right = {*rule, motif->cells, motif->width, motif->height},
                         .size = wanted->size > 0 ? wanted->size : seen->size};
    if (pair->size > tf_figure_largest_size(&pair->right))
        return false;
    const uint64_t width = tf_figure_width(&pair->right, pair->size);
    const uint64_t height = tf_figure_height(&pair->right, pair->size);
    pair->width = (long)width;
    pair->height = (long)height;
    return read_board_fits(width, height);
}

static bool has_nul_in_columns(const ReadFigure *figure, size_t columns)
{
    for (size_t y = 0; y < figure->seen.height; y++)
        for (size_t x = 0; x < columns; x++)
            if (character_at(&figure->seen, x, y) == '\0')
                return true;
    return false;
}

/* For a figure that would be right with blanks in place of its NUL bytes. */
static Cause nul_cause(const ReadFigure *figure)
{
    const TfFigure right = right_figure(figure);
    const size_t columns = (size_t)tf_figure_width(&right, figure->size) * figure->step;
    Cause cause = {.kind = CAUSE_LAYOUT};
    if (has_nul_in_columns(figure, columns))
        SAY(&cause.words, "NUL bytes stand for blanks. Fill your array with ' ' before you draw on "
                          "it. If you write blanks already, check which cells those loops reach");
    else
        SAY(&cause.words, "NUL bytes follow the figure's last column. Check where the loop that "
                          "prints a row ends");
    return cause;
}

Cause find_figure_cause(const Inspection *inspection)
{
    const ReadFigure *figure = &inspection->reading.figure;
    const Wanted *wanted = &inspection->wanted;
    const bool is_right_in_itself = figure->faulty_count == 0;
    Cause cause = {.kind = NO_CAUSE};
    /* With other faults, a NUL may be a cell that should have been drawn. */
    if (figure->has_nul && is_right_in_itself)
        return nul_cause(figure);
    if (is_right_in_itself && is_wanted_figure(figure, wanted)) {
        cause.kind = CAUSE_WHOLE_FIGURE;
        const Message seen_size = seen_size_words(inspection);
        const Message wanted_size = wanted_size_words(wanted);
        SAY(&cause.words,
            "this is %s, not %s. Check how the size is read and worked out, the size that the "
            "first call gets, and the size at which your base case stops",
            seen_size.text, wanted_size.text);
        return cause;
    }

    FigurePair pair;
    if (!make_pair(&pair, inspection))
        return cause;
    cause = find_whole_cause(&pair);
    if (cause.kind == NO_CAUSE)
        cause = find_copy_cause(&pair);
    const bool has_wanted_rule = is_wanted_figure(figure, &(Wanted){.rule = wanted->rule});
    if (cause.kind == NO_CAUSE && is_right_in_itself && has_wanted_rule &&
        figure->size == pair.size) {
        cause.kind = CAUSE_WHOLE_FIGURE;
        SAY(&cause.words, "every copy is in place, but the smallest figure has other characters. "
                          "Check your base case");
    }
    return cause.kind != NO_CAUSE ? cause : find_clue_in_pair(&pair);
}

Cause find_figure_clue(const Inspection *inspection)
{
    FigurePair pair;
    return make_pair(&pair, inspection) ? find_clue_in_pair(&pair) : (Cause){.kind = NO_CAUSE};
}
