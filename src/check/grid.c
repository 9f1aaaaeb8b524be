/* Proves that a grid of labels is a tiling, from the rules alone. */
#include "check/checker.h"

/* ---- Reading a row ---- */

typedef struct {
    Checker *checker;
    LabelKind kind;
    Separators separators;
    NumberRange range;
    CodeReader codes;
    bool is_tight; /* nothing stands between two labels, not even a blank */
} GridReader;

static void grid_reader_open(GridReader *reader, Checker *checker)
{
    const OutputStyle *style = &checker->judge->output;
    const TfBoard *board = &checker->problem.board;
    reader->checker = checker;
    reader->kind = style->label->kind;
    separators_make(&reader->separators, style, checker->judge->rules.read);
    reader->range = label_range(checker->judge, board);
    reader->codes = code_reader(&style->codes);
    reader->is_tight = style->sep.length == 0 && cell_width(style, board) <= 1;
}

static inline bool take_label(const GridReader *reader, Answer *answer, uint32_t *label)
{
    uint64_t value = 0;
    bool is_taken = false;
    if (reader->kind == LABEL_NUMBERS) {
        is_taken = take_number(answer, &reader->range, &value);
    } else if (reader->kind == LABEL_CODES) {
        TfCorner shape = TF_TOP_LEFT;
        is_taken = take_code(answer, &reader->codes, &shape);
        value = shape;
    } else {
        const int letter = answer_peek(answer, 0);
        is_taken = letter >= (int)reader->range.least && letter <= (int)reader->range.most;
        value = (uint64_t)letter;
        if (is_taken)
            answer->at++;
    }
    *label = label_of_value(value);
    return is_taken;
}

static bool follows_visible(const Answer *answer)
{
    return answer->at > 0 && !is_white(answer->bytes[answer->at - 1]);
}

/* Whether the whole of the cell at the cursor is the hole mark. It moves the cursor. */
static bool is_at_mark(const GridReader *reader)
{
    const Checker *checker = reader->checker;
    const Text *mark = &checker->judge->output.hole_mark;
    Answer *answer = checker->answer;
    if (!checker->problem.board.has_hole || text_trimmed(mark).length == 0)
        return false;
    if (has_words_as_cells(checker->judge))
        return !follows_visible(answer) && take_text(answer, mark) && answer_at_gap(answer);
    return take_text(answer, mark) && (reader->is_tight || !is_digit(answer_peek(answer, 0)));
}

static bool fault_in_cell(const GridReader *reader, uint64_t x, uint64_t y)
{
    Checker *checker = reader->checker;
    Fault *fault = &checker->fault;
    fault_here(fault, checker->answer, WANTS_LABEL);
    if (is_hole(&checker->problem.board, x, y))
        fault->kind = WANTS_HOLE_MARK;
    else if (is_at_mark(reader))
        fault->kind = MISPLACED_HOLE_MARK;
    return fault_cell(fault, x, y);
}

/* The cell has been read, and its separator does not follow. */
static bool fault_after_cell(const GridReader *reader, uint64_t x, uint64_t y)
{
    Checker *checker = reader->checker;
    const bool word_goes_on = follows_visible(checker->answer) && !answer_at_gap(checker->answer);
    if (has_words_as_cells(checker->judge) && word_goes_on)
        return fault_in_cell(reader, x, y);
    return fault_cell(&checker->fault, x, y);
}

#define NO_COLUMN SIZE_MAX

