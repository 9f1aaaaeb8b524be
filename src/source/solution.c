/* The values that make a program print its answer as the judge wants it. */
#include "source/template.h"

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

/* For an empty text it writes nothing. */
static void write_put(Writer *writer, const Text *text)
{
    if (memchr(text->bytes, CASE_NUMBER, text->length)) {
        writer_string(writer, "printf(");
        write_numbered_arguments(writer, text);
        writer_string(writer, ")");
    } else if (is_one_character(text)) {
        writer_string(writer, "putchar(");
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
        write_put(writer, &style->sep);
        return;
    }
    WRITE(writer, "%s(", are_characters ? "putchar" : "fputs");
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

/* The expression that gives a cell's label. */
static void write_label_value(Writer *writer, const OutputStyle *style)
{
    if (style->label->kind == LABEL_CODES)
        writer_string(writer, "codes[label]");
    else if (style->label->in_reading_order)
        writer_string(writer, "new_numbers[label]");
    else
        writer_string(writer, "label");
    write_plus(writer, (long)style->first.number - 1);
}

/* A plain label is a letter or a code that is not aligned, so it needs no printf. */
static void write_put_label(Writer *writer, const OutputStyle *style, CellWidth width,
                            bool is_plain)
{
    const LabelKind kind = style->label->kind;
    const bool is_word = kind == LABEL_CODES && !code_reader(&style->codes).are_single;
    if (is_plain)
        writer_string(writer, is_word ? "fputs(" : "putchar(");
    else if (kind == LABEL_NUMBERS)
        start_aligned(writer, width, style->first.digits, "d");
    else
        start_aligned(writer, width, style->first.digits, is_word ? "s" : "c");
    write_label_value(writer, style);
    writer_string(writer, is_plain && is_word ? ", stdout)" : ")");
}

static void set_grid(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const bool has_digits = style->label->kind == LABEL_NUMBERS;
    const CellWidth width = {style->width == AUTO_WIDTH && has_digits,
                             (int)cell_width(style, &(TfBoard){1, 1, true, 0, 0})};
    const bool is_aligned = width.is_auto || width.least > 1;
    const bool is_plain = !is_aligned && !has_digits;
    const bool hole_is_special = !has_rectangles(judge) && !hole_is_zero(style);
    const bool hole_is_seen = style->hole_mark.length > 0 || is_aligned || width.least == 1;
    set_condition(values, "PUTS_HOLE", hole_is_special && hole_is_seen);
    set_condition(values, "SKIPS_HOLE", hole_is_special && !hole_is_seen);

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
        write_put(writer, style->hole_mark.length > 0 ? &style->hole_mark : &space);
    }
    set_number(values, "LEAST_WIDTH", (uint64_t)width.least);
    writer = start_value(values, "LAST_NUMBER");
    writer_string(writer, "piece_count");
    write_plus(writer, (long)style->first.number - 1);
}

/* ---- Lists ---- */

static void write_coordinate_value(Writer *writer, const OutputStyle *style, bool is_row)
{
    const long base = (long)style->coordinates.base;
    if (is_row && style->coordinates.origin == ORIGIN_BOTTOM) {
        writer_string(writer, ", board_height - row");
        write_plus(writer, base - 1);
    } else {
        writer_string(writer, is_row ? ", row" : ", column");
        write_plus(writer, base);
    }
}

/* The user's texts are arguments, and never a part of the format. */
static void write_argument(Writer *writer, const Text *text, bool is_needed)
{
    if (is_needed) {
        writer_string(writer, ", ");
        write_literal(writer, text->bytes, text->length);
    }
}

static void set_list(Values *values, const OutputStyle *style)
{
    const bool has_code = uses_codes(style);
    const bool has_own_sep = strcmp(style->sep.bytes, " ") != 0;
    const bool has_own_eol = strcmp(style->eol.bytes, "\n") != 0;
    const char *sep = has_own_sep ? "%s" : " ";
    set_condition(values, "ROWS_UPWARD", style->coordinates.origin == ORIGIN_BOTTOM);
    Writer *writer = start_value(values, "PUT_CELL");
    WRITE(writer, "printf(\"%%d%s%%d", sep);
    if (has_code)
        WRITE(writer, "%s%s%s", sep, code_reader(&style->codes).are_single ? "%c" : "%s",
              has_own_eol ? "%s" : "\\n");
    writer_string(writer, "\"");
    write_coordinate_value(writer, style, style->axes == AXES_YX);
    write_argument(writer, &style->sep, has_own_sep);
    write_coordinate_value(writer, style, style->axes != AXES_YX);
    write_argument(writer, &style->sep, has_own_sep && has_code);
    writer_string(writer, has_code ? ", codes[shape]" : "");
    write_argument(writer, &style->eol, has_own_eol && has_code);
    writer_string(writer, ")");
}

