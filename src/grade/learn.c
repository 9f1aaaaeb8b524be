/* Learns how a program takes its input. Each habit in the tables gets a score, and the best one
 * wins. A new habit is a new row. */
#include "grade/learning.h"

/* The likelier ones come first. They end the input with a 0, which does no harm to a program that
 * reads one case, and lets one end that reads up to a 0. Each is tried with k and with the side. */
static const Habit board_habits[] = {
    {CASES_ZERO, SIZE_THEN_CELL, CELL_ON_OWN_LINE, .has_commas = false},
    {CASES_ZERO, SIZE_THEN_CELL, ALL_ON_ONE_LINE, .by_arguments = true},
    {CASES_ZERO, SIZE_THEN_CELL, CELL_ON_OWN_LINE, .has_commas = true},
    {CASES_ZERO, SIZE_THEN_CELL, EACH_ON_OWN_LINE, .has_commas = false},
    {CASES_ZERO, SIZE_THEN_CELL, ALL_ON_ONE_LINE, .has_commas = false},
    {CASES_ZERO, CELL_THEN_SIZE, CELL_ON_OWN_LINE, .has_commas = false},
    {CASES_ZERO, CELL_THEN_SIZE, EACH_ON_OWN_LINE, .has_commas = false},
    {CASES_ZERO, CELL_THEN_SIZE, ALL_ON_ONE_LINE, .has_commas = false},
    {CASES_ZERO, CELL_THEN_SIZE, ALL_ON_ONE_LINE, .by_arguments = true},
    {CASES_ZERO, SIZE_THEN_CELL, ALL_ON_ONE_LINE, .has_commas = true},
    {CASES_COUNT, SIZE_THEN_CELL, CELL_ON_OWN_LINE, .has_commas = false},
    {CASES_COUNT, SIZE_THEN_CELL, ALL_ON_ONE_LINE, .has_commas = false},
    {CASES_EOF, SIZE_THEN_CELL, CELL_ON_OWN_LINE, .has_commas = false},
    {CASES_EOF, SIZE_THEN_CELL, ALL_ON_ONE_LINE, .has_commas = false},
    {CASES_ZERO, SIZE_ALONE, ALL_ON_ONE_LINE, .has_commas = false},
    {CASES_ZERO, SIZE_ALONE, ALL_ON_ONE_LINE, .by_arguments = true},
    {CASES_EOF, SIZE_ALONE, ALL_ON_ONE_LINE, .has_commas = false}};

/* For a program whose board always has one size. */
static const Habit cell_habits[] = {
    {CASES_ZERO, CELL_ALONE, CELL_ON_OWN_LINE, .has_commas = false},
    {CASES_ZERO, CELL_ALONE, EACH_ON_OWN_LINE, .has_commas = false}};

static const Habit figure_habits[] = {{CASES_ZERO, SIZE_ALONE, .by_arguments = false},
                                      {CASES_NEGATIVE, SIZE_ALONE, .by_arguments = false},
                                      {CASES_EOF, SIZE_ALONE, .by_arguments = false},
                                      {CASES_COUNT, SIZE_ALONE, .by_arguments = false},
                                      {CASES_ZERO, SIZE_ALONE, .by_arguments = true}};

static Way way_with_habit(const Learning *learning, const Subject *subject, const Habit *habit,
                          Field size)
{
    Way way = {.judge = learning->grading->test->judge};
    way.judge.subject = subject;
    way.judge.rules.read = READ_LOOSE;
    take_habit(&way, habit, size);
    return way;
}

/* ---- The search ---- */

static bool is_better_score(const Score *one, const Score *other)
{
    if (one->strength != other->strength)
        return one->strength > other->strength;
    return one->fit > other->fit;
}

