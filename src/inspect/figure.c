/* Reads a figure. First we find its lines: the last ones that repeat a few characters. Then we try
 * each rule, each size whose rows fit and a few widths, and take the motif from the text itself.
 * The right figure with the fewest differing characters wins, and then the smallest motif. */
#include "inspect/reader.h"

#include <assert.h>

enum {
    HIGHEST_MOTIF = 16,
    WIDEST_MOTIF = 32,
    STRETCH = 1 << 10,
    MOST_EMPTY_LINES = 81,
    MOST_BLOCKS = 4
};

static const char *const known_rules[] = {"triangle", "corner", "##/.#", "#./##",
                                          ".#/##",    "carpet", "cross"};

/* ---- Comparing ---- */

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

typedef struct {
    size_t count, limit;
} FaultCount;

static bool count_fault(long y, size_t x, uint8_t expected, void *context)
{
    FaultCount *faults = context;
    (void)y, (void)x, (void)expected;
    return ++faults->count < faults->limit;
}

/* ---- Trying rules, sizes and motifs ---- */

typedef struct {
    ReadFigure tried; /* its text, its gap and its step are set */
    ReadFigure *best;
    const TfRule *rule; /* NULL for any, here and below */
    const Motif *motif;
    unsigned wanted_size;
    size_t limit; /* a figure must have fewer faults than this */
} FigureSearch;

static void try_figure(FigureSearch *search)
{
    ReadFigure *tried = &search->tried;
    FaultCount faults = {0, search->limit};
    if (search->limit > 0)
        visit_figure_faults(tried, count_fault, &faults);
    if (faults.count < search->limit) {
        tried->faulty_count = search->limit = faults.count;
        *search->best = *tried;
    }
}

size_t list_copies(const TfFigure *figure, unsigned size, Cell places[TF_MAX_RULE * TF_MAX_RULE])
{
    const uint64_t width = tf_figure_width(figure, size);
    size_t count = 0;
    for (unsigned row = 0; row < figure->rule.row_count; row++) {
        const char *signs = figure->rule.rows[row];
        const uint64_t left = (tf_rule_columns(&figure->rule) - strlen(signs)) * width / 2;
        for (size_t column = 0; signs[column]; column++)
            if (signs[column] == '#')
                places[count++] =
                    (Cell){left + column * width, row * tf_figure_height(figure, size)};
    }
    return count;
}

/* Finds the top left cell of one copy of the motif. The copies count from 0. */
static Cell place_of_copy(const TfFigure *figure, unsigned size, size_t copy)
{
    Cell place = {0, 0};
    for (unsigned level = 1; level < size; level++) {
        Cell offsets[TF_MAX_RULE * TF_MAX_RULE];
        const size_t count = list_copies(figure, level, offsets);
        assert(count > 0);
        place = (Cell){place.x + offsets[copy % count].x, place.y + offsets[copy % count].y};
        copy /= count;
    }
    return place;
}

/* Takes the motif from one of the first three copies: one that another agrees with, if possible.
 * Returns false if all three are blank. */
static bool take_motif(ReadFigure *figure)
{
    Motif *motif = &figure->motif;
    const TfFigure right = right_figure(figure);
    const size_t area = motif->width * motif->height;
    uint8_t copies[3][HIGHEST_MOTIF * WIDEST_MOTIF];
    size_t chosen = COUNT_OF(copies);
    for (size_t copy = 0, next = 0; copy < COUNT_OF(copies); copy++) {
        /* After a prompt, we cannot tell yet where the first line starts. */
        Cell place = place_of_copy(&right, figure->size, next++);
        while (figure->has_prompt && place.y == 0 && next < WIDEST_MOTIF)
            place = place_of_copy(&right, figure->size, next++);
        bool has_ink = false;
        for (size_t cell = 0; cell < area; cell++) {
            copies[copy][cell] =
                seen_cell(figure, (size_t)place.x + cell % motif->width,
                          (size_t)(figure->top + (long)(place.y + cell / motif->width)));
            has_ink = has_ink || copies[copy][cell] != ' ';
        }
        if (has_ink && (chosen == COUNT_OF(copies) ||
                        memcmp(copies[chosen], copies[0], area) != 0 || chosen == 0))
            chosen = copy;
    }
    if (chosen < COUNT_OF(copies))
        memcpy(motif->cells, copies[chosen], area);
    motif->glyphs = figure->seen.glyphs;
    return chosen < COUNT_OF(copies);
}

