#include "source/source.h"

#include <inttypes.h>

#include "check/check.h"
#include "io/io.h"
#include "source/values.h"

/* A program that holds the board has a static array for it. All its numbers are of type int. */
enum { LARGEST_HELD_K = 13, LARGEST_LISTED_K = 20, LONGEST_FIGURE_SIDE = 999999999 };

static uint64_t largest_size(const Dialect *dialect, bool holds_board)
{
    if (has_rectangles(dialect))
        return 1 << LARGEST_HELD_K;
    if (dialect->subject->is_board)
        return holds_board ? LARGEST_HELD_K : LARGEST_LISTED_K;
    const TfFigure figure = input_figure(&dialect->input);
    unsigned size = 1;
    while (larger(tf_figure_width(&figure, size + 1), tf_figure_height(&figure, size + 1)) <=
           LONGEST_FIGURE_SIDE)
        size++;
    return size;
}

/* Gives the dialect its sizes, and fails if a short program cannot serve it. `remedy` ends the
 * message. */
static bool fit_dialect(Dialect *dialect, bool holds_board, const char *remedy, Error *error)
{
    const Fields *fields = &dialect->input.fields;
    const uint64_t largest = largest_size(dialect, holds_board);
    Sizes *sizes = &dialect->input.sizes;
    *sizes = sizes_or_default(&dialect->input);
    if (!sizes->is_given)
        sizes->most = smaller(sizes->most, largest);
    if (sizes->most > largest)
        return FAIL(error,
                    "--sizes goes to %" PRIu64 ", and a short program for this goes to %" PRIu64
                    "%s",
                    sizes->most, largest, remedy);
    if (has_rectangles(dialect) && has_field(fields, FIELD_X))
        return FAIL(error, "a short program takes w and h only with no missing cell%s", remedy);
    if (has_field(fields, FIELD_SIDE) && !has_field(fields, FIELD_X))
        return FAIL(error, "a short program takes side only as a power of 2, with a missing cell%s",
                    remedy);
    if (has_rectangles(dialect) && label_needs_recursion(dialect->output.label))
        return FAIL(error, "--label order belongs to the recursion, which needs k or side: --label "
                           "scan numbers any board");
    return true;
}

/* What a solution and a checker have in common. */
static void set_board_kind(Values *values, const Dialect *dialect)
{
    const OutputStyle *style = &dialect->output;
    const bool is_rectangle = has_rectangles(dialect);
    set_condition(values, "RECTANGLES", is_rectangle);
    set_condition(values, "HAS_NONE", is_rectangle && style->none.is_given);
    set_condition(values, "LIST", format_has(style->format, FORMAT_LIST));
    set_condition(values, "CODES", uses_codes(style));
    set_condition(values, "CODE_WORDS", !code_reader(&style->codes).are_single);
    set_condition(values, "LETTERS", label_is(style->label, LABEL_LETTERS));
    set_condition(values, "SCAN", style->label && style->label->in_reading_order);
    writer_string(start_value(values, "SIDES"),
                  is_rectangle ? "int height, int width" : "int side");
    writer_string(start_value(values, "THE_SIDES"), is_rectangle ? "height, width" : "side");
    writer_string(start_value(values, "HEIGHT"), height_name(dialect));
    writer_string(start_value(values, "WIDTH"), width_name(dialect));

    char letters[SHAPES];
    Writer *writer = start_value(values, "THE_CODE_WORDS");
    for (size_t shape = 0; shape < SHAPES; shape++) {
        writer_string(writer, shape > 0 ? ", " : "");
        write_literal(writer, style->codes.words[shape], strlen(style->codes.words[shape]));
        letters[shape] = style->codes.words[shape][0];
    }
    write_literal(start_value(values, "THE_CODES"), letters, SHAPES);
    if (label_is(style->label, LABEL_LETTERS)) {
        writer = start_value(values, "FIRST_LETTER");
        WRITE(writer, "'%c'", style->label->first_letter);
        writer = start_value(values, "LAST_LETTER");
        WRITE(writer, "'%c'", style->label->last_letter);
    }
}

static Values *new_values(const Dialect *dialect, const char *call, const char *protocol,
                          Error *error)
{
    Values *values = allocate(sizeof *values, error);
    if (!values)
        return NULL;
    set_about(values, dialect, call, protocol);
    set_reading(values, dialect);
    if (dialect->subject->is_board)
        set_board_kind(values, dialect);
    return values;
}

bool write_solution(const Dialect *dialect, const char *call, Writer *writer, Error *error)
{
    Dialect sized = *dialect;
    const bool holds_board = !format_has(dialect->output.format, FORMAT_LIST);
    if (!fit_dialect(&sized, holds_board,
                     "; make submission, in the source tree, serves any problem", error))
        return false;
    Values *values = new_values(&sized, call, NULL, error);
    if (!values)
        return false;
    set_printing(values, &sized);
    write_template(values, dialect->subject->is_board ? "board.c" : "totem.c", writer);
    release(values);
    return true;
}

static bool can_read_size(const Dialect *dialect, const CheckRules *rules, uint64_t size,
                          Error *error)
{
    const bool is_square = !has_rectangles(dialect) && size <= LARGEST_HELD_K;
    const uint64_t side = is_square ? (uint64_t)1 << size : size;
    const TfBoard board = {side, side, is_square, 0, 0};
    return cells_are_distinct(&dialect->output, rules, &board, error);
}

bool write_checker(const Dialect *dialect, const CheckRules *rules, Protocol protocol,
                   const char *call, Writer *writer, Error *error)
{
    static const char *const usages[] = {
        [PROTOCOL_TESTLIB] = "Call: checker INPUT CONTESTANT JURY [REPORT], as testlib judges do.",
        [PROTOCOL_KATTIS] =
            "Call: checker INPUT JURY FEEDBACK_DIR <CONTESTANT, as Kattis and DOMjudge do.",
        [PROTOCOL_HUSTOJ] = "Call: checker INPUT JURY CONTESTANT, as HUSTOJ does."};
    Dialect sized = *dialect;
    if (rules->accept == ACCEPT_EXACT)
        return FAIL(error, "this problem has one right answer, so it needs no checker: the judge's "
                           "plain comparison serves");
    if (!fit_dialect(&sized, true, "; tilefract check serves any problem", error))
        return false;
    if (!can_read_size(&sized, rules, sized.input.sizes.least, error) ||
        !can_read_size(&sized, rules, sized.input.sizes.most, error))
        return false;
    Values *values = new_values(&sized, call, usages[protocol], error);
    if (!values)
        return false;
    set_condition(values, "KATTIS", protocol == PROTOCOL_KATTIS);
    set_condition(values, "HUSTOJ", protocol == PROTOCOL_HUSTOJ);
    set_condition(values, "USES_STRINGS", protocol == PROTOCOL_KATTIS);
    set_checking(values, &sized, rules);
    write_template(values, "checker.c", writer);
    release(values);
    return true;
}
