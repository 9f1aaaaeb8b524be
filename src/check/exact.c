/* --accept exact: the printer runs into a sink that compares its text with the answer's. */
#include "check/comparison.h"
#include "check/judge.h"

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
        /* A cell of an outline is three characters across and two lines down. */
        x = comparison->column / (format == OUTLINE ? 3 : 1);
        y = comparison->row / (format == OUTLINE ? 2 : 1);
    } else if (format_is_list(format)) {
        const uint64_t fields = format == PIECES ? 3 : 6;
        Countdown countdown = {.left = comparison->tallies / fields};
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
    const Extent extent = by_words ? WORD_AHEAD : ONE_BYTE;
    char text[QUOTE_SIZE];
    const char *found = describe_found(answer, is_inside_word ? WORD_BEGUN : extent, text);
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
