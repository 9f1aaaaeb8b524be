/* What the stages of the grid reader share. */
#ifndef TILEFRACT_INSPECT_GRID_H
#define TILEFRACT_INSPECT_GRID_H

#include "inspect/reader.h"

enum {
    MOST_RAGGED_ROWS = 3, /* one after another, inside a block */
    SMALL_BLOCK = 8,
    BLOCKS_TRIED = 1 << 13, /* from the end of the text; a file that is no text has very many */
    WIDEST_MARGIN = 32,     /* words before or after the cells of each row */
    WIDEST_COLUMN = 5
};

typedef enum { AT_PUNCTUATION, AT_BLANKS, INTO_CHARACTERS, INTO_COLUMNS } WordCut;

/* A line that has words. */
typedef struct {
    uint32_t start, end;
    uint32_t count; /* its words */
    uint32_t gap;   /* the empty lines and rules just before it */
    uint32_t shift; /* how much narrower its first column is than the others */
} Row;

typedef struct {
    const Page *page;
    WordCut cut;
    size_t column_width;
    Row *list;
    size_t count;
} Rows;

typedef struct {
    size_t start, length;
    size_t next; /* where the search for the next word starts */
} Word;

/* How a row looks beside another. */
typedef struct {
    size_t strange; /* words that could be no label */
    size_t links;   /* words that have the same word above or below them */
    size_t pairs;   /* words that have the same word before them */
} Likeness;

/* Rows from `top` to `bottom`, of which the first and the last have `width` words. */
typedef struct {
    size_t top, bottom, width;
    size_t gap;           /* between its rows */
    size_t before, after; /* words of each row that stand outside the cells */
} Table;

static inline size_t table_height(const Table *table)
{
    return table->bottom - table->top + 1;
}

/* ---- grid_words.c ---- */

bool next_word(const Rows *rows, const Row *row, Word *word);
Word before_word(const Rows *rows, const Row *row, size_t index);
const char *word_text(const Rows *rows, Word word);
LabelId word_id(const Rows *rows, Word word);
void list_rows(Rows *rows);

/* ---- grid_likeness.c ---- */

bool ends_prompt(const Rows *rows, Word word);
int class_of(const Rows *rows, Word word);
Likeness compare_rows(const Rows *rows, const Row *row, size_t skipped, const Row *other);
bool is_text(const Rows *rows, const Row *row, size_t skipped, const Row *other);

/* ---- grid_block.c ---- */

Table find_block(const Rows *rows, size_t bottom);

/* ---- grid_margins.c ---- */

bool is_header(const Rows *rows, const Row *row, size_t width);
size_t margin_width(const Rows *rows, const Table *table, bool is_from_right);

/* ---- grid_cells.c ---- */

size_t prompt_words(const Rows *rows, const Table *table);
void set_label(ReadBoard *read, size_t cell, Word word);
bool load_table(Reading *reading, const Rows *rows, const Table *table);

/* ---- grid_beside.c ---- */

bool leaves_out_rows(const Rows *rows, const Table *block, const Table *table,
                     const Reading *reading);

/* ---- grid_candidates.c ---- */

double merit(const Reading *reading, const Wanted *wanted);
bool read_block(Reading *reading, const Rows *rows, Table block);

/* ---- grid.c ---- */

bool read_blocks(Reading *best, const Page *page, WordCut cut, size_t column_width);

#endif
