#include "cli/values.h"

#include <ctype.h>
#include <inttypes.h>

enum { WIDEST_CELL = 64 };

static const char decimal_digits[] = "0123456789";

static const char *next_choice(const char *choices)
{
    choices += strcspn(choices, "|");
    return choices + (*choices == '|');
}

const char *list_choices(OptionId id, unsigned allowed, char list[CHOICES_SIZE])
{
    size_t length = 0;
    for (const char *name = option_table[id].value; *name; name = next_choice(name)) {
        const bool is_listed = allowed & 1;
        allowed >>= 1;
        const char *joint = allowed && *next_choice(name) ? ", " : " or ";
        if (is_listed)
            length += (size_t)snprintf(list + length, CHOICES_SIZE - length, "%s%.*s",
                                       length ? joint : "", (int)strcspn(name, "|"), name);
    }
    return list;
}

bool parse_choice(OptionId id, const char *text, unsigned allowed, unsigned *choice, Error *error)
{
    *choice = 0;
    for (const char *name = option_table[id].value; *name; name = next_choice(name), ++*choice)
        if (allowed >> *choice & 1 && strlen(text) == strcspn(name, "|") &&
            strncmp(name, text, strlen(text)) == 0)
            return true;
    char list[CHOICES_SIZE];
    return FAIL(error, "%s '%s' is not a choice here: use %s", option_table[id].name, QUOTE(text),
                list_choices(id, allowed, list));
}

bool parse_bounded(OptionId id, const char *text, uint64_t least, uint64_t most, uint64_t *number,
                   Error *error)
{
    return (parse_decimal(text, strlen(text), number) && *number >= least && *number <= most) ||
           FAIL(error, "%s '%s' is not a whole number from %" PRIu64 " to %" PRIu64,
                option_table[id].name, QUOTE(text), least, most);
}

static void note_source(Value *value, OptionId id, const char *text)
{
    value->is_given = snprintf(value->source, sizeof value->source, "%s %s", option_table[id].name,
                               QUOTE(text)) > 0;
}

bool parse_value(OptionId id, const char *text, Value *value, Error *error)
{
    note_source(value, id, text);
    return parse_decimal(text, strlen(text), &value->number) ||
           FAIL(error, "%s '%s' is not a whole number: use the digits 0 to 9 alone",
                option_table[id].name, QUOTE(text));
}

/* Reads numbers that are joined, in turn, by the characters of `joints`. Returns how many there
 * are, or 0 if the text is anything else. */
static size_t parse_joined(const char *text, const char *joints, uint64_t *numbers)
{
    for (size_t count = 0;; count++) {
        const size_t length = strspn(text, decimal_digits);
        if (!parse_decimal(text, length, &numbers[count]))
            return 0;
        if (text[length] == '\0')
            return count + 1;
        if (text[length] != joints[count])
            return 0;
        text += length + 1;
    }
}

bool parse_size(const char *text, Statement *statement, Error *error)
{
    uint64_t sides[2] = {0};
    const size_t count = parse_joined(text, "x", sides);
    if (count == 0)
        return FAIL(error, "--size '%s' is not a size: write WxH, such as 6x9, or one number",
                    QUOTE(text));
    statement->values[FIELD_W].number = sides[0];
    statement->values[FIELD_H].number = sides[count - 1];
    note_source(&statement->values[FIELD_W], OPTION_SIZE, text);
    note_source(&statement->values[FIELD_H], OPTION_SIZE, text);
    return true;
}

bool parse_window(const char *text, TfWindow *window, Error *error)
{
    uint64_t numbers[4] = {0};
    const size_t count = parse_joined(text, "x++", numbers);
    if (count != 2 && count != 4)
        return FAIL(error,
                    "--window '%s' is not a window: write WxH+X+Y, such as 80x40+0+16, or WxH",
                    QUOTE(text));
    *window = (TfWindow){numbers[2], numbers[3], numbers[0], numbers[1]};
    return (window->width > 0 && window->height > 0) ||
           FAIL(error, "--window %s is empty: W and H run from 1", QUOTE(text));
}

bool parse_fields(const char *text, Dialect *dialect, Error *error)
{
    enum { HOLE = 1 << FIELD_X | 1 << FIELD_Y, SIDES = 1 << FIELD_W | 1 << FIELD_H };
    static const char gaps[] = " ,";
    unsigned seen = 0;
    dialect->field_count = 0;
    for (const char *name = text + strspn(text, gaps); *name; name += strspn(name, gaps)) {
        const size_t length = strcspn(name, gaps);
        Field field = FIELD_K;
        while (field < FIELD_N && (strlen(field_names[field]) != length ||
                                   memcmp(field_names[field], name, length) != 0))
            field++;
        if (field == FIELD_N || seen >> field & 1)
            return FAIL(error,
                        "--fields has '%s'%s: the fields are k, side, w, h, x and y, each once",
                        QUOTE_BYTES(name, length), field == FIELD_N ? "" : " twice");
        seen |= 1U << field;
        dialect->fields[dialect->field_count++] = field;
        name += length;
    }
    const unsigned size = (seen & HOLE) == HOLE ? seen - HOLE : seen;
    return seen == (1 << FIELD_K | HOLE) || size == 1 << FIELD_SIDE || size == SIDES ||
           FAIL(error,
                "--fields '%s' does not describe a board: give one of k, side, or w with h; and x "
                "and y, both or neither (k needs both)",
                QUOTE(text));
}

bool parse_codes(const char *text, char codes[SHAPES], Error *error)
{
    bool is_good = strlen(text) == SHAPES && strspn(text, decimal_digits) == SHAPES;
    for (size_t shape = 0; is_good && shape < SHAPES; shape++) {
        codes[shape] = text[shape];
        is_good = !strchr(text + shape + 1, text[shape]);
    }
    return is_good ||
           FAIL(error, "--codes '%s' is not four different digits, such as 4321", QUOTE(text));
}

bool parse_width(const char *text, int *width, Error *error)
{
    uint64_t number = 0;
    const bool is_auto = strcmp(text, "auto") == 0;
    if (!is_auto && (!parse_decimal(text, strlen(text), &number) || number > WIDEST_CELL))
        return FAIL(error, "--width '%s' is not auto or a whole number from 0 to %d", QUOTE(text),
                    WIDEST_CELL);
    *width = is_auto ? AUTO_WIDTH : (int)number;
    return true;
}

Format format_of_ending(const char *path)
{
    const char *dot = strrchr(path, '.');
    char ending[sizeof ".svg"] = "";
    for (size_t index = 0; dot && strlen(dot) < sizeof ending && dot[index]; index++)
        ending[index] = (char)tolower((unsigned char)dot[index]);
    if (strcmp(ending, ".svg") == 0)
        return SVG;
    return strcmp(ending, ".png") == 0 ? PNG : GRID;
}
