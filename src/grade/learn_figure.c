/* Scores one habit of a program that draws a figure. We give it a few small numbers, and count the
 * rows that it prints. Its best figure gives the rule and the motif.
 *
 * The first number is 3, since nearly every problem gives it: as a size, a level or a count of
 * rows. A right program may hang on a number that its problem never gives, such as 2 rows of a
 * carpet. */
#include "grade/learning.h"

enum { FIRST_NUMBER = 3, MOST_SAMPLES = 8, LARGEST_SAMPLE_SIZE = 6, SAMPLES_FOR_PROOF = 2 };

/* Two more numbers for each kind of problem. */
static const uint64_t sizes_after[] = {4, 2};
static const uint64_t doubled_rows[] = {6, 12};
static const uint64_t tripled_rows[] = {9, 27};

bool looks_like_figure(const Inspection *inspection)
{
    const char *text = inspection->text.bytes;
    if (text && strstr(text, " * *") && strstr(text, "\n*****"))
        return true;
    return has_verdict(inspection) && inspection->reading.is_figure;
}

/* The figures that the program has printed so far. */
typedef struct {
    size_t count;
    uint64_t numbers[MOST_SAMPLES], rows[MOST_SAMPLES];
    bool has_right_figure; /* the way has the rule and the motif of a right one */
    bool is_star_triangle; /* then every figure is judged by that rule and motif */
} Samples;

/* Whether the motif has just one cell for each place of the rule. */
static bool has_shape_of_rule(const Motif *motif, const TfRule *rule)
{
    for (unsigned row = 0; row < rule->row_count; row++)
        if (strlen(rule->rows[row]) != motif->width)
            return false;
    return motif->height == rule->row_count;
}

/* The one character that a motif is drawn with. A blank if it has several. */
static uint8_t only_mark(const Motif *motif)
{
    uint8_t mark = ' ';
    for (size_t cell = 0; cell < motif->width * motif->height; cell++) {
        const uint8_t seen = motif->cells[cell];
        if (seen == ' ' || seen == mark)
            continue;
        if (mark != ' ')
            return ' ';
        mark = seen;
    }
    return mark;
}

/* A base case that stops one level early draws a figure that is right for a larger motif:
 *     ***                       ***
 *     ***      in place of      * *
 *     ***                       ***
 * No usual problem has such a motif, so we take its one mark for the motif that was meant. */
static Motif meant_motif(const ReadFigure *figure)
{
    Motif motif = figure->motif;
    const uint8_t mark = only_mark(&motif);
    if (mark != ' ' && has_shape_of_rule(&motif, &figure->rule)) {
        motif.width = 1;
        motif.height = 1;
        motif.cells[0] = mark;
    }
    return motif;
}

/* A slip in the base case of the triangle of stars also draws a figure that is right in itself:
 *       *                         *
 *      *        in place of      * *
 *     *****                     *****
 * No other usual problem has a triangle rule and three rows of stars. */
static bool mend_star_triangle(InputStyle *input, Error *error)
{
    const bool has_three_rows = input->motif.height == FIRST_NUMBER;
    if (!rule_is_triangle(&input->rule) || !has_three_rows || only_mark(&input->motif) != '*')
        return true;
    return motif_parse(&input->motif, star_triangle_motif, error);
}

static void add_sample(Samples *samples, uint64_t number, const Reading *reading, Way *way)
{
    const bool is_right = reading->finding == FOUND_RIGHT;
    if (samples->count == 0 || (is_right && !samples->has_right_figure)) {
        way->judge.input.rule = reading->figure.rule;
        way->judge.input.motif = meant_motif(&reading->figure);
        samples->has_right_figure = is_right;
    }
    samples->numbers[samples->count] = number;
    samples->rows[samples->count] = reading->figure.seen.height;
    samples->count++;
}

static bool take_sample(Learning *learning, Way *way, uint64_t number, Samples *samples)
{
    const InputStyle *input = &way->judge.input;
    Wanted wanted = {.kind = BOARD_OR_FIGURE};
    if (samples->is_star_triangle)
        wanted = (Wanted){.kind = FIGURE_ALONE, .rule = &input->rule, .motif = &input->motif};
    if (!run_probe(learning, way, (TestCase){.size = number}, wanted))
        return false;
    if (has_figure(learning))
        add_sample(samples, number, &learning->probe->inspection.reading, way);
    return true;
}

/* Looks at the latest output again, for the triangle of stars. With the wrong place for one copy,
 * the larger sizes could pass for a right figure of another rule. */
static bool find_star_triangle(Learning *learning, Way *way, Samples *samples)
{
    Error *error = learning->grading->error;
    Inspection *inspection = &learning->probe->inspection;
    TfRule rule;
    Motif motif;
    if (!rule_parse(&rule, "triangle", error) || !motif_parse(&motif, star_triangle_motif, error))
        return false;
    const Wanted wanted = {FIGURE_ALONE, .size = 1, .rule = &rule, .motif = &motif};
    const bool is_ok = inspect_attempt(learning->grading, wanted, 0, learning->probe);
    inspection->wanted = (Wanted){.kind = FIGURE_ALONE}; /* it must not point to our locals */
    if (is_ok && inspection_passes(inspection)) {
        *samples = (Samples){.is_star_triangle = true};
        add_sample(samples, FIRST_NUMBER, &inspection->reading, way);
    }
    return is_ok;
}

/* ---- What the number means ---- */

