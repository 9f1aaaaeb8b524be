/* Recognises a program that tries to draw the figure of a well-known problem. With a slip at every
 * size, its outputs no longer show their own rule and motif. But they still have that figure's
 * count of rows, and its characters. */
#include "grade/learning.h"

const char star_triangle_motif[] = "  *\\n * *\\n*****";

enum { STARS_IN_BASE = 5 }; /* the last row of that motif */

typedef struct {
    const char *preset, *rule, *motif;
    const char *characters; /* that it is printed with */
    Field field;
    Cases cases;
    unsigned small_size, large_size;
} KnownFigure;

/* Each small size is asked for with the number 3, which does no harm to a program for any other. */
static const KnownFigure known_figures[] = {
    {"luogu-p1498", "triangle", " /\\\\\\n/__\\\\", "/_\\", FIELD_N, CASES_ZERO, 3, 4},
    {"boj-2447", "carpet", "*", "*", FIELD_ROWS, CASES_ZERO, 2, 4},
    {"boj-2448", "triangle", star_triangle_motif, "*", FIELD_ROWS, CASES_ZERO, 1, 3},
    {"luogu-p5461", ".#/##", "1", "01", FIELD_LEVEL, CASES_ZERO, 4, 5},
    {"atcoder-abc357-c", "carpet", "#", "#.", FIELD_LEVEL, CASES_ZERO, 4, 5},
    {"poj-2083", "cross", "X", "X", FIELD_N, CASES_NEGATIVE, 3, 4}};

/* A few lines may be prompts or remarks. */
static bool has_at_most_rows(const WholeText *text, uint64_t rows)
{
    enum { OTHER_LINES = 4 };
    return count_lines(text->bytes, text->length) <= rows + OTHER_LINES;
}

/* One row may be lost. */
static bool has_about_rows(const WholeText *text, uint64_t rows)
{
    return has_at_most_rows(text, rows) && count_lines(text->bytes, text->length) + 1 >= rows;
}

/* Whether the text has each of these characters, and they are most of what it shows. */
static bool is_made_of(const WholeText *text, const char *characters)
{
    size_t counts[UINT8_MAX + 1] = {0};
    size_t visible = 0;
    for (size_t at = 0; at < text->length; at++) {
        const char byte = text->bytes[at];
        counts[(uint8_t)byte]++;
        if (byte != '\0' && !is_white(byte))
            visible++;
    }
    size_t own = 0;
    for (const char *character = characters; *character != '\0'; character++) {
        if (counts[(uint8_t)*character] == 0)
            return false;
        own += counts[(uint8_t)*character];
    }
    return 2 * own > visible;
}

bool draws_rows_of_stars(const Inspection *inspection, uint64_t rows)
{
    return has_at_most_rows(&inspection->text, rows) && is_made_of(&inspection->text, "*");
}

bool shows_star_triangle(const Inspection *inspection)
{
    const WholeText *text = &inspection->text;
    size_t in_first_row = 0;
    size_t in_last_row = 0;
    WholeText rest = *text;
    WholeText line;
    while (take_line(&rest, &line)) {
        size_t stars = 0;
        for (size_t at = 0; at < line.length; at++)
            if (line.bytes[at] == '*')
                stars++;
        if (in_first_row == 0)
            in_first_row = stars;
        if (stars > 0)
            in_last_row = stars;
    }
    const bool has_tip = in_first_row == 1 && text->bytes[0] != '*';
    return has_tip || in_last_row == STARS_IN_BASE;
}

/* Whether the right figure has a mark at this place of the text. */
static bool is_place_of_mark(const TfFigure *right, unsigned size, uint64_t x, long y)
{
    uint8_t cell = ' ';
    if (y >= 0 && (uint64_t)y < tf_figure_height(right, size) && x < tf_figure_width(right, size))
        tf_figure_fill(right, size, &(TfGrid){{x, (uint64_t)y, 1, 1}, &cell, NULL, 1, 1});
    return cell != ' ';
}

/* Many other exercises print n rows of stars. But a pyramid or a square has too many of them in the
 * gaps of our figure. */
static bool keeps_to_marks(const ReadFigure *figure, const TfFigure *right, unsigned size)
{
    const double least_share = 0.8;
    size_t marks = 0;
    size_t in_place = 0;
    for (size_t y = 0; y < figure->seen.height; y++)
        for (size_t x = 0; x < figure->seen.width; x++) {
            if (seen_cell(figure, x, y) == ' ')
                continue;
            marks++;
            if (is_place_of_mark(right, size, x, (long)y - figure->top))
                in_place++;
        }
    return (double)in_place >= least_share * (double)marks;
}

static bool probe_size(Learning *learning, const Way *way, unsigned size)
{
    const TestCase test = case_of_size(&way->judge, size);
    return run_probe(learning, way, test, wanted_for_case(way, &test));
}

/* The latest probe had one case. These are the rows of its right answer. */
static uint64_t wanted_rows(const Attempt *probe)
{
    return probe->cases.cases[0].board.height;
}

