#include "problem/statement.h"

#include <inttypes.h>

#include "io/io.h"

const char *const field_names[FIELD_COUNT] = {
    [FIELD_K] = "k", [FIELD_SIDE] = "side", [FIELD_W] = "w", [FIELD_H] = "h",
    [FIELD_X] = "x", [FIELD_Y] = "y",       [FIELD_N] = "n", [FIELD_ROWS] = "rows"};

bool parse_decimal(const char *digits, size_t length, uint64_t *number)
{
    *number = 0;
    for (size_t index = 0; index < length; index++) {
        if (!is_digit(digits[index]))
            return false;
        const unsigned digit = (unsigned)(digits[index] - '0');
        const bool overflows = *number > (OUT_OF_RANGE - digit) / 10;
        *number = overflows ? OUT_OF_RANGE : *number * 10 + digit;
    }
    return length > 0;
}

void value_describe(Value *value, const char *name, const char *text, size_t length)
{
    const size_t kept = at_most(length, VALUE_TEXT_SIZE - sizeof "...");
    value->is_given = true;
    value->name = name;
    memcpy(value->text, text, kept);
    value->text[kept] = '\0';
    if (kept < length)
        memcpy(value->text + kept, "...", sizeof "...");
}

bool fail_at(Place place, Error *error)
{
    if (place.line == 0)
        return false;
    const Error cause = *error;
    FAIL(error, "%s%sline %" PRIu64 ": %s", place.file ? QUOTE(place.file) : "",
         place.file ? ": " : "", place.line, cause.text);
    error->is_usage = cause.is_usage;
    return false;
}