static uint64_t number_for_size(Field field, const TfFigure *figure, unsigned size)
{
    if (field == FIELD_ROWS)
        return tf_figure_height(figure, size);
    return field == FIELD_LEVEL ? size - 1 : size;
}

/* Counts the samples that have the rows which this field predicts, or one more or one fewer. */
static size_t count_predicted(Field field, const Samples *samples, const InputStyle *input)
{
    const TfFigure figure = input_figure(input);
    size_t count = 0;
    for (size_t index = 0; index < samples->count; index++)
        for (unsigned size = 1; size <= LARGEST_SAMPLE_SIZE; size++)
            if (number_for_size(field, &figure, size) == samples->numbers[index] &&
                within_one(samples->rows[index], tf_figure_height(&figure, size)))
                count++;
    return count;
}

/* The field that predicts the most samples, and how many. */
typedef struct {
    Field field;
    size_t predicted;
} FieldChoice;

static FieldChoice choose_field(const Samples *samples, const InputStyle *input)
{
    static const Field fields[] = {FIELD_N, FIELD_LEVEL, FIELD_ROWS};
    FieldChoice best = {FIELD_N, 0};
    for (size_t index = 0; index < COUNT_OF(fields); index++) {
        const size_t count = count_predicted(fields[index], samples, input);
        if (count > best.predicted)
            best = (FieldChoice){fields[index], count};
    }
    return best;
}

/* ---- The score ---- */

enum { MOST_SERIES = 3 };

/* Lists the series of numbers to try, the likeliest first. It may end early, with a NULL. */
static void list_series(const Samples *samples, const Attempt *first,
                        const uint64_t *series[MOST_SERIES])
{
    const bool has_three_rows = samples->count > 0 && samples->rows[0] == FIRST_NUMBER;
    const bool is_small = count_lines(first->inspection.text.bytes,
                                      first->inspection.text.length) <= 2 * (uint64_t)FIRST_NUMBER;
    if (samples->is_star_triangle || (is_small && shows_star_triangle(&first->inspection))) {
        series[0] = doubled_rows;
    } else if (has_three_rows) {
        series[0] = tripled_rows;
        series[1] = doubled_rows;
    } else {
        series[0] = sizes_after;
        /* A program that reads the size would print a huge figure for 27. */
        series[1] = is_small ? tripled_rows : NULL;
        series[2] = is_small ? doubled_rows : NULL;
    }
}

static bool take_samples(Learning *learning, Way *way, Samples *samples)
{
    const Attempt *probe = learning->probe;
    if (!take_sample(learning, way, FIRST_NUMBER, samples))
        return false;
    if (probe->run.end == RUN_TOO_SLOW)
        note_hang(learning, &way->habit);
    if (is_blank_text(&probe->inspection.text))
        return true;
    const bool may_be_stars = !samples->has_right_figure && probe->run.end == RUN_ENDED;
    if (may_be_stars && !find_star_triangle(learning, way, samples))
        return false;

    const uint64_t *series[MOST_SERIES] = {NULL};
    list_series(samples, probe, series);
    for (size_t index = 0; index < MOST_SERIES && series[index]; index++) {
        if (!take_sample(learning, way, series[index][0], samples))
            return false;
        /* If no figure has come yet, a second number of this series is a wasted run. */
        if (samples->count > 0 && !take_sample(learning, way, series[index][1], samples))
            return false;
        if (choose_field(samples, &way->judge.input).predicted >= SAMPLES_FOR_PROOF)
            break;
    }
    return true;
}

/* A loop that runs once too often draws the next size, just as a level would. But it may still draw
 * the smallest totem for 1, and then that number is a size. */
static bool check_totem_level(Learning *learning, Way *way)
{
    const TfFigure figure = input_figure(&way->judge.input);
    Field *field = &way->judge.input.fields.list[0];
    if (*field != FIELD_LEVEL || !figure_is_totem(&figure))
        return true;
    const TestCase level_one = {.size = 2};
    if (!run_probe(learning, way, level_one, (Wanted){FIGURE_ALONE, .size = 1}))
        return false;
    if (inspection_passes(&learning->probe->inspection))
        *field = FIELD_N;
    return true;
}

bool score_figure_habit(Learning *learning, Score *score)
{
    Way *way = &score->way;
    Samples samples = {.count = 0};
    if (!take_samples(learning, way, &samples))
        return false;
    const FieldChoice choice = choose_field(&samples, &way->judge.input);
    const size_t predicted = choice.predicted;
    way->judge.input.fields.list[0] = choice.field;
    if (choice.field == FIELD_ROWS &&
        !mend_star_triangle(&way->judge.input, learning->grading->error))
        return false;

    /* The totem has one usual input, so it is enough that its rows change with the number. */
    const TfFigure figure = input_figure(&way->judge.input);
    const bool rows_change = samples.count >= 2 && samples.rows[0] != samples.rows[1];
    if (predicted >= SAMPLES_FOR_PROOF)
        score->strength = samples.has_right_figure ? PROVED : FOLLOWS_FIGURE;
    else if (rows_change &&
             (figure_is_totem(&figure) || (predicted == 1 && samples.has_right_figure)))
        score->strength = FOLLOWS_FIGURE;
    way->is_guess = predicted < SAMPLES_FOR_PROOF;
    if (way->is_guess && figure_is_totem(&figure))
        way->judge.input.fields.list[0] = FIELD_N;
    score->fit = (double)predicted / MOST_SAMPLES;
    return check_totem_level(learning, way);
}