static bool try_habit(Learning *learning, const Subject *subject, const Habit *habit, Field size,
                      Score *best)
{
    const bool is_board = subject == &board_subject;
    const bool has_useless_cell =
        habit->order != SIZE_ALONE && learning->cell_use == CELL_IS_IGNORED;
    if (best->strength == PROVED || would_hang(learning, habit) || has_useless_cell)
        return true;
    Score score = {.way = way_with_habit(learning, subject, habit, size)};
    if (!(is_board ? score_board_habit(learning, &score) : score_figure_habit(learning, &score)))
        return false;
    if (score.strength == NOT_FOLLOWED || !is_better_score(&score, best))
        return true;

    /* A first number of 1 may also be a choice from a menu. */
    bool is_claimed = true;
    if (habit->cases == CASES_COUNT &&
        !try_two_cases(learning->grading, &score.way, learning->probe, &is_claimed))
        return false;
    if (is_claimed)
        *best = score;
    return true;
}

/* A wrong figure may be nearest to a rule that was never meant, as a carpet of four corners is to a
 * cross. So a known problem also takes the place of another rule, or of a damaged board. */
static bool try_known_figures(Learning *learning, Score *best)
{
    if (best->strength == PROVED)
        return true;
    Score *known = &learning->known_figure;
    if (!learning->has_tried_known_figures) {
        learning->has_tried_known_figures = true;
        known->way = way_with_habit(learning, &figure_subject, &figure_habits[0], FIELD_N);
        if (!score_known_figures(learning, known))
            return false;
    }
    const bool has_its_rule =
        best->strength == FOLLOWS_FIGURE &&
        are_same_rule(&best->way.judge.input.rule, &known->way.judge.input.rule);
    /* A damaged board may well be made of 0 and 1, but not of stars or slashes. */
    const bool is_board = best->strength == FOLLOWS_SIZE || best->strength == FOLLOWS_CELL;
    const bool may_be_that_board =
        is_board && is_digit((char)known->way.judge.input.motif.cells[0]);
    if (known->strength != NOT_FOLLOWED && !has_its_rule && !may_be_that_board)
        *best = *known;
    return true;
}

/* We can afford only a few runs that hang. A program that hangs after a 0 most likely waits for a
 * -1, as in poj-2083. So that comes before the other habits of boards. */
static bool try_minus_one(Learning *learning, Score *best)
{
    const Habit *habit = &figure_habits[1];
    return try_habit(learning, &figure_subject, habit, FIELD_N, best) &&
           try_known_figures(learning, best);
}

static bool try_board_habits(Learning *learning, Score *best)
{
    for (size_t row = 0; row < COUNT_OF(cell_habits); row++)
        if (!try_habit(learning, &board_subject, &cell_habits[row], FIELD_K, best))
            return false;
    for (size_t row = 0; row < COUNT_OF(board_habits); row++) {
        if (!try_habit(learning, &board_subject, &board_habits[row], FIELD_K, best) ||
            !try_habit(learning, &board_subject, &board_habits[row], FIELD_SIDE, best))
            return false;
        const bool hangs_at_once = row == 0 && learning->hangs_with[CASES_ZERO];
        if (hangs_at_once && !try_minus_one(learning, best))
            return false;
    }
    return true;
}

/* The known figures come right after the usual habit, before the others can use up our patience. */
static bool try_figure_habits(Learning *learning, Score *best)
{
    for (size_t row = 0; row < COUNT_OF(figure_habits); row++)
        if (!try_habit(learning, &figure_subject, &figure_habits[row], FIELD_N, best) ||
            !try_known_figures(learning, best))
            return false;
    return true;
}

/* A list that lacks its small pieces is one line at k = 2, and one line could be anything. So this
 * comes last. The larger board must then bring a list too. */
static bool try_short_list(Learning *learning, Score *best)
{
    Score score = {.way = way_with_habit(learning, &board_subject, &board_habits[0], FIELD_K)};
    score.way.layout = LIST_ALONE;
    if (!score_board_habit(learning, &score))
        return false;
    if (score.strength >= FOLLOWS_CELL)
        *best = score;
    return true;
}

static bool try_all_habits(Learning *learning, bool figures_first, Score *best)
{
    if (figures_first && !try_figure_habits(learning, best))
        return false;
    if (!try_board_habits(learning, best))
        return false;
    if (!figures_first && !try_figure_habits(learning, best))
        return false;
    return best->strength != NOT_FOLLOWED || try_short_list(learning, best);
}