static void set_board(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const bool is_list = format_has(style->format, FORMAT_LIST);
    const bool is_outline = format_has(style->format, FORMAT_DRAWING);
    const bool has_ordered_letters =
        style->label && !has_rectangles(judge) && style->label->ordered_letters_k > 0 &&
        judge->input.sizes.least <= (uint64_t)style->label->ordered_letters_k;

    set_condition(values, "OUTLINE", is_outline);
    set_condition(values, "HOLDS_BOARD", !is_list);
    set_condition(values, "MARKS_HOLE", !is_list && !has_rectangles(judge));
    set_condition(values, "MAY_FAIL", has_rectangles(judge) && !style->none.is_given);
    set_condition(values, "ORDERED_LETTERS", has_ordered_letters);
    set_condition(values, "COUNTS_PIECES",
                  is_outline || has_ordered_letters || label_is(style->label, LABEL_NUMBERS));
    writer_string(start_value(values, "THE_HOLE"), uses_codes(style) ? "-1" : "0");
    write_put(start_value(values, "PUT_NONE"), &style->none);

    write_put(start_value(values, "PUT_EOL"), &style->eol);
    write_put_sep_or_eol(start_value(values, "PUT_SEP_OR_EOL"), judge);
    if (is_list)
        set_list(values, style);
    else if (style->label)
        set_grid(values, judge);
}

/* ---- Figures ---- */

enum {
    MOST_WRITTEN_CALLS = 5,   /* more copies than this go into a table */
    LARGEST_CANVAS = 1 << 26, /* in bytes; a larger figure is drawn row by row */
    WIDE_CELL_BYTES = 8       /* a wide character is kept as a pointer */
};

/* Where the lines of the program's tables break. */
enum { MOTIF_CELLS_A_LINE = 24, COPIES_A_LINE = 8, SIDES_ON_FIRST_LINE = 12, SIDES_A_LINE = 6 };

/* What stands between two entries of a table. */
static void write_table_comma(Writer *writer, bool breaks_line)
{
    writer_string(writer, breaks_line ? ",\n    " : ", ");
}

static Text figure_blank(const OutputStyle *style)
{
    return style->gap.is_given ? style->gap : text_default(" ");
}

/* Writes "ab", or with wide characters {"a", "b"}. Blanks fill the row up to `width`. */
static void write_motif_row(Writer *writer, const Judge *judge, size_t row, size_t width,
                            bool is_wide)
{
    const Motif *motif = &judge->input.motif;
    const Text blank = figure_blank(&judge->output);
    char line[MOTIF_SIDE + 1];
    for (size_t column = 0; column < width; column++) {
        const uint8_t cell =
            column < motif->width ? motif->cells[row * motif->width + column] : ' ';
        char plain[UTF8_LONGEST + 1];
        const char *text =
            cell == ' ' ? blank.bytes : character_of_cell(&motif->glyphs, cell, plain);
        line[column] = text[0];
        if (is_wide) {
            writer_string(writer, column == 0 ? "{" : ", ");
            write_literal(writer, text, strlen(text));
        }
    }
    if (is_wide)
        writer_string(writer, "}");
    else
        write_literal(writer, line, width);
}

/* A character that needs several bytes is a string, and then all the others are strings too. */
static void set_motif(Values *values, const Judge *judge, size_t width, bool is_wide)
{
    const size_t height = judge->input.motif.height;
    const bool is_long = width * height > MOTIF_CELLS_A_LINE;
    Writer *writer = start_value(values, "THE_MOTIF");
    for (size_t row = 0; row < height; row++) {
        if (row > 0)
            write_table_comma(writer, is_long);
        write_motif_row(writer, judge, row, width, is_wide);
    }

    const Text blank = figure_blank(&judge->output);
    writer = start_value(values, "THE_BLANK");
    if (is_wide || is_one_character(&blank))
        write_quoted(writer, &blank, !is_wide);
    else
        writer_string(writer, "'\\''");
    set_number(values, "MOTIF_WIDTH", width);
}

/* Writes a sum such as "left + 3 * widths[size - 1] / 2". */
static void write_offset(Writer *writer, const char *start, size_t halves, const char *table)
{
    WRITE(writer, ", %s", start);
    if (halves == 0)
        return;
    const bool is_whole = halves % 2 == 0;
    const int times = (int)(is_whole ? halves / 2 : halves);
    writer_string(writer, " + ");
    if (times > 1)
        WRITE(writer, "%d * ", times);
    WRITE(writer, "%s[size - 1]%s", table, is_whole ? "" : " / 2");
}

/* Where a copy stands in the rule. Across, it counts in halves of a copy's width, since a short
 * row of the rule is centred. */
