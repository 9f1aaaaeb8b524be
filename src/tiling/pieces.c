/* The rules of a tiling, for a board in memory. Every reader of boards ends here.
 *
 * Labels can be read in two ways. A piece may be three cells that touch and share a label. Or four
 * labels may name the four shapes. We take the way that leaves the fewest cells over. */
#include "tiling/tiling.h"

#include <assert.h>

/* A board with more than FEW_LABELS different labels does not name shapes, even with mistakes. */
enum { FEW_LABELS = 8 };

/* How many of a cell's four neighbours have its label. */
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
    const size_t left = x - tf_corner_x(tf_first_corner(shape));
    const LabelId *ids = read->ids + y * width;
    uint8_t *cells = read->cells + y * width;
    return left < width - 1 && y + 1 < read->board.height && ids[x] != NO_ID &&
           claim_piece((const LabelId *const[]){ids, ids + width},
                       (uint8_t *const[]){cells, cells + width}, x, shape);
}

/* ---- A label for each piece ---- */

/* Whether the three cells of this shape have no neighbour with their label. Then the elbow touches
 * two equal cells, and each arm touches one. */
static bool stands_alone(const ReadBoard *read, size_t box, TfCorner shape)
{
    unsigned touches = 0;
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != shape)
            touches += equal_neighbours(read, box + tf_corner_x(corner) +
                                                  tf_corner_y(corner) * (size_t)read->board.width);
    return touches == 4;
}

/* Returns how many cells are left over. */
static size_t read_as_pieces(ReadBoard *read)
{
    const size_t width = (size_t)read->board.width;
    size_t left_over = read_board_area(read);
    memset(read->cells, FAULTY_CELL, left_over);
    for (size_t y = 0; y + 1 < read->board.height; y++)
        for (size_t x = 0; x + 1 < width; x++) {
            /* If three cells of this box agree, the fourth is the corner that they lack. */
            const LabelId *top = read->ids + y * width + x;
            const LabelId *bottom = top + width;
            const bool top_agrees = top[0] == top[1];
            const LabelId *other = top_agrees ? bottom : top;
            const LabelId id = top_agrees ? top[0] : bottom[0];
            if ((!top_agrees && bottom[0] != bottom[1]) || (other[0] == id) == (other[1] == id))
                continue;
            const TfCorner shape = (TfCorner)(2 * top_agrees + (other[0] == id));
            if (stands_alone(read, y * width + x, shape) &&
                claim_at(read, x + (shape == TF_TOP_LEFT), y, shape))
                left_over -= PIECE_CELLS;
        }
    return left_over;
}

/* ---- A label for each shape ---- */

/* Finds the four commonest labels. Returns the count of different ones, up to FEW_LABELS + 1. */
static size_t common_labels(const ReadBoard *read, LabelId common[SHAPES])
{
    LabelId ids[FEW_LABELS + 1] = {NO_ID};
    size_t counts[FEW_LABELS + 1] = {0};
    size_t different = 0;
    for (size_t cell = 0; cell < read_board_area(read) && different <= FEW_LABELS; cell++) {
        size_t place = 0;
        while (place < different && ids[place] != read->ids[cell])
            place++;
        if (read->ids[cell] == NO_ID)
            continue;
        different += place == different;
        ids[place] = read->ids[cell];
        counts[place]++;
    }
    for (size_t rank = 0; rank < SHAPES; rank++) {
        size_t best = 0;
        for (size_t place = 1; place < different; place++)
            best = counts[place] > counts[best] ? place : best;
        common[rank] = counts[best] > 0 ? ids[best] : NO_ID;
        counts[best] = 0;
    }
    return different;
}

void assign_shapes(const LabelId common[SHAPES], unsigned way, LabelId by_shape[SHAPES])
{
    memcpy(by_shape, common, SHAPES * sizeof *common);
    for (unsigned count = SHAPES; count > 1; way /= count, count--) {
        const LabelId chosen = by_shape[way % count];
        by_shape[way % count] = by_shape[count - 1];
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
        left_over += by_shape[shape] != read->ids[cell] ||
                     !claim_at(read, cell % width, cell / width, shape);
    }
    return left_over;
}

/* Reads the board as shapes, if that leaves fewer cells over than `left_over`. If not, it may
 * leave the cells in any state. */
static bool try_shapes(ReadBoard *read, const LabelId common[SHAPES], size_t *left_over)
{
    /* Most ways go wrong at once, so a low limit comes first, and then higher ones. */
    unsigned best = ASSIGNMENTS;
    for (size_t limit = 2; best == ASSIGNMENTS && limit / 16 < *left_over; limit *= 16)
        for (unsigned way = 0; way < ASSIGNMENTS; way++) {
            const size_t most = limit < *left_over ? limit : *left_over;
            const size_t count = read_as_shapes(read, common, way, most);
            if (count < most) {
                *left_over = count;
                best = way;
            }
        }
    if (best < ASSIGNMENTS)
        read_as_shapes(read, common, best, SIZE_MAX);
    return best < ASSIGNMENTS;
}

