/* Learns how a program reads its input, by trying small inputs. It must work on a faulty program
 * too, so it never asks for a right answer. It asks which meaning of the numbers fits best.
 *
 * For a board, we give the program nine pairs of numbers from 1 to 3. All nine are on a 4 by 4
 * board, whether it counts from 0 or from 1. For a figure, we give it a few small numbers, and look
 * at how many rows it prints. */
#include "grade/grade.h"

enum {
    PROBE_K = 2,
    PROBE_SIDE = 4,
    PAIRS = 9,
    MEANINGS = 8,
    FULL_SCORE = 5 + 2,
    MOST_SLOW_RUNS = 3
};

typedef struct {
    Program *program;
    Judge tried;
    ProgramRun run;        /* the last one, */
    Inspection inspection; /* and what it printed */
    size_t runs, ends[RUN_FLOODED + 1];
    Message first_output, first_errors; /* their last lines */
    uint64_t first_hash;
    bool output_varies;
    const char *obstacle; /* why what was found is not enough, or NULL */
} Learning;

static bool is_worth_going_on(const Learning *learning)
{
    return learning->ends[RUN_TOO_SLOW] < MOST_SLOW_RUNS;
}

static bool note_output(Learning *learning)
{
    const WholeText *text = &learning->inspection.text;
    uint64_t hash = 0;
    for (size_t at = 0; at < text->length; at++)
        hash = hash * 31 + (uint8_t)text->bytes[at];
    learning->output_varies |= learning->runs > 0 && hash != learning->first_hash;
    learning->ends[learning->run.end]++;
    if (learning->runs++ > 0)
        return true;
    WholeText errors;
    const bool is_read = read_scratch_file(learning->program, ERRORS_FILE, &errors);
    learning->first_hash = hash;
    say_last_lines(&learning->first_output, text, 2);
    if (is_read)
        say_last_lines(&learning->first_errors, &errors, 2);
    release(errors.bytes);
    return is_read;
}

/* Runs the program on one case, and reads its output. A run that does not end has no reading. */
static bool probe(Learning *learning, TestCase test, Wanted wanted)
{
    Inspection *inspection = &learning->inspection;
    const TestInput input = {.cases = {test}, .count = 1};
    inspection_close(inspection);
    *inspection = (Inspection){.wanted = wanted};
    if (!is_worth_going_on(learning))
        return true;
    if (!program_run(learning->program, &input, &learning->tried, &learning->run))
        return false;
    if (learning->run.end != RUN_FLOODED &&
        !read_scratch_file(learning->program, OUTPUT_FILE, &inspection->text))
        return false;
    return note_output(learning) &&
           (was_stopped(&learning->run) || inspect_text(inspection, learning->program->error));
}

/* ---- Boards ---- */

/* A meaning has three bits: column before row, counting from 1, and rows from the bottom. So the
 * likelier meanings come first. */
static Coordinates coordinates_of(unsigned meaning)
{
    return (Coordinates){meaning >> 1 & 1, meaning & 4 ? ORIGIN_BOTTOM : ORIGIN_TOP};
}

static void take_meaning(InputStyle *input, unsigned meaning)
{
    input->fields.list[1] = meaning & 1 ? FIELD_X : FIELD_Y;
    input->fields.list[2] = meaning & 1 ? FIELD_Y : FIELD_X;
    input->coordinates = coordinates_of(meaning);
}

typedef struct {
    size_t scores[MEANINGS];
    size_t boards, tilings; /* the runs that printed a board, and those that printed a right one */
    bool ends_well;
} BoardScores;

