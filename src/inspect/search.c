/* Finds the right figure that is nearest to some lines. We try each rule, each size whose rows fit
 * and a few widths, and take the motif from the text itself. The right figure with the fewest
 * differing characters wins, and then the smallest motif. */
#include "inspect/reader.h"

#include <assert.h>

enum {
    HIGHEST_MOTIF = 16,
    WIDEST_MOTIF = 32,
    COPIES_COMPARED = 3,
    COPIES_SAMPLED = 1 << 10,
    MOST_END_BLANKS = 2, /* at the right of a motif, where the longest line does not show them */
    MOST_KINDS_WITH_GAP = 4, /* of character, in a figure that has one for its gaps */
    MOST_PLAIN_KINDS = 2,    /* of character, in a figure that is not mixed */
    INK_FOR_A_FAULT = 3,     /* in a figure that nobody asked for, if it is not mixed */
    MIXED_INK_FOR_A_FAULT = 12
};

static const char *const known_rules[] = {"triangle", "corner", "##/.#", "#./##",
                                          ".#/##",    "carpet", "cross"};

typedef struct {
    size_t count, limit;
} FaultCount;

static bool count_fault(long y, size_t x, uint8_t expected, void *context)
{
    FaultCount *faults = context;
    (void)y, (void)x, (void)expected;
    faults->count++;
    return faults->count < faults->limit;
}

/* ---- Trying rules, sizes and motifs ---- */

typedef struct {
    ReadFigure tried; /* its text, its gap and its step are set */
    ReadFigure *best;
    const TfRule *rule; /* NULL for any, here and below */
    const Motif *motif;
    unsigned size; /* 0 for any */
    size_t limit;  /* a figure must have fewer faults than this */
} FigureSearch;

