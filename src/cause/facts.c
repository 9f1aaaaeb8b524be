/* The causes that can be seen in a board itself, with no slip planted: its size, an empty
 * quadrant, and its labels. */
#include "cause/finder.h"

#include <stdlib.h>

/* ---- The size ---- */

static bool is_recursive_side(uint64_t side)
{
    return side > 1 && (side & (side - 1)) == 0;
}

/* The side that the board should have had, or 0 if that is no side of the recursion. */
static uint64_t intended_side(const TfBoard *board, const Wanted *wanted)
{
    if (wanted->width > 0)
        return wanted->width == wanted->height && is_recursive_side(wanted->width) ? wanted->width
                                                                                   : 0;
    const uint64_t guesses[] = {board->width, board->height, board->width - 1};
    for (size_t index = 0; index < COUNT_OF(guesses); index++)
        if (is_recursive_side(guesses[index]))
            return guesses[index];
    return 0;
}

static Cause off_by_one_cause(long extra_columns, long extra_rows)
{
    Cause cause = {.kind = CAUSE_LAYOUT};
    if (extra_columns != 0)
        SAY(&cause.words, "each row has a cell too %s", extra_columns > 0 ? "many" : "few");
    if (extra_columns != 0 && extra_rows != 0)
        SAY(&cause.words, ", and ");
    if (extra_rows != 0)
        SAY(&cause.words, "there is a row too %s", extra_rows > 0 ? "many" : "few");
    SAY(&cause.words, ". Check where the loops that print the board start and end");
    if (extra_columns == extra_rows)
        SAY(&cause.words, ", and how the side is worked out");
    return cause;
}

Cause find_size_cause(const Inspection *inspection)
{
    enum { SURE_SIDE = 8 };
    const Reading *reading = &inspection->reading;
    const TfBoard *board = &reading->read.board;
    const uint64_t side = intended_side(board, &inspection->wanted);
    Cause cause = {.kind = NO_CAUSE};
    if (side == 0 || reading->ragged_count > 0)
        return cause;
    if (reading->finding == FOUND_RIGHT && board->width == board->height) {
        cause.kind = CAUSE_INPUT;
        SAY(&cause.words,
            "its side is %" PRIu64 " and not %" PRIu64
            ". Check whether the input gives the side or k, where the side is 2^k, and how the "
            "side is worked out",
            board->width, side);
        return cause;
    }

    const long extra_columns = (long)board->width - (long)side;
    const long extra_rows = (long)board->height - (long)side;
    if (reading->read.is_list || labs(extra_columns) > 1 || labs(extra_rows) > 1)
        return cause;
    /* A board of 4 by 3 may be meant as just that. */
    const bool is_smaller = extra_columns <= 0 && extra_rows <= 0;
    if (is_smaller && side < SURE_SIDE && inspection->wanted.width == 0)
        return cause;
    return off_by_one_cause(extra_columns, extra_rows);
}

/* With a size given, rows that are too short are read as a board with blanks for empty cells:
 *     2 2 3      with -k 2
 *     2 X 1 */
Cause find_short_rows(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const size_t width = (size_t)read->board.width;
    const Cause none = {.kind = NO_CAUSE};
    if (read->is_list)
        return none;
    for (size_t cell = 0; cell < read_board_area(read); cell++) {
        const bool is_blank_cell = read->lengths[cell] == 0;
        const bool ends_row = cell % width == width - 1;
        if (is_blank_cell != ends_row)
            return none;
    }
    return off_by_one_cause(-1, 0);
}

/* ---- An empty quadrant ---- */

/* Whether the quadrant has no label, but for the cell that the centre piece may have taken. */
static bool is_empty_quadrant(const Inspection *inspection, TfCorner quadrant)
{
    const ReadBoard *read = &inspection->reading.read;
    const CallSquare board = square_of_board(read);
    const CallSquare square = quadrant_square(board, quadrant);
    Point taken = centre_cell(board, quadrant);
    Point hole;
    if (find_known_hole(inspection, &hole) && quadrant_of(hole, middle_of(board)) == quadrant)
        taken = hole;
    for (long y = square.start.y; y < square.start.y + square.side; y++)
        for (long x = square.start.x; x < square.start.x + square.side; x++)
            if (label_at(read, (Point){x, y}) != NO_ID && !is_same_point((Point){x, y}, taken))
                return false;
    return true;
}

Cause find_empty_quadrant(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const CallSquare board = square_of_board(read);
    const Cause none = {.kind = NO_CAUSE};
    /* A piece that is off the board may have been meant for that quadrant. */
    if (read->lost_pieces > 0 || board.side == 2)
        return none;
    /* If half of the board is empty, more is wrong than one call. */
    if (is_mostly_empty(read))
        return none;
    size_t empty_count = 0;
    Slip slip = {.kind = CALL_MISSING};
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++)
        if (is_empty_quadrant(inspection, quadrant)) {
            empty_count++;
            slip.quadrant = quadrant;
        }
    return empty_count == 1 ? cause_of_slip(&slip, &(Effect){.square = board}, inspection) : none;
}

/* ---- The labels ---- */

enum { MOST_LABELS = 64 };

