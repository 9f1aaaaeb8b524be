/* The rules of a tiling, for a board in memory. Every reader of boards ends here.
 *
 * Labels can be read in two ways. A piece may be three cells that touch and share a label. Or four
 * labels may name the four shapes. We take the way that leaves the fewest cells over. */
#include "tiling/tiling.h"

#include <assert.h>

/* A board with more than FEW_LABELS different labels does not name shapes, even with mistakes. */
enum { FEW_LABELS = 8 };

/* Most ways to name the shapes go wrong at once. So a low limit of faults comes first. */
enum { FIRST_SHAPE_LIMIT = 2, SHAPE_LIMIT_GROWTH = 16 };

unsigned equal_neighbours(const ReadBoard *read, size_t cell)
{
    const size_t width = (size_t)read->board.width;
    assert(width > 0);
    const size_t x = cell % width;
    const LabelId *id = read->ids + cell;
    unsigned count = 0;
    count += x > 0 && id[-1] == *id;
    count += x + 1 < width && id[1] == *id;
    count += cell >= width && *(id - width) == *id;
    count += cell + width < read_board_area(read) && id[width] == *id;
    return *id == NO_ID ? 0 : count;
}

/* Claims the piece of this shape that starts at this cell, if it lies on the board. */
static bool claim_at(ReadBoard *read, size_t x, size_t y, TfCorner shape)
{
    const size_t width = (size_t)read->board.width;
    const size_t cells_to_left = tf_corner_x(tf_first_corner(shape));
    if (x < cells_to_left)
        return false;
    const size_t left = x - cells_to_left;
    if (left + 1 >= width || y + 1 >= read->board.height)
        return false;
    const LabelId *ids = read->ids + y * width;
    uint8_t *cells = read->cells + y * width;
    if (ids[x] == NO_ID)
        return false;
    const LabelId *const id_rows[] = {ids, ids + width};
    uint8_t *const cell_rows[] = {cells, cells + width};
    return claim_piece(id_rows, cell_rows, x, shape);
}

/* ---- A label for each piece ---- */

/* Whether no other cell with their label touches the three cells of this shape. Then the elbow
 * touches two equal cells, and each arm touches one. */
static bool stands_alone(const ReadBoard *read, size_t box, TfCorner shape)
{
    const size_t width = (size_t)read->board.width;
    unsigned touches = 0;
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const size_t cell = box + tf_corner_y(corner) * width + tf_corner_x(corner);
        if (corner != shape)
            touches += equal_neighbours(read, cell);
    }
    return touches == 2 + 1 + 1;
}

/* Whether just three labels of a 2 by 2 box agree. If so, `odd` gets the fourth corner. */
static bool find_odd_corner(const LabelId top[2], const LabelId bottom[2], TfCorner *odd)
{
    if (top[0] == top[1]) {
        const bool left_agrees = bottom[0] == top[0];
        const bool right_agrees = bottom[1] == top[0];
        *odd = left_agrees ? TF_BOTTOM_RIGHT : TF_BOTTOM_LEFT;
        return left_agrees != right_agrees;
    }
    if (bottom[0] == bottom[1]) {
        const bool left_agrees = top[0] == bottom[0];
        const bool right_agrees = top[1] == bottom[0];
        *odd = left_agrees ? TF_TOP_RIGHT : TF_TOP_LEFT;
        return left_agrees != right_agrees;
    }
    return false;
}

/* Returns how many cells are left over. */
static size_t read_as_pieces(ReadBoard *read)
{
    const size_t width = (size_t)read->board.width;
    size_t left_over = read_board_area(read);
    memset(read->cells, FAULTY_CELL, left_over);
    for (size_t y = 0; y + 1 < read->board.height; y++)
        for (size_t x = 0; x + 1 < width; x++) {
            const size_t box = y * width + x;
            TfCorner shape = TF_TOP_LEFT;
            if (!find_odd_corner(read->ids + box, read->ids + box + width, &shape))
                continue;
            const size_t first_x = x + tf_corner_x(tf_first_corner(shape));
            if (stands_alone(read, box, shape) && claim_at(read, first_x, y, shape))
                left_over -= PIECE_CELLS;
        }
    return left_over;
}