/* Returns false with the checker's fault set. */
static bool grid_read_row(const GridReader *reader, uint64_t y, uint32_t *labels)
{
    Checker *checker = reader->checker;
    Answer *answer = checker->answer;
    const TfBoard *board = &checker->problem.board;
    const Separators *separators = &reader->separators;
    const Separator *eol = y + 1 < board->height ? &separators->eol : &separators->last_eol;
    const size_t width = (size_t)board->width;
    const bool row_has_hole = board->has_hole && y == board->hole_y;
    const size_t hole_x = row_has_hole ? (size_t)board->hole_x : NO_COLUMN;

    for (size_t x = 0; x < width; x++) {
        const Separator *separator = x + 1 < width ? &separators->sep : eol;
        if (x == 0 || !reader->is_tight)
            answer_skip_blanks(answer);
        labels[x] = NO_LABEL;
        const bool is_read = x == hole_x ? take_text(answer, &checker->judge->output.hole_mark)
                                         : take_label(reader, answer, &labels[x]);
        if (!is_read)
            return fault_in_cell(reader, x, y);
        if (separator->text.length > 0 && !read_separator(checker, separator))
            return fault_after_cell(reader, x, y);
    }
    return true;
}

/* ---- The proof ---- */

/* The first cell in reading order that no piece has claimed must start a piece. That piece lies in
 * the cell's row and the next, so only a few rows need to be kept. */

enum { ABOVE, HERE, BELOW, KEPT_ROWS };
enum { UNCLAIMED = TF_HOLE, COLUMNS_SHOWN_BESIDE = 4 };

/* Both arrays have a spare entry before and after the row, with no label. */
typedef struct {
    uint32_t *labels;
    uint8_t *claims; /* what each cell is to the piece that claimed it */
    uint64_t line;
} KeptRow;

typedef struct {
    Checker *checker;
    const TfBoard *board;
    const Label *label;
    KeptRow rows[KEPT_ROWS];
    uint64_t y;
    uint64_t next_number; /* in reading order */
    NumberSet used_numbers;
} GridProof;

/* A fault at this cell of the present row. Always false. */
static bool fault_in_row(const GridProof *proof, size_t x, FaultKind kind)
{
    Fault *fault = &proof->checker->fault;
    Nearby *nearby = &fault->nearby;
    fault_here(fault, proof->checker->answer, kind);
    fault_cell(fault, x, proof->y);
    fault->place.line = proof->rows[HERE].line;
    fault->number_due = proof->next_number;
    nearby->window = cells_around(fault, proof->board, COLUMNS_SHOWN_BESIDE, 1);
    for (size_t index = 0; index < nearby->window.height; index++) {
        const uint64_t y = nearby->window.y + index;
        const KeptRow *row = &proof->rows[HERE + y - proof->y];
        nearby->lines[index] = row->line;
        memcpy(nearby->cells[index], row->labels + nearby->window.x,
               (size_t)nearby->window.width * sizeof *row->labels);
    }
    return false;
}

static inline bool claim_here(const KeptRow rows[KEPT_ROWS], size_t x, TfCorner shape)
{
    return claim_piece((const LabelId *const[]){rows[HERE].labels, rows[BELOW].labels},
                       (uint8_t *const[]){rows[HERE].claims, rows[BELOW].claims}, x, shape);
}

static bool prove_number(GridProof *proof, size_t x)
{
    const uint64_t number = value_of_label(proof->rows[HERE].labels[x]);
    if (proof->label->in_reading_order && number != proof->next_number)
        return fault_in_row(proof, x, NUMBER_OUT_OF_TURN);
    if (!proof->label->in_reading_order && !number_set_add(&proof->used_numbers, number))
        return fault_in_row(proof, x, NUMBER_REUSED);
    proof->next_number++;
    return true;
}

static bool prove_piece(GridProof *proof, size_t x)
{
    const KeptRow *rows = proof->rows;
    if (proof->label->kind == LABEL_CODES) {
        if (claim_here(rows, x, (TfCorner)value_of_label(rows[HERE].labels[x])))
            return true;
        return fault_in_row(proof, x, SHAPE_INCOMPLETE);
    }
    if (proof->label->kind == LABEL_NUMBERS && !prove_number(proof, x))
        return false;
    if (claim_here(rows, x, TF_TOP_LEFT) || claim_here(rows, x, TF_TOP_RIGHT) ||
        claim_here(rows, x, TF_BOTTOM_LEFT) || claim_here(rows, x, TF_BOTTOM_RIGHT))
        return true;
    return fault_in_row(proof, x, LABELS_NOT_AN_L);
}

