/* Grades a program. It runs the inputs of gen, small before large, up to the end of the first size
 * that fails. All the outputs of that size are evidence for the cause. The report then shows one
 * input that fails, and fits on a screen. */
#include "grade/grade.h"

#include <stdlib.h>

#include "format/format.h"
#include "tilefract/totem.h"

enum {
    LEARNED_LARGEST = 5,
    KEPT_FAILURES = 16,
    SMALL_BOARD_CELLS = 1 << 12, /* of a larger board, only one failure is kept */
    ROWS_DRAWN = 8,
    COLUMNS_DRAWN = 12,
    FIGURE_ROWS_DRAWN = 16,
    LAST_LINES = 4
};

/* One run of the program, and what came of it. */
typedef struct {
    TestInput input;
    ProgramRun run;
    bool passes;
    Message verdict; /* as check gives it */
    Inspection inspection;
    Message output, errors; /* their last lines */
} Attempt;

/* The attempts at one size. */
typedef struct {
    uint64_t size;
    size_t tried, failed;
    unsigned quadrants_tried, quadrants_failed; /* where the missing cell was; a bit for each */
    Evidence evidence;
    size_t kept;
    Attempt failures[KEPT_FAILURES + 1]; /* the one after those that are kept is the next attempt */
} SizeRecord;

/* An input that is yet to be run. */
typedef struct {
    uint64_t size, seed;
} Planned;

typedef struct {
    Test *test;
    Error *error;
    Planned *plan;
    size_t count, next;
    size_t passed;
    bool has_passed_size, has_excused_size;
    uint64_t passed_size;
    long odd_status; /* the last that was not 0 */
    SizeRecord record, next_size;
} Grading;

/* ---- The inputs ---- */

static uint64_t size_of_input(const TestInput *input, const Judge *judge)
{
    uint64_t size = 0;
    for (const TestCase *test = input->cases; test < input->cases + input->count; test++)
        size = larger(size, has_field(&judge->input.fields, FIELD_W)
                                ? larger(test->board.width, test->board.height)
                                : test->size);
    return size;
}

static uint64_t hash_of_input(const TestInput *input)
{
    uint64_t hash = 0;
    for (const TestCase *test = input->cases; test < input->cases + input->count; test++) {
        const uint64_t numbers[] = {test->board.width, test->board.height, test->board.hole_x,
                                    test->board.hole_y};
        for (size_t index = 0; index < COUNT_OF(numbers); index++)
            hash = (hash ^ hash >> 29 ^ numbers[index]) * UINT64_C(0xBF58476D1CE4E5B9);
    }
    return hash >> 1;
}

static int by_size_and_seed(const void *first, const void *second)
{
    const Planned *one = first;
    const Planned *other = second;
    if (one->size != other->size)
        return one->size < other->size ? -1 : 1;
    return (one->seed > other->seed) - (one->seed < other->seed);
}

/* Takes the fixed inputs and the random ones, each once, and sorts them by size. */
static bool make_plan(Grading *grading)
{
    const Test *test = grading->test;
    const size_t most = LISTED_SEEDS + (size_t)test->rounds;
    NumberSet seen = {NULL, 0};
    grading->plan = allocate(most * sizeof *grading->plan, grading->error);
    bool is_ok = grading->plan && number_set_open(&seen, most, UINT64_MAX, grading->error);
    for (uint64_t number = 1; is_ok && number <= most; number++) {
        const uint64_t seed =
            number <= LISTED_SEEDS ? number : number + test->seed % UINT32_MAX * 1000000000;
        TestInput input;
        is_ok = make_test_input(&input, &test->judge, seed, grading->error);
        if (is_ok && number <= LISTED_SEEDS && !input.is_listed)
            number = LISTED_SEEDS;
        else if (is_ok && number_set_add(&seen, hash_of_input(&input)))
            grading->plan[grading->count++] = (Planned){size_of_input(&input, &test->judge), seed};
    }
    number_set_close(&seen);
    if (is_ok)
        qsort(grading->plan, grading->count, sizeof *grading->plan, by_size_and_seed);
    return is_ok;
}

