/* Short names for the project's own identifiers, which make up most of its source. */
#ifndef TILEFRACT_SUBMISSION_NAMES_H
#define TILEFRACT_SUBMISSION_NAMES_H

#include "submission/units.h"

enum { MOST_NAMES = 26 * 62 };

typedef struct {
    const Token *token; /* one place where it stands */
    size_t owner;       /* 0, or 1 more than the file that has its own meaning for the name */
    size_t uses;
    bool is_kept, is_alias; /* an alias is one of C's own words, and needs a macro */
    char short_name[3];
} Name;

/* Starts as all zeros. */
typedef struct {
    size_t count;
    Name list[MOST_NAMES];
} Names;

/* Gives the shortest names to those that the needed units use most. */
bool choose_names(Names *names, const Units *units, Error *error);

/* The token's new name, or NULL if it stays as it is. */
const char *short_name_of(const Names *names, const Units *units, const Token *token);

#endif
