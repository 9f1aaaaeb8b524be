/* --accept exact: the printer runs into a sink that compares its text with the answer's. */
#include "check/judge.h"

/* To know which cell differs in any dialect, the printer is given a --sep and an --eol with this
 * byte added, which no real one can hold. The sink counts them. */
enum { TALLY = '\0', WANTED_SIZE = 32 };

typedef enum {
    IN_STEP,
    ADRIFT, /* only white space has differed, which is forgiven if the case ends there */
    DIFFERENT
} Agreement;

typedef struct {
    Answer *answer;
    bool by_words;
    Agreement agreement;
    bool has_begun;    /* something visible has matched */
    bool line_is_open; /* and no line end since */
    bool is_in_word;   /* the last byte to match was visible */
    Text indent;       /* the expected blanks since the last line end, until something is visible */
    uint64_t tallies, row, column; /* of the expected text, up to the first difference */
    size_t wanted_length;
    char wanted[WANTED_SIZE + 1]; /* the expected text from there on */
} Comparison;

static Agreement match_line_end(Comparison *comparison)
{
    if (comparison->has_begun && !answer_take_line_end(comparison->answer))
        return comparison->line_is_open ? DIFFERENT : ADRIFT;
    comparison->line_is_open = false;
    comparison->row++;
    comparison->column = 0;
    return IN_STEP;
}

static Agreement match_blank(Comparison *comparison, char expected)
{
    Answer *answer = comparison->answer;
    if (comparison->by_words)
        return !comparison->is_in_word || answer_at_gap(answer) ? IN_STEP : DIFFERENT;
    if (answer_peek(answer, 0) == expected)
        answer->at++;
    else if (answer_at_line_end(answer))
        answer_skip_blanks(answer);
    else
        return ADRIFT;
    comparison->column++;
    return IN_STEP;
}

static Agreement match_visible(Comparison *comparison, char expected)
{
    Answer *answer = comparison->answer;
    if (comparison->by_words && !comparison->is_in_word)
        answer_skip_blanks(answer);
    if (answer_peek(answer, 0) != (unsigned char)expected)
        return DIFFERENT;
    answer->at++;
    comparison->column++;
    comparison->has_begun = comparison->line_is_open = true;
    return IN_STEP;
}

