/* The kinds of value that an option can have. When a value is bad, the message names the option,
 * the value and what is allowed. */
#include "cli/cli.h"

#include "format/format.h"

/* ---- Numbers ---- */

static bool is_in_range(const Option *option, const char *text, uint64_t *number)
{
    return parse_decimal(text, strlen(text), number) && *number >= option->least &&
           *number <= option->most;
}

static bool parse_number(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    (void)settings;
    if (is_in_range(option, text, member))
        return true;
    return FAIL(error, "%s '%s' is not a whole number from %" PRIu64 " to %" PRIu64, option->name,
                QUOTE(text), option->least, option->most);
}

static void show_number(const Option *option, const void *member, Message *text)
{
    (void)option;
    SAY(text, "%" PRIu64, *(const uint64_t *)member);
}

static bool parse_optional(const Option *option, const char *text, void *member,
                           const Settings *settings, Error *error)
{
    OptionalNumber *optional = member;
    optional->is_given = true;
    return parse_number(option, text, &optional->number, settings, error);
}

static bool parse_first(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    FirstNumber *first = member;
    if (!parse_number(option, text, &first->number, settings, error))
        return false;
    first->digits = strlen(text) > digit_count(first->number) ? strlen(text) : 0;
    if (first->digits > MOST_FIRST_DIGITS)
        return FAIL(error, "%s '%s' has too many digits: the limit is %d", option->name,
                    QUOTE(text), MOST_FIRST_DIGITS);
    return true;
}

static void show_first(const Option *option, const void *member, Message *text)
{
    (void)option;
    const FirstNumber *first = member;
    SAY(text, "%0*" PRIu64, (int)first->digits, first->number);
}

static bool parse_width(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    uint64_t number = 0;
    const bool is_auto = strcmp(text, "auto") == 0;
    (void)settings;
    if (!is_auto && !is_in_range(option, text, &number))
        return FAIL(error, "%s '%s' is not auto or a whole number from 0 to %" PRIu64, option->name,
                    QUOTE(text), option->most);
    *(int *)member = is_auto ? AUTO_WIDTH : (int)number;
    return true;
}

bool parse_field(const char *name, const char *text, Value *value, Error *error)
{
    if (!parse_decimal(text, strlen(text), &value->number))
        return FAIL(error, "%s '%s' is not a whole number: use the digits 0 to 9 alone", name,
                    QUOTE(text));
    value_describe(value, name, text, strlen(text));
    return true;
}

static bool parse_field_option(const Option *option, const char *text, void *member,
                               const Settings *settings, Error *error)
{
    (void)settings;
    return parse_field(option->name, text, member, error);
}

/* Reads numbers with these texts between them, in turn. `between` ends with NULL. Returns how
 * many numbers there are, or 0 if the text is anything else. */
static size_t parse_numbers(const char *text, const char *const *between, uint64_t *numbers)
{
    for (size_t count = 0;; count++) {
        const size_t length = strspn(text, "0123456789");
        if (!parse_decimal(text, length, &numbers[count]))
            return 0;
        text += length;
        if (*text == '\0')
            return count + 1;
        if (!between[count] || strncmp(text, between[count], strlen(between[count])) != 0)
            return 0;
        text += strlen(between[count]);
    }
}

STATIC_ASSERT(the_height_follows_the_width, FIELD_H == FIELD_W + 1);

static bool parse_size(const Option *option, const char *text, void *member,
                       const Settings *settings, Error *error)
{
    Value *width = member;
    Value *height = width + 1;
    uint64_t numbers[2] = {0};
    const size_t count = parse_numbers(text, (const char *const[]){"x", NULL}, numbers);
    (void)settings;
    if (count == 0)
        return FAIL(error, "%s '%s' is not a size: write WxH, such as 6x9, or one number",
                    option->name, QUOTE(text));
    const bool is_square = count == 1;
    width->number = numbers[0];
    height->number = is_square ? numbers[0] : numbers[1];
    value_describe(width, option->name, text, strlen(text));
    value_describe(height, option->name, text, strlen(text));
    return true;
}

