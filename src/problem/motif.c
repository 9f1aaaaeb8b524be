/* The values of --rule and --motif, which together describe a figure. Each character of the
 * motif becomes one byte, so that the core needs to know nothing of UTF-8. */
#include "problem/problem.h"

#include "tilefract/totem.h"

/* A glyph takes two bytes or more of the text. */
STATIC_ASSERT(every_glyph_has_a_place, TEXT_LIMIT / 2 <= GLYPH_COUNT);

static const struct {
    const char *name, *rows;
} named_rules[] = {
    {"triangle", "#/##"}, {"corner", "##/#."}, {"carpet", "###/#.#/###"}, {"cross", "#.#/.#./#.#"}};

const char *rule_name(size_t index)
{
    return index < COUNT_OF(named_rules) ? named_rules[index].name : NULL;
}

bool rule_parse(TfRule *rule, const char *source, Error *error)
{
    const char *rows = source;
    for (size_t index = 0; index < COUNT_OF(named_rules); index++)
        if (strcmp(source, named_rules[index].name) == 0)
            rows = named_rules[index].rows;
    if (rows[strspn(rows, "#./")] != '\0')
        return FAIL(error,
                    "--rule '%s' is not a rule: write rows of # and . between /, or one of "
                    "triangle, corner, carpet and cross",
                    QUOTE(source));

    *rule = (TfRule){0};
    for (const char *row = rows;; row++) {
        const size_t length = strcspn(row, "/");
        if (length == 0 || length > TF_MAX_RULE || rule->row_count == TF_MAX_RULE)
            return FAIL(error, "--rule '%s' %s: it takes 1 to %d rows, each of 1 to %d places",
                        QUOTE(source), length == 0 ? "has an empty row" : "is too large",
                        TF_MAX_RULE, TF_MAX_RULE);
        memcpy(rule->rows[rule->row_count++], row, length);
        row += length;
        if (*row == '\0')
            break;
    }
    if (strlen(rows) < 2 || !strchr(rows, '#'))
        return FAIL(error, "--rule '%s' cannot grow a figure: it needs 2 places or more, and a #",
                    QUOTE(source));
    return true;
}

uint8_t cell_for_character(Glyphs *glyphs, const char *character, size_t length)
{
    if ((uint8_t)*character < FIRST_GLYPH)
        return (uint8_t)*character;
    char text[UTF8_LONGEST + 1] = "";
    memcpy(text, character, length);
    size_t index = 0;
    while (index < glyphs->count && strcmp(glyphs->texts[index], text) != 0)
        index++;
    if (index == GLYPH_COUNT)
        return '?';
    if (index == glyphs->count)
        memcpy(glyphs->texts[glyphs->count++], text, sizeof text);
    return (uint8_t)(FIRST_GLYPH + index);
}

const char *character_of_cell(const Glyphs *glyphs, uint8_t cell, char text[UTF8_LONGEST + 1])
{
    text[0] = (char)cell;
    text[1] = '\0';
    return cell < FIRST_GLYPH ? text : glyphs->texts[cell - FIRST_GLYPH];
}

const char *motif_source(const Motif *motif, Message *source)
{
    for (size_t y = 0; y < motif->height; y++) {
        const uint8_t *row = motif->cells + y * motif->width;
        SAY(source, "%s", y > 0 ? "\\n" : "");
        for (size_t x = 0; x < motif->width; x++)
            SAY(source, "%s%s", row[x] == '\\' ? "\\" : "",
                character_of_cell(&motif->glyphs, row[x], (char[UTF8_LONGEST + 1]){0}));
    }
    return source->text;
}

const char *rule_source(const TfRule *rule, Message *source)
{
    for (unsigned row = 0; row < rule->row_count; row++)
        SAY(source, "%s%s", row > 0 ? "/" : "", rule->rows[row]);
    for (size_t index = 0; index < COUNT_OF(named_rules); index++)
        if (strcmp(source->text, named_rules[index].rows) == 0)
            return named_rules[index].name;
    return source->text;
}

