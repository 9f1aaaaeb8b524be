/* What the files of this folder share. They find a cause in two ways.
 *
 * Some causes can be seen in the text itself, such as a cell too many in each row.
 *
 * For the others we plant a slip. A slip is a small mistake in a program, such as > for >=. The
 * recursion has only one tiling, and students make the same few slips. So we run the recursion
 * ourselves, once with each slip in it, and see which runs would print this board. */
#ifndef TILEFRACT_FINDER_H
#define TILEFRACT_FINDER_H

#include "cause/cause.h"

enum { QUADRANTS = 4 };

/* A wrong call may get a cell that is off the board, so these can be negative. */
typedef struct {
    long x, y;
} Point;

typedef struct {
    Point start; /* its top left cell */
    long side;
} CallSquare;

static inline bool is_same_point(Point one, Point other)
{
    return one.x == other.x && one.y == other.y;
}

/* The first cell of the bottom right quadrant. */
static inline Point middle_of(CallSquare square)
{
    return (Point){square.start.x + square.side / 2, square.start.y + square.side / 2};
}

static inline CallSquare quadrant_square(CallSquare square, TfCorner quadrant)
{
    const long half = square.side / 2;
    const long x = square.start.x + (long)tf_corner_x(quadrant) * half;
    const long y = square.start.y + (long)tf_corner_y(quadrant) * half;
    return (CallSquare){{x, y}, half};
}

/* The cell of this quadrant that touches the square's centre. */
static inline Point centre_cell(CallSquare square, TfCorner quadrant)
{
    const Point middle = middle_of(square);
    return (Point){middle.x - 1 + (long)tf_corner_x(quadrant),
                   middle.y - 1 + (long)tf_corner_y(quadrant)};
}

static inline TfCorner quadrant_of(Point cell, Point middle)
{
    if (cell.y < middle.y)
        return cell.x < middle.x ? TF_TOP_LEFT : TF_TOP_RIGHT;
    return cell.x < middle.x ? TF_BOTTOM_LEFT : TF_BOTTOM_RIGHT;
}

static inline CallSquare square_of_board(const ReadBoard *read)
{
    return (CallSquare){{0, 0}, (long)read->board.width};
}

static inline TfWindow window_of_square(CallSquare square)
{
    return (TfWindow){(uint64_t)square.start.x, (uint64_t)square.start.y, (uint64_t)square.side,
                      (uint64_t)square.side};
}

/* Where the board's arrays have this cell. */
static inline size_t index_of_point(const ReadBoard *read, Point cell)
{
    return (size_t)cell.y * (size_t)read->board.width + (size_t)cell.x;
}

/* The label of a cell. The missing cell has none, whatever it shows. */
static inline LabelId label_at(const ReadBoard *read, Point cell)
{
    const size_t index = index_of_point(read, cell);
    return read->cells[index] == TF_HOLE ? NO_ID : read->ids[index];
}

/* ---- slips.c: the slips that we know ---- */

typedef enum {
    CALL_MISSING,     /* one of the four recursive calls is not made */
    CALL_MISPLACED,   /* it gets the wrong start */
    STOPS_EARLY,      /* the base case is a side of 2, and covers nothing */
    HOLE_WRONG,       /* a call gets the wrong missing cell */
    COMPARISON_WRONG, /* the test for a quadrant compares with the wrong middle */
    STORE_MISSING,    /* one cell of the centre piece is not marked */
    STORE_MISPLACED,  /* another cell is marked in its place */
    CENTRE_MISSING,   /* none of its cells is marked */
    INPUT_SWAPPED,    /* the row is read as the column */
    INPUT_SHIFTED,    /* the input is counted from 1 and not from 0, or the other way */
    INPUT_FLIPPED     /* rows are counted from the other end */
} SlipKind;

/* What a program uses for one coordinate, in place of the right value. */
typedef enum {
    AS_IT_SHOULD,
    ONE_LESS,
    ONE_MORE,
    FAR_EDGE,   /* the quadrant's outer edge; for a middle, half the side with no start added */
    OTHER_CELL, /* the missing cell for the centre cell, or the other way; the caller's start */
    OTHER_AXIS  /* the row for the column, or the column for the row */
} Choice;

/* In which calls a slip is made. Programs have their branches in two styles:
 *
 *     if (this quadrant has the hole) ... else ...     WITH_HOLE or WITHOUT_HOLE
 *     if (the hole is at the top left) { all four }    IN_ONE_BRANCH
 */
typedef enum { ALWAYS, WITHOUT_HOLE, WITH_HOLE, IN_ONE_BRANCH } When;

typedef struct {
    SlipKind kind;
    unsigned odds; /* how usual it is, beside the others */
    Choice x, y;
    When when;
    TfCorner branch;   /* for IN_ONE_BRANCH: the quadrant that has the missing cell */
    TfCorner quadrant; /* that it is made for, unless it is made for every one */
    bool is_in_every_quadrant;
    bool has_own_base_case; /* a square of side 2 has its own code, which has no slip */
} Slip;

typedef struct {
    size_t count;
    Slip list[MOST_SLIPS];
} Slips;

void list_slips(Slips *slips);

CauseKind kind_of_slip(const Slip *slip);