static void match_byte(Comparison *comparison, char expected)
{
    if (is_white(expected))
        comparison->agreement =
            expected == '\n' ? match_line_end(comparison) : match_blank(comparison, expected);
    else
        comparison->agreement = match_visible(comparison, expected);
    if (comparison->agreement == IN_STEP)
        comparison->is_in_word = !is_white(expected);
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

static bool compare_bytes(void *context, const char *bytes, size_t count)
{
    Comparison *comparison = context;
    for (size_t index = 0; index < count; index++) {
        if (bytes[index] == TALLY) {
            comparison->tallies += comparison->agreement == IN_STEP;
            continue;
        }
        if (!comparison->has_begun)
            note_indent(&comparison->indent, bytes[index]);
        if (comparison->agreement == IN_STEP)
            match_byte(comparison, bytes[index]);
        if (comparison->agreement != IN_STEP) {
            if (!note_wanted(comparison, bytes[index]))
                return false;
        } else if (bytes[index] == ' ' && comparison->has_begun && !comparison->by_words) {
            index += pass_spaces(comparison, bytes + index + 1, count - index - 1);
        }
    }
    return true;
}

typedef struct {
    uint64_t left;
    TfPiece piece;
} Countdown;

static bool count_down(const TfPiece *pieces, size_t count, void *context)
{
    Countdown *countdown = context;
    const bool is_later = countdown->left >= count;
    countdown->piece = pieces[is_later ? count - 1 : (size_t)countdown->left];
    countdown->left -= count;
    return is_later;
}

static uint64_t below_limit(uint64_t value, uint64_t limit)
{
    return value < limit ? value : limit - 1;
}

static bool name_differing_cell(const Judge *judge, const Comparison *comparison)
{
    const TfTiling *tiling = &judge->problem->tiling;
    const TfBoard *board = &tiling->board;
    const Format format = judge->dialect->format;
    uint64_t x = comparison->tallies % board->width;
    uint64_t y = comparison->tallies / board->width;
    if (judge->dialect->subject == TOTEM || format == OUTLINE) {
        x = comparison->column / (format == OUTLINE ? 3 : 1);
        y = comparison->row / (format == OUTLINE ? 2 : 1);
    } else if (format_is_list(format)) {
        Countdown countdown = {.left = comparison->tallies / (format == PIECES ? 3 : 6)};
        tf_board_walk(tiling, NULL, &(TfWindow){0, 0, board->width, board->height}, count_down,
                      &countdown);
        const TfCorner shape = countdown.piece.shape;
        const TfCorner corner = format == PIECES ? tf_elbow(shape) : tf_first_corner(shape);
        x = countdown.piece.x + tf_corner_x(corner);
        y = countdown.piece.y + tf_corner_y(corner);
    }
    return fault_name_cell(judge->fault, below_limit(x, board->width),
                           below_limit(y, board->height));
}

static bool fault_differing(Judge *judge, const Comparison *comparison)
{
    Answer *answer = judge->answer;
    const char *wanted = comparison->wanted;
    const bool by_words = comparison->by_words;
    if (wanted[0] == '\n' && by_words)
        answer_skip_blanks(answer);
    fault_begin(judge->fault, answer);
    draw_excerpt(judge->fault, answer, by_words, wanted);

    const bool is_inside_word =
        by_words && comparison->is_in_word && word_start(answer) < answer->at;
    char text[QUOTE_SIZE];
    const char *found = describe_found(answer,
                                       is_inside_word ? WORD_BEGUN
                                       : by_words     ? WORD_AHEAD
                                                      : ONE_BYTE,
                                       text);
    const size_t matched = is_inside_word ? answer->at - word_start(answer) : 0;
    const size_t rest = by_words ? strcspn(wanted, " \t\n\v\f\r") : 1;
    if (matched == 0 && (wanted[0] == '\n' || wanted[0] == ' '))
        FAIL(&judge->fault->cause, "expected %s, found %s",
             wanted[0] == ' ' ? "a space" : "the end of the line", found);
    else
        FAIL(&judge->fault->cause, "expected '%s%s', found %s",
             QUOTE_BYTES(answer->bytes + answer->at - matched, matched), QUOTE_BYTES(wanted, rest),
             found);
    return name_differing_cell(judge, comparison);
}

bool compare_exactly(Judge *judge)
{
    Dialect tallied = *judge->dialect;
    tallied.sep.bytes[tallied.sep.length++] = TALLY;
    tallied.eol.bytes[tallied.eol.length++] = TALLY;

    Printer *printer = judge->printer;
    Comparison comparison = {.answer = judge->answer,
                             .by_words = is_spelled_in_words(judge->dialect)};
    const uint64_t start = judge->answer->dropped + judge->answer->at;
    View view;
    printer->progress = judge->progress;
    printer->error = judge->error;
    writer_open(&printer->writer, compare_bytes, &comparison);
    compare_bytes(&comparison, judge->indent.bytes, judge->indent.length);
    comparison.column = 0;
    const bool is_printed = view_make(&view, &tallied, judge->problem, judge->error) &&
                            print_answer(printer, &tallied, judge->problem, &view) &&
                            writer_flush(&printer->writer);
    if (comparison.agreement == DIFFERENT)
        return fault_differing(judge, &comparison);
    /* A case that is all blank must not take the next one's indentation for its own. */
    if (!comparison.has_begun)
        judge->answer->at = (size_t)(start - judge->answer->dropped);
    judge->indent = comparison.indent;
    judge->has_trouble = !is_printed;
    return is_printed;
}
