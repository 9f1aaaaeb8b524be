/* Proves a list of pieces from the rules. If as many L-shaped pieces as the area needs all lie on
 * the board, miss the hole and do not overlap, they cover every cell. */
#include <inttypes.h>

#include "check/judge.h"
#include "io/system.h"

enum { PIECE_CELLS = 3, MAP_COLUMNS = 6, MAP_ROWS = 2, LINES_A_REPORT = 1 << 10 };

typedef struct {
    uint64_t x, y;
} Cell;

typedef struct {
    Judge *judge;
    const TfBoard *board;
    Joints joints;
    uint8_t *covered; /* a bit a cell */
} Cover;

static bool is_covered(const Cover *cover, Cell cell)
{
    return bit_is_set(cover->covered, cell.y * cover->board->width + cell.x);
}

static void draw_map(const Cover *cover, Cell bad)
{
    Fault *fault = cover->judge->fault;
    const TfBoard *board = cover->board;
    DRAW(fault, "  the board so far (o covered, . free, # missing):\n");
    for (uint64_t y = bad.y > MAP_ROWS ? bad.y - MAP_ROWS : 0;
         y <= bad.y + MAP_ROWS && y < board->height; y++) {
        DRAW(fault, "  y = %-5" PRIu64, user_y(cover->judge->dialect, board, y));
        for (uint64_t x = bad.x > MAP_COLUMNS ? bad.x - MAP_COLUMNS : 0;
             x <= bad.x + MAP_COLUMNS && x < board->width; x++) {
            const Cell cell = {x, y};
            const char *mark = is_hole(board, x, y) ? "#" : is_covered(cover, cell) ? "o" : ".";
            const bool is_bad = x == bad.x && y == bad.y;
            DRAW(fault, "%c%s%c", is_bad ? '[' : ' ', mark, is_bad ? ']' : ' ');
        }
        DRAW(fault, "\n");
    }
}

static bool fault_on_map(const Cover *cover, Cell cell, const char *cause)
{
    Fault *fault = cover->judge->fault;
    fault_in_text(cover->judge);
    FAIL(&fault->cause, "%s", cause);
    draw_map(cover, cell);
    return fault_name_cell(fault, cell.x, cell.y);
}

static bool fault_too_few(const Cover *cover, uint64_t listed)
{
    Cell cell = {0, 0};
    while (is_covered(cover, cell) || is_hole(cover->board, cell.x, cell.y))
        cell =
            cell.x + 1 < cover->board->width ? (Cell){cell.x + 1, cell.y} : (Cell){0, cell.y + 1};
    Error cause;
    FAIL(&cause,
         "the list ends after %" PRIu64 " of %" PRIu64 " pieces, and this cell is not covered",
         listed, tf_board_piece_count(cover->board));
    return fault_on_map(cover, cell, cause.text);
}

static bool read_joint(const Cover *cover, const Joint *joint)
{
    return take_joint(cover->judge->answer, joint) || fault_expecting_joint(cover->judge, joint);
}

static bool read_coordinate(const Cover *cover, bool is_row, Cell *cell)
{
    Judge *judge = cover->judge;
    const Dialect *dialect = judge->dialect;
    const uint64_t last = (is_row ? cover->board->height : cover->board->width) - 1 + dialect->base;
    uint64_t number = 0;
    answer_skip_blanks(judge->answer);
    if (!take_number(judge->answer, dialect->base, last, &number)) {
        Error wanted;
        FAIL(&wanted, "%s on the board, from %u to %" PRIu64, is_row ? "a row (y)" : "a column (x)",
             dialect->base, last);
        return fault_expecting(judge, wanted.text);
    }
    if (is_row)
        cell->y = board_y(dialect, cover->board, number);
    else
        cell->x = board_x(dialect, number);
    return true;
}

static bool read_cell(const Cover *cover, Cell *cell)
{
    const bool row_first = cover->judge->dialect->puts_row_first;
    return read_coordinate(cover, row_first, cell) && read_joint(cover, &cover->joints.sep) &&
           read_coordinate(cover, !row_first, cell);
}

