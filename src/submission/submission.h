/* The tool behind make submission. It writes one C file that behaves as one command line of board
 * or totem does, for a judge that takes only a short file. */
#ifndef TILEFRACT_SUBMISSION_H
#define TILEFRACT_SUBMISSION_H

#include "cli/cli.h"

/* settings.c: writes C that defines `submission_settings`. The settings must be those of board or
 * totem, with a format that can be checked. */
void write_settings_as_c(Writer *writer, const Settings *settings);

/* minify.c: writes the code that submission/main.c needs, as short as it can be. `settings` is the
 * text from the function above. It must run in the top folder of the source tree. */
bool write_minified(Writer *writer, const char *settings, Error *error);

#endif
