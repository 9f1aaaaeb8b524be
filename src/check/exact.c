/* Compares an answer with what tilefract prints, for --accept exact. The printer runs as usual,
 * but its sink compares each byte with the answer and writes nothing. */
#include "check/checker.h"

/* ---- The sink that compares ---- */

/* To know which cell differs in any style, the printer is given a --sep and an --eol with this
 * byte added, which no real one can hold. The sink counts them. */
enum { TALLY = '\0', WANTED_SIZE = 32 };

typedef enum {
    SAME,
    OTHER_SPACING, /* only white space has differed, which is forgiven if the case ends there */
    DIFFERENT
} Agreement;

/* Set the first two, and leave the rest zero. */
typedef struct {
    Answer *answer;
    bool by_words;
    Agreement agreement;
    bool has_begun;     /* something visible has matched */
    bool line_is_open;  /* and no line end since */
    bool is_in_word;    /* the last byte to match was visible */
    bool follows_blank; /* it was a space or a tab */
    Text indent; /* the expected blanks since the last line end, until something is visible */
    uint64_t tallies, row, column; /* of the expected text, up to the first difference */
    size_t wanted_length;
    char wanted[WANTED_SIZE + UTF8_LONGEST]; /* the expected text from there on */
} Comparison;

static Agreement match_blank(Comparison *comparison, char expected)
{
    Answer *answer = comparison->answer;
    if (comparison->by_words)
        return !comparison->is_in_word || answer_at_gap(answer) ? SAME : DIFFERENT;
    if (answer_peek(answer, 0) == expected)
        answer->at++;
    else if (answer_at_line_end(answer))
        answer_skip_blanks(answer);
    else
        return OTHER_SPACING;
    comparison->column++;
    return SAME;
}

static Agreement match_line_end(Comparison *comparison)
{
    Answer *answer = comparison->answer;
    const bool is_strict = answer->read == READ_STRICT;
    if (answer->read == READ_TOKENS)
        return match_blank(comparison, '\n');
    if (comparison->follows_blank)
        answer_allow_blanks(answer);
    /* Empty lines before the first visible byte have been skipped, unless reading is strict. */
    if ((comparison->has_begun || is_strict) && !answer_take_line_end(answer))
        return comparison->line_is_open || is_strict ? DIFFERENT : OTHER_SPACING;
    comparison->line_is_open = false;
    comparison->row++;
    comparison->column = 0;
    return SAME;
}

static Agreement match_visible(Comparison *comparison, char expected)
{
    Answer *answer = comparison->answer;
    if (comparison->by_words && !comparison->is_in_word)
        answer_skip_blanks(answer);
    if (answer_peek(answer, 0) != (unsigned char)expected)
        return DIFFERENT;
    answer->at++;
    if (!utf8_is_follower(expected))
        comparison->column++;
    comparison->has_begun = comparison->line_is_open = true;
    return SAME;
}

static void match_byte(Comparison *comparison, char expected)
{
    if (!is_white(expected))
        comparison->agreement = match_visible(comparison, expected);
    else if (expected == '\n')
        comparison->agreement = match_line_end(comparison);
    else
        comparison->agreement = match_blank(comparison, expected);
    if (comparison->agreement != SAME)
        return;
    comparison->is_in_word = !is_white(expected);
    if (expected != '\r')
        comparison->follows_blank = expected == ' ' || expected == '\t';
}

/* Returns false once the difference is certain and enough is known to show it. */
static bool note_wanted(Comparison *comparison, char expected)
{
    if (!is_white(expected) || (expected == '\n' && comparison->line_is_open))
        comparison->agreement = DIFFERENT;
    const bool is_full = comparison->wanted_length == WANTED_SIZE;
    if (!is_full)
        comparison->wanted[comparison->wanted_length++] = expected;
    return !is_full || comparison->agreement != DIFFERENT;
}

