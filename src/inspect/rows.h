/* Clean text, cut into rows of words.
 *
 * A word is a "cell word" if it could be a piece's label: a number, or a word that stands twice in
 * a row somewhere, as every piece's label does. Any other word is "odd". Prompts are mostly odd
 * words, and a board has one at most: the mark of its missing cell. */
#ifndef TILEFRACT_INSPECT_ROWS_H
#define TILEFRACT_INSPECT_ROWS_H

#include "inspect/clean_text.h"
#include "inspect/read_board.h"

typedef struct {
    uint32_t start, end; /* in the text */
    uint32_t count, odd; /* its words, and the odd ones among them */
    uint32_t gap;        /* the empty lines and rules just before it */
} Row;

typedef struct {
    const char *text;
    bool is_tight; /* each character is a word, and so are -1 and a blank between two */
    uint8_t *doubled;
    Row *list;
    size_t count;
} Rows;

/* Takes the rows from `start` on. The caller closes them, even after a failure. */
bool rows_open(Rows *rows, const CleanText *text, size_t start, bool is_tight, Error *error);
void rows_close(Rows *rows);

typedef struct {
    size_t start, length;
} Word;

/* The place before a row's first word. */
Word before_row(const Rows *rows, const Row *row);

/* Moves on to the row's next word. Returns false if there is none. */
bool next_word(const Rows *rows, const Row *row, Word *word);

/* The place before the word at `index`, from which next_word finds it. */
Word before_word(const Rows *rows, const Row *row, size_t index);

static inline Key word_key(const Rows *rows, Word word)
{
    return key_of(rows->text + word.start, word.length);
}

bool word_is_odd(const Rows *rows, Word word);

/* Whether the row has an odd word that is too long for a usual label or mark. */
bool row_has_long_odd_word(const Rows *rows, const Row *row);

/* Whether the word is a prompt that has run into this label, as in n=3. */
bool word_ends_in(const Rows *rows, Word word, Word label);

/* Whether the row has the same word twice, side by side. */
bool row_has_pair(const Rows *rows, const Row *row);

/* How many words have the same word below them, with the rows lined up at the left or the right. */
size_t rows_linked(const Rows *rows, const Row *upper, const Row *lower);

#endif
