/* Tells a row of a board from a line of text, by comparing it with the row beside it. */
#include "inspect/grid.h"

#include <ctype.h>

enum { SHORT_LABEL = 2 }; /* any word of so few bytes may be a label */

bool ends_prompt(const Rows *rows, Word word)
{
    static const char wide_colon[] = "\xEF\xBC\x9A";
    const size_t colon_length = sizeof wide_colon - 1;
    const char *end = word_text(rows, word) + word.length;
    if (word.length <= 1)
        return false;
    if (end[-1] != '\0' && strchr(":?=>", end[-1]))
        return true;
    return word.length > colon_length && memcmp(end - colon_length, wide_colon, colon_length) == 0;
}

typedef enum { ENDS_BLANK, ENDS_IN_DIGIT, ENDS_IN_CAPITAL, ENDS_IN_SMALL, ENDS_IN_SIGN } WordEnding;

static WordEnding word_ending(const Rows *rows, Word word)
{
    if (word.length == 0)
        return ENDS_BLANK;
    const unsigned char last = (unsigned char)word_text(rows, word)[word.length - 1];
    if (is_digit(last))
        return ENDS_IN_DIGIT;
    if (isupper(last))
        return ENDS_IN_CAPITAL;
    return islower(last) ? ENDS_IN_SMALL : ENDS_IN_SIGN;
}

/* Whether a word could be a label, where the row beside it has `other` in the same column. */
static bool may_be_label(const Rows *rows, Word word, Word other)
{
    const LabelId id = word_id(rows, word);
    const LabelId other_id = word_id(rows, other);
    /* A blank character is a gap between words:   2 3 1
     *                                             112    */
    if (rows->cut == INTO_CHARACTERS && word.length == 0)
        return other.length == 0;
    if (id == NO_ID || id == other_id)
        return true;
    if (!has_separators(rows))
        return word_ending(rows, word) == word_ending(rows, other);

    /* A long word is a label beside words of about its length:   tile2 tile3
     *                                                            tile4 tile1 */
    const bool is_like_other = !id_is_number(other_id) && within_one(word.length, other.length);
    /* A short word is no label if it ends as a prompt does:   x: 1 y: 1
     *                                                         2  2 3  3 */
    if (ends_prompt(rows, word))
        return is_like_other && ends_prompt(rows, other);

    /* A unit is no label among numbers:   1 1
     *                                     1 ms */
    const char *text = word_text(rows, word);
    const bool is_small_word = word.length > 1 && islower((unsigned char)text[0]) &&
                               word_ending(rows, word) == ENDS_IN_SMALL;
    if (is_small_word && (id_is_number(other_id) || other.length == 1) && text[0] != text[1])
        return false;

    const bool starts_as_number = is_digit(text[0]) || (text[0] == '-' && is_digit(text[1]));
    return word.length <= SHORT_LABEL || starts_as_number || is_like_other;
}

Likeness compare_rows(const Rows *rows, const Row *row, size_t skipped, const Row *other)
{
    Likeness likeness = {0, 0, 0};
    Word beside = skip_words(rows, other, 0);
    LabelId last_id = NO_ID;
    bool last_is_strange = false;
    for (Word word = skip_words(rows, row, skipped); next_word(rows, row, &word);) {
        const LabelId id = word_id(rows, word);
        const bool has_beside = next_word(rows, other, &beside);
        if (has_beside && id == word_id(rows, beside))
            likeness.links++;

        const bool is_pair = id != NO_ID && id == last_id;
        if (is_pair)
            likeness.pairs++;
        /* A word that stands twice side by side is a label after all:   -1    tile1
         *                                                               tile1 tile1 */
        if (is_pair && last_is_strange)
            likeness.strange--;
        const bool is_strange = !is_pair && !may_be_label(rows, word, beside);
        if (is_strange)
            likeness.strange++;

        last_id = id;
        last_is_strange = is_strange;
    }
    return likeness;
}

static bool has_only_numbers(const Rows *rows, const Row *row)
{
    const size_t length = strspn(rows->page->text + row->start, "0123456789 \t");
    return row->start + length >= row->end;
}

static size_t count_non_numbers(const Rows *rows, const Row *row)
{
    size_t count = 0;
    for (Word word = skip_words(rows, row, 0); next_word(rows, row, &word);)
        count += word_id(rows, word) >= FIRST_WORD_ID && !is_digit(*word_text(rows, word));
    return count;
}

/* A board of numbers has one mark at most. So a row with no piece is text if it is half words,
 * however short they are:   x 1 y 3
 *                           2 2 3 3 */
static bool is_words_beside_numbers(const Rows *rows, const Row *row, const Row *other)
{
    const size_t words = count_non_numbers(rows, row);
    if (words <= 1 || 2 * words < row->count)
        return false;
    return other->count > 1 && count_non_numbers(rows, other) <= 1;
}

bool is_text(const Rows *rows, const Row *row, const Row *other)
{
    /* This is the usual row, so a quick answer saves much time on a large board. */
    if (rows->cut != INTO_CHARACTERS && has_only_numbers(rows, row))
        return false;

    const Likeness likeness = compare_rows(rows, row, 0, other);
    const size_t matches = likeness.links + likeness.pairs;
    if (has_separators(rows)) {
        if (likeness.pairs == 0 && is_words_beside_numbers(rows, row, other))
            return true;
        /* A row that is full of pieces may have one strange word:   2 2    3 3
         *                                                           2 hole 1 3 */
        const bool is_full_of_pieces = row->count > 2 && 2 * matches >= row->count;
        const size_t strange_allowed = is_full_of_pieces ? 1 : 0;
        return likeness.strange > strange_allowed;
    }
    /* Characters that show no piece are text, if even one is strange:   3 7 7
     *                                                                   112334 */
    if (rows->cut == INTO_CHARACTERS && row->count > 3 && matches == 0)
        return likeness.strange > 0;
    return 2 * likeness.strange > row->count;
}
