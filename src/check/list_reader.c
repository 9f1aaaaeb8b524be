#include "check/list_reader.h"

void list_reader_open(ListReader *reader, Checker *checker)
{
    const OutputStyle *style = &checker->dialect->output;
    const TfBoard *board = &checker->problem.board;
    const uint64_t base = style->coordinates.base;
    reader->checker = checker;
    separators_make(&reader->separators, style, checker->rules->read);
    reader->columns = (NumberRange){base, base + board->width - 1, 0};
    reader->rows = (NumberRange){base, base + board->height - 1, 0};
    reader->codes = code_reader(&style->codes);
}

static inline bool read_coordinate(const ListReader *reader, bool is_row, Cell *cell)
{
    Checker *checker = reader->checker;
    const Coordinates coordinates = checker->dialect->output.coordinates;
    uint64_t number = 0;
    answer_skip_blanks(checker->answer);
    if (!take_number(checker->answer, is_row ? &reader->rows : &reader->columns, &number))
        return fault_here(&checker->fault, checker->answer, is_row ? WANTS_ROW : WANTS_COLUMN);
    if (is_row)
        cell->y = board_y(coordinates, checker->problem.board.height, number);
    else
        cell->x = board_x(coordinates, number);
    return true;
}

static bool read_cell(const ListReader *reader, Cell *cell)
{
    const bool row_first = reader->checker->dialect->output.axes == AXES_YX;
    return read_coordinate(reader, row_first, cell) &&
           read_separator(reader->checker, &reader->separators.sep) &&
           read_coordinate(reader, !row_first, cell);
}

/* The code that follows an elbow gives the piece's two arms. */
static bool read_arms(const ListReader *reader, Cell cells[PIECE_CELLS])
{
    Checker *checker = reader->checker;
    const Cell elbow = cells[0];
    TfCorner shape = TF_TOP_LEFT;
    answer_skip_blanks(checker->answer);
    if (!take_code(checker->answer, &reader->codes, &shape)) {
        fault_here(&checker->fault, checker->answer, WANTS_CODE);
        return fault_cell(&checker->fault, elbow.x, elbow.y);
    }
    /* Both arms point from the elbow towards the corner that the piece lacks. */
    cells[1] = (Cell){tf_corner_x(shape) ? elbow.x + 1 : elbow.x - 1, elbow.y};
    cells[2] = (Cell){elbow.x, tf_corner_y(shape) ? elbow.y + 1 : elbow.y - 1};
    return true;
}

bool list_read_piece(const ListReader *reader, Cell cells[PIECE_CELLS])
{
    Checker *checker = reader->checker;
    const Separator *sep = &reader->separators.sep;
    if (!read_cell(reader, &cells[0]) || !read_separator(checker, sep))
        return false;
    if (format_has(checker->dialect->output.format, FORMAT_CODES))
        return read_arms(reader, cells);
    return read_cell(reader, &cells[1]) && read_separator(checker, sep) &&
           read_cell(reader, &cells[2]);
}

/* Whether two cells touch at a side or a corner. A difference of -1 wraps round, so adding 1
 * turns -1, 0 and 1 into 0, 1 and 2. */
static bool are_neighbours(Cell one, Cell other)
{
    const bool x_is_near = one.x - other.x + 1 <= 2;
    const bool y_is_near = one.y - other.y + 1 <= 2;
    return x_is_near && y_is_near && (one.x != other.x || one.y != other.y);
}

bool cells_form_l(const Cell cells[PIECE_CELLS])
{
    return are_neighbours(cells[0], cells[1]) && are_neighbours(cells[0], cells[2]) &&
           are_neighbours(cells[1], cells[2]);
}
