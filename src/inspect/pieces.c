/* Finds the pieces of a board from its labels alone. */
#include "inspect/inspect.h"

#include <assert.h>

/* There are two ways to read labels. A piece may be three cells that touch and share a label. Or
 * four labels may name the four shapes. The reading that leaves the fewest cells over wins. */

/* With more different labels than FEW_LABELS, they are not shapes, even with some mistakes. */
enum { SHAPE_COUNT = 4, FEW_LABELS = 8, ASSIGNMENTS = 4 * 3 * 2 };

/* How many of a cell's four neighbours have its label. */
static unsigned equal_neighbours(const ReadBoard *read, size_t cell)
{
    const size_t width = (size_t)read->board.width;
    assert(width > 0);
    const size_t x = cell % width;
    const LabelId *key = read->keys + cell;
    unsigned count = 0;
    count += x > 0 && key[-1] == *key;
    count += x + 1 < width && key[1] == *key;
    count += cell >= width && *(key - width) == *key;
    count += cell + width < read_board_area(read) && key[width] == *key;
    return *key == NO_ID ? 0 : count;
}

/* A corner of the 2 by 2 box whose top left cell is `box`. */
static size_t corner_of(const ReadBoard *read, size_t box, TfCorner corner)
{
    return box + tf_corner_x(corner) + tf_corner_y(corner) * (size_t)read->board.width;
}

static void put_piece(ReadBoard *read, size_t box, TfCorner shape)
{
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != shape)
            read->cells[corner_of(read, box, corner)] = tf_cell(shape, corner);
}

/* ---- A label for each piece ---- */

/* Whether three cells of the box share a label that no cell around them has. */
static bool holds_lone_l(const ReadBoard *read, size_t box, TfCorner *shape)
{
    const LabelId *top = read->keys + box;
    const LabelId *bottom = top + read->board.width;
    if (top[0] == top[1] && bottom[0] != bottom[1] && (bottom[0] == top[0] || bottom[1] == top[0]))
        *shape = bottom[0] == top[0] ? TF_BOTTOM_RIGHT : TF_BOTTOM_LEFT;
    else if (bottom[0] == bottom[1] && top[0] != top[1] &&
             (top[0] == bottom[0] || top[1] == bottom[0]))
        *shape = top[0] == bottom[0] ? TF_TOP_RIGHT : TF_TOP_LEFT;
    else
        return false;
    /* In a lone L, the elbow touches two equal cells, and each arm touches one. */
    unsigned touches = 0;
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != *shape)
            touches += equal_neighbours(read, corner_of(read, box, corner));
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
            TfCorner shape = TF_TOP_LEFT;
            if (holds_lone_l(read, y * width + x, &shape)) {
                put_piece(read, y * width + x, shape);
                left_over -= 3;
            }
        }
    return left_over;
}

/* ---- A label for each shape ---- */

/* Finds the four commonest labels. Returns the count of different ones, up to FEW_LABELS + 1. */
static size_t common_labels(const ReadBoard *read, LabelId common[SHAPE_COUNT])
{
    LabelId keys[FEW_LABELS + 1] = {NO_ID};
    size_t counts[FEW_LABELS + 1] = {0};
    size_t different = 0;
    for (size_t cell = 0; cell < read_board_area(read) && different <= FEW_LABELS; cell++) {
        size_t place = 0;
        while (place < different && keys[place] != read->keys[cell])
            place++;
        if (read->keys[cell] == NO_ID)
            continue;
        different += place == different;
        keys[place] = read->keys[cell];
        counts[place]++;
    }
    for (size_t rank = 0; rank < SHAPE_COUNT; rank++) {
        size_t best = 0;
        for (size_t place = 1; place < different; place++)
            best = counts[place] > counts[best] ? place : best;
        common[rank] = counts[best] > 0 ? keys[best] : NO_ID;
        counts[best] = 0;
    }
    return different;
}

/* Gives the labels to the shapes in one of the 24 ways. */
static void assign_shapes(const LabelId common[SHAPE_COUNT], unsigned way,
                          LabelId by_shape[SHAPE_COUNT])
{
    memcpy(by_shape, common, SHAPE_COUNT * sizeof *common);
    for (unsigned count = SHAPE_COUNT; count > 1; way /= count, count--) {
        const LabelId chosen = by_shape[way % count];
        by_shape[way % count] = by_shape[count - 1];
        by_shape[count - 1] = chosen;
    }
}

/* Places the piece that starts at this cell, if its other two cells are free and agree. */
static bool place_shape(ReadBoard *read, size_t cell, const LabelId by_shape[SHAPE_COUNT])
{
    const size_t width = (size_t)read->board.width;
    const LabelId key = read->keys[cell];
    TfCorner shape = TF_TOP_LEFT;
    while (shape < TF_BOTTOM_RIGHT && by_shape[shape] != key)
        shape++;
    const size_t left = tf_corner_x(tf_first_corner(shape));
    if (key == NO_ID || by_shape[shape] != key || cell % width < left ||
        cell % width - left + 1 >= width || cell + width >= read_board_area(read))
        return false;
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const size_t other = corner_of(read, cell - left, corner);
        if (corner != shape && (read->keys[other] != key || read->cells[other] != FAULTY_CELL))
            return false;
    }
    put_piece(read, cell - left, shape);
    return true;
}

