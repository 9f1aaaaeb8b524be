/* What a solution and a checker have in common: their limits, the comment at the top, and the
 * lines that read the input. */
#include "source/template.h"

/* ---- The comment at the top, which holds no text from the user ---- */

enum { COMMENT_COLUMNS = 100 - sizeof " */" + 1 };

static bool is_hole_field(Field field)
{
    return field == FIELD_X || field == FIELD_Y;
}

static void say_fields(Message *words, const Fields *fields)
{
    static const char *const meanings[FIELD_COUNT] = {[FIELD_K] = "k",
                                                      [FIELD_SIDE] = "the side",
                                                      [FIELD_W] = "the width",
                                                      [FIELD_H] = "the height",
                                                      [FIELD_X] = "column",
                                                      [FIELD_Y] = "row",
                                                      [FIELD_N] = "the size",
                                                      [FIELD_LEVEL] =
                                                          "the level, which is the size less 1",
                                                      [FIELD_ROWS] = "the count of rows"};
    for (size_t index = 0; index < fields->count; index++) {
        const Field field = fields->list[index];
        if (index > 0 && is_hole_field(field) && is_hole_field(fields->list[index - 1]))
            SAY(words, " and ");
        else
            SAY(words, "%s%s", index > 0 ? ", then " : "",
                is_hole_field(field) ? "the missing cell's " : "");
        SAY(words, "%s", meanings[field]);
    }
}

static const char *sizes_in_words(const Judge *judge)
{
    if (has_figures(judge))
        return "Sizes run";
    return has_rectangles(judge) ? "Sides run" : "The side is 2^k, with k";
}

static void say_input(Message *words, const Judge *judge)
{
    static const char *const endings[] = {[CASES_EOF] = "More tests may follow.",
                                          [CASES_COUNT] = "The count of tests comes first.",
                                          [CASES_ZERO] = "Tests follow each other up to a 0.",
                                          [CASES_NEGATIVE] =
                                              "Tests follow each other up to a negative number."};
    const InputStyle *input = &judge->input;
    SAY(words, "Input: ");
    say_fields(words, &input->fields);
    SAY(words, ". %s from %" PRIu64 " to %" PRIu64 ". ", sizes_in_words(judge), input->sizes.least,
        input->sizes.most);
    if (has_field(&input->fields, FIELD_X) || format_has(judge->output.format, FORMAT_LIST))
        SAY(words, "Rows and columns count from %u at the %s left. ", input->coordinates.base,
            input->coordinates.origin == ORIGIN_TOP ? "top" : "bottom");
    SAY(words, "%s", endings[input->cases]);
}

static void say_output(Message *words, const Judge *judge, bool is_checker)
{
    const OutputStyle *style = &judge->output;
    const char *axes = style->axes == AXES_YX ? "row and column" : "column and row";
    SAY(words, "Output: ");
    if (has_figures(judge))
        SAY(words, "the figure of that size");
    else if (format_has(style->format, FORMAT_CODES))
        SAY(words, "a line for each piece, with the %s of its elbow and its shape's code", axes);
    else if (format_has(style->format, FORMAT_LIST))
        SAY(words, "a line for each piece, with the %s of each of its three cells", axes);
    else if (!style->label)
        SAY(words, "the walls between the pieces, drawn in ASCII");
    else if (style->label->kind == LABEL_CODES)
        SAY(words, "the board, with the code of its piece's shape in each cell");
    else if (style->label->kind == LABEL_LETTERS)
        SAY(words, "the board, with a letter for each piece; pieces that touch differ");
    else if (style->label->in_reading_order)
        SAY(words, "the board, with the pieces numbered in reading order");
    else
        SAY(words, "the board, with the pieces numbered in %s order",
            is_checker ? "any" : "placing");
    SAY(words, ".");
    if (has_rectangles(judge) && style->none.is_given)
        SAY(words, " Some boards have no tiling.");
}

/* Starts a new line of the comment, and wraps the words. */
static void write_paragraph(Writer *writer, const char *words)
{
    if (*words)
        writer_string(writer, "\n *");
    write_wrapped(writer, words, strlen(" *"), " *  ", COMMENT_COLUMNS);
}

