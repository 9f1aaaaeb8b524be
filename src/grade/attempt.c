/* Runs a program on one input, and judges what it printed. */
#include "grade/grading.h"

void clear_attempt(Attempt *attempt)
{
    inspection_close(&attempt->inspection);
    release(attempt->output.bytes);
    attempt->inspection = (Inspection){.text = {NULL, 0, false}};
    attempt->output = (WholeText){NULL, 0, false};
    attempt->verdict = (Message){0};
    attempt->passes = false;
}

void move_attempt(Attempt *to, Attempt *from)
{
    clear_attempt(to);
    *to = *from;
    memset(from, 0, sizeof *from);
}

void set_one_case(Attempt *attempt, TestCase test)
{
    attempt->cases.cases[0] = test;
    attempt->cases.count = 1;
}

Wanted wanted_for_case(const Way *way, const TestCase *test)
{
    Problem problem = {.board = test->board};
    if (way->ignores_input)
        return (Wanted){.kind = BOARD_OR_FIGURE};
    if (has_figures(&way->judge))
        problem.figure_size = (unsigned)test->size;
    if (way->ignores_cell)
        problem.board.has_hole = false;
    Wanted wanted = wanted_answer(&problem, &way->judge.input);
    wanted.layout = way->layout;
    wanted.expects_usual_codes = way->expects_usual_codes;
    return wanted;
}

const char *run_end_words(RunEnd end)
{
    static const char *const words[] = {[RUN_ENDED] = "ended",
                                        [RUN_CRASHED] = "crashed",
                                        [RUN_TOO_SLOW] = "ran out of time",
                                        [RUN_FLOODED] = "printed without end"};
    return words[end];
}

/* ---- Running ---- */

Limits usual_limits(const Grading *grading, const TestInput *cases)
{
    /* A run may print this much, and some more for each cell of the right answer. */
    enum { LEAST_BYTES = 1 << 24, BYTES_A_CELL = 48, MOST_BYTES = 1 << 30, LONGEST_SIDE = 1 << 20 };
    uint64_t bytes = LEAST_BYTES;
    for (size_t index = 0; index < cases->count; index++) {
        const TfBoard *board = &cases->cases[index].board;
        bytes += BYTES_A_CELL * smaller(board->width, LONGEST_SIDE) *
                 smaller(board->height, LONGEST_SIDE);
    }
    return (Limits){grading->test->seconds, smaller(bytes, MOST_BYTES)};
}

bool run_on_input(Grading *grading, Limits limits, Attempt *attempt)
{
    Program *program = &grading->program;
    return program_run(program, program->words, &attempt->input, limits, &attempt->run) &&
           read_complaint(grading, FROM_PROGRAM, &attempt->complaint);
}

bool run_attempt(Grading *grading, const Way *way, Limits limits, Attempt *attempt)
{
    clear_attempt(attempt);
    make_input(&attempt->input, &attempt->cases, way, &grading->program.writer);
    return run_on_input(grading, limits, attempt);
}

/* ---- Judging ---- */

/* In Python or Java, a crash is only a message and a status. */
static bool has_failed_with_message(const Attempt *attempt)
{
    const Complaint *complaint = &attempt->complaint;
    const Inspection *inspection = &attempt->inspection;
    if (attempt->run.status == 0 || complaint->lines.length == 0)
        return false;
    if (complaint->exception[0] && !complaint->is_about_input)
        return true;
    /* It may have printed its answer, and then failed to read a key. */
    return !has_verdict(inspection) && !inspection->reading.runs_together;
}

/* A judge fails a status that is not 0, but loose reading does not: many textbook programs have
 * void main, and so end with any status. */
static bool finish_attempt(Grading *grading, bool is_right, Attempt *attempt)
{
    ProgramRun *run = &attempt->run;
    const bool has_good_status = run->status == 0 || grading->test->learns || is_loose(grading);
    if (!is_right && run->end == RUN_ENDED && has_failed_with_message(attempt))
        run->end = RUN_CRASHED;
    attempt->passes = is_right && run->end == RUN_ENDED && has_good_status;
    return attempt->passes || read_scratch_file(&grading->program, OUTPUT_FILE, &attempt->output);
}

/* The lines stay, so that the later ones keep their numbers. */
static void blank_out_lines(WholeText *text, uint64_t count)
{
    for (size_t at = 0; at < text->length && count > 0; at++) {
        if (text->bytes[at] == '\n')
            count--;
        else
            text->bytes[at] = ' ';
    }
}

