#include "check/exact.h"

#include "check/comparison.h"
#include "io/io.h"
#include "print/print.h"

/* The means to print the expected text. */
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
    Expected *expected = checker->expected = allocate(sizeof *expected, checker->error);
    if (!expected)
        return false;
    OutputStyle *style = &expected->style;
    *style = checker->dialect->output;
    style->sep.bytes[style->sep.length++] = TALLY;
    style->eol.bytes[style->eol.length++] = TALLY;
    expected->solver = allocate(checker->dialect->subject->solver_size, checker->error);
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
    countdown->left -= count;
    return is_later;
}

static void name_differing_cell(Checker *checker, const Picture *picture)
{
    const Comparison *comparison = &checker->expected->comparison;
    const Format *format = checker->dialect->output.format;
    uint64_t x = comparison->tallies % picture->width;
    uint64_t y = comparison->tallies / picture->width;
    if (is_drawn(checker->dialect)) {
        /* A cell of an outline is three characters across and two lines down. */
        x = comparison->column / (picture->board ? 3 : 1);
        y = comparison->row / (picture->board ? 2 : 1);
    } else if (format_has(format, FORMAT_LIST)) {
        const bool names_elbow = format_has(format, FORMAT_CODES);
        const TfWindow whole = whole_picture(picture);
        Countdown countdown = {.left = comparison->tallies / (names_elbow ? 3 : 6)};
        picture->walk(picture, &whole, count_down, &countdown);
        const TfCorner shape = countdown.piece.shape;
        const TfCorner corner = names_elbow ? tf_elbow(shape) : tf_first_corner(shape);
        x = countdown.piece.x + tf_corner_x(corner);
        y = countdown.piece.y + tf_corner_y(corner);
    }
    fault_cell(&checker->fault, smaller(x, picture->width - 1), smaller(y, picture->height - 1));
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
    name_differing_cell(checker, picture);
}

Outcome compare_exactly(Checker *checker)
{
    if (!checker->expected && !make_expected(checker))
        return TROUBLE;
    const Dialect *dialect = checker->dialect;
    const AnswerPlace start = answer_place(checker->answer);
    Expected *expected = checker->expected;
    Comparison *comparison = &expected->comparison;
    *comparison = (Comparison){.answer = checker->answer,
                               .by_words = compares_by_words(dialect, checker->rules)};
    compare_bytes(comparison, checker->indent.bytes, checker->indent.length);
    comparison->column = 0;

    Printer *printer = expected->printer;
    Picture picture =
        dialect->subject->solve(expected->solver, dialect, TF_STEPS_NONE, &checker->problem);
    const bool is_printed =
        printer_take(printer, &picture) && printer_print(printer) && writer_flush(&printer->writer);
    if (comparison->agreement == DIFFERENT) {
        fault_differing(checker, &picture);
        return WRONG;
    }
    if (comparison->follows_blank)
        answer_allow_blanks(checker->answer);
    /* A case that is all blank must not take the next one's indentation for its own. */
    if (!comparison->has_begun && (checker->rules->read != READ_STRICT || comparison->row == 0))
        answer_go_to(checker->answer, start);
    checker->indent = comparison->indent;
    return is_printed ? RIGHT : TROUBLE;
}
