/* After a size has failed: gathers the evidence for a cause, and chooses the failure to show. */
#include "grade/grading.h"

/* Small boards leave many slips in doubt, so we go on up to this size for more evidence. */
enum { TELLING_SIZE = 3 };

static bool is_wrong_output(const Attempt *failure)
{
    return failure->run.end == RUN_ENDED && !inspection_passes(&failure->inspection);
}

static bool has_wrong_output(const SizeRecord *record)
{
    for (size_t index = 0; index < record->kept; index++)
        if (is_wrong_output(&record->failures[index]))
            return true;
    return false;
}

static void add_to_evidence(Grading *grading, const SizeRecord *record)
{
    /* Among prompts and echoes, a 2 by 2 board is too easily misread to rule a slip out. */
    if (record->size == 1 && is_loose(grading) && has_next_size(grading))
        return;
    /* A judge may refuse a right tiling for its layout, and that is evidence too. */
    for (size_t index = 0; index < record->kept; index++)
        if (record->failures[index].run.end == RUN_ENDED)
            add_output(&grading->evidence, &record->failures[index].inspection);
    for (size_t index = 0; index < record->pass_count && has_suspect(&grading->evidence); index++)
        add_right_answer(&grading->evidence, &record->passes[index]);
}

static bool needs_more_evidence(const Grading *grading)
{
    return has_next_size(grading) && grading->plan[grading->next].size <= TELLING_SIZE &&
           has_suspect(&grading->evidence) && !has_figures(&grading->way.judge);
}

/* In a figure of size 2, several slips look the same, so its cause must hold at size 3 too:
 *     1 1      has one misplaced copy,      0 1      upside down
 *     0 1      or it is                     1 1 */
static bool is_figure_of_size_two(const Grading *grading)
{
    return has_figures(&grading->way.judge) && grading->record.size == 2;
}

/* If the failing size says too little, this leaves the attempts at the next one in `next_size`. */
static bool gather_evidence(Grading *grading)
{
    const SizeRecord *record = &grading->record;
    add_to_evidence(grading, record);
    if (!has_wrong_output(record) || record->failures[0].cases.count > 1)
        return true;
    if ((record->size == 1 || is_figure_of_size_two(grading)) && has_next_size(grading)) {
        if (!try_next_size(grading, &grading->next_size, false))
            return false;
        add_to_evidence(grading, &grading->next_size);
    }
    if (!needs_more_evidence(grading))
        return true;
    SizeRecord *further = allocate(sizeof *further, grading->error);
    const bool is_tried = further && try_next_size(grading, further, true);
    if (is_tried)
        add_to_evidence(grading, further);
    if (further)
        clear_record(further);
    release(further);
    return is_tried;
}

/* Returns the failure that the cause speaks of, or NULL if no failure has a wrong output. */
static Attempt *explain_record(const Grading *grading, SizeRecord *record, Cause *cause)
{
    /* If the program picks its missing cell, all that we have is one board after another. */
    WrongAnswers answers = {.evidence = grading->way.ignores_cell ? NULL : &grading->evidence};
    Attempt *failures[KEPT_FAILURES] = {NULL};
    for (size_t index = 0; index < record->kept; index++) {
        Attempt *failure = &record->failures[index];
        if (!is_wrong_output(failure) || (grading->test->learns && is_unreadable(failure)))
            continue;
        failures[answers.count] = failure;
        answers.list[answers.count++] = &failure->inspection;
    }
    size_t shown = 0;
    *cause = find_cause(&answers, &shown);
    return failures[shown];
}

static Attempt *first_that_did_not_end(SizeRecord *record)
{
    for (size_t index = 0; index < record->kept; index++)
        if (record->failures[index].run.end != RUN_ENDED)
            return &record->failures[index];
    return NULL;
}

static bool is_proved(const Cause *cause)
{
    return cause->kind != NO_CAUSE && cause->kind != ONLY_A_CLUE;
}

/* Chooses between a wrong figure and one of the next size. A larger figure has the smaller one's
 * faults in every copy, so its clue says less. It is shown only for a cause. */