static bool is_control(uint32_t point)
{
    enum { DELETE_POINT = 0x7F, LAST_CONTROL = 0x9F };
    return point < ' ' || (point >= DELETE_POINT && point <= LAST_CONTROL);
}

/* Finds the length of the character at `at`. Fails unless it is printable, or a newline. */
static bool measure_character(const Text *text, size_t at, size_t *length, Error *error)
{
    const char *character = text->bytes + at;
    uint32_t point = 0;
    *length = utf8_read(character, text->length - at, &point);
    if (*length == 0)
        return FAIL(error, "--motif holds %s, which is not UTF-8: write it in printable UTF-8",
                    QUOTE_BYTES(character, 1));
    if (is_control(point) && point != '\n')
        return FAIL(error,
                    "--motif holds %s, which is a control character: write it in printable UTF-8",
                    QUOTE_BYTES(character, *length));
    return true;
}

/* Puts the characters into rows of MOTIF_SIDE cells, and finds the motif's size. */
static bool lay_out(Motif *motif, const Text *text, Error *error)
{
    size_t column = 0;
    motif->height = 1;
    for (size_t at = 0; at < text->length;) {
        size_t length = 0;
        if (!measure_character(text, at, &length, error))
            return false;
        const bool starts_row = text->bytes[at] == '\n';
        const bool is_full = starts_row ? motif->height == MOTIF_SIDE : column == MOTIF_SIDE;
        if (is_full)
            return FAIL(error, "--motif is too large: it takes at most %d rows of %d characters",
                        MOTIF_SIDE, MOTIF_SIDE);
        if (starts_row) {
            motif->height++;
            column = 0;
        } else {
            uint8_t *row = motif->cells + (motif->height - 1) * MOTIF_SIDE;
            row[column] = cell_for_character(&motif->glyphs, text->bytes + at, length);
            column++;
            motif->width = (size_t)larger(motif->width, column);
        }
        at += length;
    }
    return true;
}

bool motif_parse(Motif *motif, const char *source, Error *error)
{
    Text text;
    if (!text_parse(&text, source, false, "--motif", error))
        return false;
    /* A newline at the end closes the last row, and starts no other. */
    if (text.length > 0 && text.bytes[text.length - 1] == '\n')
        text.length--;

    *motif = (Motif){0};
    memset(motif->cells, ' ', sizeof motif->cells);
    if (!lay_out(motif, &text, error))
        return false;
    if (text_trimmed(&text).length == 0)
        return FAIL(error,
                    "--motif is empty: it needs a character that is not blank, and takes at most "
                    "%d bytes",
                    TEXT_LIMIT);
    for (size_t row = 1; row < motif->height; row++)
        memmove(motif->cells + row * motif->width, motif->cells + row * MOTIF_SIDE, motif->width);
    return true;
}

bool are_same_rule(const TfRule *one, const TfRule *other)
{
    return strcmp(rule_source(one, &(Message){0}), rule_source(other, &(Message){0})) == 0;
}

bool are_same_motif(const Motif *one, const Motif *other)
{
    return strcmp(motif_source(one, &(Message){0}), motif_source(other, &(Message){0})) == 0;
}

bool rule_is_triangle(const TfRule *rule)
{
    return rule->row_count == 2 && strcmp(rule->rows[0], "#") == 0 &&
           strcmp(rule->rows[1], "##") == 0;
}

bool figure_is_totem(const TfFigure *figure)
{
    const TfFigure totem = tf_totem_figure();
    return rule_is_triangle(&figure->rule) && figure->motif_width == totem.motif_width &&
           figure->motif_height == totem.motif_height &&
           memcmp(figure->motif, totem.motif, totem.motif_width * totem.motif_height) == 0;
}

const Motif *totem_motif(void)
{
    static const Motif motif = {4, 2, " /\\ /__\\", {0, {""}}};
    return &motif;
}
