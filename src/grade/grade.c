/* Tries a program. It runs the inputs of gen, small before large, up to the end of the first size
 * that fails. */
#include "grade/grading.h"

enum {
    LEARNED_LARGEST = 5,
    ONE_IN_FEW = 3, /* it shares no factor with a side, so the cells are spread over the board */
    SLOW_SIZE_SECONDS = 15,     /* for all the failures at one size */
    RUNS_WITH_OWN_CELL = 4,     /* at one size, where all inputs are the same */
    SMALL_BOARD_CELLS = 1 << 12 /* of a larger board, only one failure is kept */
};

/* ---- One size ---- */

void clear_record(SizeRecord *record)
{
    for (size_t index = 0; index < KEPT_FAILURES; index++)
        clear_attempt(&record->failures[index]);
    memset(record, 0, sizeof *record);
}

static void count_attempt(SizeRecord *record, const Attempt *attempt)
{
    const TfBoard *board = &attempt->cases.cases[0].board;
    record->tried++;
    if (!attempt->passes) {
        record->failed++;
        record->failing_seconds += attempt->run.seconds;
    } else if (record->pass_count < KEPT_PASSES) {
        record->passes[record->pass_count++] = *board;
    }
    if (!board->has_hole)
        return;
    const unsigned column = 2 * board->hole_x >= board->width ? 1 : 0;
    const unsigned row = 2 * board->hole_y >= board->height ? 1 : 0;
    const unsigned quadrant = 2 * row + column;
    record->tried_in[quadrant]++;
    if (!attempt->passes)
        record->failed_in[quadrant]++;
}

static void keep_failure(SizeRecord *record, Attempt *failure)
{
    const TfBoard *board = &failure->cases.cases[0].board;
    const bool is_small = board->width * board->height <= SMALL_BOARD_CELLS;
    if (record->kept == 0 || (is_small && record->kept < KEPT_FAILURES))
        move_attempt(&record->failures[record->kept++], failure);
}

/* If we are not sure whether it counts from 0 or from 1, a program gets only the cells that are on
 * the board either way. */
static bool is_fair_case(const Way *way, const TfBoard *board)
{
    const Coordinates coordinates = way->judge.input.coordinates;
    const uint64_t column = user_x(coordinates, board->hole_x);
    const uint64_t row = user_y(coordinates, board->height, board->hole_y);
    const bool gets_unused_cell = way->ignores_cell && way->habit.order != SIZE_ALONE;
    const bool knows_base = !way->is_guess && !gets_unused_cell;
    if (knows_base || !board->has_hole || board->width == 1)
        return true;
    return column > 0 && column < board->width && row > 0 && row < board->height;
}

/* Whether more inputs of this size can tell us more, and soon enough. */
static bool is_worth_going_on(const Grading *grading, const SizeRecord *record,
                              const Attempt *latest)
{
    if (grading->way.ignores_cell && record->tried == RUNS_WITH_OWN_CELL)
        return false;
    if (latest->passes)
        return true;
    const bool has_many_cases = latest->cases.count > 1;
    const bool is_slow =
        latest->run.seconds >= SLOW_RUN_SECONDS || record->failing_seconds >= SLOW_SIZE_SECONDS;
    return !was_stopped(&latest->run) && !has_many_cases && !is_slow;
}

/* If the first failing input has many cases, it is cut down to the few that matter. */
static bool record_failure(Grading *grading, SizeRecord *record, Attempt *failure)
{
    const bool has_many_cases = failure->cases.count > 1;
    keep_failure(record, failure);
    if (!has_many_cases || record->failed > 1)
        return true;
    if (!shrink_failure(grading, &record->failures[0], failure))
        return false;
    record->size = size_of_input(&record->failures[0].cases, &grading->way.judge);
    return true;
}

/* Runs one input of the plan. `*goes_on` turns false if more inputs of this size are no use. */
static bool try_input(Grading *grading, SizeRecord *record, uint64_t seed, bool *goes_on)
{
    Attempt *attempt = &grading->attempt;
    if (!make_test_input(&attempt->cases, &grading->way.judge, seed, grading->error))
        return false;
    if (!is_fair_case(&grading->way, &attempt->cases.cases[0].board))
        return true;
    if (!make_attempt(grading, usual_limits(grading, &attempt->cases), attempt))
        return false;
    count_attempt(record, attempt);
    /* The report says how many inputs passed before the first failure. */
    if (grading->record.failed == 0)
        grading->passed++;
    *goes_on = is_worth_going_on(grading, record, attempt);
    return attempt->passes || record_failure(grading, record, attempt);
}