bool inspect_attempt(Grading *grading, Wanted wanted, uint64_t skipped_lines, Attempt *attempt)
{
    Inspection *inspection = &attempt->inspection;
    inspection_close(inspection);
    *inspection = (Inspection){.wanted = wanted};
    release(attempt->output.bytes);
    attempt->output = (WholeText){NULL, 0, false};
    attempt->verdict = (Message){0};
    if (was_stopped(&attempt->run))
        return finish_attempt(grading, false, attempt);
    if (!read_scratch_file(&grading->program, OUTPUT_FILE, &inspection->text))
        return false;
    blank_out_lines(&inspection->text, skipped_lines);
    if (!inspect_text(inspection, grading->error) || !settle_doubt(inspection, grading->error))
        return false;
    if (has_verdict(inspection) && !say_verdict(&attempt->verdict, inspection, grading->error))
        return false;
    return finish_attempt(grading, inspection_passes(inspection), attempt);
}

static Result check_output(Grading *grading, Attempt *attempt)
{
    Program *program = &grading->program;
    Decoder input;
    Reader problems;
    Check check = {.judge = &grading->way.judge,
                   .problems = &problems,
                   .omits_cause = true,
                   .say_changes = grading->test->say_changes,
                   .progress = &(Progress){0},
                   .writer = &program->writer,
                   .error = grading->error};
    if (!open_scratch_file(program, INPUT_FILE, &input))
        return RESULT_ERROR;
    Result result = RESULT_ERROR;
    if (open_scratch_file(program, OUTPUT_FILE, &check.answer)) {
        writer_open(&program->writer, add_to_message, &attempt->verdict);
        reader_open(&problems, &check.judge->input, NULL, input.stream, NULL);
        result = check_answer(&check);
        writer_flush(&program->writer);
        (void)fclose(check.answer.stream);
    }
    (void)fclose(input.stream);
    attempt->inspection = check.inspection;
    return result;
}

static bool judge_attempt(Grading *grading, Attempt *attempt)
{
    const Way *way = &grading->way;
    if (grading->test->learns)
        return inspect_attempt(grading, wanted_for_case(way, attempt->cases.cases), 0, attempt);
    const Result result = was_stopped(&attempt->run) ? RESULT_NO : check_output(grading, attempt);
    return result != RESULT_ERROR && finish_attempt(grading, result == RESULT_YES, attempt);
}

bool make_attempt(Grading *grading, Limits limits, Attempt *attempt)
{
    if (!run_attempt(grading, &grading->way, limits, attempt) || !judge_attempt(grading, attempt))
        return false;
    if (attempt->passes && !grading->has_passed_input) {
        grading->has_passed_input = true;
        grading->passed_input = attempt->input;
    }
    if (attempt->passes && attempt->run.status != 0)
        grading->odd_status = attempt->run.status;
    const Reading *reading = &attempt->inspection.reading;
    if (attempt->passes && reading->note && !reading->read.is_list)
        grading->board_note = reading->note;
    if (attempt->passes && reading->hole_has_label)
        grading->hole_had_label = true;
    if (attempt->passes && reading->lacks_newlines)
        grading->board_note = "all cells are on one line; a judge wants a newline after each row";
    return true;
}

/* Many right programs have a fault that does no harm, such as reading row[-1] where that is 0. So
 * we blame a line for a wrong answer only if it is not at fault on an input that passes. */
static bool find_if_harmless(Grading *grading, Limits limits, Attempt *failure)
{
    Complaint *complaint = &failure->complaint;
    Complaint when_right = {.names_source = false};
    if (!grading->has_passed_input) {
        complaint->may_be_harmless =
            failure->run.end == RUN_ENDED && has_verdict(&failure->inspection);
        return true;
    }
    if (!ask_sanitizers(grading, &grading->passed_input, limits, &when_right))
        return false;
    complaint->may_be_harmless = when_right.line == complaint->line;
    return true;
}

bool find_faulty_line(Grading *grading, Attempt *failure)
{
    /* Python and Java have named it already. But an error in reading, after the answer, is not why
     * that answer is wrong. */
    if (failure->run.end == RUN_ENDED && failure->complaint.is_about_input)
        failure->complaint = (Complaint){.names_source = false};
    if (failure->complaint.names_source)
        return true;
    const Limits limits = usual_limits(grading, &failure->cases);
    if (!ask_sanitizers(grading, &failure->input, limits, &failure->complaint))
        return false;
    return !failure->complaint.names_source || find_if_harmless(grading, limits, failure);
}

bool is_unreadable(const Attempt *attempt)
{
    const Inspection *inspection = &attempt->inspection;
    if (attempt->passes || attempt->run.end != RUN_ENDED || is_blank_text(&attempt->output))
        return false;
    return !has_verdict(inspection) && !inspection->reading.runs_together;
}
