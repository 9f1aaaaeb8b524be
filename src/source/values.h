/* The values that fit the parts to one dialect. source/parts/sample.h has a sample of each. */
#ifndef TILEFRACT_SOURCE_VALUES_H
#define TILEFRACT_SOURCE_VALUES_H

#include "check/check.h"
#include "solve/solve.h"
#include "source/template.h"

static inline bool has_rectangles(const Dialect *dialect)
{
    return has_field(&dialect->input.fields, FIELD_W);
}

/* The names that the program has for the board's sides. */
static inline const char *height_name(const Dialect *dialect)
{
    return has_rectangles(dialect) ? "height" : "side";
}

static inline const char *width_name(const Dialect *dialect)
{
    return has_rectangles(dialect) ? "width" : "side";
}

/* Writes an amount to add, such as " + 1". For 0 it writes nothing. */
static inline void write_plus(Writer *writer, long amount)
{
    if (amount != 0)
        WRITE(writer, " %c %ld", amount > 0 ? '+' : '-', amount > 0 ? amount : -amount);
}

/* The comment at the top. `call` must be safe in a comment. `protocol` is NULL for a solution,
 * and for a checker says how it is called. */
void set_about(Values *values, const Dialect *dialect, const char *call, const char *protocol);

/* Reading the input. The dialect's sizes must be given. */
void set_reading(Values *values, const Dialect *dialect);

/* Printing the answer, and checking it. */
void set_printing(Values *values, const Dialect *dialect);
void set_figure(Values *values, const Dialect *dialect);
void set_checking(Values *values, const Dialect *dialect, const CheckRules *rules);

void write_literal(Writer *writer, const char *bytes, size_t length);

/* The arguments of a printf for a text that holds the test's number. The text itself is never a
 * part of the format. */
void write_numbered_arguments(Writer *writer, const Text *text);

#endif
