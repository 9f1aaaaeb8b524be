/* A clue for a wrong figure whose cause we cannot prove: one fact, and what to check. */
#include "cause/finder.h"

/* ---- The figure as a whole ---- */

/* Whether a blank stands before some mark of this line. */
static bool has_gap(const FigurePair *pair, long line)
{
    for (long x = 1; x < pair->columns; x++) {
        const bool is_mark = seen_cell(pair->seen, (size_t)x, (size_t)line) != ' ';
        if (is_mark && seen_cell(pair->seen, (size_t)x - 1, (size_t)line) == ' ')
            return true;
    }
    return false;
}

static bool has_any_gap(const FigurePair *pair)
{
    for (long line = pair->first_line; line < pair->lines; line++)
        if (has_gap(pair, line))
            return true;
    return false;
}

/* A carpet whose gaps are never cleared has equal rows too. So the row must have a gap, unless it
 * is the base of a triangle. */
static bool has_equal_rows(const FigurePair *pair)
{
    const size_t first = (size_t)pair->first_line;
    for (size_t x = 0; x < (size_t)pair->columns; x++)
        for (size_t y = first + 1; y < (size_t)pair->lines; y++)
            if (seen_cell(pair->seen, x, y) != seen_cell(pair->seen, x, first))
                return false;
    const bool is_triangle = rule_is_triangle(&pair->right.rule);
    return (has_any_gap(pair) || is_triangle) && pair->lines > pair->first_line + 1;
}

/* The columns from the first one to the last that has a mark. */
static long columns_with_marks(const FigurePair *pair)
{
    long columns = 0;
    for (long y = pair->first_line; y < pair->lines; y++)
        for (long x = columns; x < pair->columns; x++)
            if (seen_cell(pair->seen, (size_t)x, (size_t)y) != ' ')
                columns = x + 1;
    return columns;
}

/* Whether the first columns of the text, from line `first` on, are those of the right figure in
 * `cells`. Their last rows stand level. A line before the text's first counts as blank. */
static bool has_left_part(const FigurePair *pair, const uint8_t *cells, long first, long columns)
{
    const long lost_rows = pair->height - pair->lines;
    for (long y = first; y < pair->lines; y++)
        for (long x = 0; x < columns; x++) {
            const uint8_t seen = y < 0 ? ' ' : seen_cell(pair->seen, (size_t)x, (size_t)y);
            if (seen != cells[(y + lost_rows) * pair->width + x])
                return false;
        }
    return true;
}

/* Whether the text is just the left part of the right figure, which is in `cells`. */
static bool is_cut_off(const FigurePair *pair, const uint8_t *cells)
{
    const long columns = columns_with_marks(pair);
    if (columns >= pair->width || pair->lines > pair->height)
        return false;
    /* The first rows of a triangle may have no mark so far left, and then they were not read. */
    const long lost_rows = pair->height - pair->lines;
    return has_left_part(pair, cells, -lost_rows, columns);
}

/* The first column of a right row, from `from` on, that has a mark. The row's width if none has. */
static long next_mark(const FigurePair *pair, const uint8_t *row, long from)
{
    while (from < pair->width && row[from] == ' ')
        from++;
    return from;
}

/* Whether this line has the marks of this right row, in order, with any blanks between them:
 *     /\ /\      has the marks of       /\  /\   */
static bool has_marks_of_row(const FigurePair *pair, long line, const uint8_t *row)
{
    long expected = next_mark(pair, row, 0);
    for (long x = 0; x < pair->columns; x++) {
        const uint8_t seen = seen_cell(pair->seen, (size_t)x, (size_t)line);
        if (seen == ' ')
            continue;
        if (expected == pair->width || row[expected] != seen)
            return false;
        expected = next_mark(pair, row, expected + 1);
    }
    return expected == pair->width;
}

static bool has_marks_of_each_row(const FigurePair *pair, const uint8_t *cells)
{
    if (pair->lines != pair->height)
        return false;
    for (long line = pair->first_line; line < pair->lines; line++)
        if (!has_marks_of_row(pair, line, cells + line * pair->width))
            return false;
    return true;
}