/* Whether another piece with the same label lies left of the cell, or above it. */
static bool touches_same_label(const KeptRow rows[KEPT_ROWS], size_t x)
{
    const uint32_t *label = rows[HERE].labels + x;
    const uint8_t *claim = rows[HERE].claims + x;
    return (label[-1] == *label && wall_beside(claim[-1], *claim)) ||
           (rows[ABOVE].labels[x] == *label && wall_above(rows[ABOVE].claims[x], *claim));
}

static bool prove_row(GridProof *proof)
{
    const bool has_letters = proof->label->kind == LABEL_LETTERS;
    const KeptRow here = proof->rows[HERE];
    for (size_t x = 0, width = (size_t)proof->board->width; x < width; x++) {
        if (here.labels[x] == NO_LABEL)
            continue;
        if (here.claims[x] == UNCLAIMED && !prove_piece(proof, x))
            return false;
        if (has_letters && touches_same_label(proof->rows, x))
            return fault_in_row(proof, x, LETTERS_TOUCH);
    }
    return true;
}

/* Moves down a row, and reads row y into the place below. Past the board it has no labels. */
static bool read_below(GridProof *proof, const GridReader *reader, uint64_t y)
{
    const size_t width = (size_t)proof->board->width;
    Answer *answer = proof->checker->answer;
    KeptRow row = proof->rows[ABOVE];
    if (answer->read == READ_TOKENS)
        answer_skip_blanks(answer);
    row.line = answer->line;
    proof->rows[ABOVE] = proof->rows[HERE];
    proof->rows[HERE] = proof->rows[BELOW];
    proof->rows[BELOW] = row;
    memset(row.claims, UNCLAIMED, width);
    if (y < proof->board->height)
        return grid_read_row(reader, y, row.labels);
    memset(row.labels, NO_LABEL, width * sizeof *row.labels);
    return true;
}

static Result prove_rows(GridProof *proof, const GridReader *reader)
{
    const size_t stride = (size_t)proof->board->width + 2;
    const size_t cells = KEPT_ROWS * stride;
    /* One block holds all the labels, and then all the claims. */
    uint32_t *labels = allocate(cells * (sizeof *labels + sizeof(uint8_t)), proof->checker->error);
    if (!labels)
        return RESULT_ERROR;
    uint8_t *claims = (uint8_t *)(labels + cells);
    for (size_t row = 0; row < KEPT_ROWS; row++)
        proof->rows[row] = (KeptRow){labels + row * stride + 1, claims + row * stride + 1, 0};

    bool is_right = read_below(proof, reader, 0);
    for (; is_right && proof->y < proof->board->height; proof->y++) {
        progress_update(proof->checker->progress, (double)proof->y / (double)proof->board->height);
        is_right = read_below(proof, reader, proof->y + 1) && prove_row(proof);
    }
    release(labels);
    return is_right ? RESULT_YES : RESULT_NO;
}

Result prove_grid(Checker *checker)
{
    const OutputStyle *style = &checker->judge->output;
    GridProof proof = {.checker = checker,
                       .board = &checker->problem.board,
                       .label = style->label,
                       .next_number = style->first.number};
    GridReader reader;
    grid_reader_open(&reader, checker);
    if (!label_needs_recursion(style->label))
        return prove_rows(&proof, &reader);

    /* A wrong answer may bring one number more than there are pieces. */
    const uint64_t count = tf_board_piece_count(proof.board) + 1;
    if (!number_set_open(&proof.used_numbers, count, reader.range.most + 1, checker->error))
        return RESULT_ERROR;
    const Result verdict = prove_rows(&proof, &reader);
    number_set_close(&proof.used_numbers);
    return verdict;
}
