#include "check/labels.h"

#include <inttypes.h>

void labels_open(LabelReader *reader, Judge *judge)
{
    const Dialect *dialect = judge->dialect;
    const TfBoard *board = &judge->problem->tiling.board;
    reader->judge = judge;
    joints_make(&reader->joints, dialect);
    reader->is_tight = dialect->sep.length == 0 && dialect_cell_width(dialect, board) <= 1;
    reader->range = label_range(dialect, board);
}

const char *label_text(const Dialect *dialect, uint32_t label, char text[QUOTE_SIZE])
{
    if (label == NO_LABEL)
        return quote_bytes(text, dialect->hole_mark.bytes, dialect->hole_mark.length);
    if (label_is_number(dialect->label))
        return snprintf(text, QUOTE_SIZE, "%" PRIu32, label) > 0 ? text : "";
    return quote_bytes(
        text, dialect->label == SHAPE ? &dialect->codes[label - 1] : &(char){(char)label}, 1);
}

static inline bool take_label(const LabelReader *reader, Answer *answer, uint32_t *label)
{
    const Dialect *dialect = reader->judge->dialect;
    if (label_is_number(dialect->label)) {
        uint64_t number = 0;
        const bool is_taken =
            take_number(answer, reader->range.least, reader->range.greatest, &number);
        *label = (uint32_t)number;
        return is_taken;
    }
    if (dialect->label == SHAPE) {
        TfCorner shape = TF_TOP_LEFT;
        const bool is_taken = take_shape(answer, dialect->codes, &shape);
        *label = (uint32_t)shape + 1;
        return is_taken;
    }
    *label = (uint32_t)answer_peek(answer, 0);
    const bool is_letter = *label >= reader->range.least && *label <= reader->range.greatest;
    answer->at += is_letter;
    return is_letter;
}

/* Whether the whole of the cell at the cursor is the hole mark. Moves the cursor. */
static bool is_at_mark(const LabelReader *reader)
{
    const Judge *judge = reader->judge;
    Answer *answer = judge->answer;
    const bool by_words = is_spelled_in_words(judge->dialect);
    return judge->problem->tiling.board.has_hole &&
           text_trimmed(&judge->dialect->hole_mark).length > 0 &&
           (!by_words || word_start(answer) == answer->at) &&
           take_text(answer, &judge->dialect->hole_mark) &&
           (by_words ? answer_at_gap(answer)
                     : reader->is_tight || !is_digit(answer_peek(answer, 0)));
}

static bool fault_expecting_cell(const LabelReader *reader, uint64_t x, uint64_t y)
{
    Judge *judge = reader->judge;
    const Dialect *dialect = judge->dialect;
    const TfBoard *board = &judge->problem->tiling.board;
    Error wanted;
    const bool wants_mark = is_hole(board, x, y);
    if (wants_mark)
        FAIL(&wanted, "the missing cell's mark '%s'",
             QUOTE_BYTES(dialect->hole_mark.bytes, dialect->hole_mark.length));
    else if (label_is_number(dialect->label))
        FAIL(&wanted, "a piece's number, from 1 to %" PRIu32, reader->range.greatest);
    else if (dialect->label == SHAPE)
        FAIL(&wanted, "a shape code (one of %.4s)", dialect->codes);
    else
        FAIL(&wanted, "a letter from %c to %c", (int)reader->range.least,
             (int)reader->range.greatest);
    fault_expecting(judge, wanted.text);
    if (!wants_mark && is_at_mark(reader))
        FAIL(&judge->fault->cause,
             "this cell is marked as missing, but the missing cell is x = %" PRIu64
             ", y = %" PRIu64,
             user_x(dialect, board->hole_x), user_y(dialect, board, board->hole_y));
    return fault_name_cell(judge->fault, x, y);
}

/* The cell (x, y) has been read, and what should follow it does not. */
static bool fault_after_cell(const LabelReader *reader, const Joint *joint, uint64_t x, uint64_t y)
{
    Judge *judge = reader->judge;
    if (is_spelled_in_words(judge->dialect) && word_start(judge->answer) < judge->answer->at)
        return fault_expecting_cell(reader, x, y);
    fault_expecting_joint(judge, joint);
    return fault_name_cell(judge->fault, x, y);
}

bool labels_read_row(const LabelReader *reader, uint64_t y, uint32_t *labels)
{
    const Judge *judge = reader->judge;
    const TfBoard *board = &judge->problem->tiling.board;
    const Joints *joints = &reader->joints;
    const Joint *eol = y + 1 < board->height ? &joints->eol : &joints->last_eol;
    const size_t width = (size_t)board->width;
    const size_t hole = board->has_hole && y == board->hole_y ? (size_t)board->hole_x : width;
    Answer *answer = judge->answer;

    for (size_t x = 0; x < width; x++) {
        const Joint *joint = x + 1 < width ? &joints->sep : eol;
        if (x == 0 || !reader->is_tight)
            answer_skip_blanks(answer);
        labels[x] = NO_LABEL;
        if (x == hole ? !take_text(answer, &judge->dialect->hole_mark)
                      : !take_label(reader, answer, &labels[x]))
            return fault_expecting_cell(reader, x, y);
        if (joint->text.length > 0 && !take_joint(answer, joint))
            return fault_after_cell(reader, joint, x, y);
    }
    return true;
}
