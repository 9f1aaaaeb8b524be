/* Values that are made of words, or of any text. */
#include "cli/nearest.h"
#include "cli/values.h"
#include "io/io.h"

static bool parse_flag(const Option *option, const char *text, void *member,
                       const Settings *settings, Error *error)
{
    (void)option, (void)text, (void)settings, (void)error;
    *(bool *)member = true;
    return true;
}

static bool parse_name(const Option *option, const char *text, void *member,
                       const Settings *settings, Error *error)
{
    (void)option, (void)settings, (void)error;
    *(const char **)member = text;
    return true;
}

static bool parse_text(const Option *option, const char *text, void *member,
                       const Settings *settings, Error *error)
{
    (void)settings;
    return text_parse(member, text, option->type == &numbered_text_type, option->name, error);
}

static bool parse_motif(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    (void)option, (void)settings;
    return motif_parse(member, text, error);
}

static bool parse_rule(const Option *option, const char *text, void *member,
                       const Settings *settings, Error *error)
{
    (void)option, (void)settings;
    if (rule_parse(member, text, error))
        return true;
    Nearest nearest = {.typed = text};
    for (size_t index = 0; rule_name(index); index++)
        consider(&nearest, rule_name(index));
    return fail_near(&nearest, error);
}

/* ---- --codes ---- */

/* Whether the bytes are printable UTF-8, with no white space. */
static bool is_one_word(const char *bytes, size_t length)
{
    char quoted[QUOTE_SIZE];
    for (size_t index = 0; index < length; index++)
        if (is_white(bytes[index]))
            return false;
    return length > 0 && length <= LONGEST_CODE &&
           strlen(quote_bytes(quoted, bytes, length)) == length;
}

static bool split_codes(const char *text, Codes *codes)
{
    const bool has_commas = strchr(text, ',') != NULL;
    *codes = (Codes){{""}};
    for (size_t shape = 0; shape < SHAPES; shape++) {
        if (shape > 0 && has_commas && *text++ != ',')
            return false;
        const size_t length = has_commas ? strcspn(text, ",") : is_digit(*text);
        if (!is_one_word(text, length))
            return false;
        memcpy(codes->words[shape], text, length);
        text += length;
        for (size_t earlier = 0; earlier < shape; earlier++)
            if (strcmp(codes->words[earlier], codes->words[shape]) == 0)
                return false;
    }
    return *text == '\0';
}

static bool parse_codes(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    (void)settings;
    if (split_codes(text, member))
        return true;
    return FAIL(error,
                "%s '%s' is not four different digits, such as 4321, or four different words of up "
                "to %d bytes, such as LR,LL,UR,UL",
                option->name, QUOTE(text), LONGEST_CODE);
}

/* ---- --fields ---- */

/* The subject's field with this name, or FIELD_COUNT. */
static Field field_named(const char *name, size_t length, bool is_board)
{
    for (Field field = FIELD_K; field < FIELD_COUNT; field++)
        if ((field < FIELD_N) == is_board && strlen(field_names[field]) == length &&
            memcmp(field_names[field], name, length) == 0)
            return field;
    return FIELD_COUNT;
}

static bool describes_board(const Fields *fields)
{
    const bool has_hole = has_field(fields, FIELD_X) && has_field(fields, FIELD_Y);
    const size_t others = fields->count - (has_hole ? 2 : 0);
    if (has_field(fields, FIELD_K))
        return has_hole && others == 1;
    if (has_field(fields, FIELD_SIDE))
        return others == 1;
    return has_field(fields, FIELD_W) && has_field(fields, FIELD_H) && others == 2;
}

static bool fields_suit(const Fields *fields, const char *text, const Dialect *dialect,
                        Error *error)
{
    if (dialect->subject->is_board && !describes_board(fields))
        return FAIL(
            error,
            "--fields '%s' does not describe a board: give one of k, side, or w with h; and "
            "x and y, both or neither (k needs both)",
            QUOTE(text));
    if (!dialect->subject->is_board && fields->count != 1)
        return FAIL(error, "--fields '%s' does not describe a figure: give n or rows", QUOTE(text));
    if (has_field(fields, FIELD_ROWS) && dialect->input.rule.row_count == 1)
        return FAIL(error,
                    "--fields rows cannot tell the size, since this --rule has one row: use n");
    return true;
}

static bool parse_fields(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    const bool is_board = settings->dialect.subject->is_board;
    Fields *fields = member;
    *fields = (Fields){0};
    for (const char *name = text; *name;) {
        const size_t length = strcspn(name, " ,/");
        if (length == 0) {
            if (*name++ == '/' && fields->count > 0)
                fields->ends_line[fields->count - 1] = true;
            continue;
        }
        const Field field = field_named(name, length, is_board);
        if (field == FIELD_COUNT || has_field(fields, field))
            return FAIL(error, "%s has '%s'%s: the fields are %s, each once", option->name,
                        QUOTE_BYTES(name, length), field == FIELD_COUNT ? "" : " twice",
                        is_board ? "k, side, w, h, x and y" : "n and rows");
        fields->list[fields->count++] = field;
        name += length;
    }
    return fields_suit(fields, text, &settings->dialect, error);
}

const ValueType flag_type = {.parse = parse_flag};
const ValueType name_type = {.parse = parse_name};
const ValueType text_type = {.parse = parse_text, .is_free_text = true};
const ValueType numbered_text_type = {.parse = parse_text, .is_free_text = true};
const ValueType motif_type = {.parse = parse_motif, .is_free_text = true};
const ValueType codes_type = {.parse = parse_codes, .is_free_text = true};
const ValueType rule_type = {.parse = parse_rule};
const ValueType fields_type = {.parse = parse_fields};