void set_about(Values *values, const Judge *judge, const char *command, const char *protocol)
{
    Writer *writer = start_value(values, "ABOUT");
    Message input = {0};
    Message output = {0};
    Message origin = {0};
    if (has_figures(judge))
        writer_string(writer, "Draws a figure that is made of smaller copies of itself.");
    else
        WRITE(writer, "%s %s with L-shaped pieces of three cells.",
              protocol ? "Checks a tiling of" : "Tiles",
              has_rectangles(judge) ? "a rectangle" : "a square board that lacks one cell,");
    say_input(&input, judge);
    say_output(&output, judge, protocol != NULL);
    SAY(&origin, "Made by: %s", command);
    write_paragraph(writer, input.text);
    write_paragraph(writer, output.text);
    write_paragraph(writer, protocol ? protocol : "");
    write_paragraph(writer, origin.text);
}

/* ---- Reading one case ---- */

/* The lines that read one case. Most numbers are tested as they are read. The exceptions are one
 * that may be the end of the input, and a missing cell that comes before the board's size. */

typedef struct {
    const Judge *judge;
    Writer *writer;
    size_t lines;
    bool knows_side, calls_require, reads_any_number;
    bool awaits_side[FIELD_COUNT]; /* by field: it has been read, and not yet tested */
} CaseReading;

/* A number of the input: its name in the program, and its range there. */
typedef struct {
    const char *name, *least, *most;
} Number;

static Number number_for(const Judge *judge, Field field)
{
    static const Number numbers[FIELD_COUNT] = {
        [FIELD_K] = {"k", "SMALLEST_K", "LARGEST_K"},
        [FIELD_SIDE] = {"side", "1 << SMALLEST_K", "1 << LARGEST_K"},
        [FIELD_W] = {"width", "SHORTEST_SIDE", "LONGEST_SIDE"},
        [FIELD_H] = {"height", "SHORTEST_SIDE", "LONGEST_SIDE"},
        [FIELD_X] = {"column", "0", "side - 1"},
        [FIELD_Y] = {"row", "0", "side - 1"},
        [FIELD_N] = {"size", "SMALLEST_SIZE", "LARGEST_SIZE"},
        [FIELD_LEVEL] = {"level", "SMALLEST_SIZE - 1", "LARGEST_SIZE - 1"},
        [FIELD_ROWS] = {"rows", "1", "heights[LARGEST_SIZE]"}};
    if ((field == FIELD_X || field == FIELD_Y) && judge->input.coordinates.base == 1)
        return (Number){numbers[field].name, "1", "side"};
    return numbers[field];
}

/* Ends the last statement, and starts the next. The template ends the last of all. */
static Writer *next_statement(CaseReading *reading)
{
    if (reading->lines > 0)
        writer_string(reading->writer, ";\n");
    reading->lines++;
    return reading->writer;
}

static void require_range(CaseReading *reading, Number number)
{
    Writer *writer = next_statement(reading);
    WRITE(writer, "require(%s >= %s && %s <= %s, \"%s is out of range\")", number.name,
          number.least, number.name, number.most, number.name);
    reading->calls_require = true;
}

/* The missing cell's row or column, from 0 at the top left. `source` gives the user's number. */
static void define_hole(CaseReading *reading, Field field, const char *source)
{
    const Coordinates coordinates = reading->judge->input.coordinates;
    Writer *writer = next_statement(reading);
    WRITE(writer, "const int hole_%s = ", number_for(reading->judge, field).name);
    if (field == FIELD_Y && coordinates.origin == ORIGIN_BOTTOM) {
        WRITE(writer, "%s - %s", coordinates.base == 1 ? "side" : "side - 1", source);
    } else {
        writer_string(writer, source);
        write_plus(writer, -(long)coordinates.base);
    }
}

/* What follows from a size once it has been read. */
static void use_size(CaseReading *reading, Field field)
{
    if (field == FIELD_K)
        writer_string(next_statement(reading), "const int side = 1 << k");
    if (field == FIELD_LEVEL)
        writer_string(next_statement(reading), "const int size = level + 1");
    if (field == FIELD_SIDE)
        writer_string(next_statement(reading),
                      "require((side & (side - 1)) == 0, \"the side is not a power of 2\")");
    if (field == FIELD_ROWS)
        writer_string(next_statement(reading),
                      "int size = SMALLEST_SIZE;\nwhile (heights[size] < rows)\n    size++;\n"
                      "require(heights[size] == rows, \"no size has that many rows\")");
    reading->calls_require = reading->calls_require || field == FIELD_SIDE || field == FIELD_ROWS;
    reading->knows_side = true;
}