/* ---- A label for each shape ---- */

/* Finds the four commonest labels. Returns the count of different ones. It stops at
 * FEW_LABELS + 1, and the four are then of no use. */
static size_t common_labels(const ReadBoard *read, LabelId common[SHAPES])
{
    LabelId ids[FEW_LABELS + 1] = {NO_ID};
    size_t counts[FEW_LABELS + 1] = {0};
    size_t different = 0;
    for (size_t cell = 0; cell < read_board_area(read) && different <= FEW_LABELS; cell++) {
        const LabelId id = read->ids[cell];
        if (id == NO_ID)
            continue;
        size_t place = 0;
        while (place < different && ids[place] != id)
            place++;
        if (place == different)
            ids[different++] = id;
        counts[place]++;
    }
    for (size_t rank = 0; rank < SHAPES; rank++) {
        size_t best = 0;
        for (size_t place = 1; place < different; place++)
            if (counts[place] > counts[best])
                best = place;
        common[rank] = counts[best] > 0 ? ids[best] : NO_ID;
        counts[best] = 0; /* so that it is not taken again */
    }
    return different;
}

void assign_shapes(const LabelId common[SHAPES], unsigned way, LabelId by_shape[SHAPES])
{
    memcpy(by_shape, common, SHAPES * sizeof *common);
    /* The way picks one of four labels for the last shape, then one of three, then one of two. */
    for (unsigned count = SHAPES; count > 1; count--) {
        const unsigned pick = way % count;
        way /= count;
        const LabelId chosen = by_shape[pick];
        by_shape[pick] = by_shape[count - 1];
        by_shape[count - 1] = chosen;
    }
}

/* The first free cell in reading order must start a piece. Returns how many cells are left over,
 * but gives up when that reaches `limit`. */
static size_t read_as_shapes(ReadBoard *read, const LabelId common[SHAPES], unsigned way,
                             size_t limit)
{
    const size_t area = read_board_area(read);
    const size_t width = (size_t)read->board.width;
    LabelId by_shape[SHAPES];
    size_t left_over = 0;
    assign_shapes(common, way, by_shape);
    memset(read->cells, FAULTY_CELL, area);
    for (size_t cell = 0; cell < area && left_over < limit; cell++) {
        if (read->cells[cell] != FAULTY_CELL)
            continue;
        TfCorner shape = TF_TOP_LEFT;
        while (shape < TF_BOTTOM_RIGHT && by_shape[shape] != read->ids[cell])
            shape++;
        const bool names_shape = by_shape[shape] == read->ids[cell];
        if (!names_shape || !claim_at(read, cell % width, cell / width, shape))
            left_over++;
    }
    return left_over;
}

/* Reads the board as shapes, if that leaves fewer cells over than `left_over`. If not, it may
 * leave the cells in any state. */
static bool try_shapes(ReadBoard *read, const LabelId common[SHAPES], size_t *left_over)
{
    for (size_t limit = FIRST_SHAPE_LIMIT;; limit *= SHAPE_LIMIT_GROWTH) {
        const size_t to_beat = at_most(limit, *left_over);
        size_t fewest = to_beat;
        unsigned best_way = 0;
        for (unsigned way = 0; way < ASSIGNMENTS; way++) {
            const size_t count = read_as_shapes(read, common, way, fewest);
            if (count < fewest) {
                fewest = count;
                best_way = way;
            }
        }
        if (fewest < to_beat) {
            *left_over = read_as_shapes(read, common, best_way, SIZE_MAX);
            return true;
        }
        if (limit >= *left_over)
            return false;
    }
}

/* Reads the labels in the better of the two ways. Returns how many cells are left over. */
static size_t read_labels_as_tiling(ReadBoard *read)
{
    read->has_shapes = false;
    size_t left_over = read_as_pieces(read);
    if (left_over <= 1)
        return left_over;
    LabelId common[SHAPES];
    const size_t labels = common_labels(read, common);
    if (labels <= 1 || labels > FEW_LABELS)
        return left_over;
    read->has_shapes = try_shapes(read, common, &left_over);
    return read->has_shapes ? left_over : read_as_pieces(read);
}

/* ---- The missing cell ---- */

