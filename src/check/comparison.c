#include "check/comparison.h"

static Agreement match_blank(Comparison *comparison, char expected)
{
    Answer *answer = comparison->answer;
    if (comparison->by_words)
        return !comparison->is_in_word || answer_at_gap(answer) ? SAME : DIFFERENT;
    if (answer_peek(answer, 0) == expected)
        answer->at++;
    else if (answer_at_line_end(answer))
        answer_skip_blanks(answer);
    else
        return OTHER_SPACING;
    comparison->column++;
    return SAME;
}

static Agreement match_line_end(Comparison *comparison)
{
    Answer *answer = comparison->answer;
    const bool is_strict = answer->read == READ_STRICT;
    if (answer->read == READ_TOKENS)
        return match_blank(comparison, '\n');
    if (comparison->follows_blank)
        answer_allow_blanks(answer);
    /* Empty lines before the first visible byte have been skipped, unless reading is strict. */
    if ((comparison->has_begun || is_strict) && !answer_take_line_end(answer))
        return comparison->line_is_open || is_strict ? DIFFERENT : OTHER_SPACING;
    comparison->line_is_open = false;
    comparison->row++;
    comparison->column = 0;
    return SAME;
}

static Agreement match_visible(Comparison *comparison, char expected)
{
    Answer *answer = comparison->answer;
    if (comparison->by_words && !comparison->is_in_word)
        answer_skip_blanks(answer);
    if (answer_peek(answer, 0) != (unsigned char)expected)
        return DIFFERENT;
    answer->at++;
    comparison->column += !utf8_is_follower(expected);
    comparison->has_begun = comparison->line_is_open = true;
    return SAME;
}

static void match_byte(Comparison *comparison, char expected)
{
    if (is_white(expected))
        comparison->agreement =
            expected == '\n' ? match_line_end(comparison) : match_blank(comparison, expected);
    else
        comparison->agreement = match_visible(comparison, expected);
    if (comparison->agreement != SAME)
        return;
    comparison->is_in_word = !is_white(expected);
    if (expected != '\r')
        comparison->follows_blank = expected == ' ' || expected == '\t';
}

/* Returns false once the difference is certain and enough is known to show it. */
static bool note_wanted(Comparison *comparison, char expected)
{
    if (!is_white(expected) || (expected == '\n' && comparison->line_is_open))
        comparison->agreement = DIFFERENT;
    const bool is_full = comparison->wanted_length == WANTED_SIZE;
    if (!is_full)
        comparison->wanted[comparison->wanted_length++] = expected;
    return !is_full || comparison->agreement != DIFFERENT;
}

/* The bulk of a totem is spaces that match. Returns how many of them come next on both sides. */
static size_t pass_spaces(Comparison *comparison, const char *bytes, size_t count)
{
    static const char spaces[] = "                ";
    const size_t leap = sizeof spaces - 1;
    Answer *answer = comparison->answer;
    size_t passed = 0;
    while (passed + leap < count && answer->at + passed + leap <= answer->end &&
           memcmp(bytes + passed, spaces, leap) == 0 &&
           memcmp(answer->bytes + answer->at + passed, spaces, leap) == 0)
        passed += leap;
    answer->at += passed;
    comparison->column += passed;
    return passed;
}

bool compare_bytes(void *context, const char *bytes, size_t count)
{
    Comparison *comparison = context;
    for (size_t index = 0; index < count; index++) {
        if (bytes[index] == TALLY) {
            comparison->tallies += comparison->agreement == SAME;
            continue;
        }
        if (!comparison->has_begun)
            note_indent(&comparison->indent, bytes[index]);
        if (comparison->agreement == SAME)
            match_byte(comparison, bytes[index]);
        if (comparison->agreement != SAME) {
            if (!note_wanted(comparison, bytes[index]))
                return false;
        } else if (bytes[index] == ' ' && comparison->has_begun && !comparison->by_words) {
            index += pass_spaces(comparison, bytes + index + 1, count - index - 1);
        }
    }
    return true;
}

void back_to_whole_character(Comparison *comparison)
{
    Answer *answer = comparison->answer;
    char *wanted = comparison->wanted;
    for (size_t moved = 1; moved < UTF8_LONGEST && utf8_is_follower(wanted[0]) && answer->at > 0;
         moved++) {
        memmove(wanted + 1, wanted, comparison->wanted_length++);
        wanted[0] = answer->bytes[--answer->at];
        comparison->column -= !utf8_is_follower(wanted[0]) && comparison->column > 0;
    }
}