static void define_number(CaseReading *reading, const char *name, const char *least,
                          const char *most)
{
    Writer *writer = next_statement(reading);
    WRITE(writer, "const int %s = read_number(%s, %s)", name, least, most);
}

/* Reads a number that cannot be tested yet. If `may_end`, it may be the mark that ends the input.
 */
static void read_untested(CaseReading *reading, Number number, bool may_end)
{
    const bool ends_at_zero = reading->judge->input.cases == CASES_ZERO;
    define_number(reading, number.name, "-HUGE_NUMBER", "HUGE_NUMBER");
    reading->reads_any_number = true;
    if (may_end)
        WRITE(reading->writer, ";\nif (%s %s 0)\n    break", number.name,
              ends_at_zero ? "==" : "<");
}

static void read_hole_field(CaseReading *reading, Field field, bool may_end)
{
    const Number number = number_for(reading->judge, field);
    if (may_end || !reading->knows_side) {
        read_untested(reading, number, may_end);
        reading->awaits_side[field] = true;
        return;
    }
    Message call = {0};
    SAY(&call, "read_number(%s, %s)", number.least, number.most);
    define_hole(reading, field, call.text);
}

/* Whether the 0 that ends the input is the number just below this field's range. */
static bool end_mark_is_next_to_range(const InputStyle *input, Field field)
{
    const bool is_plain_size = field != FIELD_SIDE && field != FIELD_ROWS && field != FIELD_LEVEL;
    return input->cases == CASES_ZERO && is_plain_size && input->sizes.least == 1;
}

static void read_size_field(CaseReading *reading, Field field, bool may_end)
{
    const Number number = number_for(reading->judge, field);
    if (!may_end) {
        define_number(reading, number.name, number.least, number.most);
    } else if (end_mark_is_next_to_range(&reading->judge->input, field)) {
        /* It is enough to let 0 in, and to stop at any size below the range. */
        define_number(reading, number.name, "0", number.most);
        WRITE(reading->writer, ";\nif (%s < %s)\n    break", number.name, number.least);
    } else {
        read_untested(reading, number, may_end);
        require_range(reading, number);
    }
    use_size(reading, field);
}

void set_reading(Values *values, const Judge *judge)
{
    const InputStyle *input = &judge->input;
    const bool has_end_mark = input->cases == CASES_ZERO || input->cases == CASES_NEGATIVE;
    CaseReading reading = {.judge = judge, .writer = start_value(values, "READ_CASE")};
    for (size_t index = 0; index < input->fields.count; index++) {
        const Field field = input->fields.list[index];
        const bool may_end = has_end_mark && index == 0;
        if (is_hole_field(field))
            read_hole_field(&reading, field, may_end);
        else
            read_size_field(&reading, field, may_end);
    }
    for (size_t index = 0; index < input->fields.count; index++) {
        const Field field = input->fields.list[index];
        if (!reading.awaits_side[field])
            continue;
        const Number number = number_for(judge, field);
        require_range(&reading, number);
        define_hole(&reading, field, number.name);
    }
    set_condition(values, "REQUIRES", reading.calls_require);
    set_condition(values, "READS_ANY_NUMBER", reading.reads_any_number);
    set_condition(values, "COUNTED", input->cases == CASES_COUNT);
    set_number(values, "THE_SMALLEST", input->sizes.least);
    set_number(values, "THE_LARGEST", input->sizes.most);
}

/* ---- The whole program ---- */

/* A program that holds the board has a static array for it. All its numbers are of type int. */
enum { LARGEST_HELD_K = 13, LARGEST_LISTED_K = 20, LONGEST_FIGURE_SIDE = 999999999 };

static uint64_t largest_size(const Judge *judge, bool holds_board)
{
    if (has_rectangles(judge))
        return 1 << LARGEST_HELD_K;
    if (!has_figures(judge))
        return holds_board ? LARGEST_HELD_K : LARGEST_LISTED_K;
    const TfFigure figure = input_figure(&judge->input);
    unsigned size = 1;
    while (larger(tf_figure_width(&figure, size + 1), tf_figure_height(&figure, size + 1)) <=
           LONGEST_FIGURE_SIDE)
        size++;
    return size;
}