/* The first free cell in reading order must start a piece. Returns how many cells are left over,
 * but gives up when that reaches `limit`. */
static size_t read_as_shapes(ReadBoard *read, const LabelId common[SHAPE_COUNT], unsigned way,
                             size_t limit)
{
    const size_t area = read_board_area(read);
    LabelId by_shape[SHAPE_COUNT];
    size_t left_over = 0;
    assign_shapes(common, way, by_shape);
    memset(read->cells, FAULTY_CELL, area);
    for (size_t cell = 0; cell < area && left_over < limit; cell++)
        if (read->cells[cell] == FAULTY_CELL && !place_shape(read, cell, by_shape))
            left_over++;
    return left_over;
}

/* Reads the board as shapes, if that leaves fewer cells over than `left_over`. If not, it may
 * leave the cells in any state. */
static bool try_shapes(ReadBoard *read, const LabelId common[SHAPE_COUNT], size_t *left_over)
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

/* On a wrong board, the faulty cell that seems to be meant as missing: one that stands alone, and
 * best of all with a label such as 0, -1 or X. Returns the area if there is none. */
static size_t likely_hole(const ReadBoard *read)
{
    const size_t area = read_board_area(read);
    size_t found = area;
    for (size_t cell = 0; cell < area; cell++) {
        const LabelId key = read->keys[cell];
        if (read->cells[cell] != FAULTY_CELL || key == NO_ID || equal_neighbours(read, cell) > 0)
            continue;
        if (!id_is_number(key) || id_number(key) <= 0)
            return cell;
        found = found < area ? found : cell;
    }
    return found;
}

/* Whether the cell is one of four zeros in a square. Those were never covered, though they could
 * pass for the missing cell and a piece. */
static bool is_in_blank_square(const ReadBoard *read, size_t cell)
{
    const size_t width = (size_t)read->board.width;
    assert(width > 0);
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const size_t x = cell % width - tf_corner_x(corner);
        const size_t y = cell / width - tf_corner_y(corner);
        size_t zeros = 0;
        for (TfCorner other = TF_TOP_LEFT;
             x < width - 1 && y < read->board.height - 1 && other <= TF_BOTTOM_RIGHT; other++)
            zeros += read->keys[corner_of(read, y * width + x, other)] == label_id("0", 1);
        if (zeros == 4)
            return true;
    }
    return false;
}

static size_t choose_hole(const ReadBoard *read, size_t left_over)
{
    const size_t area = read_board_area(read);
    if (area % 3 != 1)
        return area;
    if (left_over > 1)
        return likely_hole(read);
    const uint8_t *only = memchr(read->cells, FAULTY_CELL, area);
    const size_t cell = only ? (size_t)(only - read->cells) : area;
    return cell < area && read->keys[cell] != NO_ID && !is_in_blank_square(read, cell) ? cell
                                                                                       : area;
}

Pieces find_pieces(ReadBoard *read)
{
    /* A cell that is known to be missing has no label while the pieces are found. */
    TfBoard *board = &read->board;
    assert(board->width > 0);
    const size_t area = read_board_area(read);
    size_t hole = board->has_hole ? (size_t)(board->hole_y * board->width + board->hole_x) : area;
    const LabelId hole_key = board->has_hole ? read->keys[hole] : NO_ID;
    if (board->has_hole)
        read->keys[hole] = NO_ID;

    LabelId common[SHAPE_COUNT];
    Pieces pieces = {read_as_pieces(read), false};
    const size_t labels = pieces.faulty_count > 1 ? common_labels(read, common) : 0;
    if (labels > 1 && labels <= FEW_LABELS) {
        pieces.by_shapes = try_shapes(read, common, &pieces.faulty_count);
        if (!pieces.by_shapes)
            read_as_pieces(read);
    }

    if (board->has_hole)
        read->keys[hole] = hole_key;
    else
        hole = choose_hole(read, pieces.faulty_count);
    if (hole < area) {
        *board =
            (TfBoard){board->width, board->height, true, hole % board->width, hole / board->width};
        read->cells[hole] = TF_HOLE;
        pieces.faulty_count--;
    }
    return pieces;
}

bool looks_tiled(const ReadBoard *read)
{
    const size_t area = read_board_area(read);
    size_t touching = 0;
    for (size_t cell = 0; cell < area && 2 * touching <= area; cell++)
        touching += equal_neighbours(read, cell) > 0;
    return 2 * touching > area;
}

bool looks_empty(const ReadBoard *read)
{
    LabelId common[SHAPE_COUNT];
    size_t others = 0;
    common_labels(read, common);
    for (size_t cell = 0; cell < read_board_area(read); cell++)
        others += read->keys[cell] != common[0];
    return others <= 1;
}
