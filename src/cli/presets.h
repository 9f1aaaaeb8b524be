/* Judges, as data. A preset is a string of ordinary options and nothing more. */
#ifndef TILEFRACT_CLI_PRESETS_H
#define TILEFRACT_CLI_PRESETS_H

#include "cli/arguments.h"
#include "problem/dialect.h"

enum { PRESET_SIZE = 256 };

typedef struct {
    const char *name;
    Subject subject;
    const char *options;
    const char *check_options; /* what check adds */
} Preset;

/* Ends with a NULL name. */
extern const Preset presets[];

/* Sorts a preset's options into `arguments`, whose values then point into `storage`. */
bool preset_load(const char *name, Subject subject, Arguments *arguments, char storage[PRESET_SIZE],
                 Error *error);

#endif
