/* Proves that a list of pieces is a tiling, from the rules alone. */
#include "check/checker.h"

/* ---- Reading a line ---- */

void list_reader_open(ListReader *reader, Checker *checker)
{
    const OutputStyle *style = &checker->judge->output;
    const TfBoard *board = &checker->problem.board;
    const uint64_t base = style->coordinates.base;
    reader->checker = checker;
    separators_make(&reader->separators, style, checker->judge->rules.read);
    reader->columns = (NumberRange){base, base + board->width - 1, 0};
    reader->rows = (NumberRange){base, base + board->height - 1, 0};
    reader->codes = code_reader(&style->codes);
}

static inline bool read_coordinate(const ListReader *reader, bool is_row, Cell *cell)
{
    Checker *checker = reader->checker;
    const Coordinates coordinates = checker->judge->output.coordinates;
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
    const bool row_first = reader->checker->judge->output.axes == AXES_YX;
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
    set_arms(cells, shape);
    return true;
}

bool list_read_piece(const ListReader *reader, Cell cells[PIECE_CELLS])
{
    Checker *checker = reader->checker;
    const Separator *sep = &reader->separators.sep;
    if (!read_cell(reader, &cells[0]) || !read_separator(checker, sep))
        return false;
    if (format_has(checker->judge->output.format, FORMAT_CODES))
        return read_arms(reader, cells);
    return read_cell(reader, &cells[1]) && read_separator(checker, sep) &&
           read_cell(reader, &cells[2]);
}

/* ---- The proof ---- */

/* If as many L-shaped pieces as the area needs all lie on the board, miss the hole and do not
 * overlap, they cover every cell. */

enum { LINES_A_REPORT = 1 << 10 };

typedef struct {
    Checker *checker;
    const TfBoard *board;
    ListReader reader;
    uint8_t *covered; /* a bit for each cell */
} ListProof;

static bool is_covered(const ListProof *proof, Cell cell)
{
    const uint64_t bit = cell.y * proof->board->width + cell.x;
    return (proof->covered[bit / 8] >> (bit % 8)) & 1;
}

static void cover(const ListProof *proof, Cell cell)
{
    const uint64_t bit = cell.y * proof->board->width + cell.x;
    proof->covered[bit / 8] |= (uint8_t)(1U << (bit % 8));
}

/* Always false. */
static bool fault_on_board(const ListProof *proof, Cell cell, FaultKind kind)
{
    Fault *fault = &proof->checker->fault;
    Nearby *nearby = &fault->nearby;
    fault_here(fault, proof->checker->answer, kind);
    fault_cell(fault, cell.x, cell.y);
    nearby->window = cells_around(fault, proof->board, NEARBY_COLUMNS / 2, NEARBY_ROWS / 2);
    for (size_t y = 0; y < nearby->window.height; y++)
        for (size_t x = 0; x < nearby->window.width; x++)
            nearby->cells[y][x] =
                is_covered(proof, (Cell){nearby->window.x + x, nearby->window.y + y});
    return false;
}

/* The first cell in reading order that still needs a piece. There must be one. */
static Cell first_free_cell(const ListProof *proof)
{
    Cell cell = {0, 0};
    while (is_covered(proof, cell) || is_hole(proof->board, cell.x, cell.y)) {
        cell.x++;
        if (cell.x == proof->board->width)
            cell = (Cell){0, cell.y + 1};
    }
    return cell;
}

/* The line is empty, where the next piece should be. Always false. */
static bool fault_no_piece(const ListProof *proof, uint64_t listed)
{
    Checker *checker = proof->checker;
    checker->fault.pieces_listed = listed;
    if (!answer_at_end(checker->answer))
        return fault_here(&checker->fault, checker->answer, WANTS_PIECE);
    return fault_on_board(proof, first_free_cell(proof), TOO_FEW_PIECES);
}

static bool prove_line(const ListProof *proof, const Separator *eol)
{
    Cell cells[PIECE_CELLS] = {{0, 0}};
    if (!list_read_piece(&proof->reader, cells))
        return false;
    if (!is_on_board(proof->board, cells[1]) || !is_on_board(proof->board, cells[2]))
        return fault_on_board(proof, cells[0], PIECE_OFF_BOARD);
    if (!cells_form_l(cells))
        return fault_on_board(proof, cells[0], CELLS_NOT_AN_L);
    for (size_t index = 0; index < PIECE_CELLS; index++) {
        if (is_hole(proof->board, cells[index].x, cells[index].y))
            return fault_on_board(proof, cells[index], PIECE_ON_HOLE);
        if (is_covered(proof, cells[index]))
            return fault_on_board(proof, cells[index], PIECES_OVERLAP);
    }
    for (size_t index = 0; index < PIECE_CELLS; index++)
        cover(proof, cells[index]);
    if (!read_separator(proof->checker, eol))
        return fault_cell(&proof->checker->fault, cells[0].x, cells[0].y);
    return true;
}

Result prove_list(Checker *checker)
{
    const TfBoard *board = &checker->problem.board;
    const uint64_t pieces = tf_board_piece_count(board);
    ListProof proof = {.checker = checker, .board = board};
    list_reader_open(&proof.reader, checker);
    proof.covered = allocate((size_t)(board->width * board->height / 8 + 1), checker->error);
    if (!proof.covered)
        return RESULT_ERROR;

    const Separators *separators = &proof.reader.separators;
    bool is_right = true;
    for (uint64_t listed = 0; is_right && listed < pieces; listed++) {
        if (listed % LINES_A_REPORT == 0)
            progress_update(checker->progress, (double)listed / (double)pieces);
        if (checker->answer->read == READ_TOKENS)
            answer_skip_blanks(checker->answer);
        const Separator *eol = listed + 1 < pieces ? &separators->eol : &separators->last_eol;
        if (answer_at_line_end(checker->answer))
            is_right = fault_no_piece(&proof, listed);
        else
            is_right = prove_line(&proof, eol);
    }
    release(proof.covered);
    return is_right ? RESULT_YES : RESULT_NO;
}
