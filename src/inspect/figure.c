/* Finds the lines of a figure: the last ones that repeat a few characters. */
#include "inspect/reader.h"

#include <ctype.h>

enum {
    MOST_EMPTY_LINES = 81, /* in a row, within a figure */
    MOST_BLOCKS = 8,       /* of lines, which are tried from the last one up */
    LETTERS_OF_A_WORD = 3,
    REPEATS_FOR_A_SINGLE = 7 /* a line may have one byte that stands once, for this many others */
};

typedef struct {
    bool has[UINT8_MAX + 1];
} ByteSet;

static bool is_empty_byte(char byte)
{
    return byte == ' ' || byte == '\0';
}

typedef struct {
    size_t all;   /* the bytes of a line that are not blank */
    size_t known; /* those of them that are in a set */
} InkCount;

static InkCount count_ink(const char *text, Line line, const ByteSet *set)
{
    InkCount ink = {0, 0};
    for (size_t at = line.start; at < line.end; at++) {
        if (is_empty_byte(text[at]))
            continue;
        ink.all++;
        ink.known += set->has[(uint8_t)text[at]];
    }
    return ink;
}

/* Whether the line repeats a few characters, as most lines of a figure do. If so, they are added
 * to the set. One that is in the set already may stand alone, as the 1 does in 0 0 1 0. */
static bool add_if_repeating(const char *text, Line line, ByteSet *set)
{
    size_t counts[UINT8_MAX + 1] = {0};
    for (size_t at = line.start; at < line.end; at++)
        if (!is_empty_byte(text[at]))
            counts[(uint8_t)text[at]]++;
    size_t repeated = 0;
    size_t single = 0;
    for (size_t byte = 0; byte <= UINT8_MAX; byte++) {
        if (counts[byte] == 1 && !set->has[byte])
            single++;
        else if (counts[byte] > 1)
            repeated += counts[byte];
    }
    if (repeated == 0 || REPEATS_FOR_A_SINGLE * single > repeated)
        return false;
    for (size_t byte = 0; byte <= UINT8_MAX; byte++)
        if (counts[byte] > 1)
            set->has[byte] = true;
    return true;
}

/* A line of the figure repeats some characters, or at least half of it is known from other lines.
 */
static bool is_figure_line(const char *text, Line line, ByteSet *set)
{
    const InkCount ink = count_ink(text, line, set);
    if (ink.all == 0)
        return false;
    return add_if_repeating(text, line, set) || 2 * ink.known >= ink.all;
}

typedef enum { GROW_UP, GROW_DOWN } Growth;

/* Grows from one line in one direction, and returns the furthest line of the figure. It may cross
 * up to `most_empty` empty lines at a time. */
static size_t grow_figure(const Page *page, size_t from, Growth growth, size_t most_empty,
                          ByteSet *set)
{
    const size_t edge = growth == GROW_UP ? 0 : page->count - 1;
    size_t furthest = from;
    size_t empty = 0;
    size_t line = from;
    while (line != edge && empty <= most_empty) {
        line = growth == GROW_UP ? line - 1 : line + 1;
        if (line_is_empty(page->lines[line])) {
            empty++;
        } else if (is_figure_line(page->text, page->lines[line], set)) {
            empty = 0;
            furthest = line;
        } else {
            break;
        }
    }
    return furthest;
}

/* Some lines of the page that may be a figure. */
typedef struct {
    size_t top, bottom;
    ByteSet ink;
} FigureLines;

static bool is_border(const Page *page, size_t edge, const ByteSet *inner)
{
    const InkCount ink = count_ink(page->text, page->lines[edge], inner);
    return ink.all > 0 && ink.known == 0;
}

/* Leaves out a first or last line that has none of the characters of the lines between:
 *     ****      the last row of the figure
 *     ----      a border */
static void drop_borders(const Page *page, FigureLines *block)
{
    if (block->bottom - block->top < 2)
        return;
    ByteSet inner = {{false}};
    bool has_inner_ink = false;
    const size_t end = page->lines[block->bottom - 1].end;
    for (size_t at = page->lines[block->top + 1].start; at < end; at++) {
        inner.has[(uint8_t)page->text[at]] = true;
        has_inner_ink = has_inner_ink || !is_white(page->text[at]);
    }
    if (!has_inner_ink)
        return;
    if (is_border(page, block->top, &inner))
        block->top++;
    if (is_border(page, block->bottom, &inner))
        block->bottom--;
}

/* The bytes of the wanted motif, or else of the totem's. */
static ByteSet bytes_of_motif(const Wanted *wanted)
{
    const Motif *motif = wanted->motif ? wanted->motif : totem_motif();
    ByteSet set = {{false}};
    for (size_t cell = 0; cell < motif->width * motif->height; cell++) {
        char room[UTF8_LONGEST + 1] = {0};
        const char *character = character_of_cell(&motif->glyphs, motif->cells[cell], room);
        for (size_t at = 0; character[at] != '\0'; at++)
            set.has[(uint8_t)character[at]] = true;
    }
    set.has[' '] = false;
    return set;
}

/* Whether the line may be a row of the wanted figure: it has a mark, and no word. */
static bool shows_motif(const Page *page, size_t line, const ByteSet *motif)
{
    const Line whole = page->lines[line];
    size_t letters = 0;
    for (size_t at = whole.start; at < whole.end; at++) {
        const uint8_t byte = (uint8_t)page->text[at];
        letters += isalpha(byte) && !motif->has[byte];
    }
    return count_ink(page->text, whole, motif).known > 0 && letters < LETTERS_OF_A_WORD;
}

/* If the motif is known, leaves out all lines above and below those that show it:
 *     *            the last row of the figure
 *     0.000 s      repeats a character too */