static bool take_known_figure(Way *way, const KnownFigure *known, Error *error)
{
    InputStyle *input = &way->judge.input;
    way->known_problem = known->preset;
    input->fields.list[0] = known->field;
    take_cases(way, known->cases);
    return rule_parse(&input->rule, known->rule, error) &&
           motif_parse(&input->motif, known->motif, error);
}

/* What the output for the small size has shown. */
typedef struct {
    bool is_right, has_rows, has_characters;
    size_t length;
} SmallOutput;

static SmallOutput study_small_output(const Attempt *probe, const KnownFigure *known)
{
    const Inspection *inspection = &probe->inspection;
    const WholeText *text = &inspection->text;
    /* The large number may do harm to a program for another problem. Each figure of stars may hang
     * on the other's numbers, and a program that reads a size would print a huge figure. */
    if (known->field == FIELD_ROWS) {
        const bool is_triangle = known->motif == star_triangle_motif;
        if (shows_star_triangle(inspection) != is_triangle ||
            !has_at_most_rows(text, wanted_rows(probe)))
            return (SmallOutput){.length = text->length};
    }
    /* A trace of its calls may stand above the figure. */
    const WholeText last_lines = final_lines(text, (size_t)wanted_rows(probe));
    /* A program that never clears its gaps prints the motif alone, such as only ones. */
    const bool has_characters =
        is_made_of(&last_lines, known->characters) || is_made_of(&last_lines, known->motif);
    return (SmallOutput){.is_right = inspection_passes(inspection),
                         .has_rows = has_about_rows(text, wanted_rows(probe)),
                         .has_characters = has_characters,
                         .length = text->length};
}

/* Whether both outputs leave no doubt of the problem. The latest probe had the large size. */
static bool is_surely_known(const Learning *learning, const KnownFigure *known, const Way *way,
                            SmallOutput small)
{
    const Attempt *probe = learning->probe;
    const Inspection *inspection = &probe->inspection;
    /* A hollow square also starts as a right carpet. But it goes on with the rows that it is asked
     * for. */
    if (probe->run.end != RUN_ENDED || !has_about_rows(&inspection->text, wanted_rows(probe)))
        return small.is_right;
    if (!small.has_rows || !is_made_of(&inspection->text, known->characters) ||
        !has_figure(learning))
        return false;
    const TfFigure right = input_figure(&way->judge.input);
    return known->field != FIELD_ROWS ||
           keeps_to_marks(&inspection->reading.figure, &right, known->large_size);
}

static bool score_known_figure(Learning *learning, const KnownFigure *known, Score *score)
{
    Way *way = &score->way;
    if (learning->hangs_with[known->cases])
        return true;
    if (!take_known_figure(way, known, learning->grading->error) ||
        !probe_size(learning, way, known->small_size))
        return false;
    const SmallOutput small = study_small_output(learning->probe, known);
    if (!small.has_rows && !small.has_characters)
        return true;
    if (!probe_size(learning, way, known->large_size))
        return false;
    if (is_surely_known(learning, known, way, small)) {
        score->strength = FOLLOWS_FIGURE;
        return true;
    }

    /* There is no verdict this way. But if the output follows the number, there can be a clue. */
    const bool follows_number = learning->probe->inspection.text.length != small.length;
    if (!small.has_characters || !follows_number || learning->fair_endings.count > 0)
        return true;
    if (!small.is_right && !probe_size(learning, way, known->small_size))
        return false;
    suppose_figure(learning, known->preset);
    return true;
}

bool score_known_figures(Learning *learning, Score *score)
{
    for (size_t row = 0; row < COUNT_OF(known_figures) && score->strength == NOT_FOLLOWED; row++)
        if (!score_known_figure(learning, &known_figures[row], score))
            return false;
    return true;
}

/* ---- A figure that is nearly a known one ---- */

static bool has_same_box(const Motif *one, const Motif *other)
{
    return one->width == other->width && one->height == other->height;
}

/* An off-by-one size, or a mistyped character, still draws a figure that is right in itself. But it
 * differs from a known problem in just that one thing. */
bool find_near_problem(Way *way, Error *error)
{
    const InputStyle *own = &way->judge.input;
    const char *near = NULL;
    for (size_t row = 0; row < COUNT_OF(known_figures); row++) {
        Way known = *way;
        const InputStyle *input = &known.judge.input;
        if (!take_known_figure(&known, &known_figures[row], error))
            return false;
        if (!are_same_rule(&own->rule, &input->rule) || !has_same_box(&own->motif, &input->motif))
            continue;
        const bool has_its_motif = are_same_motif(&own->motif, &input->motif);
        const bool has_its_field = own->fields.list[0] == input->fields.list[0];
        if (has_its_motif && has_its_field)
            return true;
        /* The same motif is the better sign, so it replaces an earlier find. */
        const bool is_nearest = has_its_motif || (has_its_field && !near);
        if (is_nearest)
            near = known.known_problem;
    }
    way->near_problem = near;
    return true;
}