static bool parse_window(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    uint64_t numbers[4] = {0};
    const size_t count = parse_numbers(text, (const char *const[]){"x", "+", "+", NULL}, numbers);
    (void)settings;
    if (count != 2 && count != 4)
        return FAIL(error, "%s '%s' is not a window: write WxH+X+Y, such as 80x40+0+16, or WxH",
                    option->name, QUOTE(text));
    if (numbers[0] == 0 || numbers[1] == 0)
        return FAIL(error, "%s %s is empty: W and H run from 1", option->name, QUOTE(text));
    *(TfWindow *)member =
        (TfWindow){.width = numbers[0], .height = numbers[1], .x = numbers[2], .y = numbers[3]};
    return true;
}

/* The sizes that exist at all, and what they measure. */
static Sizes possible_sizes(const Settings *settings, const char **name)
{
    const InputStyle *input = &settings->judge.input;
    if (has_figures(&settings->judge)) {
        const TfFigure figure = input_figure(input);
        *name = "n";
        return (Sizes){.least = 1, .most = tf_figure_largest_size(&figure)};
    }
    const bool has_sides =
        has_field(&input->fields, FIELD_W) || settings->statement.values[FIELD_W].is_given;
    if (has_sides) {
        *name = "a side";
        return (Sizes){.least = 1, .most = (uint64_t)1 << TF_MAX_K};
    }
    *name = "k";
    return (Sizes){.least = 0, .most = TF_MAX_K};
}

static void show_sizes(const Option *option, const void *member, Message *text)
{
    (void)option;
    const Sizes *sizes = member;
    SAY(text, "%" PRIu64 "..%" PRIu64, sizes->least, sizes->most);
}

static bool parse_sizes(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    uint64_t ends[2] = {0};
    const size_t count = parse_numbers(text, (const char *const[]){"..", NULL}, ends);
    const char *name = NULL;
    const Sizes possible = possible_sizes(settings, &name);
    if (count == 0)
        return FAIL(error, "%s '%s' is not a range: write A..B, such as 1..10", option->name,
                    QUOTE(text));
    const Sizes sizes = {.is_given = true, .least = ends[0], .most = ends[count - 1]};
    if (sizes.least > sizes.most)
        return FAIL(error, "%s %s is empty: write the smaller size first", option->name,
                    QUOTE(text));
    if (sizes.least < possible.least || sizes.most > possible.most)
        return FAIL(error, "%s %s is past the limit: %s runs from %" PRIu64 " to %" PRIu64,
                    option->name, QUOTE(text), name, possible.least, possible.most);
    *(Sizes *)member = sizes;
    return true;
}

const ValueType number_type = {.parse = parse_number, .show = show_number};
const ValueType optional_type = {.parse = parse_optional};
const ValueType first_type = {.parse = parse_first, .show = show_first};
const ValueType width_type = {.parse = parse_width};
const ValueType field_type = {.parse = parse_field_option};
const ValueType size_type = {.parse = parse_size};
const ValueType window_type = {.parse = parse_window};
const ValueType sizes_type = {.parse = parse_sizes, .show = show_sizes};

/* ---- Texts ---- */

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

static bool read_character(const Option *option, const char *text, Text *character, Error *error)
{
    /* A lone backslash needs no escape here. */
    if (strcmp(text, "\\") == 0 || strcmp(text, " ") == 0) {
        *character = text_from(text, 1);
        return true;
    }
    /* A motif refuses what cannot be printed. */
    Motif motif;
    if (!motif_parse(&motif, text, error) || motif.width * motif.height != 1)
        return false;
    if (!text_parse(character, text, false, option->name, error))
        return false;
    return strpbrk(character->bytes, " \n") == NULL;
}

static bool parse_character(const Option *option, const char *text, void *member,
                            const Settings *settings, Error *error)
{
    Text *character = member;
    (void)settings;
    if (!read_character(option, text, character, error))
        return FAIL(error, "%s '%s' is not one printable character, such as . or 0", option->name,
                    QUOTE(text));
    character->is_given = true;
    return true;
}

static void show_text(const Option *option, const void *member, Message *text)
{
    (void)option;
    SAY(text, "%s", text_source(member, (char[TEXT_SOURCE_SIZE]){0}));
}

static void show_motif(const Option *option, const void *member, Message *text)
{
    (void)option;
    motif_source(member, text);
}

static bool parse_motif(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    (void)option, (void)settings;
    return motif_parse(member, text, error);
}