/* Tries the figure with its first row on the first line, and with its last row on the last. */
static void try_places(FigureSearch *search)
{
    ReadFigure *tried = &search->tried;
    const TfFigure right = right_figure(tried);
    const long spare = (long)tried->seen.height - (long)tf_figure_height(&right, tried->size);
    for (int end = 0; end < (spare == 0 ? 1 : 2); end++) {
        tried->top = end * spare;
        if (search->motif || take_motif(tried))
            try_figure(search);
    }
}

/* With a known motif, tries the wanted size and each size of about the right height. */
static void try_sizes(FigureSearch *search)
{
    ReadFigure *tried = &search->tried;
    tried->motif = *search->motif;
    const TfFigure right = right_figure(tried);
    for (tried->size = 1; tried->size <= tf_figure_largest_size(&right); tried->size++) {
        const uint64_t height = tf_figure_height(&right, tried->size);
        if (!read_board_fits(tf_figure_width(&right, tried->size) / 4 + 1, height))
            break;
        if (tried->size == search->wanted_size ||
            (2 * height > tried->seen.height && height <= 2 * tried->seen.height + 1))
            try_places(search);
    }
}

/* With no known motif, tries each one that would make the figure as high as the text, or one row
 * higher or lower. `columns` is the length of the longest line. */
static void try_motifs(FigureSearch *search, size_t columns)
{
    ReadFigure *tried = &search->tried;
    const size_t lines = tried->seen.height;
    for (size_t height = 1; height <= HIGHEST_MOTIF; height++) {
        size_t rows = height * tried->rule.row_count;
        size_t across = tf_rule_columns(&tried->rule);
        for (tried->size = 2; rows + 1 < lines && tried->rule.row_count > 1; tried->size++) {
            rows *= tried->rule.row_count;
            across *= tf_rule_columns(&tried->rule);
        }
        const size_t least = (size_t)larger(1, columns / across);
        for (size_t width = least;
             rows + 1 - lines <= 2 && width <= least + 2 && width <= WIDEST_MOTIF; width++) {
            tried->motif.width = width;
            tried->motif.height = height;
            try_places(search);
        }
    }
}

static void try_each_rule(FigureSearch *search)
{
    ReadFigure *tried = &search->tried;
    size_t columns = 0;
    for (size_t y = tried->has_prompt; y < tried->seen.height; y++)
        columns =
            (size_t)larger(columns, (line_length(&tried->seen, y) + tried->step - 1) / tried->step);
    /* A totem with a copy in the wrong place is wrong, even if that makes another rule. */
    const bool has_one_rule = search->rule || search->motif == totem_motif();
    for (size_t index = 0; index < (has_one_rule ? 1 : COUNT_OF(known_rules)); index++) {
        Error unused;
        if (search->rule)
            tried->rule = *search->rule;
        else
            rule_parse(&tried->rule, known_rules[index], &unused);
        if (search->motif)
            try_sizes(search);
        else
            try_motifs(search, columns);
    }
}

/* How often each character stands in the lines. */
typedef struct {
    size_t counts[UINT8_MAX + 1];
    size_t kinds, total; /* of those that are not blank */
    size_t step;         /* every character that is not blank stands at a multiple of this */
} Census;