/* ---- A program that reads nothing ---- */

/* "3 / 2 1 / 0" suits most programs: it is k and a cell, or the number for a figure. A program that
 * reads a side, and asks again after the 3, still finds a whole case in it. */
static const TestCase first_case = {3, {8, 8, true, 1, 2}};

enum { OTHER_CASES = 2 };

static bool probe_freely(Learning *learning, const Habit *habit, TestCase test)
{
    const Way way = way_with_habit(learning, &board_subject, habit, FIELD_K);
    return run_probe(learning, &way, test, (Wanted){.kind = BOARD_OR_FIGURE});
}

/* The rows of the latest probe's answer, or 0 if it has none. */
static uint64_t rows_of_answer(const Learning *learning)
{
    const Inspection *inspection = &learning->probe->inspection;
    const Reading *reading = &inspection->reading;
    if (!has_verdict(inspection))
        return 0;
    if (reading->is_figure)
        return reading->figure.seen.height;
    /* An empty board may be shown before the input is asked for. */
    const bool is_empty = reading->read.uncovered_count + 1 >= read_board_area(&reading->read);
    return is_empty ? 0 : reading->read.board.height;
}

/* What other inputs bring, beside the answer to the first case. */
typedef struct {
    uint64_t rows, print; /* of that answer */
    bool keeps_size, keeps_answer;
} Sameness;

static bool compare_other_inputs(Learning *learning, const Habit *habit, Sameness *same)
{
    /* A program that printed 3 rows for the 3 may be a carpet, which can hang on a 2 or a 4. */
    static const TestCase usual[OTHER_CASES] = {{2, {4, 4, true, 1, 1}}, {4, {16, 16, true, 3, 1}}};
    static const TestCase for_carpet[OTHER_CASES] = {{9, {4, 4, true, 1, 1}},
                                                     {27, {4, 4, true, 3, 1}}};
    const TestCase *others = same->rows == first_case.size ? for_carpet : usual;
    for (size_t index = 0; index < OTHER_CASES && same->keeps_size; index++) {
        if (!probe_freely(learning, habit, others[index]))
            return false;
        /* A program that takes no arguments may refuse to run with some. */
        if (habit->by_arguments && rows_of_answer(learning) == 0)
            continue;
        if (rows_of_answer(learning) != same->rows)
            same->keeps_size = false;
        if (fingerprint(learning) != same->print)
            same->keeps_answer = false;
    }
    return true;
}

/* The latest probe must be the one on the first case. A program ignores its input if other inputs
 * bring the same answer, or one that differs only by chance. One whose boards only keep their size
 * may read just the cell, so this also notes that size. */
static bool find_if_input_is_ignored(Learning *learning, bool *is_ignored)
{
    enum { REPEATS = 2 };
    const Habit *by_input = &board_habits[0];
    const Habit *by_arguments = &board_habits[1];
    Sameness same = {rows_of_answer(learning), fingerprint(learning), .keeps_answer = true};
    same.keeps_size = same.rows > 0;
    *is_ignored = false;
    if (!compare_other_inputs(learning, by_input, &same) ||
        !compare_other_inputs(learning, by_arguments, &same))
        return false;
    if (!same.keeps_size)
        return true;
    const int k = tf_board_k(&(TfBoard){same.rows, same.rows, true, 0, 0});
    if (k >= PROBE_K)
        learning->fixed_k = (unsigned)k;

    bool has_chance = false;
    for (int repeat = 0; repeat < REPEATS && !same.keeps_answer && !has_chance; repeat++) {
        if (!probe_freely(learning, by_input, first_case))
            return false;
        has_chance = fingerprint(learning) != same.print;
    }
    *is_ignored = same.keeps_answer || has_chance;
    return true;
}

/* ---- How the input ends ---- */

enum { FOR_ANSWER = 4, FOR_ENDING = 2, FOR_STATUS_ZERO = 1 };

