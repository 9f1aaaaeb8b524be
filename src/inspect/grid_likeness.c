/* Tells a row of a board from a line of text, by comparing it with the row beside it. */
#include "inspect/grid.h"

#include <ctype.h>

/* Whether the word ends as a prompt does, in : ? = > or a full-width colon. */
bool ends_prompt(const Rows *rows, Word word)
{
    const char *end = word_text(rows, word) + word.length;
    return word.length > 1 && ((end[-1] != '\0' && strchr(":?=>", end[-1])) ||
                               (word.length > 3 && memcmp(end - 3, "\xEF\xBC\x9A", 3) == 0));
}

/* Digits, capitals, small letters, blanks and other signs are five classes of character. */
int class_of(const Rows *rows, Word word)
{
    const unsigned char last =
        (unsigned char)word_text(rows, word)[word.length > 0 ? word.length - 1 : 0];
    return word.length == 0 ? 0 : is_digit(last) ? 1 : isupper(last) ? 2 : islower(last) ? 3 : 4;
}

/* Whether a word could be a label, where the row beside it has `other` in the same column. */
static bool may_be_label(const Rows *rows, Word word, Word other)
{
    const char *text = word_text(rows, word);
    const LabelId id = word_id(rows, word);
    if (id == NO_ID || id == word_id(rows, other))
        return word.length > 0 || other.length == 0 || rows->cut == INTO_COLUMNS;
    if (rows->cut >= INTO_CHARACTERS)
        return class_of(rows, word) == class_of(rows, other);
    const bool is_like_other =
        !id_is_number(word_id(rows, other)) && word.length + 1 - other.length <= 2;
    if (ends_prompt(rows, word))
        return is_like_other && ends_prompt(rows, other);
    return word.length <= 2 || is_digit(text[text[0] == '-']) || is_like_other;
}

/* Compares the words of `row` from the one at `skipped` on with those of `other`. */
Likeness compare_rows(const Rows *rows, const Row *row, size_t skipped, const Row *other)
{
    Likeness likeness = {0, 0, 0};
    Word beside = before_word(rows, other, 0);
    LabelId last = NO_ID;
    bool last_is_strange = false;
    for (Word word = before_word(rows, row, skipped); next_word(rows, row, &word);) {
        const LabelId id = word_id(rows, word);
        const bool is_pair = id == last && id != NO_ID;
        const bool has_beside = next_word(rows, other, &beside);
        likeness.links += has_beside && id == word_id(rows, beside);
        likeness.pairs += is_pair;
        /* A label that stands twice side by side is no strange word, whatever it looks like. */
        likeness.strange -= is_pair && last_is_strange;
        last_is_strange = !is_pair && !may_be_label(rows, word, beside);
        likeness.strange += last_is_strange;
        last = id;
    }
    return likeness;
}

/* Whether those words are text, such as a prompt, and not a row of the same board as `other`. */
bool is_text(const Rows *rows, const Row *row, size_t skipped, const Row *other)
{
    if (rows->cut != INTO_CHARACTERS &&
        row->start + strspn(rows->page->text + row->start, "0123456789 \t") >= row->end)
        return false;
    const Likeness likeness = compare_rows(rows, row, skipped, other);
    const size_t count = row->count - skipped;
    if (rows->cut < INTO_CHARACTERS)
        return likeness.strange >
               (2 * (likeness.links + likeness.pairs) >= count && count > 2 ? 1U : 0U);
    return 2 * likeness.strange > count || (rows->cut == INTO_CHARACTERS && likeness.strange > 0 &&
                                            count > 3 && likeness.links + likeness.pairs == 0);
}
