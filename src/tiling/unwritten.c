/* Finds the cells that a program never covered, which still hold the 0 or -1 of its array. The
 * hard part is that 0 can also be the label of a piece, or the mark of the missing cell. */
#include "tiling/tiling.h"

enum { ID_OF_ONE = ID_OF_ZERO + 1, LARGEST_DIGIT = 9 };

/* What the numbers of a board are like. */
typedef struct {
    size_t zeros, last_zero;
    size_t positives;   /* cells with a number above 0, but for the missing cell */
    size_t least, most; /* of those numbers */
    size_t hole; /* the missing cell, or else the last with no such number, or UNKNOWN_CELL */
} BoardNumbers;

static BoardNumbers survey_numbers(const ReadBoard *read, size_t hole)
{
    const size_t area = read_board_area(read);
    BoardNumbers numbers = {.least = SIZE_MAX, .hole = hole};
    for (size_t cell = 0; cell < area; cell++) {
        const LabelId id = read->ids[cell];
        if (id == ID_OF_ZERO) {
            numbers.zeros++;
            numbers.last_zero = cell;
        } else if (id > ID_OF_ZERO && id_is_number(id) && cell != hole) {
            numbers.positives++;
            numbers.least = (size_t)smaller(numbers.least, id - ID_OF_ZERO);
            numbers.most = (size_t)larger(numbers.most, id - ID_OF_ZERO);
        } else if (hole == UNKNOWN_CELL) {
            numbers.hole = cell;
        }
    }
    return numbers;
}

/* Whether there are more zeros than one piece and the missing cell have. */
static bool has_many_zeros(const BoardNumbers *numbers)
{
    return numbers->zeros > PIECE_CELLS + 1;
}

/* A counter gives each piece its own number. Colours and shapes use a few again and again:
 *     0 0 1 1 0 0      here 0 is
 *     0 2 2 1 2 0      a colour */
static bool comes_from_counter(const BoardNumbers *numbers, size_t pieces)
{
    const size_t range = numbers->most - numbers->least + 1;
    if (range < numbers->positives / PIECE_CELLS)
        return false;
    if (range <= pieces)
        return true;
    /* Numbers that are far apart may be codes. But a counter can skip, too:
     *     0 0 30 30      many zeros beside numbers
     *     0 0 10 30      of more than one digit */
    return has_many_zeros(numbers) && numbers->most > LARGEST_DIGIT;
}

static bool has_piece_one_at_centre(const ReadBoard *read)
{
    const size_t side = (size_t)read->board.width;
    if (side != read->board.height || side < 4)
        return false;
    const size_t before_centre = side / 2 - 1;
    const LabelId *box = read->ids + before_centre * side + before_centre;
    unsigned ones = 0;
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (box[tf_corner_y(corner) * side + tf_corner_x(corner)] == ID_OF_ONE)
            ones++;
    return ones == PIECE_CELLS;
}

static bool zeros_share_quadrant_with_hole(const ReadBoard *read, const BoardNumbers *numbers)
{
    if (numbers->zeros != PIECE_CELLS || numbers->hole == UNKNOWN_CELL)
        return false;
    const size_t side = (size_t)read->board.width;
    const size_t half = side / 2;
    const Cell hole = {numbers->hole % side, numbers->hole / side};
    const Cell zero = {numbers->last_zero % side, numbers->last_zero / side};
    return hole.x / half == zero.x / half && hole.y / half == zero.y / half;
}

/* Whether the zeros on the board are what its array held at the start, and not a label. */
static bool zeros_are_unwritten(const ReadBoard *read, size_t hole)
{
    const BoardNumbers numbers = survey_numbers(read, hole);
    const size_t pieces = pieces_needed(read);
    /* With no other piece, three zeros are the one piece of the smallest board:
     *     0 0
     *     0 X */
    if (numbers.positives < PIECE_CELLS)
        return numbers.zeros > PIECE_CELLS;
    if (numbers.zeros < PIECE_CELLS || !comes_from_counter(&numbers, pieces))
        return false;
    if (has_many_zeros(&numbers))
        return true;
    /* A counter from 0 never reaches the count of pieces:
     *     4 1 0 0      on a board of 5 pieces,
     *     5 5 0 X      with a piece 5 */
    if (numbers.most >= pieces)
        return true;
    /* The numbers are 0, 1, 2 and so on, once each. The first piece is most often at the centre:
     *     2 X 1 3      so this program counts from 1,
     *     4 1 1 0      and has left out its last piece */
    if (!has_piece_one_at_centre(read))
        return false;
    /* But some programs first tile the quadrant that has the missing cell:
     *     X 0 2 2      so this one
     *     0 0 1 2      counts from 0 */
    return !zeros_share_quadrant_with_hole(read, &numbers);
}

static void forget_label(ReadBoard *read, LabelId id)
{
    const size_t area = read_board_area(read);
    for (size_t cell = 0; cell < area; cell++)
        if (read->ids[cell] == id)
            read->ids[cell] = NO_ID;
}

void forget_unwritten(ReadBoard *read, size_t hole)
{
    const size_t area = read_board_area(read);
    size_t zeros = 0;
    size_t minus_ones = 0;
    size_t lower = 0;
    for (size_t cell = 0; cell < area; cell++) {
        zeros += read->ids[cell] == ID_OF_ZERO;
        minus_ones += read->ids[cell] == ID_OF_MINUS_ONE;
        lower += read->ids[cell] != NO_ID && read->ids[cell] < ID_OF_MINUS_ONE;
    }
    if (zeros > 1 && zeros_are_unwritten(read, hole))
        forget_label(read, ID_OF_ZERO);
    /* -1 is no label, unless the program counts down:
     *     -1 -1 -2      here it
     *     -1 -2 -2      is one */
    const bool counts_down = lower >= PIECE_CELLS;
    if (minus_ones > 1 && !counts_down)
        forget_label(read, ID_OF_MINUS_ONE);
}

static bool labels_a_piece(const ReadBoard *read, LabelId id)
{
    const size_t area = read_board_area(read);
    for (size_t cell = 0; cell < area; cell++)
        if (read->ids[cell] == id && tf_cell_is_covered(read->cells[cell]))
            return true;
    return false;
}

/* A 0 or a -1 that is on no piece was never covered either:
 *     X 1
 *     0 1 */
void forget_unused(ReadBoard *read, size_t hole, size_t left_over)
{
    static const LabelId start_values[] = {ID_OF_ZERO, ID_OF_MINUS_ONE};
    const size_t area = read_board_area(read);
    /* But a box of four, as the only fault, may be a piece and the missing cell:
     *     1 0 0 2
     *     3 0 0 4 */
    const bool may_be_box = left_over == BOX_CELLS && hole == UNKNOWN_CELL && !read->has_shapes;
    for (size_t index = 0; index < COUNT_OF(start_values); index++) {
        const LabelId id = start_values[index];
        if (labels_a_piece(read, id))
            continue;
        for (size_t cell = 0; cell < area; cell++) {
            if (read->ids[cell] != id || cell == hole)
                continue;
            const bool is_in_box = may_be_box && equal_neighbours(read, cell) == 2;
            if (!is_in_box)
                read->ids[cell] = NO_ID;
        }
    }
}
