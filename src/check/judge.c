#include "check/judge.h"

#include "io/system.h"

void *judge_allocate(Judge *judge, size_t size)
{
    void *memory = allocate(size, judge->error);
    judge->has_trouble = !memory;
    return memory;
}

void fault_in_text(Judge *judge)
{
    fault_begin(judge->fault, judge->answer);
    draw_excerpt(judge->fault, judge->answer, is_spelled_in_words(judge->dialect), NULL);
}

static bool fault_finding(Judge *judge, const char *wanted, Extent extent)
{
    char found[QUOTE_SIZE];
    fault_in_text(judge);
    return FAIL(&judge->fault->cause, "expected %s, found %s", wanted,
                describe_found(judge->answer, extent, found));
}

bool fault_expecting(Judge *judge, const char *wanted)
{
    return fault_finding(
        judge, wanted,
        is_spelled_in_words(judge->dialect) || has_numbers(judge->dialect) ? WORD_AHEAD : ONE_BYTE);
}

bool fault_expecting_joint(Judge *judge, const Joint *joint)
{
    const Text visible = text_trimmed(&joint->text);
    Error wanted;
    FAIL(&wanted, "'%s'", QUOTE_BYTES(joint->text.bytes, joint->text.length));
    if (visible.length > 0)
        return fault_expecting(judge, wanted.text);
    return fault_expecting(judge, joint->is_gap ? "white space" : "the end of the line");
}

/* `why` follows the text in the message. */
static bool judge_words(Judge *judge, const Text *text, const char *why)
{
    char words[NUMBERED_TEXT_SIZE];
    const size_t length = text_number(text, judge->problem->case_number, words);
    for (size_t index = 0; index < length; index++)
        note_indent(&judge->indent, words[index]);
    if (take_words(judge->answer, words))
        return true;
    const Text visible = text_trimmed(text);
    text_number(&visible, judge->problem->case_number, words);
    Error wanted;
    FAIL(&wanted, "'%s'%s", QUOTE(words), why);
    return fault_finding(judge, wanted.text, WORD_BEGUN);
}

/* Whether a case that has gone wrong is the text of --none and no more. */
static bool claims_no_tiling(const Judge *judge)
{
    const Text none = text_trimmed(&judge->dialect->none);
    char words[NUMBERED_TEXT_SIZE];
    return text_number(&none, judge->problem->case_number, words) > 0 &&
           answer_rewind(judge->answer) && take_words(judge->answer, words) &&
           answer_at_line_end(judge->answer);
}

static bool judge_tiling(Judge *judge)
{
    const Dialect *dialect = judge->dialect;
    if (!judge_words(judge, &dialect->before, ""))
        return false;
    answer_skip_empty_lines(judge->answer);
    const bool is_right = dialect->is_exact         ? compare_exactly(judge)
                          : dialect->format == GRID ? prove_grid(judge)
                                                    : prove_list(judge);
    return is_right && judge_words(judge, &dialect->after, "");
}

bool judge_case(Judge *judge)
{
    if (!judge->dialect->is_framed)
        judge->indent.length = 0;
    if (judge->problem->tileability != TF_TILEABLE)
        return judge_words(judge, &judge->dialect->none, ", since no tiling exists");
    if (judge_tiling(judge))
        return true;
    const uint64_t line = judge->fault->line;
    if (judge->has_trouble || !claims_no_tiling(judge) || judge->answer->line < line)
        return false;
    fault_in_text(judge);
    return FAIL(&judge->fault->cause, "the answer says that there is no tiling, but there is one");
}

bool judge_end(Judge *judge)
{
    answer_skip_empty_lines(judge->answer);
    answer_skip_blanks(judge->answer);
    return (answer_peek(judge->answer, 0) == ANSWER_END && !judge->answer->is_overlong) ||
           fault_finding(judge, "the end of the answer", WORD_AHEAD);
}
