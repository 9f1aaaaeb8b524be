/* Finds the right figure that is nearest to some lines. We try each rule, each size whose rows fit
 * and a few widths, and take the motif from the text itself. The right figure with the fewest
 * differing characters wins, and then the smallest motif. */
#include "inspect/reader.h"

#include <assert.h>

enum { HIGHEST_MOTIF = 16, WIDEST_MOTIF = 32 };

static const char *const known_rules[] = {"triangle", "corner", "##/.#", "#./##",
                                          ".#/##",    "carpet", "cross"};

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

void judge_figure(Reading *reading, const Wanted *wanted)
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