/* ---- One run ---- */

static bool is_loose(const Test *test)
{
    return test->judge.rules.read == READ_LOOSE;
}

static Result check_output(Test *test, Attempt *attempt)
{
    Program *program = &test->program;
    Decoder input;
    Reader problems;
    Check check = {.judge = &test->judge,
                   .problems = &problems,
                   .omits_cause = true,
                   .say_changes = test->say_changes,
                   .progress = &(Progress){0},
                   .writer = &program->writer,
                   .error = program->error};
    Result result = RESULT_ERROR;
    writer_open(&program->writer, add_to_message, &attempt->verdict);
    if (open_scratch_file(program, INPUT_FILE, &input) &&
        open_scratch_file(program, OUTPUT_FILE, &check.answer)) {
        reader_open(&problems, &test->judge.input, NULL, input.stream, NULL);
        result = check_answer(&check);
        writer_flush(&program->writer);
        (void)fclose(check.answer.stream);
    }
    if (input.stream)
        (void)fclose(input.stream);
    attempt->inspection = check.inspection;
    return result;
}

static bool keep_last_lines(const Program *program, ScratchFile file, Message *lines)
{
    WholeText text;
    const bool is_read = read_scratch_file(program, file, &text);
    if (is_read)
        say_last_lines(lines, &text, LAST_LINES);
    release(text.bytes);
    return is_read;
}

/* The attempt's input must be set. A judge fails a status that is not 0, but loose reading does
 * not: many textbook programs have void main, and so end with any status. */
static bool make_attempt(Grading *grading, Attempt *attempt)
{
    Test *test = grading->test;
    inspection_close(&attempt->inspection);
    attempt->inspection = (Inspection){.text = {NULL, 0, false}};
    attempt->verdict = attempt->output = attempt->errors = (Message){0};
    if (!program_run(&test->program, &attempt->input, &test->judge, &attempt->run))
        return false;
    const Result result = attempt->run.end > RUN_CRASHED ? RESULT_NO : check_output(test, attempt);
    attempt->passes = result == RESULT_YES && attempt->run.end == RUN_ENDED &&
                      (attempt->run.status == 0 || is_loose(test));
    /* In Python or Java, a crash is an error message and a status. */
    if (result == RESULT_NO && attempt->run.end == RUN_ENDED && attempt->run.status != 0 &&
        !has_verdict(&attempt->inspection) && !attempt->inspection.reading.runs_together)
        attempt->run.end = RUN_CRASHED;
    if (attempt->passes && attempt->run.status != 0)
        grading->odd_status = attempt->run.status;
    return result != RESULT_ERROR &&
           (attempt->passes || (keep_last_lines(&test->program, OUTPUT_FILE, &attempt->output) &&
                                keep_last_lines(&test->program, ERRORS_FILE, &attempt->errors)));
}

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

