/* Checks the answer to every case of a problem, and writes the verdict. It stops judging at the
 * first wrong case, and then says all it can about that one. */
#include "check/checker.h"

/* Reads the next problem into `problem` and `statement`. */
static Result next_problem(CheckRun *run, Problem *problem, Statement *statement)
{
    const Result result = reader_next(run->problems, statement, run->error);
    if (result == RESULT_YES &&
        !validate_for_check(problem, run->dialect, run->rules, statement, run->error))
        return RESULT_ERROR;
    return result;
}

static Result check_next(CheckRun *run, Checker *checker)
{
    run->wrong.start.problem = checker->problem;
    run->wrong.start.indent = checker->indent;
    if (run->wants_drawing &&
        !reserve_for_board(checker->answer, &checker->problem.board, run->error))
        return RESULT_ERROR;
    answer_set_mark(checker->answer);
    progress_begin(run->progress, checker->problem.case_number);
    return check_case(checker);
}

/* Problems are read to their end even after a wrong case, since a bad one must not be taken for
 * the answer's fault. */
static Result check_all(CheckRun *run, Checker *checker)
{
    Result outcome = RESULT_YES;
    Problem problem;
    Statement statement;
    Result result = RESULT_YES;
    while (outcome != RESULT_ERROR &&
           (result = next_problem(run, &problem, &statement)) == RESULT_YES) {
        run->wrong.is_last = outcome == RESULT_YES;
        if (outcome == RESULT_YES) {
            checker->problem = problem;
            run->wrong.statement = statement;
            outcome = check_next(run, checker);
        }
    }
    if (result == RESULT_ERROR)
        return RESULT_ERROR;
    return outcome == RESULT_YES ? check_end(checker) : outcome;
}

/* What a right answer has been compared with, and no more. */
static const char *praise(const CheckRun *run)
{
    if (run->rules->accept == ACCEPT_ANY)
        return "right by the rules";
    if (compares_by_words(run->dialect, run->rules))
        return "with the expected words";
    if (run->rules->read == READ_STRICT && is_drawn(run->dialect) && !run->dialect->output.pads)
        return "exactly as expected";
    return "as expected, but for blanks at line ends and empty lines around cases";
}

/* Writes all that can be said about a wrong answer. Returns false on trouble. */
static bool explain(CheckRun *run, const Checker *checker)
{
    WrongCase *wrong = &run->wrong;
    write_fault(checker, run->writer);
    write_encoding_hint(checker->answer, run->writer);
    if (checker->problem.case_number == 0)
        return true;
    const bool is_inspected =
        !run->dialect->subject->is_board || inspect_wrong_case(wrong, run->error);
    if (!is_inspected || !write_hints(wrong, run->writer, run->error)) {
        /* The verdict stands without its hints. */
        WRITE(run->writer, "note: no more hints: %s\n", run->error->text);
        return !run->wants_drawing;
    }
    if (!checker->answer->has_mark || checker->answer->is_cut_short)
        writer_string(run->writer, "note: this case is too long to search for hints\n");
    return !run->wants_drawing ||
           sketch_wrong_case(wrong, &checker->fault, run->writer, run->error);
}

static Result check_spelled(CheckRun *run, Answer *answer)
{
    Checker checker = run->wrong.start;
    const Result outcome = check_all(run, &checker);
    forget_expected(&checker);
    if (outcome == RESULT_ERROR || !decoder_is_sound(&answer->decoder, run->error))
        return RESULT_ERROR;
    if (outcome == RESULT_NO)
        return explain(run, &checker) && decoder_is_sound(&answer->decoder, run->error)
                   ? RESULT_NO
                   : RESULT_ERROR;
    const uint64_t cases = run->problems->cases_read;
    WRITE(run->writer, "ok %" PRIu64 " case%s, %s\n", cases, plural(cases), praise(run));
    return RESULT_YES;
}

/* ---- --read loose ---- */

static bool read_only_problem(CheckRun *run)
{
    Problem *problem = &run->wrong.start.problem;
    Statement second;
    const Result first_result = next_problem(run, problem, &run->wrong.statement);
    const Result second_result =
        first_result == RESULT_YES ? reader_next(run->problems, &second, run->error) : first_result;
    if (second_result == RESULT_ERROR)
        return false;
    if (first_result == RESULT_NO || second_result == RESULT_YES)
        return FAIL_USAGE(run->error, "--read loose checks one case, and the problem has %s",
                          first_result == RESULT_NO ? "none" : "more: check them one at a time");
    return read_board_is_allowed(problem->board.width, problem->board.height, run->error);
}

static Result check_loosely(CheckRun *run)
{
    WrongCase *wrong = &run->wrong;
    if (!read_only_problem(run) || !clean_text_read(&wrong->text, &run->answer, run->error))
        return RESULT_ERROR;
    const Wanted wanted =
        wanted_board(&wrong->start.problem.board, run->dialect->input.coordinates);
    if (!wrong->text.is_too_long &&
        !inspect_text(&wrong->inspection, &wrong->text, &wanted, run->error))
        return RESULT_ERROR;
    if (!wrong->inspection.has_board) {
        const bool is_past_limit = wrong->text.is_too_long || wrong->inspection.is_too_large;
        WRITE(run->writer, "wrong answer with %s\n",
              is_past_limit ? "far more in it than the board" : "no board in it");
        return RESULT_NO;
    }
    /* The report may move the missing cell, so the hints get the board as it was found. */
    const Inspection found = wrong->inspection;
    Report report;
    if (!report_on(&report, &wrong->inspection, &wanted, run->error))
        return RESULT_ERROR;
    writer_string(run->writer, report.words.text);
    if (report.is_right)
        return RESULT_YES;
    WrongCase as_found = *wrong;
    as_found.inspection = found;
    return write_hints(&as_found, run->writer, run->error) ? RESULT_NO : RESULT_ERROR;
}

Result check_answer(CheckRun *run)
{
    run->wrong.start = (Checker){.dialect = run->dialect,
                                 .rules = run->rules,
                                 .progress = run->progress,
                                 .error = run->error};
    if (run->rules->read == READ_LOOSE)
        return check_loosely(run);
    Answer answer;
    Result outcome = RESULT_ERROR;
    run->wrong.start.answer = &answer;
    if (answer_open(&answer, &run->answer, run->rules->read, run->error))
        outcome = check_spelled(run, &answer);
    answer_close(&answer);
    run->wrong.start.answer = NULL;
    return outcome;
}