/* The bulk of a totem is spaces that match. Returns how many of them come next on both sides. */
static size_t pass_spaces(Comparison *comparison, const char *bytes, size_t count)
{
    static const char spaces[] = "                ";
    const size_t leap = sizeof spaces - 1;
    Answer *answer = comparison->answer;
    size_t passed = 0;
    while (passed + leap < count && answer->at + passed + leap <= answer->end &&
           memcmp(bytes + passed, spaces, leap) == 0 &&
           memcmp(answer->bytes + answer->at + passed, spaces, leap) == 0)
        passed += leap;
    answer->at += passed;
    comparison->column += passed;
    return passed;
}

/* A Sink whose context is a Comparison. It fails once there is no more to learn. */
static bool compare_bytes(void *context, const char *bytes, size_t count)
{
    Comparison *comparison = context;
    for (size_t index = 0; index < count; index++) {
        if (bytes[index] == TALLY) {
            if (comparison->agreement == SAME)
                comparison->tallies++;
            continue;
        }
        if (!comparison->has_begun)
            note_indent(&comparison->indent, bytes[index]);
        if (comparison->agreement == SAME)
            match_byte(comparison, bytes[index]);
        if (comparison->agreement != SAME) {
            if (!note_wanted(comparison, bytes[index]))
                return false;
        } else if (bytes[index] == ' ' && comparison->has_begun && !comparison->by_words) {
            index += pass_spaces(comparison, bytes + index + 1, count - index - 1);
        }
    }
    return true;
}

/* If the difference lies inside a character of UTF-8, moves it back to that character's start. */
static void back_to_whole_character(Comparison *comparison)
{
    Answer *answer = comparison->answer;
    char *wanted = comparison->wanted;
    for (size_t moved = 1; moved < UTF8_LONGEST && utf8_is_follower(wanted[0]) && answer->at > 0;
         moved++) {
        memmove(wanted + 1, wanted, comparison->wanted_length);
        comparison->wanted_length++;
        answer->at--;
        wanted[0] = answer->bytes[answer->at];
        if (!utf8_is_follower(wanted[0]) && comparison->column > 0)
            comparison->column--;
    }
}

/* ---- Running the printer ---- */

/* All that is needed to print the expected text. */
struct Expected {
    OutputStyle style; /* with tallies */
    Look look;
    Comparison comparison;
    Printer *printer;
    void *solver;
};

void forget_expected(Checker *checker)
{
    if (checker->expected) {
        printer_free(checker->expected->printer);
        release(checker->expected->solver);
    }
    release(checker->expected);
    checker->expected = NULL;
}

static bool make_expected(Checker *checker)
{
    Expected *expected = allocate(sizeof *expected, checker->error);
    if (!expected)
        return false;
    checker->expected = expected;
    OutputStyle *style = &expected->style;
    *style = checker->judge->output;
    style->sep.bytes[style->sep.length++] = TALLY;
    style->eol.bytes[style->eol.length++] = TALLY;
    expected->solver = allocate(checker->judge->subject->solver_size, checker->error);
    if (expected->solver)
        expected->printer = printer_new(style, &expected->look, compare_bytes,
                                        &expected->comparison, checker->progress, checker->error);
    return expected->printer != NULL;
}

/* Finds the piece that comes after `left` others in a walk, or else the last one. */
typedef struct {
    uint64_t left;
    TfPiece piece;
} Countdown;

static bool count_down(const TfPiece *pieces, size_t count, void *context)
{
    Countdown *countdown = context;
    const bool is_later = countdown->left >= count;
    countdown->piece = pieces[is_later ? count - 1 : (size_t)countdown->left];
    if (is_later)
        countdown->left -= count;
    return is_later;
}

enum {
    OUTLINE_CELL_COLUMNS = 3,
    OUTLINE_CELL_LINES = 2,
    ELBOW_LINE_FIELDS = 3, /* two coordinates and a code */
    CELLS_LINE_FIELDS = 2 * PIECE_CELLS
};

