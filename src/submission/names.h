/* Short names for the project's own identifiers, which make up most of its source. */
#ifndef TILEFRACT_SUBMISSION_NAMES_H
#define TILEFRACT_SUBMISSION_NAMES_H

#include <stddef.h>

enum { NAME_SIZE = 64, MOST_NAMES = 26 * 62 };

/* Starts as all zeros. */
typedef struct {
    size_t count;
    char originals[MOST_NAMES][NAME_SIZE];
} Names;

/* C's commonest words are shortened too, so each needs a macro that brings it back. Ends with NULL.
 */
extern const char *const aliased_names[];

/* Rewrites the name in place, the same way each time. A name stays as it is if it is C's own, or
 * if the short ones have run out. */
void shorten_name(Names *names, char name[NAME_SIZE]);

#endif