static void drop_remarks(const Page *page, FigureLines *block)
{
    const ByteSet motif = bytes_of_motif(page->wanted);
    size_t top = block->top;
    while (top <= block->bottom && !shows_motif(page, top, &motif))
        top++;
    if (top > block->bottom)
        return;
    block->top = top;
    while (!shows_motif(page, block->bottom, &motif))
        block->bottom--;
}

static FigureLines lines_around(const Page *page, size_t line, size_t most_empty,
                                const ByteSet *ink)
{
    FigureLines block = {.ink = *ink};
    block.top = grow_figure(page, line, GROW_UP, most_empty, &block.ink);
    block.bottom = grow_figure(page, line, GROW_DOWN, most_empty, &block.ink);
    if (page->wanted->motif)
        drop_remarks(page, &block);
    drop_borders(page, &block);
    return block;
}

/* Right beats wrong, and wrong beats a doubt. Of two right figures the higher wins. */
static bool is_better_figure(const Reading *reading, const Reading *best)
{
    static const int ranks[] = {
        [FOUND_NOTHING] = 0, [FOUND_DOUBT] = 1, [FOUND_WRONG] = 2, [FOUND_RIGHT] = 3};
    if (reading->finding != best->finding)
        return ranks[reading->finding] > ranks[best->finding];
    if (reading->finding == FOUND_RIGHT)
        return reading->figure.seen.height > best->figure.seen.height;
    return reading->fit > best->fit;
}

/* Tries the lines from `top` to `bottom`, of which the first starts at `start`. */
static bool try_lines(Reading *best, const Page *page, size_t top, size_t bottom, size_t start)
{
    Reading reading = {.is_figure = true, .start = start, .end = page->lines[bottom].end};
    Characters *seen = &reading.figure.seen;
    reading.figure.has_prompt = start > page->lines[top].start;
    if (!load_characters(seen, page, page->lines + top, bottom + 1 - top, start))
        return false;
    if (seen->cells && read_figure_fits(seen->width, seen->height)) {
        judge_figure(&reading, page->wanted);
        weigh_evidence(&reading, page);
    } else {
        reading_close(&reading);
        reading.finding = FOUND_DOUBT;
        /* A board with a character for each cell looks the same from here. */
        reading.doubt = "this is too large to inspect. A board can have 2^22 cells. For a "
                        "figure, " FIGURE_LIMIT;
        reading.fit = 1;
    }
    keep_reading(best, &reading, is_better_figure(&reading, best));
    return true;
}

/* Tries the figure with the end of this line as its first row, if that has the figure's ink. */
static bool try_after_prompt(Reading *best, const Page *page, const FigureLines *block, size_t top)
{
    const Line line = page->lines[top];
    size_t start = line.end;
    for (; start > line.start; start--) {
        const char byte = page->text[start - 1];
        if (!is_empty_byte(byte) && !block->ink.has[(uint8_t)byte])
            break;
    }
    return start == line.end || try_lines(best, page, top, block->bottom, start);
}

static bool try_block(Reading *best, const Page *page, const FigureLines *block)
{
    const Line first = page->lines[block->top];
    if (!try_lines(best, page, block->top, block->bottom, first.start))
        return false;
    /* A short prompt leaves its line mostly ink, so we have taken that line already:
     *     n? ****
     *     * * */
    const InkCount ink = count_ink(page->text, first, &block->ink);
    if (ink.known < ink.all && !try_after_prompt(best, page, block, block->top))
        return false;
    /* With a long prompt, the first row is on the line above:
     *     Enter the size: ****
     *     * * */
    return block->top == 0 || try_after_prompt(best, page, block, block->top - 1);
}

/* Whether a figure may end with this line. If so, `ink` gets the characters that it would have. A
 * line that ends in a character of the known motif need not repeat anything:
 *      /\
 *     /__\      has too few repeats to tell */
static bool may_end_figure(const char *text, Line line, const ByteSet *motif, ByteSet *ink)
{
    if (line_is_empty(line))
        return false;
    const bool ends_in_motif = motif->has[(uint8_t)text[line.end - 1]];
    *ink = *motif;
    const bool is_repeating = add_if_repeating(text, line, ink);
    return ends_in_motif || is_repeating;
}

/* Finds the best figure around this line, and moves `line` to the top of what was tried. */
static bool read_around(Reading *reading, const Page *page, size_t *line, const ByteSet *ink)
{
    const FigureLines solid = lines_around(page, *line, 0, ink);
    if (!try_block(reading, page, &solid))
        return false;
    /* A wrong figure may have empty lines within it:
     *     ****      and then an empty line,
     *     **        where a row was lost */
    const FigureLines loose = lines_around(page, *line, MOST_EMPTY_LINES, ink);
    const bool is_larger = loose.top != solid.top || loose.bottom != solid.bottom;
    if (reading->finding == FOUND_RIGHT || !is_larger) {
        *line = at_most(solid.top, *line);
        return true;
    }
    *line = at_most(loose.top, *line);
    return try_block(reading, page, &loose);
}

bool read_figure(Reading *best, const Page *page)
{
    const Wanted *wanted = page->wanted;
    const ByteSet motif = bytes_of_motif(wanted);
    size_t blocks = 0;
    size_t line = page->count;
    while (line > 0 && blocks < MOST_BLOCKS) {
        line--;
        ByteSet ink;
        if (!may_end_figure(page->text, page->lines[line], &motif, &ink))
            continue;
        blocks++;
        Reading reading = {.finding = FOUND_NOTHING};
        const bool is_ok = read_around(&reading, page, &line, &ink);
        keep_reading(best, &reading, is_stronger(&reading, best, page));
        if (!is_ok)
            return false;
        if (wanted->size > 0 ? reading_passes(best, wanted) : proves_itself(best))
            break;
    }
    return true;
}