static bool can_inspect_size(const Grading *grading, uint64_t size)
{
    const Judge *judge = &grading->way.judge;
    const Problem problem = {.board = case_of_size(judge, size).board,
                             .figure_size = has_figures(judge) ? (unsigned)size : 0};
    return answer_fits_inspection(&problem, grading->error);
}

bool try_next_size(Grading *grading, SizeRecord *record, bool few)
{
    const uint64_t size = grading->plan[grading->next].size;
    bool goes_on = true;
    record->size = size;
    if (grading->test->learns && !can_inspect_size(grading, size))
        return false;
    for (; has_next_size(grading) && grading->plan[grading->next].size == size; grading->next++) {
        const bool is_taken = goes_on && (!few || grading->next % ONE_IN_FEW == 0);
        if (is_taken && !try_input(grading, record, grading->plan[grading->next].seed, &goes_on))
            return false;
    }
    return true;
}

/* ---- Size 1 ---- */

static bool shows_only_zeros(const Attempt *attempt)
{
    const ReadBoard *read = &attempt->inspection.reading.read;
    return read->ids && !read->is_list && read_board_area(read) == BOX_CELLS &&
           read->uncovered_count >= PIECE_CELLS && read->text[read->starts[0]] == '0' &&
           read->text[read->starts[BOX_CELLS - 1]] == '0';
}

/* A remark with two numbers looks like a row of the smallest board:
 *     1 1      the centre of the call
 *     0 1
 *     1 1 */
static bool has_spare_rows(const Attempt *attempt)
{
    const TfBoard *board = &attempt->inspection.reading.read.board;
    return attempt->run.end == RUN_ENDED && board->width == 2 && board->height > 2;
}

/* Size 1 may be one that a right program need not serve, or whose answer is too small to be read.
 * Then only the larger sizes count. Returns why, or NULL. */
static const char *reason_to_leave_out(const Grading *grading)
{
    const InputStyle *input = &grading->way.judge.input;
    const SizeRecord *record = &grading->record;
    const Attempt *failure = &record->failures[0];
    const bool learns = grading->test->learns;
    if (!is_loose(grading) || record->size != 1 || !has_next_size(grading))
        return NULL;
    if (learns && has_figures(&grading->way.judge)) {
        const bool is_one_row = has_field(&input->fields, FIELD_ROWS) && input->motif.height == 1;
        if (is_one_row || has_field(&input->fields, FIELD_LEVEL))
            return "the program does not draw it, and many problems do not ask for it";
    }
    if (grading->way.is_guess && failure->inspection.reading.finding == FOUND_RIGHT)
        return "it is right if the program counts in another way";
    if (record->failed == record->tried && shows_only_zeros(failure))
        return "it looks like an empty board, as it does if its one piece has the number 0";
    if (learns && has_spare_rows(failure))
        return "a line beside its board may be a row, or only a remark";
    return learns && is_unreadable(failure) ? "no answer can be read in its output" : NULL;
}

/* ---- The whole trial ---- */

/* Homework often asks again for a size that it does not want. Then every input of that size has
 * failed, and no board of that size was seen. */
static bool may_be_refusal(const Grading *grading)
{
    const SizeRecord *record = &grading->record;
    const Attempt *failure = &record->failures[0];
    const Inspection *inspection = &failure->inspection;
    if (!grading->test->learns || grading->test->judge.input.sizes.is_given)
        return false;
    if (failure->run.end == RUN_CRASHED && !failure->complaint.is_about_input)
        return false;
    return record->failed == record->tried && !is_blank_text(&failure->output) &&
           !(has_verdict(inspection) && has_wanted_size(&inspection->reading, &inspection->wanted));
}

static Result try_each_size(Grading *grading)
{
    SizeRecord *record = &grading->record;
    for (; has_next_size(grading); clear_record(record)) {
        if (!try_next_size(grading, record, false))
            return RESULT_ERROR;
        if (record->failed == 0) {
            grading->has_passed_size = true;
            grading->passed_size = record->size;
            continue;
        }
        bool is_refused = false;
        if (may_be_refusal(grading) && !find_if_refused(grading, record->size, &is_refused))
            return RESULT_ERROR;
        if (is_refused && record->size > 1) {
            grading->refuses_size = true;
            return RESULT_YES;
        }
        const char *reason = is_refused ? "it asks for another size" : reason_to_leave_out(grading);
        if (!reason)
            return report_failure(grading);
        grading->why_left_out = reason;
    }
    return RESULT_YES;
}

