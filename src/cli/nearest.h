/* "Did you mean": the known name that is nearest to a typed one. */
#ifndef TILEFRACT_CLI_NEAREST_H
#define TILEFRACT_CLI_NEAREST_H

#include "io/io.h"

/* Set `typed`, and leave the rest zero. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while no name is near */
    size_t distance;
} Nearest;

void consider(Nearest *nearest, const char *name);

/* Adds the question to an error that is set already, if a name was near. Always false. */
bool fail_near(const Nearest *nearest, Error *error);

#endif
