#include "check/grid_reader.h"

void grid_reader_open(GridReader *reader, Checker *checker)
{
    const OutputStyle *style = &checker->dialect->output;
    const TfBoard *board = &checker->problem.board;
    reader->checker = checker;
    reader->kind = style->label->kind;
    separators_make(&reader->separators, style, checker->rules->read);
    reader->range = label_range(style, checker->rules, board);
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
        value = (uint64_t)answer_peek(answer, 0);
        is_taken = value >= reader->range.least && value <= reader->range.most;
        answer->at += is_taken;
    }
    *label = (uint32_t)value + 1;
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
    const Text *mark = &checker->dialect->output.hole_mark;
    Answer *answer = checker->answer;
    if (!checker->problem.board.has_hole || text_trimmed(mark).length == 0)
        return false;
    if (is_spelled_in_words(checker->dialect))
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
    if (is_spelled_in_words(checker->dialect) && word_goes_on)
        return fault_in_cell(reader, x, y);
    return fault_cell(&checker->fault, x, y);
}

bool grid_read_row(const GridReader *reader, uint64_t y, uint32_t *labels)
{
    Checker *checker = reader->checker;
    Answer *answer = checker->answer;
    const TfBoard *board = &checker->problem.board;
    const Separators *separators = &reader->separators;
    const Separator *eol = y + 1 < board->height ? &separators->eol : &separators->last_eol;
    const size_t width = (size_t)board->width;
    const size_t hole = board->has_hole && y == board->hole_y ? (size_t)board->hole_x : width;

    for (size_t x = 0; x < width; x++) {
        const Separator *separator = x + 1 < width ? &separators->sep : eol;
        if (x == 0 || !reader->is_tight)
            answer_skip_blanks(answer);
        labels[x] = NO_LABEL;
        const bool is_read = x == hole ? take_text(answer, &checker->dialect->output.hole_mark)
                                       : take_label(reader, answer, &labels[x]);
        if (!is_read)
            return fault_in_cell(reader, x, y);
        if (separator->text.length > 0 && !read_separator(checker, separator))
            return fault_after_cell(reader, x, y);
    }
    return true;
}