/* The first cell on the line of a list that holds this field. Fields count from 0. */
static Cell cell_of_list_field(const Picture *picture, const Format *format, uint64_t field)
{
    const bool names_elbow = format_has(format, FORMAT_CODES);
    const TfWindow whole = whole_picture(picture);
    Countdown countdown = {.left = field / (names_elbow ? ELBOW_LINE_FIELDS : CELLS_LINE_FIELDS)};
    picture->walk(picture, &whole, count_down, &countdown);
    const TfPiece *piece = &countdown.piece;
    const TfCorner corner = names_elbow ? tf_elbow(piece->shape) : tf_first_corner(piece->shape);
    return (Cell){piece->x + tf_corner_x(corner), piece->y + tf_corner_y(corner)};
}

/* The characters from one cell of a figure to the next: the cell itself, and a separator. */
static uint64_t figure_cell_columns(const Text *separator)
{
    uint64_t columns = 1;
    for (size_t index = 0; index < separator->length; index++)
        if (!utf8_is_follower(separator->bytes[index]))
            columns++;
    return columns;
}

/* The cell at the first difference. It may lie just past the picture's edge. */
static Cell differing_cell(const Checker *checker, const Picture *picture)
{
    const Comparison *comparison = &checker->expected->comparison;
    const Format *format = checker->judge->output.format;
    if (has_figures(checker->judge))
        return (Cell){comparison->column / figure_cell_columns(&checker->judge->output.sep),
                      comparison->row};
    if (is_compared_exactly(checker->judge))
        return (Cell){comparison->column / OUTLINE_CELL_COLUMNS,
                      comparison->row / OUTLINE_CELL_LINES};
    if (format_has(format, FORMAT_LIST))
        return cell_of_list_field(picture, format, comparison->tallies);
    return (Cell){comparison->tallies % picture->width, comparison->tallies / picture->width};
}

static void fault_differing(Checker *checker, const Picture *picture)
{
    Comparison *comparison = &checker->expected->comparison;
    Answer *answer = checker->answer;
    back_to_whole_character(comparison);
    if (comparison->wanted[0] == '\n' && comparison->by_words && !answer_at_line_end(answer))
        answer_skip_blanks(answer);
    fault_here(&checker->fault, answer, WANTS_EXACT);
    checker->fault.wanted = text_from(comparison->wanted, comparison->wanted_length);
    checker->fault.is_inside_word = comparison->by_words && comparison->is_in_word;
    const Cell cell = differing_cell(checker, picture);
    fault_cell(&checker->fault, smaller(cell.x, picture->width - 1),
               smaller(cell.y, picture->height - 1));
}

Result compare_exactly(Checker *checker)
{
    if (!checker->expected && !make_expected(checker))
        return RESULT_ERROR;
    const Judge *judge = checker->judge;
    const AnswerPlace start = answer_place(checker->answer);
    Expected *expected = checker->expected;
    Comparison *comparison = &expected->comparison;
    *comparison = (Comparison){.answer = checker->answer, .by_words = compares_by_words(judge)};
    compare_bytes(comparison, checker->indent.bytes, checker->indent.length);
    comparison->column = 0;

    Printer *printer = expected->printer;
    Picture picture =
        judge->subject->solve(expected->solver, judge, TF_STEPS_NONE, &checker->problem);
    const bool is_printed =
        printer_take(printer, &picture) && printer_print(printer) && writer_flush(&printer->writer);
    if (comparison->agreement == DIFFERENT) {
        fault_differing(checker, &picture);
        return RESULT_NO;
    }
    if (comparison->follows_blank)
        answer_allow_blanks(checker->answer);
    /* If this case was only blanks, the blanks that we have read may be the start of the next case.
     * Give them back. */
    if (!comparison->has_begun &&
        (checker->judge->rules.read != READ_STRICT || comparison->row == 0))
        answer_go_to(checker->answer, start);
    checker->indent = comparison->indent;
    return is_printed ? RESULT_YES : RESULT_ERROR;
}
