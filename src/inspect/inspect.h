/* Finds the board or the figure in the output of any program, and judges it. */
#ifndef TILEFRACT_INSPECT_H
#define TILEFRACT_INSPECT_H

#include "print/print.h"

/* ---- text.c ---- */

enum { LONGEST_TEXT = 1 << 26 };

/* The whole output of a program. Every line ends in \n alone, and colour codes are gone. */
typedef struct {
    char *bytes; /* with a NUL after the last */
    size_t length;
    bool is_too_long; /* it has more than LONGEST_TEXT bytes, and was not read to its end */
} WholeText;

/* The caller releases `bytes`, even after an error. */
bool whole_text_read(WholeText *text, Decoder *decoder, Error *error);

/* Does the same cleaning to bytes that came from elsewhere. A NUL must follow them. */
void whole_text_clean(WholeText *text);

/* Adds the last lines that are not empty, each on a line of its own and safe to show. */
void say_last_lines(Message *words, const WholeText *text, size_t count);

/* ---- board.c ---- */

enum { READ_BOARD_BITS = 22, MOST_READ_CELLS = 1 << READ_BOARD_BITS, PIECE_CELLS = 3 };

/* Stands for a label. Two cells have the same label if they have the same id. */
typedef uint32_t LabelId;

/* A board that was read from an answer. Each array has an entry for every cell, row by row. */
typedef struct {
    TfBoard board;    /* it has a missing cell only if that is known for sure */
    const char *text; /* NULL for a list, where the label of a piece is its place in the list */
    LabelId *ids;
    uint32_t *starts; /* where each label is in the text */
    uint8_t *lengths; /* its length there; for a list, how many pieces cover the cell */
    uint8_t *cells;   /* as in tilefract/board.h, or FAULTY_CELL */
    size_t faulty_count, uncovered_count;
    size_t lost_pieces; /* those of a list that have no cell on the board */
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

static inline bool is_on_board(const TfBoard *board, Cell cell)
{
    return cell.x < board->width && cell.y < board->height;
}

/* Makes a board whose cells are all uncovered. It must fit the limit. */
bool read_board_open(ReadBoard *read, uint64_t width, uint64_t height, const char *text,
                     Error *error);

/* Closing is safe on a board that is all zeros, or closed already. */
void read_board_close(ReadBoard *read);

/* The picture points into the board. */
Picture read_board_picture(ReadBoard *read);

/* ---- pieces.c: the rules of a tiling ---- */

/* Claims the piece of this shape whose first cell is in column x, if its three cells are free and
 * have one label. The arrays hold that row and the next. The piece must lie within them. */
static inline bool claim_piece(const LabelId *const labels[2], uint8_t *const cells[2], size_t x,
                               TfCorner shape)
{
    const ptrdiff_t left = (ptrdiff_t)x - (ptrdiff_t)tf_corner_x(tf_first_corner(shape));
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const ptrdiff_t column = left + (ptrdiff_t)tf_corner_x(corner);
        if (corner != shape && (labels[tf_corner_y(corner)][column] != labels[0][x] ||
                                tf_cell_is_covered(cells[tf_corner_y(corner)][column])))
            return false;
    }
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != shape)
            cells[tf_corner_y(corner)][left + (ptrdiff_t)tf_corner_x(corner)] =
                tf_cell(shape, corner);
    return true;
}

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

/* ---- inspect.c ---- */

typedef enum { BOARD_OR_FIGURE, BOARD_ALONE, FIGURE_ALONE } WantedKind;

/* What the text should hold. All zeros asks for nothing. */
typedef struct {
    WantedKind kind;
    uint64_t width, height; /* of a board; 0 for any */
    bool has_hole;
    uint64_t hole_x, hole_y; /* as the user counts them */
    Coordinates coordinates;
    unsigned size;      /* of a figure; 0 for any */
    const TfRule *rule; /* NULL for any, here and below */
    const Motif *motif;
} Wanted;

/* Asks for the board or the figure that answers this problem. */
Wanted wanted_answer(const Problem *problem, const InputStyle *input);

/* Some lines of text, with one byte for each character and blanks after each line's end. */
typedef struct {
    uint8_t *cells;
    size_t width, height;
    Glyphs glyphs;
} Characters;

/* A figure that was read, and the right figure that is nearest to it. */
typedef struct {
    Characters seen;
    bool has_prompt; /* the first line had one, which is left out */
    uint8_t gap;     /* the character that stands for a blank */
    size_t step;     /* from one cell to the next, in characters */
    TfRule rule;
    Motif motif;
    unsigned size;
    long top; /* the line of `seen` where the right figure starts */
    size_t faulty_count;
    bool has_nul;
} ReadFigure;

typedef enum { FOUND_NOTHING, FOUND_DOUBT, FOUND_WRONG, FOUND_RIGHT } Finding;

