/* A board that was read from an answer, and the rules that say whether it is a tiling. */
#ifndef TILEFRACT_TILING_H
#define TILEFRACT_TILING_H

#include "solve/solve.h"

/* ---- board.c ---- */

enum {
    READ_BOARD_BITS = 22,
    MOST_READ_CELLS = 1 << READ_BOARD_BITS,
    PIECE_CELLS = 3,
    BOX_CELLS = 4
};

/* Stands for a label. Two cells have the same label if they have the same id. */
typedef uint32_t LabelId;

/* NO_ID is for a blank, and for words such as null that say that a cell is empty. A number has
 * ID_OF_ZERO plus its value, so 03 is 3. Any other label has a hash, from FIRST_WORD_ID on. */
enum {
    NO_ID = 0,
    ID_OF_ZERO = 1 << 29,
    ID_OF_MINUS_ONE = ID_OF_ZERO - 1,
    FIRST_WORD_ID = INT32_MAX
};

LabelId label_id(const char *label, size_t length);

static inline bool id_is_number(LabelId id)
{
    return id != NO_ID && id < FIRST_WORD_ID;
}

enum { COVERED_TWICE = 2 };

/* In place of the index of a cell. */
#define UNKNOWN_CELL SIZE_MAX

/* A board that was read from an answer. Each array has an entry for every cell, row by row. */
typedef struct {
    TfBoard board;    /* it has a missing cell only if that is known for sure */
    bool is_list;     /* it came from a list, where the label of a piece is its place in the list */
    const char *text; /* NULL for a list */
    LabelId *ids;
    uint32_t *starts; /* where each label is in the text */
    uint8_t *lengths; /* its length there */
    uint8_t *covers;  /* for a list alone: how many pieces cover the cell, up to COVERED_TWICE. A
                         list  has no labels to measure, so these are the same bytes as `lengths`. */
    uint8_t *cells;   /* as in tilefract/board.h, or FAULTY_CELL */
    size_t faulty_count, uncovered_count;
    size_t lost_pieces; /* those of a list whose place is off the board */
    bool has_shapes;    /* the labels name the four shapes, and not the pieces */
    TfWindow marked;    /* the square of the faulty call, for drawings; its width is 0 if none */
    char number_text[16];
} ReadBoard;

typedef struct {
    uint64_t x, y;
} Cell;

static inline bool read_board_fits(uint64_t width, uint64_t height)
{
    return height == 0 || width <= MOST_READ_CELLS / height;
}

/* The same, with a message if it does not. */
bool read_board_is_allowed(uint64_t width, uint64_t height, Error *error);

static inline size_t read_board_area(const ReadBoard *read)
{
    return (size_t)(read->board.width * read->board.height);
}

static inline bool is_mostly_empty(const ReadBoard *read)
{
    return 2 * read->uncovered_count > read_board_area(read);
}

/* The label as it was printed. In `ids`, a 0 or a -1 that seems never covered is gone. */
static inline LabelId printed_label(const ReadBoard *read, size_t cell)
{
    return label_id(read->text + read->starts[cell], read->lengths[cell]);
}

/* How many pieces a right tiling of this board has. The division drops the missing cell. */
static inline size_t pieces_needed(const ReadBoard *read)
{
    return read_board_area(read) / PIECE_CELLS;
}

static inline bool is_on_board(const TfBoard *board, Cell cell)
{
    return cell.x < board->width && cell.y < board->height;
}

static inline size_t index_on_board(const TfBoard *board, Cell cell)
{
    return (size_t)(cell.y * board->width + cell.x);
}

static inline bool within_one(uint64_t one, uint64_t other)
{
    return one == other || one + 1 == other || other + 1 == one;
}

/* Makes a board whose cells are all uncovered. It must fit the limit. A list has no text. */
bool read_board_open(ReadBoard *read, uint64_t width, uint64_t height, const char *text,
                     Error *error);

/* Closing is safe on a board that is all zeros, or closed already. */
void read_board_close(ReadBoard *read);

/* The picture points into the board. */
Picture read_board_picture(ReadBoard *read);

/* ---- unwritten.c ---- */

/* Takes the label from each 0 and -1 that the numbering shows to be no label. This comes before
 * the pieces are found. `hole` is the missing cell, or UNKNOWN_CELL. */
