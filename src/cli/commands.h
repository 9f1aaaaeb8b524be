/* The commands. Each returns STATUS_TROUBLE with the error set, for its caller to report. */
#ifndef TILEFRACT_CLI_COMMANDS_H
#define TILEFRACT_CLI_COMMANDS_H

#include "cli/console.h"
#include "cli/settings.h"
#include "io/writer.h"

/* The whole program. `words` ends with NULL and has no program name. Reports its own errors. */
Status run_tilefract(const char *const *words, Console *console);

/* board and totem. */
Status run_draw(const Settings *settings, Console *console, Error *error);

Status run_check(const Settings *settings, const Arguments *arguments, Console *console,
                 Error *error);

void write_help(Writer *writer, Command command);
void write_judges(Writer *writer);

#endif