static void score_board(const Learning *learning, uint64_t first, uint64_t second,
                        BoardScores *scores)
{
    const Reading *reading = &learning->inspection.reading;
    const TfBoard *board = &reading->read.board;
    if (reading->is_figure || !reading->read.ids || board->width - PROBE_SIDE + 1 > 2 ||
        board->height - PROBE_SIDE + 1 > 2)
        return;
    scores->boards++;
    scores->tilings += reading->finding == FOUND_RIGHT;
    scores->ends_well &= learning->run.status == 0;
    for (unsigned meaning = 0;
         meaning < MEANINGS && board->width >= PROBE_SIDE && board->height >= PROBE_SIDE;
         meaning++) {
        const Coordinates coordinates = coordinates_of(meaning);
        const Cell hole = {board_x(coordinates, meaning & 1 ? first : second),
                           board_y(coordinates, PROBE_SIDE, meaning & 1 ? second : first)};
        /* A list does not say which of its numbers is the row. */
        const Cell other = reading->read.text ? hole : (Cell){hole.y, hole.x};
        scores->scores[meaning] +=
            (size_t)larger(pieces_in_place(&reading->read, PROBE_SIDE, hole),
                           pieces_in_place(&reading->read, PROBE_SIDE, other));
    }
}

/* Gives the program the nine pairs. Only the first is tried if that brings no board or crash. */
static bool try_pairs(Learning *learning, BoardScores *scores)
{
    const Wanted wanted = {.kind = BOARD_ALONE, .width = PROBE_SIDE, .height = PROBE_SIDE};
    *scores = (BoardScores){.ends_well = true};
    take_meaning(&learning->tried.input, 0);
    for (uint64_t pair = 0;
         pair < PAIRS && (pair == 0 || scores->boards > 0 || learning->run.end == RUN_CRASHED);
         pair++) {
        const TestCase test = {PROBE_K, {PROBE_SIDE, PROBE_SIDE, true, 1 + pair % 3, 1 + pair / 3}};
        if (!probe(learning, test, wanted))
            return false;
        score_board(learning, test.board.hole_y, test.board.hole_x, scores);
    }
    return true;
}

/* Few programs count rows from the bottom, and a faulty comparison can look as if one did. So that
 * meaning must fit well, and not merely best. */
static unsigned best_meaning(const BoardScores *scores)
{
    unsigned best = 0;
    for (unsigned meaning = 1; meaning < MEANINGS; meaning++) {
        const size_t score = scores->scores[meaning];
        const bool is_credible = coordinates_of(meaning).origin == ORIGIN_TOP ||
                                 5 * score >= (size_t)3 * PAIRS * FULL_SCORE;
        best = is_credible && score > scores->scores[best] ? meaning : best;
    }
    return best;
}

/* Tries each way to lay out the input. `*merit` stays 0 if none brings a board. */
static bool learn_board(Learning *learning, Judge *judge, size_t *merit)
{
    static const Cases cases[] = {CASES_EOF, CASES_ZERO, CASES_COUNT};
    InputStyle *input = &learning->tried.input;
    unsigned ways = COUNT_OF(cases) * 6;
    for (unsigned way = 0; way < ways && *merit < (size_t)2 * PAIRS * FULL_SCORE + 2; way++) {
        /* After nine good runs, only the line ends are still in doubt. */
        if (ways == 6 && way % 2 != (judge->input.fields.list[0] == FIELD_SIDE))
            continue;
        /* On two lines, on three, or on one. */
        const unsigned layout = way / 2 % 3;
        input->cases = cases[way / 6];
        input->fields = (Fields){3, {way % 2 ? FIELD_SIDE : FIELD_K}, {layout < 2, layout == 1}};
        BoardScores scores;
        if (!try_pairs(learning, &scores))
            return false;
        /* A program that waits for its 0 would do so in every layout. */
        if (was_stopped(&learning->run) && way % 2 == 0 && way < 6)
            way = 5;
        const unsigned best = best_meaning(&scores);
        if (scores.boards == 0 || 2 * scores.scores[best] + scores.ends_well + 1 <= *merit)
            continue;
        *merit = 2 * scores.scores[best] + scores.ends_well + 1;
        ways = way < 6 && scores.boards == PAIRS && scores.ends_well ? 6 : ways;
        *judge = learning->tried;
        take_meaning(&judge->input, best);
        const bool is_unrelated =
            scores.tilings == PAIRS && scores.scores[best] < (size_t)PAIRS * FULL_SCORE;
        learning->obstacle =
            is_unrelated
                ? "its tilings are right, but their missing cell is not the one in the input"
                : NULL;
    }
    return true;
}

