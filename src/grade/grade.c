/* Tries a program. It runs the inputs of gen, small before large, up to the end of the first size
 * that fails. All the outputs of that size are evidence for the cause. */
#include "grade/grading.h"

enum {
    LEARNED_LARGEST = 5,
    SMALL_BOARD_CELLS = 1 << 12 /* of a larger board, only one failure is kept */
};

/* Cuts an input that fails down to one of its cases, or to two in a row, if those fail too. */
static bool shrink_failure(Grading *grading, SizeRecord *record)
{
    const Attempt *whole = &record->failures[0];
    Attempt *part = &record->failures[1];
    for (size_t count = 1; count <= 2 && count < whole->input.count; count++)
        for (size_t first = 0; first + count <= whole->input.count; first++) {
            memcpy(part->input.cases, whole->input.cases + first, count * sizeof(TestCase));
            part->input.count = count;
            if (!make_attempt(grading, part))
                return false;
            if (!part->passes) {
                inspection_close(&record->failures[0].inspection);
                record->failures[0] = *part;
                part->inspection = (Inspection){.text = {NULL, 0, false}};
                record->size = size_of_input(&part->input, &grading->test->judge);
                return true;
            }
        }
    return true;
}

/* ---- One size ---- */

static void clear_record(SizeRecord *record)
{
    for (size_t index = 0; index <= KEPT_FAILURES; index++)
        inspection_close(&record->failures[index].inspection);
    memset(record, 0, sizeof *record);
}

static void count_attempt(SizeRecord *record, const Attempt *attempt)
{
    const TfBoard *board = &attempt->input.cases[0].board;
    record->tried++;
    if (!attempt->passes)
        record->failed++;
    if (!board->has_hole)
        return;
    const unsigned column = 2 * board->hole_x >= board->width ? 1 : 0;
    const unsigned row = 2 * board->hole_y >= board->height ? 1 : 0;
    const unsigned quadrant = 2 * row + column;
    record->tried_in[quadrant]++;
    if (!attempt->passes)
        record->failed_in[quadrant]++;
}

static bool has_room_for(const SizeRecord *record, const Attempt *failure)
{
    const TfBoard *board = &failure->input.cases[0].board;
    const bool is_small = board->width * board->height <= SMALL_BOARD_CELLS;
    return record->kept == 0 || (is_small && record->kept < KEPT_FAILURES);
}

static bool try_next_size(Grading *grading, SizeRecord *record)
{
    record->size = grading->plan[grading->next].size;
    for (; grading->next < grading->count && grading->plan[grading->next].size == record->size;
         grading->next++) {
        Attempt *attempt = &record->failures[record->kept];
        const uint64_t seed = grading->plan[grading->next].seed;
        if (!make_test_input(&attempt->input, &grading->test->judge, seed, grading->error) ||
            !make_attempt(grading, attempt))
            return false;
        count_attempt(record, attempt);
        if (record->failed > 0)
            add_evidence(&record->evidence, &attempt->inspection);
        else
            grading->passed++;
        if (attempt->passes)
            continue;
        if (has_room_for(record, attempt))
            record->kept++;
        if (attempt->input.count > 1 && record->kept == 1)
            return shrink_failure(grading, record);
        if (was_stopped(&attempt->run) || attempt->input.count > 1)
            break;
    }
    return true;
}

/* The smallest size may be one that a right program need not serve: a figure of one character, or a
 * 2 by 2 board whose one piece has the number 0. Then only the larger sizes count. */
static bool is_excused(const Grading *grading)
{
    const Test *test = grading->test;
    const SizeRecord *record = &grading->record;
    const ReadBoard *read = &record->failures[0].inspection.reading.read;
    if (!is_loose(test) || record->size != 1 || grading->next == grading->count ||
        grading->plan[grading->next].size == 1)
        return false;
    if (has_figures(&test->judge))
        return test->learns && (has_field(&test->judge.input.fields, FIELD_LEVEL) ||
                                (has_field(&test->judge.input.fields, FIELD_ROWS) &&
                                 test->judge.input.motif.height == 1));
    return record->failed == record->tried && read->ids && read->text &&
           read->uncovered_count == PIECE_CELLS && read->text[read->starts[0]] == '0' &&
           read->text[read->starts[3]] == '0';
}

/* Small boards leave many slips in doubt, so the next size up is tried for more evidence. */
static bool gather_more_evidence(Grading *grading)
{
    SizeRecord *record = &grading->record;
    if (record->evidence.boards == 0 || record->size > 2 || grading->next == grading->count ||
        grading->plan[grading->next].size != record->size + 1)
        return true;
    grading->next_size.evidence = record->evidence;
    grading->next_size.failed = 1;
    if (!try_next_size(grading, &grading->next_size))
        return false;
    if (has_suspect(&grading->next_size.evidence))
        record->evidence = grading->next_size.evidence;
    return true;
}

/* A figure of size 1 is only its motif, so it says little. The next size may show the cause. */
static bool move_to_larger_figure(Grading *grading)
{
    const Attempt *first = &grading->record.failures[0];
    Attempt *second = &grading->next_size.failures[0];
    if (grading->record.size != 1 || grading->next == grading->count ||
        first->run.end != RUN_ENDED || inspection_passes(&first->inspection) ||
        find_cause(&first->inspection, NULL).kind != NO_CAUSE)
        return true;
    const size_t passed = grading->passed;
    if (!try_next_size(grading, &grading->next_size))
        return false;
    grading->passed = passed;
    if (grading->next_size.failed > 0 && second->run.end == RUN_ENDED &&
        has_verdict(&second->inspection)) {
        inspection_close(&grading->record.failures[0].inspection);
        grading->record.failures[0] = *second;
        second->inspection = (Inspection){.text = {NULL, 0, false}};
    }
    return true;
}

static Result report_failure(Grading *grading, const Judge *usual)
{
    const bool is_figure = has_figures(&grading->test->judge);
    const bool has_evidence =
        is_figure ? move_to_larger_figure(grading) : gather_more_evidence(grading);
    if (!has_evidence || !write_failure(grading, usual))
        return RESULT_ERROR;
    return RESULT_NO;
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
    Test *test = grading->test;
    const Judge usual = test->judge;
    if (test->learns) {
        if (!learn_input(&test->program, &test->judge))
            return RESULT_ERROR;
        test->judge.input.sizes = sizes_after_learning(&test->judge);
        test->judge.rules.read = READ_LOOSE;
    }
    if (!make_plan(grading))
        return RESULT_ERROR;
    while (grading->next < grading->count) {
        if (!try_next_size(grading, &grading->record))
            return RESULT_ERROR;
        if (grading->record.failed > 0 && !is_excused(grading))
            return report_failure(grading, &usual);
        grading->has_excused_size |= grading->record.failed > 0;
        grading->has_passed_size = grading->record.failed == 0;
        grading->passed_size = grading->record.size;
        clear_record(&grading->record);
    }
    write_success(grading, &usual);
    return RESULT_YES;
}

Result test_program(Test *test)
{
    Grading *grading = allocate(sizeof *grading, test->program.error);
    if (!grading)
        return RESULT_ERROR;
    grading->test = test;
    grading->error = test->program.error;
    const Result result = program_open(&test->program) ? grade(grading) : RESULT_ERROR;
    clear_record(&grading->record);
    clear_record(&grading->next_size);
    release(grading->plan);
    release(grading);
    program_close(&test->program);
    return result;
}
