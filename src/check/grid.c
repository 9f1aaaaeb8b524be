/* Proves a grid from the rules. The first cell in reading order that no piece has claimed must
 * start one, which lies in that row and the next. So a few rows are all that need be kept. */
#include <inttypes.h>

#include "check/labels.h"
#include "io/system.h"
#include "print/walls.h"

enum { ABOVE, HERE, BELOW, KEPT_ROWS, UNCLAIMED = TF_HOLE, COLUMNS_BESIDE = 4 };

/* Both arrays have a spare entry before and after the row, with no label. */
typedef struct {
    uint32_t *labels;
    uint8_t *claims; /* what each cell is to the piece that claimed it */
    uint64_t line;
} Row;

typedef struct {
    Judge *judge;
    const TfBoard *board;
    Row rows[KEPT_ROWS];
    uint64_t y;
    uint32_t pieces;
    uint8_t *used_numbers; /* a bit each, for --label order */
} Proof;

static void draw_labels(const Proof *proof, size_t bad_x)
{
    Fault *fault = proof->judge->fault;
    const Dialect *dialect = proof->judge->dialect;
    const size_t first = bad_x > COLUMNS_BESIDE ? bad_x - COLUMNS_BESIDE : 0;
    const size_t last = bad_x + COLUMNS_BESIDE < proof->board->width
                            ? bad_x + COLUMNS_BESIDE
                            : (size_t)proof->board->width - 1;
    char text[QUOTE_SIZE];
    size_t width = 1;
    for (int row = ABOVE; row < KEPT_ROWS; row++)
        for (size_t x = first; x <= last; x++) {
            const size_t length = strlen(label_text(dialect, proof->rows[row].labels[x], text));
            width = length > width && length <= LONGEST_NUMBER ? length : width;
        }
    for (int row = ABOVE; row < KEPT_ROWS; row++) {
        if (proof->y + (uint64_t)row - HERE >= proof->board->height)
            continue;
        DRAW(fault, "%8" PRIu64 " |%s", proof->rows[row].line, first > 0 ? " ..." : "");
        for (size_t x = first; x <= last; x++) {
            const bool is_bad = row == HERE && x == bad_x;
            DRAW(fault, "%c%*s%s", is_bad ? '[' : ' ', (int)width,
                 label_text(dialect, proof->rows[row].labels[x], text),
                 is_bad     ? "]"
                 : x < last ? " "
                            : "");
        }
        DRAW(fault, "%s\n", last + 1 < proof->board->width ? " ..." : "");
    }
}

/* The cause is `opening`, the cell's label, then `closing`. */
static bool fault_at(const Proof *proof, size_t x, const char *opening, const char *closing)
{
    Judge *judge = proof->judge;
    char text[QUOTE_SIZE];
    fault_begin(judge->fault, judge->answer);
    judge->fault->line = proof->rows[HERE].line;
    FAIL(&judge->fault->cause, "%s %s %s", opening,
         label_text(judge->dialect, proof->rows[HERE].labels[x], text), closing);
    draw_labels(proof, x);
    return fault_name_cell(judge->fault, x, proof->y);
}

/* Claims the piece of this shape that starts at x, if all its cells are free and labelled alike. */
static inline bool claim_piece(const Row rows[KEPT_ROWS], size_t x, TfCorner shape)
{
    const uint32_t label = rows[HERE].labels[x];
    const ptrdiff_t left = (ptrdiff_t)x - (ptrdiff_t)tf_corner_x(tf_first_corner(shape));
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const Row *row = &rows[HERE + tf_corner_y(corner)];
        const ptrdiff_t column = left + (ptrdiff_t)tf_corner_x(corner);
        if (corner != shape && (row->labels[column] != label || row->claims[column] != UNCLAIMED))
            return false;
    }
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != shape)
            rows[HERE + tf_corner_y(corner)].claims[left + (ptrdiff_t)tf_corner_x(corner)] =
                tf_cell(shape, corner);
    return true;
}

