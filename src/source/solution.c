/* The values that make a program print its answer as the judge wants it. */
#include "source/template.h"

/* ---- Figures ---- */

/* `width` may be 1 more than the motif's own. */
static void write_motif_row(Writer *writer, const Motif *motif, size_t row, size_t width)
{
    char text[TEXT_LIMIT + MOTIF_SIDE + 1];
    size_t length = 0;
    for (size_t column = 0; column < width; column++) {
        const uint8_t cell =
            column < motif->width ? motif->cells[row * motif->width + column] : ' ';
        char plain[UTF8_LONGEST + 1];
        for (const char *byte = character_of_cell(&motif->glyphs, cell, plain); *byte; byte++)
            text[length++] = *byte;
    }
    write_literal(writer, text, length);
}

void set_figure(Values *values, const Judge *judge)
{
    const TfFigure figure = input_figure(&judge->input);
    const TfRule *rule = &figure.rule;
    const size_t width = (size_t)tf_figure_width(&figure, 1);
    bool centres = false;
    bool has_gaps = false;
    Writer *writer = start_value(values, "THE_RULE");
    for (size_t row = 0; row < rule->row_count; row++) {
        WRITE(writer, "%s\"%s\"", row > 0 ? ", " : "", rule->rows[row]);
        centres = centres || strlen(rule->rows[row]) < tf_rule_columns(rule);
        has_gaps = has_gaps || strchr(rule->rows[row], '.');
    }
    writer = start_value(values, "THE_MOTIF");
    for (size_t row = 0; row < figure.motif_height; row++) {
        writer_string(writer, row == 0 ? "" : width * figure.motif_height > 24 ? ",\n    " : ", ");
        write_motif_row(writer, &judge->input.motif, row, width);
    }
    set_number(values, "THE_MOTIF_HEIGHT", figure.motif_height);
    set_number(values, "THE_MOTIF_WIDTH", width);
    set_number(values, "THE_RULE_ROWS", rule->row_count);
    set_number(values, "THE_RULE_COLUMNS", tf_rule_columns(rule));
    set_condition(values, "TOTEM", true);
    set_condition(values, "CENTRES", centres);
    set_condition(values, "HAS_GAPS", has_gaps);
    set_condition(values, "PADS", judge->output.pads);
}

/* ---- Texts ---- */

void write_literal(Writer *writer, const char *bytes, size_t length)
{
    char literal[C_STRING_SIZE(TEXT_LIMIT + MOTIF_SIDE + 1)];
    writer_string(writer, c_string(literal, bytes, length));
}

static bool is_one_character(const Text *text)
{
    const char byte = text->bytes[0];
    return text->length == 1 && byte != '\'' && (is_graphic(byte) || is_white(byte));
}

/* The text must be one character. */
static void write_character(Writer *writer, const Text *text)
{
    char literal[C_STRING_SIZE(1)];
    c_string(literal, text->bytes, 1);
    WRITE(writer, "'%.*s'", (int)strlen(literal) - 2, literal + 1);
}

void write_numbered_arguments(Writer *writer, const Text *text)
{
    const char *end = text->bytes + text->length;
    writer_string(writer, "\"");
    for (const char *part = text->bytes; part < end; part += larger(1, strlen(part)))
        writer_string(writer, *part == CASE_NUMBER ? "%d" : "%s");
    writer_string(writer, "\"");
    for (const char *part = text->bytes; part < end; part += larger(1, strlen(part))) {
        writer_string(writer, *part == CASE_NUMBER ? ", test" : ", ");
        if (*part != CASE_NUMBER)
            write_literal(writer, part, strlen(part));
    }
}

/* The missing cell holds 0, so a mark of 0 prints like any other number. */
static bool hole_is_zero(const OutputStyle *style)
{
    return label_is(style->label, LABEL_NUMBERS) && style->first.number == 1 &&
           style->first.digits == 0 && strcmp(style->hole_mark.bytes, "0") == 0;
}

/* Whether the answer is lines of plain numbers and single characters. Those get a faster way to
 * print a character. */
