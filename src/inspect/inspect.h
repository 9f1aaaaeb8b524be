/* Finds the board in the output of any program, and judges it. */
#ifndef TILEFRACT_INSPECT_H
#define TILEFRACT_INSPECT_H

#include "print/print.h"

/* ---- board.c ---- */

/* A board that was read from somebody's answer, whole in memory. */

enum { READ_BOARD_BITS = 22, MOST_READ_CELLS = 1 << READ_BOARD_BITS };

/* A label's key. Two labels are the same exactly when their keys are. */
typedef uint64_t LabelId;

/* The keys of a cell that the answer leaves out, and of one that it shows as a blank. */
enum { NO_ID = 0, BLANK_ID = 1 };

/* Numbers compare by value, so 03 is 3. */
LabelId label_id(const char *label, size_t length);
bool id_is_number(LabelId key);
int64_t id_number(LabelId key);

/* Each array has an entry for every cell, row by row. */
typedef struct {
    TfBoard board;
    const char *text; /* NULL if the labels are the numbers in `starts` */
    LabelId *keys;
    uint32_t *starts; /* where each label is in the text */
    uint8_t *lengths;
    uint8_t *cells; /* as in tilefract/board.h, or FAULTY_CELL */
    char shown[16];
} ReadBoard;

/* Where the labels are numbers, these two stand for a cell with no piece, and with several. */
enum { NO_PIECE = 0, MANY_PIECES = INT32_MAX };

static inline bool read_board_fits(uint64_t width, uint64_t height)
{
    return width <= MOST_READ_CELLS / height;
}

/* The same, with a message if it does not. */
bool read_board_is_allowed(uint64_t width, uint64_t height, Error *error);

static inline size_t read_board_area(const ReadBoard *read)
{
    return (size_t)(read->board.width * read->board.height);
}

/* Makes a board whose cells are all faulty and have no label. Fails if it is too large. Closing
 * is safe on a board that is all zeros, or closed already. */
bool read_board_open(ReadBoard *read, uint64_t width, uint64_t height, const char *text,
                     Error *error);
void read_board_close(ReadBoard *read);

/* Gives a cell the label that stands at this place in the text. */
void read_board_label(ReadBoard *read, size_t cell, size_t start, size_t length);

size_t count_faulty(const ReadBoard *read);

/* The picture points into the board. */
Picture read_board_picture(ReadBoard *read);

/* ---- words.c ---- */

/* A program's whole output, with all its ways of separating cells made into one. */

enum { TEXT_BITS = 26, LONGEST_TEXT = 1 << TEXT_BITS };

/* In clean text, these are the only bytes that are not part of a word. */
enum {
    SEPARATOR = ' ',
    LINE_END = '\n', /* ends a line of the input, and a row */
    ROW_END = '\r',  /* ends a row in the middle of a line */
    LINE_WRAP = '\v' /* ends a line in the middle of a row */
};

typedef struct {
    char *bytes; /* with a NUL after the last */
    size_t length;
    bool is_too_long; /* it has more than LONGEST_TEXT bytes, and was not read to its end */
} CleanText;

/* Returns false on an error. The caller releases `bytes` in any case. */
bool clean_text_read(CleanText *text, Decoder *decoder, Error *error);

/* Cleans bytes that came from elsewhere, where they lie. A NUL must follow them. */
void make_clean(CleanText *text);

/* The line of the input, from 1, on which this byte stood. */
uint64_t line_of_byte(const char *clean_bytes, size_t offset);

/* Clean text, cut into rows of words.
 *
 * A word is a "cell word" if it could be a piece's label: a number, or a word that stands twice in
 * a row somewhere, as every piece's label does. Any other word is "odd". Prompts are mostly odd
 * words, and a board has one at most: the mark of its missing cell. */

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

static inline LabelId word_id(const Rows *rows, Word word)
{
    return label_id(rows->text + word.start, word.length);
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

/* ---- pieces.c ---- */

/* Finds the pieces of a board that was read, from its labels alone. */

typedef struct {
    size_t faulty_count;
    bool by_shapes; /* the labels name the four shapes, and not the pieces */
} Pieces;

/* Sets every cell of the board. If the board has a hole when this is called, that cell is the
 * missing one. If not, the cell that is left over becomes its hole. */
Pieces find_pieces(ReadBoard *read);

/* Whether over half of the cells touch one with the same label, as they do in any tiling. */
bool looks_tiled(const ReadBoard *read);

/* Whether all cells but one have the same label, as in a board before any piece is placed. */
bool looks_empty(const ReadBoard *read);

/* ---- find.c ---- */

/* Some rows of the text that are taken to be a board, and the way to load them as one. */

typedef struct {
    size_t top, bottom; /* its first and last row */
    size_t width;
    size_t prompt_words; /* in the top row, before the first cell */
    size_t line_cells;   /* 0, or the count of cells if the whole board is in one row */

    bool has_blank; /* the one short row has a blank for its missing cell, in this column */
    size_t blank_column;
} Region;

/* The first row with the wrong count of cells. */
typedef struct {
    bool exists;
    const Row *row;
    size_t count;
} Ragged;

/* Finds the board in any program's output, and judges it. */

/* What the board should be. All zeros asks for nothing. */
typedef struct {
    uint64_t width, height; /* 0 for any size */
    bool has_hole;
    uint64_t hole_x, hole_y; /* in the user's coordinates */
    Coordinates coordinates;
} Wanted;

typedef struct {
    bool has_board;
    bool is_too_large; /* the search stopped at a board that is past the limit */
    ReadBoard read;
    Pieces pieces;
    bool is_tight;       /* its rows have no separator */
    size_t start, end;   /* of its rows in the text */
    bool has_ragged_row; /* a row is too short or too long; these two tell of the first */
    size_t ragged_start, ragged_count;
} Inspection;

/* Returns false on an error. Finding no board is none. The caller closes `read` in any case. */
bool inspect_text(Inspection *inspection, const CleanText *text, const Wanted *wanted,
                  Error *error);

/* Finds the pieces again, with the missing cell where it is wanted, if it is on the board. */
void judge_as_wanted(Inspection *inspection, const Wanted *wanted);

/* Whether the board is tiled correctly, whatever its size should be. */
static inline bool is_tiling(const Inspection *inspection)
{
    return inspection->has_board && !inspection->has_ragged_row &&
           inspection->pieces.faulty_count == 0;
}

static inline bool has_wanted_size(const TfBoard *board, const Wanted *wanted)
{
    return wanted->width == 0 || (board->width == wanted->width && board->height == wanted->height);
}

/* The rows that the search is looking at, loaded as a board and judged. */

typedef struct {
    const Rows *rows;
    const Wanted *wanted;
    Error *error;
    bool has_failed; /* after trouble or too large a board, every layout counts as wrong */
    Inspection *inspection;
    Region loaded; /* what the inspection holds */
    Ragged ragged;
} Finder;

/* ---- report.c ---- */

/* The verdict on a board that was found, in words. */

typedef struct {
    bool is_right;
    Message words; /* whole lines; the first starts with "ok " or "wrong answer " */
} Report;

/* The inspection must have a board. Afterwards its faulty cells are those to draw. Returns false
 * if there is no memory. */
bool report_on(Report *report, Inspection *inspection, const Wanted *wanted, Error *error);

#endif