static bool number_is_new(Proof *proof, size_t x)
{
    const uint32_t number = proof->rows[HERE].labels[x];
    if (proof->used_numbers) {
        if (bit_is_set(proof->used_numbers, number))
            return fault_at(proof, x, "the number", "already belongs to a piece of three cells");
        set_bit(proof->used_numbers, number);
        return true;
    }
    if (number == ++proof->pieces)
        return true;
    Error due;
    FAIL(&due, "is out of turn: in reading order the next piece is %" PRIu32, proof->pieces);
    return fault_at(proof, x, "the number", due.text);
}

static bool prove_piece(Proof *proof, size_t x)
{
    const Label label = proof->judge->dialect->label;
    const Row *rows = proof->rows;
    if (label == SHAPE)
        return claim_piece(rows, x, (TfCorner)(rows[HERE].labels[x] - 1)) ||
               fault_at(proof, x, "a piece of shape",
                        "must start here, but the cells around do not complete it");
    if (label_is_number(label) && !number_is_new(proof, x))
        return false;
    return claim_piece(rows, x, TF_TOP_LEFT) || claim_piece(rows, x, TF_TOP_RIGHT) ||
           claim_piece(rows, x, TF_BOTTOM_LEFT) || claim_piece(rows, x, TF_BOTTOM_RIGHT) ||
           fault_at(proof, x, "the cells labelled", "do not form an L of three cells here");
}

static bool touches_its_like(const Row rows[KEPT_ROWS], size_t x)
{
    const uint32_t *label = rows[HERE].labels + x;
    const uint8_t *claim = rows[HERE].claims + x;
    return (label[-1] == *label && wall_beside(claim[-1], *claim)) ||
           (rows[ABOVE].labels[x] == *label && wall_above(rows[ABOVE].claims[x], *claim));
}

static bool prove_row(Proof *proof)
{
    const Label label = proof->judge->dialect->label;
    const bool has_letters = label == LETTER || label == CAPITAL;
    const Row here = proof->rows[HERE];
    for (size_t x = 0, width = (size_t)proof->board->width; x < width; x++) {
        if (here.labels[x] == NO_LABEL)
            continue;
        if (here.claims[x] == UNCLAIMED && !prove_piece(proof, x))
            return false;
        if (has_letters && touches_its_like(proof->rows, x))
            return fault_at(proof, x, "two pieces with the letter", "touch");
    }
    return true;
}

/* Moves down a row, and reads row y into the place below. Past the board it has no labels. */
static bool read_below(Proof *proof, const LabelReader *reader, uint64_t y)
{
    const size_t width = (size_t)proof->board->width;
    Row row = proof->rows[ABOVE];
    row.line = proof->judge->answer->line;
    proof->rows[ABOVE] = proof->rows[HERE];
    proof->rows[HERE] = proof->rows[BELOW];
    proof->rows[BELOW] = row;
    memset(row.claims, UNCLAIMED, width);
    if (y < proof->board->height)
        return labels_read_row(reader, y, row.labels);
    memset(row.labels, NO_LABEL, width * sizeof *row.labels);
    return true;
}

bool prove_grid(Judge *judge)
{
    Proof proof = {.judge = judge, .board = &judge->problem->tiling.board};
    LabelReader reader;
    labels_open(&reader, judge);

    const size_t stride = (size_t)proof.board->width + 2;
    const size_t cells = KEPT_ROWS * stride;
    const size_t number_bytes = judge->dialect->label == ORDER ? reader.range.greatest / 8 + 1 : 0;
    uint32_t *labels = judge_allocate(judge, cells * (sizeof *labels + 1) + number_bytes);
    if (!labels)
        return false;
    uint8_t *claims = (uint8_t *)(labels + cells);
    proof.used_numbers = number_bytes ? claims + cells : NULL;
    for (size_t row = 0; row < KEPT_ROWS; row++)
        proof.rows[row] = (Row){labels + row * stride + 1, claims + row * stride + 1, 0};

    bool is_right = read_below(&proof, &reader, 0);
    for (; is_right && proof.y < proof.board->height; proof.y++) {
        progress_update(judge->progress, (double)proof.y / (double)proof.board->height);
        is_right = read_below(&proof, &reader, proof.y + 1) && prove_row(&proof);
    }
    release(labels);
    return is_right;
}
