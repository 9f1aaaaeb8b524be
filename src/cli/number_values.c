/* Values that are made of numbers. */
#include <inttypes.h>

#include "cli/values.h"
#include "io/io.h"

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
    Value *sides = member;
    uint64_t numbers[2] = {0};
    const size_t count = parse_numbers(text, (const char *const[]){"x", NULL}, numbers);
    (void)settings;
    if (count == 0)
        return FAIL(error, "%s '%s' is not a size: write WxH, such as 6x9, or one number",
                    option->name, QUOTE(text));
    for (size_t side = 0; side < 2; side++) {
        sides[side].number = numbers[side < count ? side : 0];
        value_describe(&sides[side], option->name, text, strlen(text));
    }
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
    *(TfWindow *)member = (TfWindow){numbers[2], numbers[3], numbers[0], numbers[1]};
    return true;
}

/* The sizes that exist at all, and what they measure. */
static Sizes possible_sizes(const Settings *settings, const char **name)
{
    const InputStyle *input = &settings->dialect.input;
    if (!settings->dialect.subject->is_board) {
        const TfFigure figure = input_figure(input);
        *name = "n";
        return (Sizes){true, 1, tf_figure_largest_size(&figure)};
    }
    const bool has_sides =
        has_field(&input->fields, FIELD_W) || settings->statement.values[FIELD_W].is_given;
    *name = has_sides ? "a side" : "k";
    return has_sides ? (Sizes){true, 1, (uint64_t)1 << TF_MAX_K} : (Sizes){true, 0, TF_MAX_K};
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
    const Sizes sizes = {true, ends[0], ends[count - 1]};
    if (sizes.least > sizes.most)
        return FAIL(error, "%s %s is empty: write the smaller size first", option->name,
                    QUOTE(text));
    if (sizes.least < possible.least || sizes.most > possible.most)
        return FAIL(error, "%s %s is past the limit: %s runs from %" PRIu64 " to %" PRIu64,
                    option->name, QUOTE(text), name, possible.least, possible.most);
    *(Sizes *)member = sizes;
    return true;
}

const ValueType number_type = {.parse = parse_number};
const ValueType optional_type = {.parse = parse_optional};
const ValueType first_type = {.parse = parse_first};
const ValueType width_type = {.parse = parse_width};
const ValueType field_type = {.parse = parse_field_option};
const ValueType size_type = {.parse = parse_size};
const ValueType window_type = {.parse = parse_window};
const ValueType sizes_type = {.parse = parse_sizes};
