/* Finds the lines of a figure: the last ones that repeat a few characters. */
#include "inspect/reader.h"

enum { MOST_EMPTY_LINES = 81, MOST_BLOCKS = 4 };

typedef struct {
    bool has[UINT8_MAX + 1];
} ByteSet;

static bool is_empty_byte(char byte)
{
    return byte == ' ' || byte == '\0';
}

/* Counts the bytes of a line that are not blank, and those of them that are in the set. */
static size_t count_ink(const char *text, Line line, const ByteSet *set, size_t *known)
{
    size_t count = *known = 0;
    for (size_t at = line.start; at < line.end; at++) {
        count += !is_empty_byte(text[at]);
        *known += !is_empty_byte(text[at]) && set->has[(uint8_t)text[at]];
    }
    return count;
}

/* Whether the line repeats a few characters, as most lines of a figure do. If so, they are added
 * to the set. */
static bool add_if_repeating(const char *text, Line line, ByteSet *set)
{
    size_t counts[UINT8_MAX + 1] = {0};
    size_t repeated = 0;
    size_t single = 0;
    for (size_t at = line.start; at < line.end; at++)
        counts[(uint8_t)text[at]] += !is_empty_byte(text[at]);
    for (size_t byte = 0; byte <= UINT8_MAX; byte++) {
        repeated += counts[byte] > 1 ? counts[byte] : 0;
        single += counts[byte] == 1;
    }
    if (repeated == 0 || 7 * single > repeated)
        return false;
    for (size_t byte = 0; byte <= UINT8_MAX; byte++)
        set->has[byte] |= counts[byte] > 1;
    return true;
}

static bool is_figure_line(const char *text, Line line, ByteSet *set)
{
    size_t known = 0;
    const size_t count = count_ink(text, line, set, &known);
    return count > 0 && (add_if_repeating(text, line, set) || 2 * known >= count);
}

/* Grows from line `last` in one direction, and returns the furthest line of the figure. It may
 * cross up to `crossed` empty lines at a time. */
static size_t grow_figure(const Page *page, size_t last, long direction, size_t crossed,
                          ByteSet *set)
{
    for (size_t line = last + (size_t)direction, empty = 0; line < page->count && empty <= crossed;
         line += (size_t)direction) {
        const bool is_empty = page->lines[line].start == page->lines[line].end;
        if (!is_empty && !is_figure_line(page->text, page->lines[line], set))
            break;
        empty = is_empty ? empty + 1 : 0;
        last = is_empty ? last : line;
    }
    return last;
}

/* Whether a line at the edge has none of the characters of the lines further in, as ----- has. */
static bool is_border(const Page *page, size_t edge, size_t top, size_t bottom)
{
    ByteSet inner = {{false}};
    size_t known = 0;
    for (size_t at = page->lines[top + 1].start;
         top + 2 <= bottom && at < page->lines[bottom - 1].end; at++)
        inner.has[(uint8_t)page->text[at]] = true;
    return top + 2 <= bottom && count_ink(page->text, page->lines[edge], &inner, &known) > 0 &&
           known == 0;
}

/* Tries the lines from `top` to `bottom`, of which the first starts at `start`. */
static bool try_lines(Reading *best, const Page *page, size_t top, size_t bottom, size_t start)
{
    Reading reading = {.is_figure = true, .start = start, .end = page->lines[bottom].end};
    reading.figure.has_prompt = start > page->lines[top].start;
    if (!load_characters(&reading.figure.seen, page, page->lines + top, bottom + 1 - top, start))
        return false;
    if (reading.figure.seen.cells &&
        read_board_fits(reading.figure.seen.width / 4 + 1, reading.figure.seen.height))
        judge_figure(&reading, page->wanted);
    /* A reading of more lines beats one of fewer, unless that one alone is right. */
    const bool is_better = reading.finding == best->finding
                               ? (reading.finding == FOUND_RIGHT
                                      ? reading.figure.seen.height > best->figure.seen.height
                                      : reading.fit > best->fit)
                               : reading.finding > best->finding;
    keep_reading(best, &reading, is_better);
    return true;
}

static bool try_block(Reading *best, const Page *page, size_t *last, size_t crossed, ByteSet set)
{
    size_t top = grow_figure(page, *last, -1, crossed, &set);
    size_t bottom = grow_figure(page, *last, 1, crossed, &set);
    const bool has_border_above = is_border(page, top, top, bottom);
    bottom -= is_border(page, bottom, top, bottom);
    top += has_border_above;
    *last = crossed == 0 ? *last : top;

    /* A prompt may stand before the first line of the figure. That line is the one above, or one
     * that we have taken already. */
    size_t known = 0;
    const bool starts_with_prompt = count_ink(page->text, page->lines[top], &set, &known) > known;
    if (!try_lines(best, page, top, bottom, page->lines[top].start))
        return false;
    for (size_t line = starts_with_prompt ? top : top - 1; line < page->count && line + 1 >= top;
         line--) {
        size_t start = page->lines[line].end;
        while (start > page->lines[line].start &&
               (is_empty_byte(page->text[start - 1]) || set.has[(uint8_t)page->text[start - 1]]))
            start--;
        if (start < page->lines[line].end && !try_lines(best, page, line, bottom, start))
            return false;
    }
    return true;
}

bool read_figure(Reading *best, const Page *page)
{
    /* Any line that ends in a character of the known motif may be the figure's last. */
    const Motif *motif = page->wanted->motif ? page->wanted->motif : totem_motif();
    ByteSet known = {{false}};
    for (size_t cell = 0; cell < motif->width * motif->height; cell++)
        for (const char *byte =
                 character_of_cell(&motif->glyphs, motif->cells[cell], (char[UTF8_LONGEST + 1]){0});
             *byte; byte++)
            known.has[(uint8_t)*byte] = *byte != ' ';

    size_t blocks = 0;
    for (size_t line = page->count;
         line-- > 0 && best->finding == FOUND_NOTHING && blocks < MOST_BLOCKS;) {
        const Line last = page->lines[line];
        ByteSet set = {{false}};
        if (last.end > last.start && known.has[(uint8_t)page->text[last.end - 1]])
            set = known;
        else if (last.end == last.start || !add_if_repeating(page->text, last, &set))
            continue;
        add_if_repeating(page->text, last, &set);
        blocks++;
        if (!try_block(best, page, &line, 0, set))
            return false;
        if (best->finding != FOUND_RIGHT && !try_block(best, page, &line, MOST_EMPTY_LINES, set))
            return false;
    }
    return true;
}