typedef struct {
    size_t row, halves;
} RuleCopy;

enum { MOST_RULE_COPIES = TF_MAX_RULE * TF_MAX_RULE };

/* Returns their count. */
static size_t list_rule_copies(const TfRule *rule, RuleCopy copies[MOST_RULE_COPIES])
{
    size_t count = 0;
    for (size_t row = 0; row < rule->row_count; row++) {
        const char *places = rule->rows[row];
        const size_t indent = tf_rule_columns(rule) - strlen(places);
        for (size_t column = 0; places[column]; column++)
            if (places[column] == '#')
                copies[count++] = (RuleCopy){row, indent + 2 * column};
    }
    return count;
}

static void write_copy_table(Writer *writer, const RuleCopy *copies, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        if (index > 0)
            write_table_comma(writer, index % COPIES_A_LINE == 0);
        WRITE(writer, "{%d, %d}", (int)copies[index].row, (int)copies[index].halves);
    }
}

static void write_copy_calls(Writer *writer, const RuleCopy *copies, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        if (index > 0)
            writer_string(writer, ";\n");
        writer_string(writer, "draw(size - 1");
        write_offset(writer, "top", 2 * copies[index].row, "heights");
        write_offset(writer, "left", copies[index].halves, "widths");
        writer_string(writer, ")");
    }
}

static void set_copies(Values *values, const TfRule *rule)
{
    RuleCopy copies[MOST_RULE_COPIES];
    const size_t count = list_rule_copies(rule, copies);
    const bool are_many = count > MOST_WRITTEN_CALLS;
    set_condition(values, "MANY_COPIES", are_many);
    set_number(values, "COPY_COUNT", count);
    if (are_many)
        write_copy_table(start_value(values, "THE_COPIES"), copies, count);
    else
        write_copy_calls(start_value(values, "DRAW_COPIES"), copies, count);
}

/* Writes the figure's widths or heights for each size, from 0 to `largest`. */
static void write_side_table(Writer *writer, const TfFigure *figure, unsigned largest,
                             uint64_t (*side_of)(const TfFigure *figure, unsigned size))
{
    writer_string(writer, "0");
    for (unsigned size = 1; size <= largest; size++) {
        write_table_comma(writer, size >= SIDES_ON_FIRST_LINE && size % SIDES_A_LINE == 0);
        WRITE(writer, "%" PRIu64, side_of(figure, size));
    }
}

static void set_figure(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const TfFigure figure = input_figure(&judge->input);
    const unsigned largest = (unsigned)judge->input.sizes.most;
    const uint64_t height = tf_figure_height(&figure, largest);
    const uint64_t width = tf_figure_width(&figure, largest);
    const bool is_wide = judge->input.motif.glyphs.count > 0 || style->gap.length > 1;
    const bool is_large = width * height > LARGEST_CANVAS / (is_wide ? WIDE_CELL_BYTES : 1);
    const char *row = is_large ? "canvas[0]" : "canvas[row]";
    write_side_table(start_value(values, "THE_HEIGHTS"), &figure, largest, tf_figure_height);
    write_side_table(start_value(values, "THE_WIDTHS"), &figure, largest, tf_figure_width);
    set_motif(values, judge, (size_t)tf_figure_width(&figure, 1), is_wide);
    set_copies(values, &figure.rule);
    set_number(values, "CANVAS_HEIGHT", is_large ? 1 : height);
    set_number(values, "CANVAS_WIDTH", width);
    set_condition(values, "TOTEM", true);
    set_condition(values, "WIDE_CHARACTERS", is_wide);
    set_condition(values, "ROW_BY_ROW", is_large);
    set_condition(values, "TRIMS", !fills_lines(style));
    set_condition(values, "HAS_SEP", style->sep.length > 0);
    writer_string(start_value(values, "CANVAS_ROW"), row);
    Writer *writer = start_value(values, "LAST_CHARACTER");
    WRITE(writer, "%s[length - 1]%s", row, is_wide ? "[0]" : "");
    writer = start_value(values, "PUT_CELL");
    WRITE(writer, "printf(\"%%s%s\", column == 0 ? \"\" : ", is_wide ? "%s" : "%c");
    write_literal(writer, style->sep.bytes, style->sep.length);
    WRITE(writer, ", %s[column])", row);
}

void set_printing(Values *values, const Judge *judge)
{
    set_condition(values, "GAP_BETWEEN", !has_text_around(&judge->output));
    write_put(start_value(values, "PUT_BEFORE"), &judge->output.before);
    write_put(start_value(values, "PUT_AFTER"), &judge->output.after);
    if (has_figures(judge))
        set_figure(values, judge);
    else
        set_board(values, judge);
}