/* Whether the text is a block of marks, as high as the right figure and as wide. */
static bool is_solid_block(const FigurePair *pair)
{
    if (pair->lines != pair->height || columns_with_marks(pair) != pair->width)
        return false;
    for (long y = pair->first_line; y < pair->lines; y++)
        for (long x = 0; x < pair->width; x++)
            if (seen_cell(pair->seen, (size_t)x, (size_t)y) == ' ')
                return false;
    return true;
}

/* Whether the text has the whole right figure, which is in `cells`, and more to the right of it. */
static bool runs_on(const FigurePair *pair, const uint8_t *cells)
{
    if (pair->lines != pair->height || columns_with_marks(pair) <= pair->width)
        return false;
    return has_left_part(pair, cells, pair->first_line, pair->width);
}

/* Adds nothing if no one fact tells how the text differs from the right figure in `cells`. */
static void say_whole_difference(Message *words, const FigurePair *pair, const uint8_t *cells)
{
    if (is_cut_off(pair, cells))
        SAY(words,
            "it is right up to column %ld of %ld, and has no mark after that. Check the width of "
            "the array, where each loop over the columns ends, and that the base case adds the "
            "column that it gets",
            columns_with_marks(pair), pair->width);
    else if (runs_on(pair, cells))
        SAY(words,
            "it is right up to column %ld, and should end there, but has more marks. Check where "
            "each loop over the columns ends, and what is printed after a row",
            pair->width);
    else if (pair->size > 1 && is_solid_block(pair))
        SAY(words, "it has no gap at all. Check the test for a gap, the size at which the "
                   "recursion stops, and what the first call gets. In Python, [[0] * n] * n is one "
                   "row, n times");
}

/* ---- Its copies ---- */

typedef enum { LACKS_MARK, HAS_EXTRA_MARK } Difference;

/* Whether the text differs in this way from the copy that should stand at this place. */
static bool differs_from_copy(const FigurePair *pair, const uint8_t *copy, Cell place,
                              Difference difference)
{
    const uint64_t width = tf_figure_width(&pair->right, pair->size - 1);
    const uint64_t height = tf_figure_height(&pair->right, pair->size - 1);
    const long top = pair->seen->size == pair->size ? pair->seen->top : 0;
    for (uint64_t y = 0; y < height; y++) {
        const long line = top + (long)(place.y + y);
        if (line >= 0 && line < pair->first_line)
            continue;
        for (uint64_t x = 0; x < width; x++) {
            const uint8_t right = copy[y * width + x];
            const uint8_t seen =
                line < 0 ? ' ' : seen_cell(pair->seen, (size_t)(place.x + x), (size_t)line);
            const Difference kind = right == ' ' ? HAS_EXTRA_MARK : LACKS_MARK;
            if (seen != right && kind == difference)
                return true;
        }
    }
    return false;
}

typedef struct {
    unsigned long count, of_all;
    const char *first; /* its name */
} DifferingCopies;

static DifferingCopies find_differing_copies(const FigurePair *pair, const uint8_t *copy,
                                             Difference difference)
{
    Cell places[TF_MAX_RULE * TF_MAX_RULE];
    Cell at_size_two[TF_MAX_RULE * TF_MAX_RULE];
    DifferingCopies found = {.of_all = list_copies(&pair->right, pair->size - 1, places)};
    list_copies(&pair->right, 1, at_size_two);
    for (size_t index = 0; index < found.of_all; index++) {
        if (!differs_from_copy(pair, copy, places[index], difference))
            continue;
        if (found.count == 0)
            found.first = name_of_copy(&pair->right, at_size_two[index]);
        found.count++;
    }
    return found;
}

static void say_wrong_rows(Message *words, const FigurePair *pair)
{
    const bool holds_several_rows = columns_with_marks(pair) > 2 * pair->width;
    if (pair->lines == 1 && holds_several_rows)
        SAY(words, "all its marks are on one line. Does a newline follow each row?");
    else
        SAY(words,
            "its marks take up %ld row%s, and should take %ld. Check how the sizes are worked out, "
            "where each loop over the rows starts and ends, the size at which the recursion stops, "
            "and the row that each call gets",
            pair->lines, plural((unsigned long)pair->lines), pair->height);
    if (pair->lines > pair->height)
        SAY(words, ". Is a newline printed inside a row?");
}

