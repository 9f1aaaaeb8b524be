/* Runs a program on one input, and judges what it printed. */
#include "grade/grading.h"

enum { LAST_LINES = 4 };

bool is_loose(const Test *test)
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
bool make_attempt(Grading *grading, Attempt *attempt)
{
    Test *test = grading->test;
    inspection_close(&attempt->inspection);
    attempt->inspection = (Inspection){.text = {NULL, 0, false}};
    attempt->verdict = attempt->output = attempt->errors = (Message){0};
    if (!program_run(&test->program, &attempt->input, &test->judge, &attempt->run))
        return false;
    const Result result = was_stopped(&attempt->run) ? RESULT_NO : check_output(test, attempt);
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
