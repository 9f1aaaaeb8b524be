/* Reading a dialect's own texts and numbers in an answer, with white space forgiven. Each
 * function that takes something leaves the cursor at the first difference when it fails. */
#ifndef TILEFRACT_CHECK_SPELLING_H
#define TILEFRACT_CHECK_SPELLING_H

#include "check/answer.h"
#include "problem/dialect.h"

static inline bool format_is_list(Format format)
{
    return format == PIECES || format == CELLS;
}

static inline bool has_numbers(const Dialect *dialect)
{
    return format_is_list(dialect->format) || label_is_number(dialect->label);
}

/* The text without the white space at its ends. */
Text text_trimmed(const Text *text);

/* Whether the answer's cells or fields are words: that is, whether --sep is white space. */
bool is_spelled_in_words(const Dialect *dialect);

/* Takes the words of --before, --after or --none, wherever the lines break. */
bool take_words(Answer *answer, const char *words);

/* Takes a hole mark or a separator. Its line breaks must be there, and blanks around it may. */
bool take_text(Answer *answer, const Text *text);

/* Follows the blanks at the end of some text, one byte of it at a time. */
void note_indent(Text *indent, char byte);

/* What stands between cells and at the end of lines. */
typedef struct {
    Text text;
    bool is_gap; /* only blanks: any amount will do, but there must be some */
} Joint;

typedef struct {
    Joint sep, eol;
    Joint last_eol; /* without the empty lines that it may add, which never matter after a case */
} Joints;

void joints_make(Joints *joints, const Dialect *dialect);

static inline bool take_joint(Answer *answer, const Joint *joint)
{
    if (!joint->is_gap)
        return take_text(answer, &joint->text);
    /* A hole mark that ends in a blank has taken the gap already. */
    return answer_at_gap(answer) || (answer->at > 0 && is_blank(answer->bytes[answer->at - 1]));
}

enum { LONGEST_NUMBER = 10 }; /* digits; every limit on an answer's numbers is below 10^10 */

/* Takes a decimal number with no sign and no leading zero, if it is from `least` to `most`. */
static inline bool take_number(Answer *answer, uint64_t least, uint64_t most, uint64_t *number)
{
    answer_peek(answer, LONGEST_NUMBER);
    const char *digits = answer->bytes + answer->at;
    uint64_t value = 0;
    size_t length = 0;
    for (; length <= LONGEST_NUMBER && is_digit(digits[length]); length++)
        value = value * 10 + (uint64_t)(digits[length] - '0');
    if (length == 0 || (digits[0] == '0' && length > 1) || value < least || value > most)
        return false;
    answer->at += length;
    *number = value;
    return true;
}

/* Takes one of the four codes. */
static inline bool take_shape(Answer *answer, const char codes[SHAPES], TfCorner *shape)
{
    const int code = answer_peek(answer, 0);
    *shape = (TfCorner)((code == codes[1]) + 2 * (code == codes[2]) + 3 * (code == codes[3]));
    answer->at += code == codes[*shape];
    return code == codes[*shape];
}

#endif