/* ---- Figures ---- */

/* What the program printed for each of a few numbers. */
typedef struct {
    size_t count;
    uint64_t numbers[8], rows[8];
    Finding finding; /* of the figure whose rule and motif we keep */
} FigureSamples;

/* Counts the samples that have about as many rows as this field would give. */
static size_t votes_for(Field field, const FigureSamples *samples, const InputStyle *input)
{
    const TfFigure figure = input_figure(input);
    size_t votes = 0;
    for (size_t index = 0; index < samples->count; index++)
        for (unsigned size = 1; size <= 6; size++) {
            const uint64_t rows = tf_figure_height(&figure, size);
            const uint64_t number = field == FIELD_ROWS ? rows : size - (field == FIELD_LEVEL);
            if (number == samples->numbers[index] && samples->rows[index] + 1 - rows <= 2)
                votes += samples->rows[index] == rows ? 2 : 1;
        }
    return votes;
}

/* `*merit` is 0 if no figure is found, and is the same kind of number as for a board. */
static bool learn_figure(Learning *learning, Judge *judge, size_t *merit)
{
    /* The larger numbers are for a program that reads the count of rows. */
    static const uint64_t numbers[] = {2, 3, 4, 6, 8, 9, 12, 27};
    static const Field fields[] = {FIELD_N, FIELD_LEVEL, FIELD_ROWS};
    InputStyle *input = &learning->tried.input;
    FigureSamples samples = {.count = 0};
    size_t best = 0;
    size_t most_votes = 0;
    for (size_t index = 0; index < COUNT_OF(numbers) && (index < 3 || most_votes < 4); index++) {
        const Reading *reading = &learning->inspection.reading;
        if (!probe(learning, (TestCase){numbers[index], {0}}, (Wanted){.kind = BOARD_OR_FIGURE}))
            return false;
        /* Only a program that reads rows stays small. */
        if (was_stopped(&learning->run) ||
            (index >= 2 &&
             learning->inspection.text.length > 64 * numbers[index] * numbers[index] &&
             most_votes < 4))
            index = COUNT_OF(numbers) + index;
        if (!has_verdict(&learning->inspection) || !reading->is_figure)
            continue;
        samples.numbers[samples.count] = numbers[index % COUNT_OF(numbers)];
        samples.rows[samples.count++] = reading->figure.seen.height;
        if (reading->finding > samples.finding) {
            samples.finding = reading->finding;
            input->rule = reading->figure.rule;
            input->motif = reading->figure.motif;
        }
        most_votes = 0;
        for (size_t field = 0; field < COUNT_OF(fields); field++)
            if (votes_for(fields[field], &samples, input) > most_votes) {
                most_votes = votes_for(fields[field], &samples, input);
                best = field;
            }
    }
    /* The totem has one usual input, so we can go on even if its sizes are all wrong. */
    const TfFigure figure = input_figure(input);
    const bool is_known = samples.count > 0 && (most_votes >= 3 || figure_is_totem(&figure));
    const size_t new_merit = !is_known || !learning->output_varies ? 0
                             : samples.finding == FOUND_RIGHT && most_votes >= 4
                                 ? SIZE_MAX / 2 + (learning->run.status == 0)
                                 : (size_t)PAIRS * FULL_SCORE + most_votes;
    if (new_merit > *merit) {
        *merit = new_merit;
        *judge = learning->tried;
        judge->input.fields.list[0] = fields[most_votes >= 3 ? best : 0];
        learning->obstacle = NULL;
    }
    return true;
}