/* ---- replay.c: running the recursion with a slip in it ---- */

enum {
    WINDOW_SIDE = 32, /* runs are compared only here, so their cost does not grow with the board */
    WINDOW_CELLS = WINDOW_SIDE * WINDOW_SIDE,
    MOST_STORES = 4 * WINDOW_CELLS
};

/* What a call has taken for its missing cell, if it covers every cell of its square. */
#define NO_CELL ((Point){-1, -1})

/* What a slip did, in the largest call where it made a difference. */
typedef struct {
    CallSquare square;  /* of that call; its side is 0 if there is none */
    Point right, taken; /* the cell that the call should have used, and the one that it did use */
    bool seems_to_have_hole[QUADRANTS]; /* what its tests said of each quadrant */
} Effect;

/* One call marks one cell. */
typedef struct {
    Point cell;
    size_t call;
} Store;

/* Set the members up to `is_hole_given`. */
typedef struct {
    const ReadBoard *read;
    TfWindow window;
    Point hole;
    bool is_hole_given;

    const Slip *slip;
    bool is_ruled_out; /* it has marked a cell that the board has empty */
    size_t call_count, store_count;
    Store stores[MOST_STORES];
    Effect effect;
} Replay;

/* Whether a program with this slip could have printed the board. It also sets the effect. */
bool could_print_board(Replay *replay, const Slip *slip);

/* ---- suspects.c ---- */

/* Whether the board is a square of side 2^k, with whole rows, and of the wanted size. */
bool has_recursive_board(const Inspection *inspection);

/* With one board, the likeliest slip that would print it, if it has a clear lead. With evidence,
 * the slip that is left, if no slip on another line of the program is left too. */
Cause find_slip(const Inspection *inspection, const Evidence *evidence);

/* The missing cell that is wanted, or else the one that the board shows. False if there is none. */
bool find_known_hole(const Inspection *inspection, Point *hole);

/* The known missing cell, or else the cell that is most likely to be the missing one. */
Point likely_hole(const Inspection *inspection);

/* ---- words.c ---- */

/* "row 2, column 3", as the user counts. */
CellName user_cell(const Inspection *inspection, Point cell);

/* The cause for a slip that had this effect. */
Cause cause_of_slip(const Slip *slip, const Effect *effect, const Inspection *inspection);

/* ---- walk.c: the right tiling beside the board ---- */

/* One call of a right program, and what the board shows in the cells of its centre piece. */
typedef struct {
    CallSquare square;
    TfCorner shape; /* the quadrant that has the missing cell */
    Point cells[PIECE_CELLS];
    LabelId labels[PIECE_CELLS];
} CentrePiece;

typedef void (*CentreVisitor)(const CentrePiece *piece, void *context);

/* Visits every call, each before the calls that it makes. The side must be at least 2. */
void walk_recursion(const ReadBoard *read, CallSquare square, Point hole, CentreVisitor visit,
                    void *context);

/* Whether its three cells have one label. */
bool is_in_place(const CentrePiece *piece);

/* Of the calls whose square has this cell, how many have their piece in the other quadrants. */
unsigned calls_that_leave_free(const ReadBoard *read, Point hole);

/* ---- facts.c: what can be seen in a board itself ---- */

/* For a board that does not have the wanted size, or is no square of side 2^k. */
Cause find_size_cause(const Inspection *inspection);

/* For a square of side 2^k. */
Cause find_short_rows(const Inspection *inspection);
Cause find_numbering_cause(const Inspection *inspection);
Cause find_empty_quadrant(const Inspection *inspection);

/* ---- figure.c, copies.c and figure_clues.c ---- */

/* A wrong figure, and the right one. Both count in cells. */
typedef struct {
    const ReadFigure *seen;
    long columns, lines; /* of the text */
    long first_line;     /* 1 if a prompt stands in line 0, which then cannot be compared */
    TfFigure right;
    unsigned size;
    long width, height; /* of the right figure */
} FigurePair;

Cause find_figure_cause(const Inspection *inspection);

Cause find_copy_cause(const FigurePair *pair);

/* The name of the copy that stands at this place in the figure of size 2, such as "top". */
const char *name_of_copy(const TfFigure *figure, Cell place);

/* `cells` has the right figure. Blanks that are printed as nothing can look like one moved copy. */
Cause find_lost_blanks(const FigurePair *pair, const uint8_t *cells);

Cause find_clue_in_pair(const FigurePair *pair);

/* ---- call_clues.c ---- */

/* Adds the words of the clue. Each answer must have a board of the recursion. */
void find_recursion_clue(Cause *clue, const WrongAnswers *answers, size_t *shown);

/* ---- clues.c ---- */

/* For a square of side 2^k. Such boards say nothing of a single line in the recursion. */
Cause find_equal_rows(const Inspection *inspection);
Cause find_equal_columns(const Inspection *inspection);
Cause find_empty_board(const Inspection *inspection);
Cause find_empty_edge(const Inspection *inspection);

/* What is said of a board or a figure whose rows are all the same. */
Cause equal_rows_clue(void);

/* For answers that are boards. */
Cause find_board_clue(const WrongAnswers *answers, size_t *shown);

#endif