static Attempt *choose_figure(const Grading *grading, Attempt *small, Cause *cause, Attempt *large,
                              const Cause *large_cause)
{
    const bool needs_support = is_figure_of_size_two(grading) && is_proved(cause);
    if (needs_support && large_cause->kind == cause->kind && large_cause->part == cause->part)
        return small;
    if (is_proved(large_cause)) {
        *cause = *large_cause;
        return large;
    }
    if (needs_support && small->inspection.reading.is_figure)
        *cause = find_figure_clue(&small->inspection);
    return small;
}

/* A crash is shown, unless the outputs prove a cause. Returns NULL if no failure is sure. */
static Attempt *choose_failure(Grading *grading, Cause *cause)
{
    SizeRecord *record = &grading->record;
    Attempt *failure = explain_record(grading, record, cause);
    Attempt *crash = first_that_did_not_end(record);
    if (crash && !is_proved(cause))
        return crash;
    if (!failure)
        return grading->test->learns ? NULL : &record->failures[0];
    const bool needs_check = is_loose(grading) || is_figure_of_size_two(grading);
    if (is_blank_text(&failure->output) || (is_proved(cause) && !needs_check))
        return failure;

    Cause larger_cause;
    Attempt *larger_failure = explain_record(grading, &grading->next_size, &larger_cause);
    if (!larger_failure || !has_verdict(&larger_failure->inspection))
        return failure;
    if (has_figures(&grading->way.judge) && has_verdict(&failure->inspection))
        return choose_figure(grading, failure, cause, larger_failure, &larger_cause);
    /* A board of side 2 says little, so we would rather show the next size. */
    *cause = larger_cause;
    return larger_failure;
}

/* A piece that is printed badly cannot be read, and so looks as if its call were missing. */
static void blame_odd_lines(const Attempt *failure, Cause *cause)
{
    const Reading *reading = &failure->inspection.reading;
    if (!reading->read.is_list || !has_verdict(&failure->inspection))
        return;
    const OddLines odd = find_odd_lines(&failure->output);
    if (odd.count == 0 || reading->listed + odd.count > pieces_needed(&reading->read))
        return;
    *cause = (Cause){.kind = ONLY_A_CLUE};
    SAY(&cause->words,
        "line %lu has %lu numbers, and a piece has %d. In each branch that prints a piece, check "
        "the blanks between its numbers, and the newline after them",
        (unsigned long)odd.first, (unsigned long)odd.its_numbers, NUMBERS_OF_A_PIECE);
}

/* A program that passes a smaller size has not mixed up k and the side. */
static void blame_limit(const Grading *grading, const Attempt *failure, Cause *cause)
{
    enum { FIRST_TELLING_SIZE = 2 }; /* a 2 by 2 board may be right by chance */
    const Inspection *inspection = &failure->inspection;
    const bool blames_size =
        cause->kind == CAUSE_INPUT && !has_wanted_size(&inspection->reading, &inspection->wanted);
    const bool reads_size_well = grading->passed_size >= FIRST_TELLING_SIZE;
    if (!blames_size || !reads_size_well)
        return;
    *cause = (Cause){.kind = ONLY_A_CLUE};
    SAY(&cause->words,
        "smaller sizes pass, and this board has side %" PRIu64 ". Is there a limit on the size, "
        "or on the part that is printed? If not, check how the side is worked out: 2^k is 1 << k",
        inspection->reading.read.board.width);
}

Result report_failure(Grading *grading)
{
    Cause cause;
    if (!gather_evidence(grading))
        return RESULT_ERROR;
    Attempt *failure = choose_failure(grading, &cause);
    if (!failure) {
        /* An output that cannot be read is wrong after all, if a line of the source is at fault. */
        failure = &grading->record.failures[0];
        if (!find_faulty_line(grading, failure))
            return RESULT_ERROR;
        if (!blames_line(&failure->complaint)) {
            fail_unreadable(grading, failure);
            return RESULT_ERROR;
        }
    }
    blame_odd_lines(failure, &cause);
    blame_limit(grading, failure, &cause);
    return write_failure(grading, failure, &cause) ? RESULT_NO : RESULT_ERROR;
}
