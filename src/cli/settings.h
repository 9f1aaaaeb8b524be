/* What a call asks for, once typed options, the output's ending, a preset and the defaults have
 * been weighed, in that order. */
#ifndef TILEFRACT_CLI_SETTINGS_H
#define TILEFRACT_CLI_SETTINGS_H

#include "cli/arguments.h"
#include "problem/problem.h"

typedef struct {
    Command command;
    Dialect dialect;
    bool has_size;       /* the case is in the options, and not on standard input */
    Statement statement; /* that case */
    const char *output;  /* NULL for standard output */
    bool shows_progress;
} Settings;

/* For board, totem and the two checks. Points into the words behind `arguments`. */
bool settings_make(Settings *settings, const Arguments *arguments, Error *error);

/* False, with a usage error that says why, if the option cannot apply to the settings so far. */
bool option_applies(OptionId id, const Settings *settings, Error *error);

#endif