void forget_unwritten(ReadBoard *read, size_t hole);

/* Does the same after the pieces are found, if no piece has that label. `left_over` counts the
 * cells that are on no piece. */
void forget_unused(ReadBoard *read, size_t hole, size_t left_over);

/* ---- list.c ---- */

/* Three different cells of one 2 by 2 box are an L. */
bool cells_form_l(const Cell cells[PIECE_CELLS]);

/* Sets the second and third cell of a piece whose first cell is its elbow. Both arms point towards
 * the corner that the piece lacks. */
static inline void set_arms(Cell cells[PIECE_CELLS], TfCorner shape)
{
    cells[1] = (Cell){tf_corner_x(shape) ? cells[0].x + 1 : cells[0].x - 1, cells[0].y};
    cells[2] = (Cell){cells[0].x, tf_corner_y(shape) ? cells[0].y + 1 : cells[0].y - 1};
}

/* Puts the next piece of a list on the board. `number` is its place in the list, from 1. */
void lay_piece(ReadBoard *read, const Cell cells[PIECE_CELLS], uint32_t number);

/* Call this after the last piece. `wanted` has the missing cell, if that is known. */
void finish_list(ReadBoard *read, const TfBoard *wanted);

/* ---- pieces.c: the rules of a tiling ---- */

/* Claims the piece of this shape whose first cell is in column x, if its three cells are free and
 * have one label. The arrays hold that row and the next. The piece must lie within them. */
static inline bool claim_piece(const LabelId *const labels[2], uint8_t *const cells[2], size_t x,
                               TfCorner shape)
{
    const ptrdiff_t left = (ptrdiff_t)x - (ptrdiff_t)tf_corner_x(tf_first_corner(shape));
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        if (corner == shape)
            continue;
        const unsigned row = tf_corner_y(corner);
        const ptrdiff_t column = left + (ptrdiff_t)tf_corner_x(corner);
        if (labels[row][column] != labels[0][x] || tf_cell_is_covered(cells[row][column]))
            return false;
    }
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const ptrdiff_t column = left + (ptrdiff_t)tf_corner_x(corner);
        if (corner != shape)
            cells[tf_corner_y(corner)][column] = tf_cell(shape, corner);
    }
    return true;
}

/* The index of the board's missing cell, or UNKNOWN_CELL. */
size_t hole_cell(const ReadBoard *read);

/* Makes this cell the board's missing cell. */
void set_hole_cell(ReadBoard *read, size_t hole);

/* Counts the cells that are on no piece. One with no label is uncovered, and any other faulty. */
void count_bad_cells(ReadBoard *read);

/* Finds the pieces from the labels. If the board has no missing cell yet, it looks for one. */
void find_pieces(ReadBoard *read);

enum { ASSIGNMENTS = 4 * 3 * 2 };

/* Gives four labels to the four shapes, in one of the ASSIGNMENTS ways. */
void assign_shapes(const LabelId common[SHAPES], unsigned way, LabelId by_shape[SHAPES]);

/* How many of a cell's four neighbours have its label. */
unsigned equal_neighbours(const ReadBoard *read, size_t cell);

static inline bool is_tiled(const ReadBoard *read)
{
    return read->faulty_count + read->uncovered_count + read->lost_pieces == 0;
}

/* ---- cells.c: how cells are written, for check and the checkers that source prints ---- */

static inline bool has_numbers(const OutputStyle *style)
{
    return format_has(style->format, FORMAT_LIST) || label_is(style->label, LABEL_NUMBERS);
}

/* True for outlines and figures. */
static inline bool is_compared_exactly(const Judge *judge)
{
    return format_has(judge->output.format, FORMAT_EXACT);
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

/* The four codes, ready for reading. */
typedef struct {
    const Codes *codes;
    bool are_single; /* each is one byte */
} CodeReader;

CodeReader code_reader(const Codes *codes);

/* Whether one code is the start of another, so that only white space can show where it ends. */
bool codes_overlap(const Codes *codes);

/* The numbers that a grid may hold, or for letters their bytes. */
NumberRange label_range(const Judge *judge, const TfBoard *board);

/* Fails unless a reader can tell where each cell of this board ends, and what it is. */
bool cells_are_distinct(const Judge *judge, const TfBoard *board, Error *error);

#endif