static bool learn_any_figure(Learning *learning, Judge *judge, size_t *merit)
{
    static const Cases cases[] = {CASES_EOF, CASES_ZERO, CASES_NEGATIVE, CASES_COUNT};
    learning->tried.subject = &figure_subject;
    learning->tried.input.coordinates = (Coordinates){0, ORIGIN_TOP};
    learning->tried.input.fields = (Fields){1, {FIELD_N}, {false}};
    for (size_t index = 0; index < COUNT_OF(cases) && *merit <= SIZE_MAX / 2; index++) {
        learning->tried.input.cases = cases[index];
        if (!learn_figure(learning, judge, merit))
            return false;
    }
    return true;
}

/* ---- Both ---- */

static bool fail_to_learn(const Learning *learning)
{
    Error *error = learning->program->error;
    RunEnd usual = RUN_ENDED;
    for (RunEnd end = RUN_CRASHED; end <= RUN_FLOODED; end++)
        usual = learning->ends[end] > learning->ends[usual] ? end : usual;
    FAIL(error, "cannot learn the input of %s: ", QUOTE(learning->program->words[0]));
    if (learning->obstacle)
        ADD_TO_ERROR(error, "%s. If it picks that cell itself, pipe it into tilefract inspect",
                     learning->obstacle);
    else if (usual != RUN_ENDED)
        ADD_TO_ERROR(error, "it %s on small inputs. Does its recursion reach a base case?",
                     run_end_words(usual));
    else if (!learning->output_varies)
        ADD_TO_ERROR(error, "it prints the same for every input. To judge that one output, pipe it "
                            "into tilefract inspect");
    else
        ADD_TO_ERROR(error,
                     "no small input brings a board or a figure of its size. Describe the input, "
                     "as in: tilefract test board --fields 'x y side' --read loose PROGRAM");
    ADD_TO_ERROR(
        error,
        "\nIf it takes its input as arguments, put xargs before it: tilefract test xargs PROGRAM");
    if (learning->first_output.length > 0)
        ADD_TO_ERROR(error, "\nOn the input \"2 / 1 1\" its output ends:\n%.*s",
                     (int)learning->first_output.length - 1, learning->first_output.text);
    if (learning->first_errors.length > 0)
        ADD_TO_ERROR(error, "\nOn standard error it says:\n%.*s",
                     (int)learning->first_errors.length - 1, learning->first_errors.text);
    return false;
}

bool learn_input(Program *program, Judge *judge)
{
    Learning learning = {.program = program, .tried = *judge};
    size_t merit = 0;
    bool is_ok = learn_board(&learning, judge, &merit);
    /* A board that is nearly right leaves no doubt that this is no figure. */
    if (is_ok && merit < (size_t)3 * PAIRS * FULL_SCORE / 2 &&
        (is_worth_going_on(&learning) || merit == 0)) {
        learning.ends[RUN_TOO_SLOW] -= !is_worth_going_on(&learning);
        is_ok = learn_any_figure(&learning, judge, &merit);
    }
    inspection_close(&learning.inspection);
    return is_ok && ((merit > 0 && !learning.obstacle) || fail_to_learn(&learning));
}

void say_learned(Message *words, const Judge *judge)
{
    static const char *const sizes[FIELD_COUNT] = {[FIELD_K] = "k",
                                                   [FIELD_SIDE] = "the side",
                                                   [FIELD_N] = "the size",
                                                   [FIELD_LEVEL] = "the level, from 0",
                                                   [FIELD_ROWS] = "the count of rows"};
    const InputStyle *input = &judge->input;
    SAY(words, "%s%s", input->cases == CASES_COUNT ? "a count of cases, then " : "",
        sizes[input->fields.list[0]]);
    if (!has_figures(judge))
        SAY(words, ", then the %s from %u%s",
            input->fields.list[1] == FIELD_Y ? "row and column" : "column and row",
            input->coordinates.base,
            input->coordinates.origin == ORIGIN_BOTTOM ? " at the bottom left" : "");
    if (input->cases == CASES_ZERO || input->cases == CASES_NEGATIVE)
        SAY(words, ", up to a %s", input->cases == CASES_ZERO ? "0" : "negative number");
}
