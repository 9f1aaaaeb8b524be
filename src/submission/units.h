/* The source, cut into units: its functions, variables, types and macros. Only the units that
 * main needs go into a submission. */
#ifndef TILEFRACT_SUBMISSION_UNITS_H
#define TILEFRACT_SUBMISSION_UNITS_H

#include "submission/tokens.h"

enum { MOST_UNITS = 1 << 13, MOST_DEFINITIONS = 1 << 14 };

typedef struct {
    const Token *start, *end;
    bool is_private; /* its names belong to one .c file, and another file may use them too */
    bool is_prototype;
    bool is_needed;
} Unit;

typedef struct {
    const Token *name;
    Unit *unit;
} Definition;

/* Starts as all zeros. */
typedef struct {
    size_t count, definition_count;
    Unit list[MOST_UNITS];
    Definition definitions[MOST_DEFINITIONS];
} Units;

/* Cuts the tokens into units, and marks those that main needs. */
bool find_needed_units(Units *units, const Tokens *tokens, Error *error);

/* A definition of this name that can be seen from its file, or NULL. */
const Definition *definition_of(const Units *units, const Token *name);

#endif
