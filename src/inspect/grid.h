/* The grid reader finds a board that is printed as a grid of labels. It has four stages.
 *
 * 1. Words. Cut each line into words. There are four ways to cut, and each is a reader of its own.
 * 2. Block. Find the last rows that have the same count of words and stand together.
 * 3. Candidates. Try a few tables in and around the block, such as with a prompt before its first
 *    row or without its row numbers. The rules of a tiling judge each one.
 * 4. Columns. If numbers touch, do all that again with columns of a fixed width.
 *
 * Stages 1 and 2 never ask whether a tiling is right. A table counts only if it leaves out no line
 * that may belong to it, so that a damaged board does not pass as a smaller one.
 *
 * The examples in these files show only the lines that matter. tests/unit/grid_test.c has a whole
 * text for each. */
#ifndef TILEFRACT_INSPECT_GRID_H
#define TILEFRACT_INSPECT_GRID_H

#include "inspect/reader.h"

/* ---- grid_words.c ---- */

typedef enum {
    AT_PUNCTUATION,  /* [1, 2] has the words 1 and 2 */
    AT_BLANKS,       /* [ | has the words [ and | */
    INTO_CHARACTERS, /* AAB has the words A, A and B */
    INTO_COLUMNS     /* 101011, in columns of two, has the words 10, 10 and 11 */
} WordCut;

/* A line that has words. */
typedef struct {
    uint32_t start, end;
    uint32_t count; /* its words */
    uint32_t gap;   /* the empty lines and rules just before it */
    uint32_t shift; /* how much narrower its first column is than the others */
} Row;

/* All the rows of a page, and the way to cut them. */
typedef struct {
    const Page *page;
    WordCut cut;
    size_t column_width; /* for INTO_COLUMNS */
    Row *list;
    size_t count;
} Rows;

typedef struct {
    size_t start, length;
    size_t next; /* where the search for the next word starts */
} Word;

/* Whether separators end the words. If not, each has a fixed width, and may be blank. */
static inline bool has_separators(const Rows *rows)
{
    return rows->cut == AT_PUNCTUATION || rows->cut == AT_BLANKS;
}

static inline bool is_size_given(const Rows *rows)
{
    return rows->page->wanted->width > 0;
}

static inline const char *word_text(const Rows *rows, Word word)
{
    return rows->page->text + word.start;
}

static inline LabelId word_id(const Rows *rows, Word word)
{
    return label_id(word_text(rows, word), word.length);
}

/* How many more words than `width` the row has, or 0. */
static inline size_t extra_words(const Row *row, size_t width)
{
    return row->count > width ? row->count - width : 0;
}

/* Fills the list, which must have room for every line of the page. */
void list_rows(Rows *rows);

/* Moves on to the row's next word. If there is none, it returns false and leaves the word alone. */
bool next_word(const Rows *rows, const Row *row, Word *word);

/* Where next_word starts, to leave out the first `count` words. */
Word skip_words(const Rows *rows, const Row *row, size_t count);

/* The word at this index, from 0. A row that is too short gives its last word. */
Word word_at(const Rows *rows, const Row *row, size_t index);

/* ---- grid_likeness.c ---- */

/* How a row looks beside another. */
typedef struct {
    size_t strange; /* words that could be no label */
    size_t links;   /* words that have the same word above or below them */
    size_t pairs;   /* words that have the same word before them */
} Likeness;

/* Compares the words of `row`, without the first `skipped`, with those of `other`. */
Likeness compare_rows(const Rows *rows, const Row *row, size_t skipped, const Row *other);

/* Whether the row is text, such as a prompt, and not a row of the same board as `other`. */
bool is_text(const Rows *rows, const Row *row, const Row *other);

/* Whether the word ends as a prompt does, in : ? = > or a full-width colon. */
bool ends_prompt(const Rows *rows, Word word);

/* ---- grid_block.c ---- */

/* The rows from `top` to `bottom`. A row that does not have `width` words is called ragged. */
typedef struct {
    size_t top, bottom, width;
    size_t gap;           /* between its rows */
    size_t before, after; /* its margins: the words of each row that stand outside the cells */
} Table;

static inline size_t table_height(const Table *table)
{
    return table->bottom - table->top + 1;
}

static inline size_t cells_across(const Table *table)
{
    return table->width - table->before - table->after;
}

/* Grows a block upwards from its last row. */
Table find_block(const Rows *rows, size_t bottom);

/* ---- grid_margins.c ---- */

/* Whether the row names the columns: its last `width` words count up from 0, 1 or A. */
bool is_header(const Rows *rows, const Row *row, size_t width);

/* Sets `before` and `after`, which must be 0. At least two columns are left for the cells. */
void find_margins(const Rows *rows, Table *table);

/* ---- grid_cells.c ---- */

/* How many words at the start of the table's first row are a prompt. */
size_t prompt_words(const Rows *rows, const Table *table);

void set_label(ReadBoard *read, size_t cell, Word word);

/* Makes a board of the table, and judges it. Returns false on an error. */
bool load_table(Reading *reading, const Rows *rows, const Table *table);

/* ---- grid_beside.c ---- */

/* Whether the row above or below the table may be a part of the board that was read from it. */
bool leaves_out_rows(const Rows *rows, const Table *block, const Table *table,
                     const Reading *reading);

/* ---- grid_line.c ---- */

/* Keeps the board on this row, if there is one and it is better. Returns false on an error. */
bool try_one_line(Reading *best, const Rows *rows, const Row *row);

/* ---- grid_candidates.c ---- */

/* Of two readings, the one with more merit is kept. */
double merit(const Reading *reading, const Wanted *wanted);

/* Keeps the best candidate of the block. Returns false on an error. */
bool read_block(Reading *best, const Rows *rows, const Table *block);

/* ---- grid.c ---- */

/* Finds the last board, or the best one of the wanted size. Returns false on an error. */
bool read_blocks(Reading *best, const Page *page, WordCut cut, size_t column_width);

#endif