static void try_figure(FigureSearch *search)
{
    ReadFigure *tried = &search->tried;
    if (search->limit == 0)
        return;
    FaultCount faults = {0, search->limit};
    visit_figure_faults(tried, count_fault, &faults);
    if (faults.count < search->limit) {
        search->limit = faults.count;
        tried->faulty_count = faults.count;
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

/* Reads the copy of the motif at this place. Returns false if it is blank. */
static bool read_motif_copy(const ReadFigure *figure, Cell place, uint8_t *cells)
{
    bool has_ink = false;
    for (size_t row = 0; row < figure->motif.height; row++) {
        const long y = figure->top + (long)(place.y + row);
        for (size_t column = 0; column < figure->motif.width; column++) {
            const uint8_t cell =
                y < 0 ? ' ' : seen_cell(figure, (size_t)place.x + column, (size_t)y);
            has_ink = has_ink || cell != ' ';
            *cells++ = cell;
        }
    }
    return has_ink;
}

/* Takes the motif from the first few copies. Returns false if they are all blank. */
static bool take_motif(ReadFigure *figure)
{
    Motif *motif = &figure->motif;
    const TfFigure right = right_figure(figure);
    const size_t area = motif->width * motif->height;
    uint8_t copies[COPIES_COMPARED][HIGHEST_MOTIF * WIDEST_MOTIF];
    const uint8_t *chosen = NULL;
    size_t next = 0;
    for (size_t copy = 0; copy < COPIES_COMPARED; copy++) {
        Cell place = place_of_copy(&right, figure->size, next++);
        /* After a prompt, we cannot tell yet where the first line starts:
         *     n? * * *      so the copies on this line
         *     *   *         are passed over */
        while (figure->has_prompt && place.y == 0 && next < WIDEST_MOTIF)
            place = place_of_copy(&right, figure->size, next++);
        if (!read_motif_copy(figure, place, copies[copy]))
            continue;
        chosen = copies[copy];
        /* Two copies that agree are the motif. If they differ, one is damaged and the third not:
         *     ****      the first two agree,
         *     o *       so o is the fault */
        if (copy == 1 && memcmp(copies[0], copies[1], area) == 0)
            break;
    }
    if (!chosen)
        return false;
    memcpy(motif->cells, chosen, area);
    motif->glyphs = figure->seen.glyphs;
    return true;
}

bool most_copies_agree(const ReadFigure *figure)
{
    const TfFigure right = right_figure(figure);
    const size_t area = figure->motif.width * figure->motif.height;
    Cell places[TF_MAX_RULE * TF_MAX_RULE];
    size_t copies = 1;
    for (unsigned level = 1; level < figure->size; level++)
        copies *= list_copies(&right, level, places);

    const size_t sampled = at_most(copies, COPIES_SAMPLED);
    size_t agreeing = 0;
    for (size_t sample = 0; sample < sampled; sample++) {
        uint8_t cells[HIGHEST_MOTIF * WIDEST_MOTIF];
        const size_t copy = (size_t)((uint64_t)sample * copies / sampled);
        read_motif_copy(figure, place_of_copy(&right, figure->size, copy), cells);
        agreeing += memcmp(cells, figure->motif.cells, area) == 0;
    }
    return 2 * agreeing > sampled;
}

static void try_at_line(FigureSearch *search, long top)
{
    search->tried.top = top;
    if (search->motif || take_motif(&search->tried))
        try_figure(search);
}

/* Tries the figure with its first row on the first line, and with its last row on the last:
 *      /\  /\      a totem that has lost its top
 *     /__\/__\     fits only in the second way */
static void try_places(FigureSearch *search)
{
    const ReadFigure *tried = &search->tried;
    const TfFigure right = right_figure(tried);
    const long spare_lines = (long)tried->seen.height - (long)tf_figure_height(&right, tried->size);
    try_at_line(search, 0);
    if (spare_lines != 0)
        try_at_line(search, spare_lines);
}

/* With a known motif, tries the size that is sought, or else each from half to twice the text's
 * height. */
static void try_sizes(FigureSearch *search)
{
    ReadFigure *tried = &search->tried;
    tried->motif = *search->motif;
    const TfFigure right = right_figure(tried);
    const size_t lines = tried->seen.height;
    for (tried->size = 1; tried->size <= tf_figure_largest_size(&right); tried->size++) {
        const uint64_t height = tf_figure_height(&right, tried->size);
        if (!read_figure_fits(tf_figure_width(&right, tried->size), height))
            break;
        const bool is_about_as_high = 2 * height > lines && height <= 2 * lines + 1;
        if (search->size > 0 ? tried->size == search->size : is_about_as_high)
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
        size_t copies_across = tf_rule_columns(&tried->rule);
        for (tried->size = 2; rows + 1 < lines && tried->rule.row_count > 1; tried->size++) {
            rows *= tried->rule.row_count;
            copies_across *= tf_rule_columns(&tried->rule);
        }
        if (!within_one(rows, lines) || (search->size > 0 && tried->size != search->size))
            continue;
        const size_t narrowest = (size_t)larger(1, columns / copies_across);
        const size_t widest = at_most(narrowest + MOST_END_BLANKS, WIDEST_MOTIF);
        for (size_t width = narrowest; width <= widest; width++) {
            tried->motif.width = width;
            tried->motif.height = height;
            try_places(search);
        }
    }
}

/* We cannot tell where a line with a prompt starts. */
static size_t first_whole_line(const ReadFigure *figure)
{
    return figure->has_prompt ? 1 : 0;
}

/* The cells that this many characters hold. */
static size_t cells_in_length(size_t length, size_t step)
{
    return (length + step - 1) / step;
}

static void try_rule(FigureSearch *search, const TfRule *rule, size_t columns)
{
    search->tried.rule = *rule;
    if (search->motif)
        try_sizes(search);
    else
        try_motifs(search, columns);
}

static void try_each_rule(FigureSearch *search)
{
    const ReadFigure *tried = &search->tried;
    size_t longest = 0;
    for (size_t y = first_whole_line(tried); y < tried->seen.height; y++)
        longest = (size_t)larger(longest, line_length(&tried->seen, y));
    const size_t columns = cells_in_length(longest, tried->step);
    if (search->rule) {
        try_rule(search, search->rule, columns);
        return;
    }
    /* A totem has the first rule. With a copy in the wrong place, it is wrong:
     *      /\           even though this top, far to the left,
     *     /__\          makes it a right figure of another rule */
    const size_t count = search->motif == totem_motif() ? 1 : COUNT_OF(known_rules);
    for (size_t index = 0; index < count; index++) {
        TfRule rule;
        Error unused;
        rule_parse(&rule, known_rules[index], &unused);
        try_rule(search, &rule, columns);
    }
}

/* How often each character stands in the lines. Ink is any character but a blank and a NUL. */
typedef struct {
    size_t counts[UINT8_MAX + 1];
    size_t kinds, total; /* of ink */
    size_t step;         /* all ink stands at a multiple of this */
} Census;

static void count_line(Census *census, const ReadFigure *figure, size_t y)
{
    /* After a prompt, the line is measured from its first ink. */
    bool has_origin = y >= first_whole_line(figure);
    size_t origin = 0;
    for (size_t x = 0; x < figure->seen.width; x++) {
        const uint8_t character = character_at(&figure->seen, x, y);
        census->counts[character]++;
        if (character == ' ' || character == '\0')
            continue;
        census->total++;
        if (census->counts[character] == 1)
            census->kinds++;
        if (!has_origin)
            origin = x;
        has_origin = true;
        if (census->step != 1)
            census->step = common_divisor(x - origin, census->step);
    }
}

/* A character that stands for the gaps is common, and with it ink fills most of every line:
 *     ****
 *     *.*. */
static bool may_be_gap(const Census *census, uint8_t character, size_t cells)
{
    const double least_share = 1.0 / 16;
    const double least_filling = 3.0 / 4;
    const bool is_common = (double)census->counts[character] >= least_share * (double)census->total;
    const bool is_filled = (double)census->total >= least_filling * (double)cells;
    return is_common && is_filled && census->kinds <= MOST_KINDS_WITH_GAP;
}

static bool is_mark_of(const Motif *motif, uint8_t character)
{
    return memchr(motif->cells, character, motif->width * motif->height) != NULL;
}

/* Tries blanks as gaps, and then each character that may stand for them. A mark is never a gap. */
static void try_gaps(FigureSearch *search, const Census *census, size_t step)
{
    const Characters *seen = &search->tried.seen;
    const size_t cells = seen->height * cells_in_length(seen->width, step);
    search->tried.step = step;
    for (unsigned gap = ' '; gap <= UINT8_MAX; gap++) {
        if (gap != ' ' && !may_be_gap(census, (uint8_t)gap, cells))
            continue;
        if (gap != ' ' && search->motif && is_mark_of(search->motif, (uint8_t)gap))
            continue;
        search->tried.gap = (uint8_t)gap;
        try_each_rule(search);
    }
}

/* Blanks between the cells may be separators, or a part of the motif. The first way wins a tie:
 *     n?  *      is a triangle if the motif is known to be "*",
 *     * *        and not a corner with separators */
static void try_steps(FigureSearch *search, const Census *census)
{
    if (census->step <= 1) {
        try_gaps(search, census, 1);
    } else if (search->motif) {
        try_gaps(search, census, 1);
        try_gaps(search, census, census->step);
    } else {
        try_gaps(search, census, census->step);
        try_gaps(search, census, 1);
    }
}

/* ---- Judging some lines ---- */

/* Whether nearly all the ink is / \ and _. One slash alone is only the motif of another figure:
 *     //      is a corner figure,
 *     /       and no wrong totem */
static bool looks_like_totem(const Census *census)
{
    const double least_share = 7.0 / 8;
    const size_t rising = census->counts['/'];
    const size_t falling = census->counts['\\'];
    if (rising + falling == 0)
        return false;
    if (rising == census->total || falling == census->total)
        return false;
    const size_t of_totem = rising + falling + census->counts['_'];
    return (double)of_totem >= least_share * (double)census->total;
}

/* A figure that nobody asked for must have most of its ink in place. The more kinds of character it
 * has, the more must be in place:
 *     2 2 0 0      is a board with few pieces,
 *     2 X 0 0      and no figure of zeros */
static size_t most_faults_unasked(const Census *census)
{
    const bool is_mixed = census->kinds > MOST_PLAIN_KINDS;
    return census->total / (is_mixed ? MIXED_INK_FOR_A_FAULT : INK_FOR_A_FAULT);
}

/* Looks for a figure with the rule, the motif and the size of `sought`, and with at most this many
 * faults. Returns whether it found one. */
static bool search_figures(ReadFigure *figure, const Census *census, const Wanted *sought,
                           size_t most_faults)
{
    FigureSearch search = {.tried = *figure,
                           .best = figure,
                           .rule = sought->rule,
                           .motif = sought->motif,
                           .size = sought->size,
                           .limit = most_faults + 1};
    search.tried.has_own_motif = !sought->motif;
    try_steps(&search, census);
    return search.limit <= most_faults;
}

/* Sets all but the text of the figure. Returns false if no right figure is near enough. */
static bool find_nearest_figure(ReadFigure *figure, const Census *census, const Wanted *wanted)
{
    const size_t any_faults = SIZE_MAX - 1;
    const Wanted unasked = {.motif = looks_like_totem(census) ? totem_motif() : NULL};
    Wanted sought = *wanted;
    if (!sought.motif)
        sought.motif = unasked.motif;
    /* A search for a figure with no fault is quick, so it comes first. */
    if (search_figures(figure, census, &sought, 0))
        return true;
    Wanted any_size = sought;
    any_size.size = 0;
    if (sought.size > 0 && search_figures(figure, census, &any_size, 0))
        return true;
    /* It may be right in itself, and only not the wanted one:
     *     **      when the wanted
     *     *       motif is o */
    if ((wanted->rule || wanted->motif) && search_figures(figure, census, &unasked, 0))
        return true;
    if (sought.motif || wanted->kind == FIGURE_ALONE)
        return search_figures(figure, census, &sought, any_faults) ||
               (sought.size > 0 && search_figures(figure, census, &any_size, any_faults));
    return search_figures(figure, census, &sought, most_faults_unasked(census));
}

static bool is_all_indented(const ReadFigure *figure)
{
    for (size_t y = first_whole_line(figure); y < figure->seen.height; y++)
        if (character_at(&figure->seen, 0, y) != ' ')
            return false;
    return true;
}

void judge_figure(Reading *reading, const Wanted *wanted)
{
    ReadFigure *figure = &reading->figure;
    Census census = {.total = 0};
    for (size_t y = 0; y < figure->seen.height; y++)
        count_line(&census, figure, y);
    figure->ink = census.total;
    if (!find_nearest_figure(figure, &census, wanted))
        return;
    /* A NUL looks like a blank on a screen, but not to a judge:
     *     \0/\         from an array that was
     *     /__\         not filled with blanks */
    figure->has_nul = census.counts['\0'] > 0;
    reading->finding = figure->faulty_count > 0 || figure->has_nul ? FOUND_WRONG : FOUND_RIGHT;
    /* A fault weighs as much as two characters in place. The 1 favours the larger figure. */
    reading->fit = (double)census.total / (double)(census.total + 2 * figure->faulty_count + 1);

    /* An indent may be the program's own, or a part of a motif that we do not know:
     *     |  * *      where | is the
     *     |  *        edge of the screen */
    const bool knows_motif = wanted->motif || looks_like_totem(&census);
    if (reading->finding == FOUND_WRONG && !knows_motif && is_all_indented(figure)) {
        reading->finding = FOUND_DOUBT;
        reading->doubt = "these lines look like a figure, but all are indented: say what it should "
                         "be, with -n, --rule and --motif";
    }
}