static unsigned points_of_run(const Attempt *attempt)
{
    unsigned points = 0;
    if (has_verdict(&attempt->inspection))
        points += FOR_ANSWER;
    if (attempt->run.end == RUN_ENDED)
        points += FOR_ENDING;
    if (attempt->run.end == RUN_ENDED && attempt->run.status == 0)
        points += FOR_STATUS_ZERO;
    return points;
}

/* Finds whether the input must end with a 0 or a -1. Most programs need neither, so that is tried
 * first. On Windows we cannot stop a program that waits for its 0, so there the 0 comes first, and
 * a bad exit status alone is no reason to risk the other endings. */
static bool choose_ending(Learning *learning, Way *way)
{
    static const Cases plain_first[] = {CASES_EOF, CASES_ZERO, CASES_NEGATIVE};
    static const Cases safe_first[] = {CASES_ZERO, CASES_NEGATIVE, CASES_EOF};
    const Cases *endings = shell.is_windows ? safe_first : plain_first;
    const unsigned enough = FOR_ANSWER + FOR_ENDING + (shell.is_windows ? 0 : FOR_STATUS_ZERO);
    const uint64_t size = way->habit.order == CELL_ALONE ? learning->fixed_k : PROBE_K;
    const TestCase test = case_with_cell(way, size, 1, 1); /* on the board, from 0 or from 1 */
    unsigned most_points = 0;
    bool hangs_without = false;
    for (size_t index = 0; index < COUNT_OF(plain_first) && most_points < enough; index++) {
        Way tried = *way;
        take_cases(&tried, endings[index]);
        if (learning->hangs_with[endings[index]] || is_out_of_patience(learning))
            continue;
        if (!run_probe(learning, &tried, test, wanted_for_case(&tried, &test)))
            return false;
        if (endings[index] == CASES_EOF)
            hangs_without = was_stopped(&learning->probe->run);
        if (points_of_run(learning->probe) > most_points) {
            most_points = points_of_run(learning->probe);
            take_cases(way, endings[index]);
        }
    }
    if (way->habit.cases == CASES_EOF)
        return true;
    way->needs_ending = hangs_without;
    if (hangs_without || shell.is_windows)
        return true;
    /* A program that only waits for Enter also ends better with a 0, but it reads no more cases. */
    return try_two_cases(learning->grading, way, learning->probe, &way->needs_ending);
}

/* ---- All together ---- */

static bool find_way(Learning *learning, Way *way)
{
    Score best = {.strength = NOT_FOLLOWED};
    bool is_ignored = false;
    if (!probe_freely(learning, &board_habits[0], first_case))
        return false;
    const bool may_be_figure = looks_like_figure(&learning->probe->inspection);
    const bool draws_stars = draws_rows_of_stars(&learning->probe->inspection, first_case.size);
    if (!find_if_input_is_ignored(learning, &is_ignored))
        return false;
    if (is_ignored) {
        *way = way_with_habit(learning, &board_subject, &board_habits[0], FIELD_K);
        way->ignores_input = true;
        set_one_case(learning->probe, first_case);
        return true;
    }

    /* A side of 3 is no fair input, so an error that it brings is not worth showing. */
    if (!is_out_of_patience(learning))
        learning->endings.count = 0;
    /* A figure of stars comes first, since it may hang on the numbers that we give for a board. */
    if (draws_stars && !try_figure_habits(learning, &best))
        return false;
    if (best.strength == NOT_FOLLOWED && !try_all_habits(learning, may_be_figure, &best))
        return false;
    if (best.strength == NOT_FOLLOWED)
        return fail_to_learn(learning);
    *way = best.way;
    if (has_figures(&way->judge) && !find_near_problem(way, learning->grading->error))
        return false;
    return way->habit.cases == CASES_COUNT || choose_ending(learning, way);
}

bool learn_way(Grading *grading)
{
    Learning *learning = allocate(sizeof *learning, grading->error);
    if (!learning)
        return false;
    learning->grading = grading;
    learning->probe = &grading->attempt;
    const bool is_learned = find_way(learning, &grading->way);
    release(learning);
    return is_learned;
}