static bool buffers_lines(const OutputStyle *style)
{
    const bool is_plain_grid = hole_is_zero(style) && style->width == 0;
    const bool is_plain_list =
        format_has(style->format, FORMAT_LIST) && code_reader(&style->codes).are_single;
    return (is_plain_grid || is_plain_list) && is_one_character(&style->sep) &&
           strcmp(style->eol.bytes, "\n") == 0;
}

static const char *put_char_name(const OutputStyle *style)
{
    return buffers_lines(style) ? "put_char" : "putchar";
}

/* For an empty text it writes nothing. `put_char` names the function for one character. */
static void write_put(Writer *writer, const Text *text, const char *put_char)
{
    if (memchr(text->bytes, CASE_NUMBER, text->length)) {
        writer_string(writer, "printf(");
        write_numbered_arguments(writer, text);
        writer_string(writer, ")");
    } else if (is_one_character(text)) {
        WRITE(writer, "%s(", put_char);
        write_character(writer, text);
        writer_string(writer, ")");
    } else if (text->length > 0) {
        writer_string(writer, "fputs(");
        write_literal(writer, text->bytes, text->length);
        writer_string(writer, ", stdout)");
    }
}

static void write_quoted(Writer *writer, const Text *text, bool as_character)
{
    if (as_character)
        write_character(writer, text);
    else
        write_literal(writer, text->bytes, text->length);
}

static void write_put_sep_or_eol(Writer *writer, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const bool are_characters = is_one_character(&style->sep) && is_one_character(&style->eol);
    if (text_equals(&style->sep, &style->eol)) {
        write_put(writer, &style->sep, put_char_name(style));
        return;
    }
    WRITE(writer, "%s(", are_characters ? put_char_name(style) : "fputs");
    if (format_has(style->format, FORMAT_LIST))
        writer_string(writer, "corner < last");
    else
        WRITE(writer, "column + 1 < %s", width_name(judge));
    writer_string(writer, " ? ");
    write_quoted(writer, &style->sep, are_characters);
    writer_string(writer, " : ");
    write_quoted(writer, &style->eol, are_characters);
    writer_string(writer, are_characters ? ")" : ", stdout)");
}

/* ---- Grids ---- */

typedef struct {
    bool is_auto; /* the program works out the width for each board */
    int least;
} CellWidth;

/* Writes the start of a printf that right-aligns one value, up to that value. */
static void start_aligned(Writer *writer, CellWidth width, size_t digits, const char *conversion)
{
    writer_string(writer, width.is_auto ? "printf(\"%*" : "printf(\"%");
    if (!width.is_auto && width.least > 1)
        WRITE(writer, "%d", width.least);
    if (digits > 0)
        WRITE(writer, ".%d", (int)digits);
    WRITE(writer, "%s\", %s", conversion, width.is_auto ? "cell_width, " : "");
}

static void write_put_label(Writer *writer, const OutputStyle *style, CellWidth width,
                            bool is_plain)
{
    const LabelKind kind = style->label->kind;
    const bool is_word = kind == LABEL_CODES && !code_reader(&style->codes).are_single;
    if (!is_plain)
        start_aligned(writer, width, style->first.digits,
                      kind == LABEL_NUMBERS ? "d"
                      : is_word             ? "s"
                                            : "c");
    else
        writer_string(writer, kind == LABEL_NUMBERS ? "put_number("
                              : is_word             ? "fputs("
                                                    : "putchar(");
    writer_string(writer, kind == LABEL_CODES              ? "codes[label]"
                          : style->label->in_reading_order ? "new_numbers[label]"
                                                           : "label");
    write_plus(writer, (long)style->first.number - 1);
    writer_string(writer, is_plain && is_word ? ", stdout)" : ")");
}

