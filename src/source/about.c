/* The comment at the top of a program. None of the user's text goes into it. */
#include <inttypes.h>

#include "io/io.h"
#include "source/values.h"

enum { COMMENT_COLUMNS = 100 - sizeof " */" + 1 };

static bool is_hole_field(Field field)
{
    return field == FIELD_X || field == FIELD_Y;
}

static void say_fields(Message *words, const Fields *fields)
{
    static const char *const meanings[FIELD_COUNT] = {
        [FIELD_K] = "k",         [FIELD_SIDE] = "the side",
        [FIELD_W] = "the width", [FIELD_H] = "the height",
        [FIELD_X] = "column",    [FIELD_Y] = "row",
        [FIELD_N] = "the size",  [FIELD_ROWS] = "the count of rows"};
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

static void say_input(Message *words, const Dialect *dialect)
{
    static const char *const endings[] = {[CASES_EOF] = "More tests may follow.",
                                          [CASES_COUNT] = "The count of tests comes first.",
                                          [CASES_ZERO] = "Tests follow each other up to a 0.",
                                          [CASES_NEGATIVE] =
                                              "Tests follow each other up to a negative number."};
    const InputStyle *input = &dialect->input;
    const char *sizes = !dialect->subject->is_board ? "Sizes run"
                        : has_rectangles(dialect)   ? "Sides run"
                                                    : "The side is 2^k, with k";
    SAY(words, "Input: ");
    say_fields(words, &input->fields);
    SAY(words, ". %s from %" PRIu64 " to %" PRIu64 ". ", sizes, input->sizes.least,
        input->sizes.most);
    if (has_field(&input->fields, FIELD_X) || format_has(dialect->output.format, FORMAT_LIST))
        SAY(words, "Rows and columns count from %u at the %s left. ", input->coordinates.base,
            input->coordinates.origin == ORIGIN_TOP ? "top" : "bottom");
    SAY(words, "%s", endings[input->cases]);
}

static void say_output(Message *words, const Dialect *dialect, bool is_checker)
{
    const OutputStyle *style = &dialect->output;
    const char *axes = style->axes == AXES_YX ? "row and column" : "column and row";
    SAY(words, "Output: ");
    if (!dialect->subject->is_board)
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
    else
        SAY(words, "the board, with the pieces numbered in %s order",
            style->label->in_reading_order ? "reading"
            : is_checker                   ? "any"
                                           : "placing");
    SAY(words, ".%s",
        has_rectangles(dialect) && style->none.is_given ? " Some boards have no tiling." : "");
}

/* Starts a new line of the comment, and wraps the words. */
static void write_paragraph(Writer *writer, const char *words)
{
    size_t column = COMMENT_COLUMNS;
    for (const char *indent = ""; *words; indent = "  ") {
        const size_t length = strcspn(words, " ");
        if (column + 1 + length > COMMENT_COLUMNS) {
            WRITE(writer, "\n *%s", indent);
            column = strlen(" *") + strlen(indent);
        }
        WRITE(writer, " %.*s", (int)length, words);
        column += 1 + length;
        words += length + (words[length] == ' ');
    }
}

void set_about(Values *values, const Dialect *dialect, const char *call, const char *protocol)
{
    Writer *writer = start_value(values, "ABOUT");
    Message input = {0};
    Message output = {0};
    Message origin = {0};
    if (!dialect->subject->is_board)
        writer_string(writer, "Draws a figure that is made of smaller copies of itself.");
    else
        WRITE(writer, "%s %s with L-shaped pieces of three cells.",
              protocol ? "Checks a tiling of" : "Tiles",
              has_rectangles(dialect) ? "a rectangle" : "a square board that lacks one cell,");
    say_input(&input, dialect);
    say_output(&output, dialect, protocol != NULL);
    SAY(&origin, "Made by: %s", call);
    write_paragraph(writer, input.text);
    write_paragraph(writer, output.text);
    write_paragraph(writer, protocol ? protocol : "");
    write_paragraph(writer, origin.text);
}
