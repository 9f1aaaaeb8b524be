/* A figure's motif and rule, as they stand in its program. */
#include "source/values.h"

/* `width` may be 1 more than the motif's own. */
static void write_motif_row(Writer *writer, const Motif *motif, size_t row, size_t width)
{
    char text[TEXT_LIMIT + MOTIF_SIDE + 1];
    size_t length = 0;
    for (size_t column = 0; column < width; column++) {
        const uint8_t cell =
            column < motif->width ? motif->cells[row * motif->width + column] : ' ';
        const char plain[] = {(char)cell, '\0'};
        for (const char *byte = cell < FIRST_GLYPH ? plain
                                                   : motif->glyphs.texts[cell - FIRST_GLYPH];
             *byte; byte++)
            text[length++] = *byte;
    }
    write_literal(writer, text, length);
}

void set_figure(Values *values, const Dialect *dialect)
{
    const TfFigure figure = input_figure(&dialect->input);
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
        write_motif_row(writer, &dialect->input.motif, row, width);
    }
    set_number(values, "THE_MOTIF_HEIGHT", figure.motif_height);
    set_number(values, "THE_MOTIF_WIDTH", width);
    set_number(values, "THE_RULE_ROWS", rule->row_count);
    set_number(values, "THE_RULE_COLUMNS", tf_rule_columns(rule));
    set_condition(values, "TOTEM", true);
    set_condition(values, "CENTRES", centres);
    set_condition(values, "HAS_GAPS", has_gaps);
    set_condition(values, "PADS", dialect->output.pads);
}