/* What the board shows in the places of the right tiling's pieces. */
typedef struct {
    const ReadBoard *read;
    size_t pieces;
    size_t split_pieces;     /* their cells have two labels or three */
    size_t three_way_pieces; /* their cells have three */
    bool has_empty_cell;
    bool has_split_leaf; /* a leaf is the piece of a 2 by 2 square */
    bool has_full_box;   /* a cell of a split piece has the label of the leaf around it */
    CallSquare largest_split;
    LabelId largest_label;
    LabelId label_of_shape[SHAPES];
    bool shape_has_two_labels;
    size_t label_count; /* it stops counting at MOST_LABELS */
    LabelId labels[MOST_LABELS];
} LabelCensus;

static void note_label(LabelCensus *census, LabelId label)
{
    if (label == NO_ID)
        census->has_empty_cell = true;
    census->largest_label = (LabelId)larger(census->largest_label, label);
    for (size_t known = 0; known < census->label_count; known++)
        if (census->labels[known] == label)
            return;
    if (census->label_count < MOST_LABELS)
        census->labels[census->label_count++] = label;
}

/* The cell that is diagonally opposite in the 2 by 2 square of a leaf. */
static Point across_leaf(Point cell)
{
    return (Point){cell.x % 2 == 0 ? cell.x + 1 : cell.x - 1,
                   cell.y % 2 == 0 ? cell.y + 1 : cell.y - 1};
}

static void count_labels_of_piece(const CentrePiece *piece, void *context)
{
    LabelCensus *census = context;
    const LabelId *labels = piece->labels;
    census->pieces++;
    for (size_t index = 0; index < PIECE_CELLS; index++)
        note_label(census, labels[index]);
    LabelId *of_shape = &census->label_of_shape[piece->shape];
    if (*of_shape != NO_ID && *of_shape != labels[0])
        census->shape_has_two_labels = true;
    *of_shape = labels[0];
    if (is_in_place(piece))
        return;

    census->split_pieces++;
    if (labels[0] != labels[1] && labels[1] != labels[2] && labels[0] != labels[2])
        census->three_way_pieces++;
    if (piece->square.side == 2)
        census->has_split_leaf = true;
    if (piece->square.side > census->largest_split.side)
        census->largest_split = piece->square;
    for (size_t index = 0; index < PIECE_CELLS; index++)
        if (labels[index] == label_at(census->read, across_leaf(piece->cells[index])))
            census->has_full_box = true;
}

/* Whether the labels come from a counter. Others name shapes, or are what the array held at first:
 *     UL UL UR UR
 *     UL MS MS MS      such as MS here */
static bool has_counted_labels(const LabelCensus *census)
{
    enum { MOST_NAMES = 8 };
    if (census->label_count > 1 && !census->shape_has_two_labels)
        return false;
    return id_is_number(census->largest_label) || census->label_count > MOST_NAMES;
}

/* Every piece has one label, and yet the board is wrong. So pieces that touch share a label. */
static void say_shared_labels(Message *words, const LabelCensus *census)
{
    /* With a counter that is not shared, the pieces of each depth have one label. */
    const uint64_t side = census->read->board.width;
    const int depths = tf_board_k(&(TfBoard){side, side, true, 0, 0});
    /* With one label we cannot see where a piece ends. */
    if (census->label_count == 1)
        SAY(words, "every cell is covered, but all have the same label. Advance the counter for "
                   "each piece. If you do, check whether one call marks its whole square: which "
                   "size does each call get?");
    else if (census->label_count <= (size_t)depths)
        SAY(words, "every piece is in place, but pieces that touch have the same number. Advance "
                   "the counter for each piece, and share one counter between all calls");
    else
        SAY(words,
            "every piece is in place, but labels are used again, and some pieces that touch share "
            "one. Give each of the %lu pieces its own number",
            (unsigned long)census->pieces);
}

/* The leaves make no calls, so only the larger pieces get numbers that have moved on. A call that
 * covers all four cells of a leaf looks the same, so then we cannot tell. */
static bool has_late_numbers(const LabelCensus *census)
{
    return census->split_pieces > 0 && id_is_number(census->largest_label) &&
           !census->has_split_leaf && !census->read->has_shapes &&
           (!census->has_full_box || census->three_way_pieces > 0);
}

static bool has_number_for_each_cell(const LabelCensus *census)
{
    return census->three_way_pieces == census->pieces && id_is_number(census->largest_label) &&
           census->largest_label >= ID_OF_ZERO + 2 * census->pieces;
}

Cause find_numbering_cause(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const Cause none = {.kind = NO_CAUSE};
    if (read->is_list || is_tiled(read))
        return none;
    LabelCensus census = {.read = read};
    walk_recursion(read, square_of_board(read), likely_hole(inspection), count_labels_of_piece,
                   &census);
    if (census.has_empty_cell)
        return none;

    Cause cause = {.kind = CAUSE_NUMBERING};
    if (census.pieces > 1 && census.split_pieces == 0 && has_counted_labels(&census)) {
        say_shared_labels(&cause.words, &census);
    } else if (has_late_numbers(&census)) {
        cause.square = window_of_square(census.largest_split);
        SAY(&cause.words,
            "the pieces of the 2 by 2 squares are whole, but the cells of a larger square's centre "
            "piece have different numbers. If the recursive calls change the counter, copy it to a "
            "local variable before them");
    } else if (has_number_for_each_cell(&census)) {
        SAY(&cause.words,
            "every cell is covered, but each has its own number. Advance the counter once "
            "for a piece, and keep that number in a local variable");
    } else {
        return none;
    }
    return cause;
}