/* A program places its copies by recursive calls, joins strings, or tests each cell. */
static void say_lacking_copies(Message *words, DifferingCopies lacking)
{
    SAY(words, "the %s copy is the first that lacks a mark (%lu of %lu lack one). ", lacking.first,
        lacking.count, lacking.of_all);
    if (lacking.count == 1)
        SAY(words,
            "Print the position and the size that it gets, and the cells that it writes. Does "
            "a loop that writes blanks, or one that ends too soon, lose that mark? ");
    else
        SAY(words, "Print the position that every call gets, at all depths: does each add its own "
                   "row and column? Then check what the copies share: the first call's position, "
                   "their size, where each loop starts and ends, the test for a gap, and where the "
                   "base case draws. ");
    SAY(words, "If you join strings, check their order, and the blanks on both sides of each copy");
}

/* Some programs draw the marks on an empty array. Others start with a full one, and clear the gaps.
 * An extra mark may come from either. */
static void say_differing_copies(Message *words, const FigurePair *pair, const uint8_t *copy)
{
    const DifferingCopies lacking = find_differing_copies(pair, copy, LACKS_MARK);
    const DifferingCopies filled = find_differing_copies(pair, copy, HAS_EXTRA_MARK);
    /* With a row too many or too few, all the copies may seem to be wrong. */
    if (pair->lines != pair->height && lacking.count != 1)
        say_wrong_rows(words, pair);
    else if (lacking.count > 0)
        say_lacking_copies(words, lacking);
    else if (filled.count > 0)
        SAY(words,
            "no mark is missing, but the %s copy is the first with a mark in a gap (%lu of %lu "
            "have one). Check the test for a gap. If your calls clear the gaps, check that copy's "
            "call, the base case, and that each loop adds the square's start. If they draw the "
            "marks, check that none draws too much",
            filled.first, filled.count, filled.of_all);
    else
        SAY(words, "every copy is right, but there are marks outside them. Check the test or the "
                   "loop that leaves a gap blank, the size that each call gets, and the size at "
                   "which the recursion stops");
}

/* `cells` has the right figure at first, and then one copy of it. */
static void say_differing_part(Message *words, const FigurePair *pair, uint8_t *cells)
{
    const bool has_all_marks = has_marks_of_each_row(pair, cells);
    if (pair->size == 1) {
        SAY(words, "the smallest figure differs. Check your base case, the position and the size "
                   "that the first call gets, and the loops that print it");
    } else {
        tf_figure_enlarge(&pair->right, pair->size - 1, cells);
        say_differing_copies(words, pair, cells);
    }
    if (has_all_marks)
        SAY(words,
            ". Each row has the right marks, so only a column or a count of blanks is wrong");
}

Cause find_lost_blanks(const FigurePair *pair, const uint8_t *cells)
{
    Cause clue = {.kind = NO_CAUSE};
    if (has_any_gap(pair) || !has_marks_of_each_row(pair, cells))
        return clue;
    clue.kind = ONLY_A_CLUE;
    SAY(&clue.words, "each row has the right marks, but no blank stands before any of them. Is an "
                     "empty cell printed as a blank? If so, check the column that each mark gets");
    return clue;
}

Cause find_clue_in_pair(const FigurePair *pair)
{
    if (has_equal_rows(pair))
        return equal_rows_clue();
    Error ignored;
    uint8_t *cells = allocate((size_t)(pair->width * pair->height), &ignored);
    if (!cells)
        return (Cause){.kind = NO_CAUSE};
    Cause clue = {.kind = ONLY_A_CLUE};
    tf_figure_enlarge(&pair->right, pair->size, cells);
    say_whole_difference(&clue.words, pair, cells);
    if (clue.words.length == 0)
        say_differing_part(&clue.words, pair, cells);
    release(cells);
    return clue;
}
