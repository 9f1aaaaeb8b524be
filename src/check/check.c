/* Checks the answer to every case of a problem, and writes the verdict. It stops judging at the
 * first wrong case, and then says all it can about that one. */
#include "check/checker.h"

/* Reads the next problem into `problem` and `statement`. */
static Result next_problem(Check *check, Problem *problem, Statement *statement)
{
    const Result result = reader_next(check->problems, statement, check->error);
    if (result == RESULT_YES && !validate_for_check(problem, check->judge, statement, check->error))
        return RESULT_ERROR;
    return result;
}

/* Leaves `start` as the checker was before the last case that it read. The problems are read to
 * their end even after a wrong case, so that a bad problem is never blamed on the answer. */
static Result check_all(Check *check, Checker *checker, Checker *start)
{
    Result verdict = RESULT_YES;
    while (verdict != RESULT_ERROR) {
        Problem problem;
        Statement statement;
        const Result next = next_problem(check, &problem, &statement);
        if (next == RESULT_ERROR)
            return RESULT_ERROR;
        if (next != RESULT_YES)
            break;
        if (verdict == RESULT_NO) {
            start->is_last = false;
            continue;
        }
        start->is_last = true; /* until another problem comes */
        start->statement = statement;
        start->problem = problem;
        start->indent = checker->indent;
        checker->problem = problem;
        if (check->wants_drawing &&
            !reserve_for_board(checker->answer, &problem.board, check->error))
            return RESULT_ERROR;
        answer_set_mark(checker->answer);
        progress_begin(check->progress, problem.case_number);
        verdict = check_case(checker);
    }
    return verdict == RESULT_YES ? check_end(checker) : verdict;
}

/* What a right answer has been compared with, and no more. */
static const char *what_was_compared(const Check *check)
{
    if (check->judge->rules.accept == ACCEPT_ANY)
        return "right by the rules";
    if (compares_by_words(check->judge))
        return "with the expected words";
    if (check->judge->rules.read == READ_STRICT && is_compared_exactly(check->judge) &&
        !fills_lines(&check->judge->output))
        return "exactly as expected";
    return "as expected, but for blanks at line ends and empty lines around cases";
}

static void write_cause(Check *check, const Cause *cause)
{
    Message words = {0};
    say_cause(&words, cause, &check->inspection);
    writer_string(check->writer, words.text);
}

static Cause cause_of_case(const Check *check)
{
    if (check->omits_cause || inspection_passes(&check->inspection))
        return (Cause){.kind = NO_CAUSE};
    return find_own_cause(&check->inspection);
}

/* A hint names a mix-up in the input more exactly than a cause does, so that is said only once. */
static bool write_cause_and_hints(Check *check, const Checker *start)
{
    const Cause cause = cause_of_case(check);
    size_t hints = 0;
    if (cause.kind != CAUSE_INPUT)
        write_cause(check, &cause);
    const bool is_ok = write_hints(check, start, &hints);
    if (cause.kind == CAUSE_INPUT && hints == 0)
        write_cause(check, &cause);
    return is_ok;
}

/* Writes all that can be said about a wrong answer. Returns false on an error. */
static bool explain(Check *check, const Checker *checker, const Checker *start)
{
    write_fault(checker, check->writer);
    write_encoding_hint(checker->answer, check->writer);
    if (checker->problem.case_number == 0)
        return true;
    const bool is_inspected = inspect_wrong_case(check, start);
    if (is_inspected && checker->fault.kind == NUMBER_REUSED &&
        inspection_passes(&check->inspection))
        writer_string(check->writer, "cause: numbering: every piece is in place, but two pieces "
                                     "have the same number. Give each piece its own\n");
    if (!is_inspected || !write_cause_and_hints(check, start)) {
        /* The verdict stands without its hints. */
        WRITE(check->writer, "note: no more hints: %s\n", check->error->text);
        return !check->wants_drawing;
    }
    if (!checker->answer->has_mark || checker->answer->is_cut_short)
        writer_string(check->writer, "note: this case is too long to search for hints\n");
    return !check->wants_drawing || prepare_drawing(check, start, &checker->fault);
}

static Result check_closely(Check *check, Checker *start)
{
    const Answer *answer = start->answer;
    Checker checker = *start;
    const Result verdict = check_all(check, &checker, start);
    forget_expected(&checker);
    if (verdict == RESULT_ERROR || !decoder_is_ok(&answer->decoder, check->error))
        return RESULT_ERROR;
    if (verdict == RESULT_NO) {
        /* Explaining reads more of the answer, and that can fail too. */
        if (!explain(check, &checker, start) || !decoder_is_ok(&answer->decoder, check->error))
            return RESULT_ERROR;
        return RESULT_NO;
    }
    const uint64_t cases = check->problems->cases_read;
    WRITE(check->writer, "ok %" PRIu64 " case%s, %s\n", cases, plural(cases),
          what_was_compared(check));
    return RESULT_YES;
}

/* ---- --read loose ---- */

static bool read_only_problem(Check *check, Checker *start)
{
    const Result first = next_problem(check, &start->problem, &start->statement);
    if (first == RESULT_ERROR)
        return false;
    if (first == RESULT_NO)
        return FAIL_USAGE(check->error, "--read loose checks one case, and the problem has none");
    Statement statement;
    const Result second = reader_next(check->problems, &statement, check->error);
    if (second == RESULT_ERROR)
        return false;
    if (second == RESULT_YES)
        return FAIL_USAGE(check->error, "--read loose checks one case, and the problem has more: "
                                        "check them one at a time");
    return answer_fits_inspection(&start->problem, check->error);
}

static Result check_loosely(Check *check, Checker *start)
{
    Inspection *inspection = &check->inspection;
    if (!read_only_problem(check, start) ||
        !whole_text_read(&inspection->text, &check->answer, check->error))
        return RESULT_ERROR;
    inspection->wanted = wanted_answer(&start->problem, &check->judge->input);
    if (!inspect_text(inspection, check->error))
        return RESULT_ERROR;
    Message words = {0};
    if (!has_verdict(inspection)) {
        say_no_verdict(&words, inspection);
        WRITE(check->writer, "wrong answer with no %s in it: %s\n",
              has_figures(check->judge) ? "figure" : "board", words.text);
        const Cause cause = cause_of_case(check);
        write_cause(check, &cause);
        return RESULT_NO;
    }
    if (!say_verdict(&words, inspection, check->error))
        return RESULT_ERROR;
    writer_string(check->writer, words.text);
    if (inspection_passes(inspection))
        return RESULT_YES;
    return write_cause_and_hints(check, start) ? RESULT_NO : RESULT_ERROR;
}

Result check_answer(Check *check)
{
    Checker start = {.judge = check->judge, .progress = check->progress, .error = check->error};
    if (check->judge->rules.read == READ_LOOSE)
        return check_loosely(check, &start);

    Answer answer;
    Result verdict = RESULT_ERROR;
    start.answer = &answer;
    if (answer_open(&answer, &check->answer, check->judge->rules.read, check->error))
        verdict = check_closely(check, &start);
    answer_close(&answer);
    return verdict;
}