/* What a reader makes of a text. FOUND_RIGHT means right in itself, even if it is not as wanted. */
typedef struct {
    Finding finding;
    const char *doubt; /* for FOUND_DOUBT: what was seen, and what would settle it */
    const char *note;  /* NULL, or how the text was read */
    size_t start, end; /* in the text */
    double fit;        /* how much of it is as it should be, from 0 to 1 */

    bool is_figure;
    ReadFigure figure;
    ReadBoard read;
    bool runs_together;                /* the doubt is that numbers are wider than their columns */
    size_t ragged_start, ragged_count; /* the first row of another length; the count is 0 if none */
} Reading;

/* Starts as all zeros. */
typedef struct {
    WholeText text;
    Wanted wanted;
    Reading reading;
} Inspection;

/* Reads the inspection's text, which must be set, as must what is wanted. Finding nothing is no
 * error. Close the inspection in any case. */
bool inspect_text(Inspection *inspection, Error *error);
void inspection_close(Inspection *inspection);

static inline bool has_verdict(const Inspection *inspection)
{
    return inspection->reading.finding >= FOUND_WRONG;
}

/* Whether it is right, and also as wanted. */
bool inspection_passes(const Inspection *inspection);

/* For the drawing of a right tiling with another missing cell. The wanted cell becomes faulty, and
 * the other one uncovered. */
void show_wanted_hole(Inspection *inspection);

/* ---- slips.c and copies.c: what went wrong in the program ---- */

/* A slip is a small mistake in a program. Each belongs to one of the kinds that the manual lists.
 */
typedef enum {
    NO_SLIP,
    /* The recursion. */
    CALL_MISSING,
    CALL_MISPLACED,
    STOPS_EARLY,
    HOLE_WRONG,
    COMPARISON_WRONG,
    STORE_MISSING,
    STORE_MISPLACED,
    CENTRE_MISSING,
    /* The labels. */
    NUMBER_READ_LATE,
    NUMBER_FOR_EACH_CELL,
    NUMBER_NOT_ADVANCED,
    LABELS_RUN_OUT,
    /* Reading and printing. */
    INPUT_SWAPPED,
    INPUT_SHIFTED,
    INPUT_FLIPPED,
    INPUT_SIZE,
    SIDE_OFF_BY_ONE,
    NUMBERS_RUN_TOGETHER,
    NUL_FOR_BLANK,
    /* Figures. */
    COPY_MISSING,
    COPY_MOVED,
    OTHER_SIZE,
    OTHER_MOTIF,
    INDENTED,
    MIRRORED,
    UPSIDE_DOWN,
    EDGE_MISSING
} SlipKind;

typedef struct {
    SlipKind slip;
    bool grows;        /* the shift below is larger for larger copies */
    const char *part;  /* the quadrant, copy or edge at fault, or NULL */
    TfWindow square;   /* of the faulty call; its width is 0 if that is not sure */
    Cell right, taken; /* the cell that the call should have used, and the one that it did use */
    long across, down; /* amounts: of a shift, or of a size */

} Cause;

enum { MOST_SLIPS = 2048 };

/* For each slip that slips.c knows, on how many boards it could have been at work. With the boards
 * of many runs, few slips are left. Starts as all zeros. */
typedef struct {
    unsigned boards;
    unsigned matches[MOST_SLIPS];
} Evidence;

/* The board may be right or wrong. Its missing cell must have been given. */
void add_evidence(Evidence *evidence, const Inspection *inspection);

/* Whether some slip fits all the boards. */
bool has_suspect(const Evidence *evidence);

/* How many pieces of the recursion with this missing cell the board has, with 2 more if that cell
 * has no label. It looks at a square of side 2^k, at the top left of the board. */
size_t pieces_in_place(const ReadBoard *read, uint64_t side, Cell hole);

/* The inspection must not pass. `evidence` may be NULL. With no memory there is no cause. */
Cause find_cause(const Inspection *inspection, const Evidence *evidence);

/* ---- cause.c ---- */

/* By TfCorner, and then NULL. */
extern const char *const quadrant_names[];

/* Whether two causes send the reader to the same line of the program. */
bool is_same_cause(const Cause *one, const Cause *other);

/* Adds the line "cause: KIND: ...", unless there is no cause. It also marks the call's square. */
void say_cause(Message *words, const Cause *cause, Inspection *inspection);

/* Finds the cause and adds it, for one inspection that does not pass, with no evidence from others.
 */
void say_own_cause(Message *words, Inspection *inspection);

/* ---- report.c ---- */

/* Adds whole lines. The first starts with "ok " or "wrong answer ". There must be a verdict. */
bool say_verdict(Message *words, const Inspection *inspection, Error *error);

/* Adds why there is no verdict, with no newline. */
void say_no_verdict(Message *words, const Inspection *inspection);

/* Writes a figure's own text, with a ^ under each faulty character. */
void write_marked_figure(Writer *writer, const ReadFigure *figure);

#endif
