#include "check/case.h"

#include "check/exact.h"
#include "check/grid_proof.h"
#include "check/list_proof.h"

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
    if (has_text_around(&checker->dialect->output))
        return true;
    checker->indent.length = 0;
    if (checker->problem.case_number == 1 || !take_words(checker->answer, "\n"))
        return true;
    return fault_here(&checker->fault, checker->answer, WANTS_LINE_END);
}

bool read_opening(Checker *checker)
{
    if (!read_gap_between_cases(checker) ||
        !read_words(checker, &checker->dialect->output.before, WANTS_WORDS))
        return false;
    answer_skip_empty_lines(checker->answer);
    return true;
}

static Outcome check_tiling(Checker *checker)
{
    const OutputStyle *style = &checker->dialect->output;
    if (!read_opening(checker))
        return WRONG;
    Outcome outcome = RIGHT;
    if (checker->rules->accept == ACCEPT_EXACT)
        outcome = compare_exactly(checker);
    else if (format_has(style->format, FORMAT_LIST))
        outcome = prove_list(checker);
    else
        outcome = prove_grid(checker);
    if (outcome == RIGHT && !read_words(checker, &style->after, WANTS_WORDS))
        return WRONG;
    return outcome;
}

/* Whether a case that has gone wrong is the text of --none and no more. */
static bool denies_tiling(const Checker *checker)
{
    const Text none = text_trimmed(&checker->dialect->output.none);
    Answer *answer = checker->answer;
    char words[NUMBERED_TEXT_SIZE];
    if (text_number(&none, checker->problem.case_number, words) == 0 || !answer_rewind(answer))
        return false;
    return !take_words(answer, words) && answer_at_line_end(answer) &&
           answer->line >= checker->fault.place.line;
}

Outcome check_case(Checker *checker)
{
    if (checker->problem.tileability != TF_TILEABLE) {
        const Text *none = &checker->dialect->output.none;
        return read_gap_between_cases(checker) && read_words(checker, none, WANTS_NONE) ? RIGHT
                                                                                        : WRONG;
    }
    const Outcome outcome = check_tiling(checker);
    if (outcome == WRONG && denies_tiling(checker))
        fault_here(&checker->fault, checker->answer, DENIES_TILING);
    return outcome;
}

Outcome check_end(Checker *checker)
{
    Answer *answer = checker->answer;
    answer_skip_empty_lines(answer);
    /* A dialect need not end its last line, but an answer may. */
    const bool has_own_blanks = answer->allowed_blanks == answer_place(answer).offset + 1;
    const bool is_line_open =
        (has_own_blanks || !answer_at_line_start(answer)) && !answer->has_used_end;
    if (answer->read != READ_STRICT)
        answer_skip_blanks(answer);
    else if (is_line_open)
        answer_take_line_end(answer);
    if (answer_peek(answer, 0) == ANSWER_END && !answer->is_overlong)
        return RIGHT;
    fault_here(&checker->fault, answer, WANTS_END);
    return WRONG;
}