/* Whether no piece could have this label. That is so for -1, for X, # and *, and for the only word
 * among numbers. A lone 0 is no such mark, since it may be a cell that was never covered:
 *     X 1      X is the missing cell,
 *     0 1      and 0 is a fault */
static bool is_hole_mark(const ReadBoard *read, size_t cell, size_t words)
{
    const LabelId id = read->ids[cell];
    if (id == NO_ID || id_is_number(id))
        return id == ID_OF_MINUS_ONE;
    const char first = read->text[read->starts[cell]];
    /* Garbage in an array can be a number that is too large for an id:
     *     2 2 3 -858993460
     *     2 1 3 3 */
    if (is_digit(first) || first == '-')
        return false;
    return words == 1 || first == 'X' || first == '#' || first == '*';
}

/* On a wrong board, the one faulty cell with a mark. Returns UNKNOWN_CELL if in doubt. */
static size_t marked_cell(const ReadBoard *read)
{
    const size_t area = read_board_area(read);
    size_t words = 0;
    for (size_t cell = 0; cell < area; cell++)
        if (read->ids[cell] != NO_ID && !id_is_number(read->ids[cell]))
            words++;
    size_t marks = 0;
    size_t found = UNKNOWN_CELL;
    for (size_t cell = 0; cell < area; cell++)
        if (read->cells[cell] == FAULTY_CELL && is_hole_mark(read, cell, words)) {
            marks++;
            found = cell;
        }
    return marks == 1 ? found : UNKNOWN_CELL;
}

/* The missing cell, once the pieces are found. Returns UNKNOWN_CELL if in doubt. */
static size_t guess_hole(const ReadBoard *read, size_t left_over)
{
    const size_t area = read_board_area(read);
    if (area % PIECE_CELLS != 1)
        return UNKNOWN_CELL;
    if (left_over != 1)
        return marked_cell(read);
    const uint8_t *spare = memchr(read->cells, FAULTY_CELL, area);
    const size_t hole = (size_t)(spare - read->cells);
    /* Zeros that were never covered could pass for a shape and the missing cell:
     *     4 4 0 0
     *     4 2 0 0 */
    const bool is_among_zeros = read->ids[hole] == ID_OF_ZERO && equal_neighbours(read, hole) > 1;
    return read->has_shapes && is_among_zeros ? UNKNOWN_CELL : hole;
}

size_t hole_cell(const ReadBoard *read)
{
    const TfBoard *board = &read->board;
    if (!board->has_hole)
        return UNKNOWN_CELL;
    return index_on_board(board, (Cell){board->hole_x, board->hole_y});
}

void set_hole_cell(ReadBoard *read, size_t hole)
{
    assert(read->board.width > 0);
    read->board.has_hole = true;
    read->board.hole_x = hole % read->board.width;
    read->board.hole_y = hole / read->board.width;
    read->cells[hole] = TF_HOLE;
}

void count_bad_cells(ReadBoard *read)
{
    const size_t area = read_board_area(read);
    size_t faulty = 0;
    size_t uncovered = 0;
    for (size_t cell = 0; cell < area; cell++) {
        if (read->cells[cell] == FAULTY_CELL && read->ids[cell] == NO_ID)
            read->cells[cell] = TF_UNCOVERED;
        faulty += read->cells[cell] == FAULTY_CELL;
        uncovered += read->cells[cell] == TF_UNCOVERED;
    }
    read->faulty_count = faulty;
    read->uncovered_count = uncovered;
}

void find_pieces(ReadBoard *read)
{
    assert(read->board.width > 0);
    size_t hole = hole_cell(read);
    forget_unwritten(read, hole);
    size_t left_over = 0;
    if (hole == UNKNOWN_CELL) {
        left_over = read_labels_as_tiling(read);
        hole = guess_hole(read, left_over);
    } else {
        /* A cell that is known to be missing has no label while the pieces are found. */
        const LabelId hole_id = read->ids[hole];
        read->ids[hole] = NO_ID;
        left_over = read_labels_as_tiling(read);
        read->ids[hole] = hole_id;
    }
    if (left_over > 1)
        forget_unused(read, hole, left_over);
    if (hole != UNKNOWN_CELL)
        set_hole_cell(read, hole);
    count_bad_cells(read);
}