static Census take_census(const ReadFigure *figure)
{
    const Characters *seen = &figure->seen;
    Census census = {{0}, 0, 0, 0};
    for (size_t y = 0; y < seen->height; y++)
        for (size_t x = 0, first = y == 0 && figure->has_prompt ? SIZE_MAX : 0; x < seen->width;
             x++) {
            const uint8_t character = character_at(seen, x, y);
            const bool is_ink = character != ' ' && character != '\0';
            census.kinds += census.counts[character]++ == 0 && is_ink;
            census.total += is_ink;
            first = is_ink && x < first ? x : first;
            if (is_ink && census.step != 1)
                census.step = common_divisor(x - first, census.step);
        }
    return census;
}

/* Tries blanks as gaps, and then each common character. Cells may have blanks between them. */
static void try_gaps(FigureSearch *search, const Census *census)
{
    const size_t steps[] = {1, census->step};
    for (size_t choice = 0; choice < (census->step > 1 ? 2 : 1); choice++) {
        const size_t step = steps[census->step > 1 && !search->motif ? 1 - choice : choice];
        const size_t cells =
            search->tried.seen.height * ((search->tried.seen.width + step - 1) / step);
        for (unsigned gap = ' '; gap <= UINT8_MAX; gap++) {
            /* Where a character stands for the gaps, it fills every line. */
            if (gap != ' ' && (16 * census->counts[gap] < census->total ||
                               4 * census->total < 3 * cells || census->kinds > 4))
                continue;
            search->tried.gap = (uint8_t)gap;
            search->tried.step = step;
            try_each_rule(search);
        }
    }
}

/* ---- Judging some lines ---- */

static bool has_same_indent(const ReadFigure *figure)
{
    for (size_t y = figure->has_prompt; y < figure->seen.height; y++)
        if (character_at(&figure->seen, 0, y) != ' ')
            return false;
    return true;
}

static void judge_figure(Reading *reading, const Wanted *wanted)
{
    ReadFigure *figure = &reading->figure;
    const Census census = take_census(figure);
    const size_t slashes = census.counts['/'] + census.counts['\\'];
    const bool is_totem =
        slashes > 0 &&
        slashes < census.total + (census.counts['/'] > 0 && census.counts['\\'] > 0) &&
        8 * (slashes + census.counts['_']) >= 7 * census.total;
    const Motif *motif = wanted->motif ? wanted->motif : is_totem ? totem_motif() : NULL;
    size_t strays = 0; /* characters that are too rare to be a part of the motif */
    for (size_t character = 0; character <= UINT8_MAX; character++)
        strays += census.counts[character] - 1 < 2 && character != ' ';

    /* A wrong figure must plainly be one: it has the totem's characters, or it is what is wanted,
     * or most of it is in place. The more kinds of character it has, the more must be in place. */
    const bool is_plain = motif || wanted->kind == FIGURE_ALONE;
    const size_t most_faults = census.total / (census.kinds <= strays + 2 ? 3 : 12);
    FigureSearch search = {*figure, figure, wanted->rule, motif, wanted->size, 1};
    try_gaps(&search, &census);
    if (search.limit > 0 && (wanted->rule || wanted->motif)) {
        search = (FigureSearch){*figure, figure, NULL, is_totem ? totem_motif() : NULL, 0, 1};
        try_gaps(&search, &census);
    }
    if (search.limit > 0 && (is_plain || (census.total >= 7 && figure->seen.height > 2))) {
        search = (FigureSearch){*figure, figure,       wanted->rule,
                                motif,   wanted->size, is_plain ? SIZE_MAX : most_faults + 1};
        try_gaps(&search, &census);
    }
    if (figure->size == 0)
        return;
    figure->has_nul = census.counts['\0'] > 0;
    reading->finding = figure->faulty_count > 0 || figure->has_nul ? FOUND_WRONG : FOUND_RIGHT;
    reading->fit = (double)census.total / (double)(census.total + 2 * figure->faulty_count + 1);
    if (reading->finding == FOUND_WRONG && !motif && has_same_indent(figure)) {
        reading->finding = FOUND_DOUBT;
        reading->doubt = "these lines look like a figure, but all are indented: say what it should "
                         "be, with -n, --rule and --motif";
    }
}

/* ---- Finding the lines ---- */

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
