/* Puts a program together from the parts in source/parts/, much as a C preprocessor would. It
 * follows their #include lines, settles each #if, and puts a value in place of each known name.
 * A value is never searched for names, so the user's text stays as it is. */
#ifndef TILEFRACT_SOURCE_TEMPLATE_H
#define TILEFRACT_SOURCE_TEMPLATE_H

#include "io/io.h"

enum { MOST_VALUES = 96 };

/* The lines of all parts, made by the Makefile. A line "@NAME" starts a part. Ends with NULL. */
extern const char *const part_lines[];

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

#endif