static void set_grid(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const bool has_digits = style->label->kind == LABEL_NUMBERS;
    const CellWidth width = {style->width == AUTO_WIDTH && has_digits,
                             (int)cell_width(style, &(TfBoard){1, 1, true, 0, 0})};
    const bool is_aligned = width.is_auto || width.least > 1;
    const bool is_plain = !is_aligned && style->first.digits == 0;
    const bool hole_is_special = !has_rectangles(judge) && !hole_is_zero(style);
    const bool hole_is_seen = style->hole_mark.length > 0 || is_aligned || width.least == 1;
    set_condition(values, "PUTS_HOLE", hole_is_special && hole_is_seen);
    set_condition(values, "SKIPS_HOLE", hole_is_special && !hole_is_seen);
    set_condition(values, "PUTS_NUMBERS", has_digits && is_plain);
    set_condition(values, "AUTO_WIDTH", width.is_auto);
    set_condition(values, "HAS_SEP", style->sep.length > 0);
    write_put_label(start_value(values, "PUT_LABEL"), style, width, is_plain);

    Writer *writer = start_value(values, "PUT_HOLE");
    if (is_aligned) {
        start_aligned(writer, width, 0, "s");
        write_literal(writer, style->hole_mark.bytes, style->hole_mark.length);
        writer_string(writer, ")");
    } else {
        const Text space = text_default(" ");
        write_put(writer, style->hole_mark.length > 0 ? &style->hole_mark : &space, "putchar");
    }
    set_number(values, "LEAST_WIDTH", (uint64_t)width.least);
    writer = start_value(values, "LAST_NUMBER");
    writer_string(writer, "piece_count");
    write_plus(writer, (long)style->first.number - 1);
}

/* ---- Lists ---- */

static void set_coordinate(Values *values, const char *name, const OutputStyle *style, bool is_row)
{
    Writer *writer = start_value(values, name);
    const bool is_upward = is_row && style->coordinates.origin == ORIGIN_BOTTOM;
    writer_string(writer, is_upward ? "board_height - row" : is_row ? "row" : "column");
    write_plus(writer, (long)style->coordinates.base - is_upward);
}

static void set_list(Values *values, const OutputStyle *style)
{
    const bool is_word = !code_reader(&style->codes).are_single;
    set_condition(values, "PUTS_NUMBERS", true);
    set_condition(values, "ROWS_UPWARD", style->coordinates.origin == ORIGIN_BOTTOM);
    set_coordinate(values, "FIRST_COORDINATE", style, style->axes == AXES_YX);
    set_coordinate(values, "SECOND_COORDINATE", style, style->axes != AXES_YX);
    Writer *writer = start_value(values, "PUT_CODE");
    WRITE(writer, "%s(codes[shape]%s)", is_word ? "fputs" : put_char_name(style),
          is_word ? ", stdout" : "");
}

static void set_board(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const bool is_list = format_has(style->format, FORMAT_LIST);
    const bool is_outline = format_has(style->format, FORMAT_DRAWING);
    const bool has_ordered_letters =
        style->label && !has_rectangles(judge) && style->label->ordered_letters_k > 0 &&
        judge->input.sizes.least <= (uint64_t)style->label->ordered_letters_k;
    set_condition(values, "BUFFERS_LINES", buffers_lines(style));
    writer_string(start_value(values, "PUT_CHAR"), put_char_name(style));
    set_condition(values, "OUTLINE", is_outline);
    set_condition(values, "HOLDS_BOARD", !is_list);
    set_condition(values, "MARKS_HOLE", !is_list && !has_rectangles(judge));
    set_condition(values, "MAY_FAIL", has_rectangles(judge) && !style->none.is_given);
    set_condition(values, "ORDERED_LETTERS", has_ordered_letters);
    set_condition(values, "COUNTS_PIECES",
                  is_outline || has_ordered_letters || label_is(style->label, LABEL_NUMBERS));
    writer_string(start_value(values, "THE_HOLE"), uses_codes(style) ? "-1" : "0");
    write_put(start_value(values, "PUT_NONE"), &style->none, "putchar");
    write_put(start_value(values, "PUT_SEP"), &style->sep, put_char_name(style));
    write_put(start_value(values, "PUT_EOL"), &style->eol, put_char_name(style));
    write_put_sep_or_eol(start_value(values, "PUT_SEP_OR_EOL"), judge);
    if (is_list)
        set_list(values, style);
    else if (style->label)
        set_grid(values, judge);
}

void set_printing(Values *values, const Judge *judge)
{
    set_condition(values, "GAP_BETWEEN", !has_text_around(&judge->output));
    write_put(start_value(values, "PUT_BEFORE"), &judge->output.before, "putchar");
    write_put(start_value(values, "PUT_AFTER"), &judge->output.after, "putchar");
    if (has_figures(judge))
        set_figure(values, judge);
    else
        set_board(values, judge);
}
