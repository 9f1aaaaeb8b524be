/* Checks one case: first whether it can be checked at all, and then its answer with the text
 * around it. */
#include "check/checker.h"

/* ---- Which problems can be checked ---- */

enum { BOARD_CELL_BITS = 28, BOARD_COLUMN_BITS = 20, FIGURE_CELL_BITS = 33 };

static bool is_within_limits(const Problem *problem, const Judge *judge, Error *error)
{
    const TfBoard *board = &problem->board;
    if (has_figures(judge)) {
        if (board->height <= ((uint64_t)1 << FIGURE_CELL_BITS) / board->width)
            return true;
        const Message size =
            figure_size_words(size_unit(&judge->input.fields), problem->figure_size, board->height);
        return FAIL(error,
                    "a figure of %s is too large to check: the limit is 2^%d cells, or size "
                    "16 for the totem; compare it with the output of tilefract totem, using cmp",
                    size.text, FIGURE_CELL_BITS);
    }
    if (board->width <= (uint64_t)1 << BOARD_COLUMN_BITS &&
        board->height <= ((uint64_t)1 << BOARD_CELL_BITS) / board->width)
        return true;
    return FAIL(error,
                "a board of %" PRIu64 " by %" PRIu64 " is too large to check: the limits are 2^%d "
                "(%ld) cells and 2^%d (%ld) columns; test with a smaller board",
                board->width, board->height, BOARD_CELL_BITS, 1L << BOARD_CELL_BITS,
                BOARD_COLUMN_BITS, 1L << BOARD_COLUMN_BITS);
}

static bool can_be_read(const Problem *problem, const Judge *judge, Error *error)
{
    if (judge->rules.read == READ_LOOSE || has_figures(judge))
        return true;
    if (judge->rules.accept == ACCEPT_ANY)
        return cells_are_distinct(judge, &problem->board, error);
    if (tf_board_k(&problem->board) != TF_NOT_RECURSIVE)
        return true;
    return FAIL_USAGE(error,
                      "%s needs a square of side 2^k with a missing cell: other boards have no one "
                      "right tiling, so check a grid or a list with --accept any",
                      is_compared_exactly(judge) ? "checking an outline" : "--accept exact");
}

bool validate_for_check(Problem *problem, const Judge *judge, const Statement *statement,
                        Error *error)
{
    static const Look plain_look;
    if (!judge->subject->validate(problem, judge, &plain_look, statement, error))
        return false;
    /* A board with no tiling has a short answer, however large it is. */
    const bool has_tiling = problem->tileability == TF_TILEABLE;
    if ((has_tiling && !is_within_limits(problem, judge, error)) ||
        !can_be_read(problem, judge, error))
        return fail_at(problem->place, error);
    if (!has_tiling && !judge->output.none.is_given)
        return fail_no_tiling(problem, judge->input.coordinates, error);
    return true;
}

/* ---- The answer to one case ---- */

/* Reads --before, --after or --none. `kind` is the fault if its words are not there. */
static bool read_words(Checker *checker, const Text *text, FaultKind kind)
{
    char words[NUMBERED_TEXT_SIZE];
    const size_t length = text_number(text, checker->problem.case_number, words);
    for (size_t index = 0; index < length; index++)
        note_indent(&checker->indent, words[index]);
    const char *left = take_words(checker->answer, words);
    if (!left)
        return true;
    checker->fault.wanted = *text;
    return fault_here(&checker->fault, checker->answer, *left == '\n' ? WANTS_LINE_END : kind);
}

/* With no text around cases, an empty line stands between them. */
static bool read_gap_between_cases(Checker *checker)
{
    if (has_text_around(&checker->judge->output))
        return true;
    checker->indent.length = 0;
    if (checker->problem.case_number == 1)
        return true;
    const char *left = take_words(checker->answer, "\n");
    if (!left)
        return true;
    return fault_here(&checker->fault, checker->answer, WANTS_LINE_END);
}

bool read_opening(Checker *checker)
{
    if (!read_gap_between_cases(checker) ||
        !read_words(checker, &checker->judge->output.before, WANTS_WORDS))
        return false;
    answer_skip_empty_lines(checker->answer);
    return true;
}

static Result check_tiling(Checker *checker)
{
    const OutputStyle *style = &checker->judge->output;
    if (!read_opening(checker))
        return RESULT_NO;
    Result verdict = RESULT_YES;
    if (checker->judge->rules.accept == ACCEPT_EXACT)
        verdict = compare_exactly(checker);
    else if (format_has(style->format, FORMAT_LIST))
        verdict = prove_list(checker);
    else
        verdict = prove_grid(checker);
    if (verdict == RESULT_YES && !read_words(checker, &style->after, WANTS_WORDS))
        return RESULT_NO;
    return verdict;
}

/* Whether the wrong answer says that there is no tiling: it is the text of --none, and no more. */
static bool denies_tiling(const Checker *checker)
{
    const Text none = text_trimmed(&checker->judge->output.none);
    Answer *answer = checker->answer;
    char words[NUMBERED_TEXT_SIZE];
    if (text_number(&none, checker->problem.case_number, words) == 0 || !answer_rewind(answer))
        return false;
    const char *left = take_words(answer, words);
    if (left || !answer_at_line_end(answer))
        return false;
    return answer->line >= checker->fault.place.line;
}

Result check_case(Checker *checker)
{
    if (checker->problem.tileability != TF_TILEABLE) {
        const Text *none = &checker->judge->output.none;
        if (!read_gap_between_cases(checker) || !read_words(checker, none, WANTS_NONE))
            return RESULT_NO;
        return RESULT_YES;
    }
    const Result verdict = check_tiling(checker);
    if (verdict == RESULT_NO && denies_tiling(checker))
        fault_here(&checker->fault, checker->answer, DENIES_TILING);
    return verdict;
}

Result check_end(Checker *checker)
{
    Answer *answer = checker->answer;
    /* A program may print all of an array that is higher than its figure. So the limit on white
     * space grows with the figure. */
    const TfBoard *figure = &checker->problem.board;
    if (has_figures(checker->judge) && answer->read != READ_STRICT)
        answer_skip_free_space(answer, 2 * figure->width * figure->height);
    answer_skip_empty_lines(answer);
    /* The format of the judge may have no newline at its very end. An answer may still have one. */
    const bool has_own_blanks = answer_allows_blanks_at(answer, answer->at);
    const bool is_line_open =
        (has_own_blanks || !answer_at_line_start(answer)) && !answer->has_used_end;
    if (answer->read != READ_STRICT)
        answer_skip_blanks(answer);
    else if (is_line_open)
        answer_take_line_end(answer);
    if (answer_peek(answer, 0) == ANSWER_END && !answer->is_overlong)
        return RESULT_YES;
    fault_here(&checker->fault, answer, WANTS_END);
    return RESULT_NO;
}