static void show_rule(const Option *option, const void *member, Message *text)
{
    (void)option;
    SAY(text, "%s", rule_source(member, &(Message){0}));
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
    /* Quoting makes a byte longer if it cannot be printed. */
    const bool is_printable = strlen(quote_bytes(quoted, bytes, length)) == length;
    return length > 0 && length <= LONGEST_CODE && is_printable;
}

/* The text is four digits, as in 4321, or four words, as in a,b,c,d. They are in the order of
 * TfCorner: the first is for the piece that lacks its top left corner. */
static bool split_codes(const char *text, Codes *codes)
{
    const bool has_commas = strchr(text, ',') != NULL;
    *codes = (Codes){{""}};
    for (size_t shape = 0; shape < SHAPES; shape++) {
        if (has_commas && shape > 0) {
            if (*text != ',')
                return false;
            text++;
        }
        if (!has_commas && !is_digit(*text))
            return false;
        const size_t length = has_commas ? strcspn(text, ",") : 1;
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

static void show_codes(const Option *option, const void *member, Message *text)
{
    (void)option;
    SAY(text, "%s", codes_source(member, (char[CODES_SOURCE_SIZE]){0}));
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
static Field field_named(const char *name, size_t length, const Subject *subject)
{
    for (Field field = subject->first_field; field <= subject->last_field; field++)
        if (strlen(field_names[field]) == length && memcmp(field_names[field], name, length) == 0)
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

static bool fields_suit(const Fields *fields, const char *text, const Judge *judge, Error *error)
{
    if (!has_figures(judge) && !describes_board(fields))
        return FAIL(
            error,
            "--fields '%s' does not describe a board: give one of k, side, or w with h; and "
            "x and y, both or neither (k needs both)",
            QUOTE(text));
    if (has_figures(judge) && fields->count != 1)
        return FAIL(error, "--fields '%s' does not describe a figure: give n, level or rows",
                    QUOTE(text));
    if (has_field(fields, FIELD_ROWS) && judge->input.rule.row_count == 1)
        return FAIL(error,
                    "--fields rows cannot tell the size, since this --rule has one row: use n");
    return true;
}

static void show_fields(const Option *option, const void *member, Message *text)
{
    (void)option;
    const Fields *fields = member;
    for (size_t index = 0; index < fields->count; index++) {
        if (index > 0)
            SAY(text, "%s", fields->ends_line[index - 1] ? " / " : " ");
        SAY(text, "%s", field_names[fields->list[index]]);
    }
}

static bool parse_fields(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    const Subject *subject = settings->judge.subject;
    Fields *fields = member;
    *fields = (Fields){0};
    for (const char *name = text; *name;) {
        const size_t length = strcspn(name, " ,/");
        if (length == 0) {
            if (*name == '/' && fields->count > 0)
                fields->ends_line[fields->count - 1] = true;
            name++;
            continue;
        }
        const Field field = field_named(name, length, subject);
        if (field == FIELD_COUNT || has_field(fields, field))
            return FAIL(error, "%s has '%s'%s: the fields are %s, each once", option->name,
                        QUOTE_BYTES(name, length), field == FIELD_COUNT ? "" : " twice",
                        subject->field_list);
        fields->list[fields->count++] = field;
        name += length;
    }
    return fields_suit(fields, text, &settings->judge, error);
}

const ValueType flag_type = {.parse = parse_flag};
const ValueType name_type = {.parse = parse_name};
const ValueType text_type = {.parse = parse_text, .show = show_text, .is_free_text = true};
const ValueType character_type = {
    .parse = parse_character, .show = show_text, .is_free_text = true};
const ValueType numbered_text_type = {.parse = parse_text, .show = show_text, .is_free_text = true};
const ValueType motif_type = {.parse = parse_motif, .show = show_motif, .is_free_text = true};
const ValueType codes_type = {.parse = parse_codes, .show = show_codes, .is_free_text = true};
const ValueType rule_type = {.parse = parse_rule, .show = show_rule};
const ValueType fields_type = {.parse = parse_fields, .show = show_fields};

/* ---- One of a few names ---- */

enum { MOST_CHOICES = 64 };

static void say_names(Message *words, const char *const *names, size_t count)
{
    for (size_t index = 0; index < count; index++)
        SAY(words, "%s%s", list_joiner(index, count, " or "), names[index]);
}

/* Finds the index of the choice that the text names. */
static bool find_choice(const Option *option, const char *text, const Settings *settings,
                        size_t *found, Error *error)
{
    Nearest nearest = {.typed = text};
    const char *names[MOST_CHOICES];
    size_t count = 0;
    for (size_t index = 0; count < MOST_CHOICES; index++) {
        const char *name = option->type->choice(option, index, settings);
        if (!name)
            break;
        if (name[0] == '\0')
            continue;
        if (strcmp(name, text) == 0) {
            *found = index;
            return true;
        }
        consider(&nearest, name);
        names[count++] = name;
    }
    Message list = {0};
    say_names(&list, names, count);
    FAIL(error, "%s '%s' is not a choice here: use %s", option->name, QUOTE(text), list.text);
    return fail_near(&nearest, error);
}

/* ---- Enums ---- */

STATIC_ASSERT(an_enum_is_stored_as_unsigned, sizeof(Cases) == sizeof(unsigned));

static const char *listed_choice(const Option *option, size_t index, const Settings *settings)
{
    (void)settings;
    return option->choices[index];
}

static const char *steps_choice(const Option *option, size_t index, const Settings *settings)
{
    /* A figure has only one kind of step. */
    const bool is_for_boards = index == TF_STEPS_SPLIT || index == TF_STEPS_PIECE;
    return is_for_boards && has_figures(&settings->judge) ? "" : option->choices[index];
}

static void show_choice(const Option *option, const void *member, Message *text)
{
    unsigned index = 0;
    memcpy(&index, member, sizeof index);
    SAY(text, "%s", option->choices[index]);
}

static bool parse_choice(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    const unsigned choice = (unsigned)index;
    memcpy(member, &choice, sizeof choice);
    return true;
}

/* ---- Formats ---- */

const Format *const *formats_of(const Settings *settings)
{
    return has_figures(&settings->judge) ? figure_formats : board_formats;
}

static bool job_has_format(Job job, const Format *format)
{
    if (job == JOB_INSPECT)
        return !format_has(format, FORMAT_RECURSION);
    return job == JOB_SOLVE || format_has(format, FORMAT_CHECKED);
}

static const char *format_choice(const Option *option, size_t index, const Settings *settings)
{
    const Format *format = formats_of(settings)[index];
    (void)option;
    if (!format)
        return NULL;
    return job_has_format(settings->job, format) ? format->name : "";
}

static void show_format(const Option *option, const void *member, Message *text)
{
    (void)option;
    SAY(text, "%s", (*(const Format *const *)member)->name);
}

static bool parse_format(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    *(const Format **)member =
        settings->counts_triangles ? &figure_triangles_format : formats_of(settings)[index];
    return true;
}

void say_formats(Message *words, const Settings *settings, unsigned features)
{
    const char *names[MOST_CHOICES];
    size_t count = 0;
    for (const Format *const *format = formats_of(settings); *format && count < MOST_CHOICES;
         format++)
        if (job_has_format(settings->job, *format) && format_has(*format, features))
            names[count++] = (*format)->name;
    say_names(words, names, count);
}

/* ---- Labels and colourings ---- */

static const char *label_choice(const Option *option, size_t index, const Settings *settings)
{
    (void)option, (void)settings;
    return label_table[index] ? label_table[index]->name : NULL;
}

static void show_label(const Option *option, const void *member, Message *text)
{
    (void)option;
    const Label *label = *(const Label *const *)member;
    SAY(text, "%s", (label ? label : label_table[0])->name);
}

static bool parse_label(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    *(const Label **)member = label_table[index];
    return true;
}

static const char *colouring_choice(const Option *option, size_t index, const Settings *settings)
{
    (void)option, (void)settings;
    return colouring_table[index] ? colouring_table[index]->name : NULL;
}

static bool parse_colouring(const Option *option, const char *text, void *member,
                            const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    *(const Colouring **)member = colouring_table[index];
    return true;
}

const ValueType choice_type = {.parse = parse_choice, .show = show_choice, .choice = listed_choice};
const ValueType steps_type = {.parse = parse_choice, .show = show_choice, .choice = steps_choice};
const ValueType format_type = {.parse = parse_format, .show = show_format, .choice = format_choice};
const ValueType label_type = {.parse = parse_label, .show = show_label, .choice = label_choice};
const ValueType colouring_type = {.parse = parse_colouring, .choice = colouring_choice};
