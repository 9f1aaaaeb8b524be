/* What the files of this folder share: the names in capitals that the parts use, and their
 * values. */
#ifndef TILEFRACT_SOURCE_TEMPLATE_H
#define TILEFRACT_SOURCE_TEMPLATE_H

#include "source/source.h"

/* ---- template.c ---- */

enum { MOST_VALUES = 96 };

/* Starts as all zeros. */
typedef struct {
    size_t count;
    struct {
        const char *name;
        size_t start; /* in the text; it ends where the next one starts */
    } list[MOST_VALUES];
    Writer text; /* all values together are far shorter than its buffer, so it needs no sink */
} Values;

/* Starts a value, which is whatever is written to the result until the next one starts. A
 * statement whose value is empty is left out. */
Writer *start_value(Values *values, const char *name);

void set_number(Values *values, const char *name, uint64_t number);

/* Sets a name that an #if may test. One that is never set is false. */
void set_condition(Values *values, const char *name, bool is_true);

void write_template(const Values *values, const char *part, Writer *writer);

/* The names that the program has for the board's sides. */
static inline const char *height_name(const Judge *judge)
{
    return has_rectangles(judge) ? "height" : "side";
}

static inline const char *width_name(const Judge *judge)
{
    return has_rectangles(judge) ? "width" : "side";
}

/* Writes an amount to add, such as " + 1". For 0 it writes nothing. */
static inline void write_plus(Writer *writer, long amount)
{
    if (amount != 0)
        WRITE(writer, " %c %ld", amount > 0 ? '+' : '-', amount > 0 ? amount : -amount);
}

/* The comment at the top. `call` must be safe in a comment. `protocol` is NULL for a solution,
 * and for a checker says how it is called. */
void set_about(Values *values, const Judge *judge, const char *command, const char *protocol);

/* Reading the input. The judge's sizes must be given. */
void set_reading(Values *values, const Judge *judge);

/* Printing the answer, and checking it. */
void set_printing(Values *values, const Judge *judge);
void set_checking(Values *values, const Judge *judge);

void write_literal(Writer *writer, const char *bytes, size_t length);

/* The arguments of a printf for a text that holds the test's number. The text itself is never a
 * part of the format. */
void write_numbered_arguments(Writer *writer, const Text *text);

#endif
