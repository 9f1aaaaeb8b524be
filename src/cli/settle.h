/* From the words of a call to its settings. A typed option beats the output file's ending, which
 * beats a preset, which beats the default. */
#ifndef TILEFRACT_CLI_SETTLE_H
#define TILEFRACT_CLI_SETTLE_H

#include "cli/arguments.h"

/* The arguments must suit their command. The settings point into their words. */
bool settle(Settings *settings, const Arguments *arguments, Error *error);

#endif