/* A line of the format pieces. */
static bool read_elbow(const Cover *cover, Cell cells[PIECE_CELLS])
{
    Judge *judge = cover->judge;
    TfCorner shape = TF_TOP_LEFT;
    if (!read_cell(cover, &cells[0]) || !read_joint(cover, &cover->joints.sep))
        return false;
    answer_skip_blanks(judge->answer);
    if (!take_shape(judge->answer, judge->dialect->codes, &shape)) {
        Error wanted;
        FAIL(&wanted, "a shape code (one of %.4s)", judge->dialect->codes);
        fault_expecting(judge, wanted.text);
        return fault_name_cell(judge->fault, cells[0].x, cells[0].y);
    }
    /* Both arms point from the elbow towards the corner that the piece lacks. */
    const Cell elbow = cells[0];
    cells[1] = (Cell){tf_corner_x(shape) ? elbow.x + 1 : elbow.x - 1, elbow.y};
    cells[2] = (Cell){elbow.x, tf_corner_y(shape) ? elbow.y + 1 : elbow.y - 1};
    return (cells[1].x < cover->board->width && cells[2].y < cover->board->height) ||
           fault_on_map(cover, elbow, "the piece with its elbow here reaches off the board");
}

static bool are_neighbours(Cell one, Cell other)
{
    const bool x_near = one.x - other.x + 1 <= 2;
    const bool y_near = one.y - other.y + 1 <= 2;
    return x_near && y_near && (one.x != other.x || one.y != other.y);
}

/* A line of the format cells. Three different cells of one 2 by 2 box are an L. */
static bool read_three_cells(const Cover *cover, Cell cells[PIECE_CELLS])
{
    for (size_t index = 0; index < PIECE_CELLS; index++)
        if ((index > 0 && !read_joint(cover, &cover->joints.sep)) ||
            !read_cell(cover, &cells[index]))
            return false;
    return (are_neighbours(cells[0], cells[1]) && are_neighbours(cells[0], cells[2]) &&
            are_neighbours(cells[1], cells[2])) ||
           fault_on_map(cover, cells[0], "this cell and the other two do not form an L");
}

static bool prove_line(const Cover *cover, const Joint *eol)
{
    Cell cells[PIECE_CELLS] = {{0, 0}};
    if (cover->judge->dialect->format == PIECES ? !read_elbow(cover, cells)
                                                : !read_three_cells(cover, cells))
        return false;
    for (size_t index = 0; index < PIECE_CELLS; index++) {
        if (is_hole(cover->board, cells[index].x, cells[index].y))
            return fault_on_map(cover, cells[index], "the piece covers the missing cell");
        if (is_covered(cover, cells[index]))
            return fault_on_map(cover, cells[index], "the cell is covered twice: pieces overlap");
    }
    for (size_t index = 0; index < PIECE_CELLS; index++)
        set_bit(cover->covered, cells[index].y * cover->board->width + cells[index].x);
    return read_joint(cover, eol) || fault_name_cell(cover->judge->fault, cells[0].x, cells[0].y);
}

bool prove_list(Judge *judge)
{
    const TfBoard *board = &judge->problem->tiling.board;
    const uint64_t pieces = tf_board_piece_count(board);
    Cover cover = {.judge = judge,
                   .board = board,
                   .covered =
                       judge_allocate(judge, (size_t)(board->width * board->height / 8 + 1))};
    joints_make(&cover.joints, judge->dialect);

    bool is_right = cover.covered != NULL;
    for (uint64_t listed = 0; is_right && listed < pieces; listed++) {
        const Joint *eol = listed + 1 < pieces ? &cover.joints.eol : &cover.joints.last_eol;
        if (listed % LINES_A_REPORT == 0)
            progress_update(judge->progress, (double)listed / (double)pieces);
        is_right = answer_at_line_end(judge->answer) ? fault_too_few(&cover, listed)
                                                     : prove_line(&cover, eol);
    }
    release(cover.covered);
    return is_right;
}