/* Gives the judge its sizes, and fails if a short program cannot serve it. `remedy` ends the
 * message. */
static bool fit_judge(Judge *judge, bool holds_board, const char *remedy, Error *error)
{
    const Fields *fields = &judge->input.fields;
    const uint64_t largest = largest_size(judge, holds_board);
    Sizes *sizes = &judge->input.sizes;
    *sizes = sizes_or_default(&judge->input);
    if (!sizes->is_given)
        sizes->most = smaller(sizes->most, largest);
    if (sizes->most > largest)
        return FAIL(error,
                    "--sizes goes to %" PRIu64 ", and a short program for this goes to %" PRIu64
                    "%s",
                    sizes->most, largest, remedy);
    if (has_rectangles(judge) && has_field(fields, FIELD_X))
        return FAIL(error, "a short program takes w and h only with no missing cell%s", remedy);
    if (has_field(fields, FIELD_SIDE) && !has_field(fields, FIELD_X))
        return FAIL(error, "a short program takes side only as a power of 2, with a missing cell%s",
                    remedy);
    if (has_rectangles(judge) && label_needs_recursion(judge->output.label))
        return FAIL(error, "--label order belongs to the recursion, which needs k or side: --label "
                           "scan numbers any board");
    return true;
}

/* What a solution and a checker have in common. */
static void set_board_kind(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const bool is_rectangle = has_rectangles(judge);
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
    writer_string(start_value(values, "HEIGHT"), height_name(judge));
    writer_string(start_value(values, "WIDTH"), width_name(judge));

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

static Values *new_values(const Judge *judge, const char *command, const char *protocol,
                          Error *error)
{
    Values *values = allocate(sizeof *values, error);
    if (!values)
        return NULL;
    set_about(values, judge, command, protocol);
    set_reading(values, judge);
    if (!has_figures(judge))
        set_board_kind(values, judge);
    return values;
}

bool write_solution(const Judge *judge, const char *command, Writer *writer, Error *error)
{
    Judge sized = *judge;
    const bool holds_board = !format_has(judge->output.format, FORMAT_LIST);
    if (!fit_judge(&sized, holds_board, "; make submission, in the source tree, serves any problem",
                   error))
        return false;
    Values *values = new_values(&sized, command, NULL, error);
    if (!values)
        return false;
    set_printing(values, &sized);
    write_template(values, has_figures(judge) ? "totem.c" : "board.c", writer);
    release(values);
    return true;
}

static bool can_read_size(const Judge *judge, uint64_t size, Error *error)
{
    const bool is_square = !has_rectangles(judge) && size <= LARGEST_HELD_K;
    const uint64_t side = is_square ? (uint64_t)1 << size : size;
    const TfBoard board = {side, side, is_square, 0, 0};
    return cells_are_distinct(judge, &board, error);
}

bool write_checker(const Judge *judge, Protocol protocol, const char *command, Writer *writer,
                   Error *error)
{
    static const char *const usages[] = {
        [PROTOCOL_TESTLIB] = "Call: checker INPUT CONTESTANT JURY [REPORT], as testlib judges do.",
        [PROTOCOL_KATTIS] =
            "Call: checker INPUT JURY FEEDBACK_DIR <CONTESTANT, as Kattis and DOMjudge do.",
        [PROTOCOL_HUSTOJ] = "Call: checker INPUT JURY CONTESTANT, as HUSTOJ does."};
    Judge sized = *judge;
    if (judge->rules.accept == ACCEPT_EXACT)
        return FAIL(error, "this problem has one right answer, so it needs no checker: the judge's "
                           "plain comparison serves");
    if (!fit_judge(&sized, true, "; tilefract check serves any problem", error))
        return false;
    if (!can_read_size(&sized, sized.input.sizes.least, error) ||
        !can_read_size(&sized, sized.input.sizes.most, error))
        return false;
    Values *values = new_values(&sized, command, usages[protocol], error);
    if (!values)
        return false;
    set_condition(values, "KATTIS", protocol == PROTOCOL_KATTIS);
    set_condition(values, "HUSTOJ", protocol == PROTOCOL_HUSTOJ);

    set_checking(values, &sized);
    write_template(values, "checker.c", writer);
    release(values);
    return true;
}