/* ---- The missing cell ---- */

/* On a wrong board, the one cell with a mark that no piece could have, such as -1 or X. A lone 0
 * is no such mark, since it may be a cell that was never covered. Returns the area if in doubt. */
static size_t marked_cell(const ReadBoard *read)
{
    const size_t area = read_board_area(read);
    size_t numbers = 0;
    size_t marks = 0;
    size_t found = area;
    for (size_t cell = 0; cell < area; cell++)
        numbers += id_is_number(read->ids[cell]) || read->ids[cell] == NO_ID;
    for (size_t cell = 0; cell < area; cell++) {
        const LabelId id = read->ids[cell];
        const char first = read->text[read->starts[cell]];
        const bool is_mark = id_is_number(id) ? id == ID_OF_ZERO - 1
                                              : id != NO_ID && !is_digit(first) && first != '-' &&
                                                    (numbers + 1 == area || first == 'X' ||
                                                     first == '#' || first == '*');
        if (is_mark && read->cells[cell] == FAULTY_CELL) {
            marks++;
            found = cell;
        }
    }
    return marks == 1 ? found : area;
}

size_t hole_cell(const ReadBoard *read)
{
    const TfBoard *board = &read->board;
    return board->has_hole ? (size_t)(board->hole_y * board->width + board->hole_x)
                           : read_board_area(read);
}

/* Marks the missing cell, unless it is the area, and counts the cells that have no piece. */
void finish_board(ReadBoard *read, size_t hole)
{
    const size_t area = read_board_area(read);
    const TfBoard *board = &read->board;
    if (hole < area) {
        read->board =
            (TfBoard){board->width, board->height, true, hole % board->width, hole / board->width};
        read->cells[hole] = TF_HOLE;
    }
    read->faulty_count = read->uncovered_count = 0;
    for (size_t cell = 0; cell < area; cell++) {
        if (read->cells[cell] == FAULTY_CELL && read->ids[cell] == NO_ID)
            read->cells[cell] = TF_UNCOVERED;
        read->faulty_count += read->cells[cell] == FAULTY_CELL;
        read->uncovered_count += read->cells[cell] == TF_UNCOVERED;
    }
}

void find_pieces(ReadBoard *read)
{
    assert(read->board.width > 0);
    const size_t area = read_board_area(read);
    size_t hole = hole_cell(read);
    forget_unwritten(read, hole);
    /* A cell that is known to be missing has no label while the pieces are found. */
    const LabelId hole_id = hole < area ? read->ids[hole] : NO_ID;
    if (hole < area)
        read->ids[hole] = NO_ID;

    LabelId common[SHAPES];
    size_t left_over = read_as_pieces(read);
    const size_t labels = left_over > 1 ? common_labels(read, common) : 0;
    read->has_shapes = false;
    if (labels > 1 && labels <= FEW_LABELS) {
        read->has_shapes = try_shapes(read, common, &left_over);
        if (!read->has_shapes)
            read_as_pieces(read);
    }

    if (hole < area)
        read->ids[hole] = hole_id;
    else if (area % PIECE_CELLS == 1 && left_over == 1)
        hole = (size_t)((const uint8_t *)memchr(read->cells, FAULTY_CELL, area) - read->cells);
    else if (area % PIECE_CELLS == 1)
        hole = marked_cell(read);
    /* Zeros side by side could pass for a shape and the missing cell. */
    if (!read->board.has_hole && hole < area && read->has_shapes && read->ids[hole] == ID_OF_ZERO &&
        equal_neighbours(read, hole) > 1)
        hole = area;
    /* A 0 or a -1 that is on no piece was never covered either. */
    bool is_on_piece[2] = {false, false};
    for (size_t cell = 0; left_over > 1 && cell < area; cell++)
        if (ID_OF_ZERO - read->ids[cell] <= 1 && equal_neighbours(read, cell) > 0 &&
            tf_cell_is_covered(read->cells[cell]))
            is_on_piece[ID_OF_ZERO - read->ids[cell]] = true;
    for (size_t cell = 0; left_over > 1 && cell < area; cell++)
        if (ID_OF_ZERO - read->ids[cell] <= 1 &&
            !(left_over == 4 && equal_neighbours(read, cell) == 2 && hole == area &&
              !read->has_shapes) &&
            !is_on_piece[ID_OF_ZERO - read->ids[cell]] && cell != hole)
            read->ids[cell] = NO_ID;
    finish_board(read, hole);
}