/* A judge's own inputs hold several cases already. */
static Result try_several_cases(Grading *grading)
{
    const Sizes sizes = grading->way.judge.input.sizes;
    bool answers_both = false;
    if (!grading->test->learns || sizes.least > 2 || sizes.most < 3)
        return RESULT_YES;
    if (!try_two_cases(grading, &grading->way, &grading->attempt, &answers_both))
        return RESULT_ERROR;
    if (answers_both && !grading->attempt.passes) {
        grading->record.size = size_of_input(&grading->attempt.cases, &grading->way.judge);
        return write_failure(grading, &grading->attempt, &(Cause){.kind = NO_CAUSE}) ? RESULT_NO
                                                                                     : RESULT_ERROR;
    }
    if (answers_both)
        grading->passed++;
    return RESULT_YES;
}

/* Its answer may differ from run to run, so it gets a few. Learning has left its case. */
static Result try_only_output(Grading *grading)
{
    Attempt *attempt = &grading->attempt;
    do {
        if (!make_attempt(grading, usual_limits(grading, &attempt->cases), attempt))
            return RESULT_ERROR;
    } while (attempt->passes && ++grading->passed < RUNS_WITH_OWN_CELL);
    if (is_unreadable(attempt)) {
        fail_unreadable(grading, attempt);
        return RESULT_ERROR;
    }
    if (!write_only_output(grading))
        return RESULT_ERROR;
    return attempt->passes ? RESULT_YES : RESULT_NO;
}

/* The sizes for a program whose problem was learned: those that were given, if it has them. */
static Sizes sizes_after_learning(const Judge *judge)
{
    const Sizes given = judge->input.sizes;
    const TfFigure figure = input_figure(&judge->input);
    if (!given.is_given)
        return (Sizes){true, 1, LEARNED_LARGEST};
    const uint64_t smallest = has_figures(judge) ? 1 : 0;
    const uint64_t largest = has_figures(judge) ? tf_figure_largest_size(&figure) : TF_MAX_K;
    const uint64_t most = smaller(larger(given.most, 1), largest);
    const uint64_t least = smaller(larger(given.least, smallest), most);
    return (Sizes){true, least, most};
}

static Result grade(Grading *grading)
{
    Judge *judge = &grading->way.judge;
    if (grading->test->learns) {
        if (!learn_way(grading))
            return RESULT_ERROR;
        if (grading->way.ignores_input)
            return try_only_output(grading);
        judge->input.sizes = sizes_after_learning(judge);
    }
    if (!make_plan(grading))
        return RESULT_ERROR;
    Result result = try_each_size(grading);
    if (result == RESULT_YES && !grading->refuses_size)
        result = try_several_cases(grading);
    if (result != RESULT_YES)
        return result;
    if (grading->refuses_size) {
        write_success(grading, &grading->record.failures[0]);
        return RESULT_YES;
    }
    bool has_limit = false;
    const bool has_free_size =
        !grading->test->judge.input.sizes.is_given && grading->way.habit.order != CELL_ALONE;
    if (grading->test->learns && has_free_size && !try_reach(grading, &has_limit))
        return RESULT_ERROR;
    write_success(grading, has_limit ? &grading->attempt : NULL);
    return RESULT_YES;
}

Result test_program(const Test *test)
{
    Grading *grading = allocate(sizeof *grading, test->error);
    if (!grading)
        return RESULT_ERROR;
    grading->test = test;
    grading->error = test->error;
    grading->way.judge = test->judge;
    grading->program.words = test->words;
    grading->program.progress = test->progress;
    grading->program.error = test->error;
    const bool is_ready = program_open(&grading->program) && prepare_program(grading);
    const Result result = is_ready ? grade(grading) : RESULT_ERROR;
    release(grading->source.text.bytes);
    clear_attempt(&grading->attempt);
    clear_record(&grading->record);
    clear_record(&grading->next_size);
    release(grading->plan);
    program_close(&grading->program);
    release(grading);
    return result;
}
