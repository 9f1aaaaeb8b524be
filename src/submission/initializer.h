/* The settings of a call, written as C. A submission starts with them settled, so it needs no
 * code for options. */
#ifndef TILEFRACT_SUBMISSION_INITIALIZER_H
#define TILEFRACT_SUBMISSION_INITIALIZER_H

#include "cli/cli.h"
#include "io/io.h"

/* Writes the definition of `submission_settings`. The settings must be those of board or totem,
 * with a format that can be checked. */
void write_initializer(Writer *writer, const Settings *settings);

#endif