static bool try_next_size(Grading *grading, SizeRecord *record)
{
    record->size = grading->plan[grading->next].size;
    for (; grading->next < grading->count && grading->plan[grading->next].size == record->size;
         grading->next++) {
        Attempt *attempt = &record->failures[record->kept];
        if (!make_test_input(&attempt->input, &grading->test->judge,
                             grading->plan[grading->next].seed, grading->error) ||
            !make_attempt(grading, attempt))
            return false;
        const TfBoard *board = &attempt->input.cases[0].board;
        const unsigned quadrant = board->has_hole ? 1U << ((2 * board->hole_x >= board->width) +
                                                           2 * (2 * board->hole_y >= board->height))
                                                  : 0;
        record->tried++;
        record->quadrants_tried |= quadrant;
        grading->passed += attempt->passes && record->failed == 0 && record == &grading->record;
        if (!attempt->passes || record->failed > 0)
            add_evidence(&record->evidence, &attempt->inspection);
        if (attempt->passes)
            continue;
        record->failed++;
        record->quadrants_failed |= quadrant;
        record->kept += record->kept == 0 || (record->kept < KEPT_FAILURES &&
                                              board->width * board->height <= SMALL_BOARD_CELLS);
        if (attempt->input.count > 1 && record->kept == 1)
            return shrink_failure(grading, record);
        if (attempt->run.end > RUN_CRASHED || attempt->input.count > 1)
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
    if (!try_next_size(grading, &grading->next_size))
        return false;
    if (grading->next_size.failed > 0 && second->run.end == RUN_ENDED &&
        has_verdict(&second->inspection)) {
        inspection_close(&grading->record.failures[0].inspection);
        grading->record.failures[0] = *second;
        second->inspection = (Inspection){.text = {NULL, 0, false}};
    }
    return true;
}

/* Finds the cause that most failures have, and returns the first failure that has it. */
static Attempt *choose_failure(SizeRecord *record, Cause *cause)
{
    Cause causes[KEPT_FAILURES] = {{.kind = NO_CAUSE}};
    size_t best = 0;
    size_t most_votes = 0;
    size_t named = 0;
    for (size_t index = 0; index < record->kept; index++) {
        const Inspection *inspection = &record->failures[index].inspection;
        if (record->failures[index].run.end == RUN_ENDED && !inspection_passes(inspection))
            causes[index] =
                find_cause(inspection, record->evidence.boards > 1 ? &record->evidence : NULL);
        named += causes[index].kind != NO_CAUSE;
    }
    for (size_t index = 0; index < record->kept; index++) {
        size_t votes = 0;
        for (size_t other = 0; other < record->kept && causes[index].kind != NO_CAUSE; other++)
            votes += is_same_cause(&causes[index], &causes[other]);
        if (votes > most_votes) {
            most_votes = votes;
            best = index;
        }
    }
    *cause = 2 * most_votes > named ? causes[best] : (Cause){.kind = NO_CAUSE};
    return &record->failures[2 * most_votes > named ? best : 0];
}

/* ---- The report ---- */

static const char *size_name(const Judge *judge)
{
    return has_figures(judge) ? "size" : has_field(&judge->input.fields, FIELD_W) ? "side" : "k =";
}

static void write_learned(const Test *test, const Judge *usual)
{
    Message words = {0};
    Message options = {0};
    if (!test->learns)
        return;
    Judge from = *usual;
    from.subject = test->judge.subject;
    from.input.rule = tf_totem_figure().rule;
    from.input.motif = *totem_motif();
    from.input.fields.count = 0;
    from.input.sizes = (Sizes){false, 0, 0};
    say_learned(&words, &test->judge);
    test->say_changes(&options, &from, &test->judge);
    WRITE(test->writer, "The program reads %s (%s%s).\n", words.text, test->judge.subject->name,
          options.text);
}

static void write_grade(const Grading *grading, const Attempt *failure)
{
    const SizeRecord *record = &grading->record;
    const char *name = size_name(&grading->test->judge);
    const TfBoard *board = &failure->input.cases[0].board;
    Writer *writer = grading->test->writer;
    WRITE(writer, "wrong answer from %s %" PRIu64, name, record->size);
    if (failure->input.count > 1)
        WRITE(writer, ", with %lu cases in one input", (unsigned long)failure->input.count);
    else if (record->tried > 1 && failure->run.end <= RUN_CRASHED && board->has_hole)
        WRITE(writer, ", for %lu of %s %lu missing cells%s", (unsigned long)record->failed,
              record->tried == board->width * board->height ? "its" : "the",
              (unsigned long)record->tried,
              record->tried == board->width * board->height ? "" : " tried");
    if (failure->run.end != RUN_ENDED)
        WRITE(writer, ": it %s", run_end_words(failure->run.end));
    if (grading->has_passed_size && grading->passed_size < record->size)
        WRITE(writer, "; %s %" PRIu64 " passes", name, grading->passed_size);
    writer_string(writer, "\n");
}

static void write_input_line(const Test *test, const Attempt *failure, Writer *spare)
{
    Message input = {0};
    writer_open(spare, add_to_message, &input);
    write_test_input(&failure->input, &test->judge, spare);
    writer_flush(spare);
    writer_string(test->writer, "On the input \"");
    for (size_t at = 0; at + 1 < input.length; at++)
        writer_put(test->writer, input.text[at] == '\n' ? " / " : input.text + at,
                   input.text[at] == '\n' ? 3 : 1);
    WRITE(test->writer, "\" it %s\n",
          failure->run.end == RUN_ENDED ? "prints:" : run_end_words(failure->run.end));
}

static bool pass_on(void *writer, const char *bytes, size_t count)
{
    writer_put(writer, bytes, count);
    return true;
}

/* Draws the part of the board around the cause, or else around the first fault. */
static bool draw_failure(const Test *test, Inspection *inspection, const Cause *cause)
{
    Reading *reading = &inspection->reading;
    ReadBoard *read = &reading->read;
    if (reading->is_figure && reading->figure.seen.height <= FIGURE_ROWS_DRAWN &&
        reading->figure.seen.width <= 80)
        write_marked_figure(test->writer, &reading->figure);
    if (reading->is_figure)
        return true;
    show_wanted_hole(inspection);
    size_t first = 0;
    while (first + 1 < read_board_area(read) && read->cells[first] != FAULTY_CELL &&
           read->cells[first] != TF_UNCOVERED)
        first++;
    const TfBoard *board = &read->board;
    const Cell middle = cause->square.width > 0
                            ? (Cell){cause->square.x + cause->square.width / 2,
                                     cause->square.y + cause->square.width / 2}
                            : (Cell){first % board->width, first / board->width};
    const Look look = {.has_rulers = true,
                       .window = window_around(board, middle, COLUMNS_DRAWN, ROWS_DRAWN)};
    const OutputStyle style = {.format = &outline_format,
                               .coordinates = test->judge.input.coordinates};
    Picture picture = read_board_picture(read);
    Printer *printer = printer_new(&style, &look, pass_on, test->writer, NULL, test->program.error);
    const bool is_drawn = printer && printer_take(printer, &picture) && printer_print(printer) &&
                          writer_flush(&printer->writer);
    printer_free(printer);
    return is_drawn;
}

static void write_run_cause(const Grading *grading, const Attempt *failure)
{
    const bool has_passed = grading->has_passed_size && grading->passed_size < grading->record.size;
    const char *name = size_name(&grading->test->judge);
    const RunEnd end = failure->run.end;
    Writer *writer = grading->test->writer;
    WRITE(writer, "cause: %s: it %s from %s %" PRIu64, end == RUN_CRASHED ? "crash" : "time",
          end == RUN_CRASHED    ? "crashes"
          : end == RUN_TOO_SLOW ? "runs out of time"
                                : "never stops printing",
          name, grading->record.size);
    if (has_passed)
        WRITE(writer, ", and %s %" PRIu64 " passes", name, grading->passed_size);
    if (end == RUN_CRASHED)
        WRITE(writer, ". %s\n",
              has_passed && grading->record.size > 2
                  ? "Is the array large enough?"
                  : "Does every call reach a base case, and stay inside the array?");
    else
        WRITE(writer, ". Does every loop and every recursion end%s?\n",
              end == RUN_TOO_SLOW ? ", and does it wait for a key or for more input"
                                  : ", also at the end of the input");
}

static bool write_failure(Grading *grading, const Judge *usual)
{
    Test *test = grading->test;
    const SizeRecord *record = &grading->record;
    Writer *writer = test->writer;
    Cause cause;
    Attempt *failure = choose_failure(&grading->record, &cause);
    Message cause_line = {0};
    say_cause(&cause_line, &cause, &failure->inspection);
    write_grade(grading, failure);
    write_learned(test, usual);
    if (!test->learns)
        WRITE(writer, "%lu input%s passed before the first that failed.\n",
              (unsigned long)grading->passed, plural(grading->passed));
    for (unsigned quadrant = 0; quadrant < 4 && record->failed > 1; quadrant++)
        if (record->quadrants_failed == 1U << quadrant &&
            record->quadrants_tried != record->quadrants_failed)
            WRITE(writer, "It fails only when the missing cell is in the %s quadrant.\n",
                  quadrant_names[quadrant]);
    write_input_line(test, failure, &test->program.writer);

    /* Hints name our options, so they are only for those who gave some. */
    const char *hints = strstr(failure->verdict.text, "\nhint: ");
    const bool has_ended = failure->run.end == RUN_ENDED;
    const bool is_shown =
        has_ended && has_verdict(&failure->inspection) && !inspection_passes(&failure->inspection);
    if (is_shown && !draw_failure(test, &failure->inspection, &cause))
        return false;
    if (!is_shown && (!has_ended || is_loose(test)) && failure->output.length > 0)
        WRITE(writer, "%s%s", has_ended ? "" : "Its output ends:\n", failure->output.text);
    if (has_ended && strncmp(failure->verdict.text, "ok ", 3) != 0)
        writer_put(writer, failure->verdict.text,
                   hints ? (size_t)(hints + 1 - failure->verdict.text) : failure->verdict.length);
    if (!is_shown && failure->errors.length > 0)
        WRITE(writer, "On standard error it says:\n%s", failure->errors.text);
    if (failure->run.status != 0 && has_ended)
        WRITE(writer, "The program exited with status %ld%s.\n", failure->run.status,
              is_loose(test) ? "" : ", and a judge needs 0");
    if (!has_ended)
        write_run_cause(grading, failure);
    WRITE(writer, "%s%s", cause_line.text, hints && has_ended && !test->learns ? hints + 1 : "");
    return true;
}

static void write_success(const Grading *grading, const Judge *usual)
{
    const Test *test = grading->test;
    WRITE(test->writer, "ok on all %lu inputs, up to %s %" PRIu64 "\n",
          (unsigned long)grading->passed, size_name(&test->judge), grading->passed_size);
    write_learned(test, usual);
    if (grading->has_excused_size)
        WRITE(test->writer, "note: %s 1 was left out: %s\n", size_name(&test->judge),
              has_figures(&test->judge)
                  ? "the program does not draw it, and many problems do not ask for it"
                  : "its one piece has the number 0, so it looks like an empty board");
    if (grading->odd_status != 0)
        WRITE(test->writer, "note: the program exits with status %ld, and a judge would need 0\n",
              grading->odd_status);
}

static Result grade(Grading *grading)
{
    Test *test = grading->test;
    const Judge usual = test->judge;
    Sizes *sizes = &test->judge.input.sizes;
    if (test->learns && !learn_input(&test->program, &test->judge))
        return RESULT_ERROR;
    if (test->learns) {
        const TfFigure figure = input_figure(&test->judge.input);
        const uint64_t largest =
            has_figures(&test->judge) ? tf_figure_largest_size(&figure) : TF_MAX_K;
        const uint64_t most =
            sizes->is_given ? smaller(larger(sizes->most, 1), largest) : LEARNED_LARGEST;
        *sizes = (Sizes){
            true,
            sizes->is_given ? smaller(larger(sizes->least, has_figures(&test->judge)), most) : 1,
            most};
        test->judge.rules.read = READ_LOOSE;
    }
    if (!make_plan(grading))
        return RESULT_ERROR;
    while (grading->next < grading->count) {
        if (!try_next_size(grading, &grading->record))
            return RESULT_ERROR;
        if (grading->record.failed > 0 && !is_excused(grading))
            return (has_figures(&test->judge) ? move_to_larger_figure
                                              : gather_more_evidence)(grading) &&
                           write_failure(grading, &usual)
                       ? RESULT_NO
                       : RESULT_ERROR;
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
