/* Reading a dialect's own texts and numbers in an answer. Each function that takes something
 * leaves the cursor at the first difference when it fails. */
#ifndef TILEFRACT_CHECK_SPELLING_H
#define TILEFRACT_CHECK_SPELLING_H

#include "check/answer.h"
#include "solve/solve.h"

static inline bool has_numbers(const OutputStyle *style)
{
    return format_has(style->format, FORMAT_LIST) || label_is(style->label, LABEL_NUMBERS);
}

/* Outlines and figures, where every space has its place. They have one right answer. */
static inline bool is_drawn(const Dialect *dialect)
{
    return !dialect->subject->is_board || format_has(dialect->output.format, FORMAT_DRAWING);
}

/* Whether the answer's cells or fields are words: that is, whether --sep is white space. */
bool is_spelled_in_words(const Dialect *dialect);

/* Takes the words of --before, --after or --none. Only READ_STRICT minds where the lines break.
 * Returns NULL, or on failure the part of `words` that is left. */
const char *take_words(Answer *answer, const char *words);

/* Takes a hole mark or a separator. Its line breaks must be there, and blanks around it may. */
bool take_text(Answer *answer, const Text *text);

/* Follows the blanks at the end of some text, one byte of it at a time. */
void note_indent(Text *indent, char byte);

/* What stands between cells, or at the end of a line. */
typedef struct {
    Text text;
    bool is_gap; /* only blanks: any amount will do, but there must be some */
} Separator;

typedef struct {
    Separator sep, eol;
    Separator last_eol; /* without its empty lines, where those do not matter after a case */
} Separators;

void separators_make(Separators *separators, const OutputStyle *style, ReadMode read);

static inline bool take_separator(Answer *answer, const Separator *separator)
{
    /* A hole mark that ends in a blank has taken the gap already, so look on both sides. */
    return separator->is_gap ? answer_beside_gap(answer) : take_text(answer, &separator->text);
}

/* The numbers that may stand somewhere. Zeros fill a short one up to `digits`. */
typedef struct {
    uint64_t least, most;
    size_t digits;
} NumberRange;

/* The length of the number at the start of the string if it is in the range, or else 0. */
static inline size_t number_in_range(const char *text, const NumberRange *range, uint64_t *number)
{
    uint64_t value = 0;
    size_t length = 0;
    for (; length <= MOST_FIRST_DIGITS && is_digit(text[length]); length++)
        value = value * 10 + (uint64_t)(text[length] - '0');
    const bool has_extra_zero = text[0] == '0' && length > 1 && length > range->digits;
    *number = value;
    if (has_extra_zero || length < range->digits || value < range->least || value > range->most)
        return 0;
    return length;
}

static inline bool take_number(Answer *answer, const NumberRange *range, uint64_t *number)
{
    answer_peek(answer, MOST_FIRST_DIGITS);
    const size_t length = number_in_range(answer->bytes + answer->at, range, number);
    answer->at += length;
    return length > 0;
}

/* The four codes, ready for reading. */
typedef struct {
    const Codes *codes;
    bool are_single; /* each is one byte */
} CodeReader;

CodeReader code_reader(const Codes *codes);

/* Whether one code is the start of another, so that only white space can show where it ends. */
bool codes_overlap(const Codes *codes);

/* Takes the longest code that stands at the cursor. */
bool take_long_code(Answer *answer, const Codes *codes, TfCorner *shape);

static inline bool take_code(Answer *answer, const CodeReader *reader, TfCorner *shape)
{
    if (!reader->are_single)
        return take_long_code(answer, reader->codes, shape);
    /* A processor cannot guess which shape comes next, so this has no branch. */
    const char(*words)[LONGEST_CODE + 1] = reader->codes->words;
    const int next = answer_peek(answer, 0);
    *shape =
        (TfCorner)((next == words[1][0]) + 2 * (next == words[2][0]) + 3 * (next == words[3][0]));
    const bool is_code = next == words[*shape][0];
    answer->at += is_code;
    return is_code;
}

/* The numbers that a grid may hold, or for letters their bytes. */
NumberRange label_range(const OutputStyle *style, const CheckRules *rules, const TfBoard *board);

#endif
