/* Judges, as data. A preset is some ordinary options and nothing more. */
#ifndef TILEFRACT_CLI_PRESETS_H
#define TILEFRACT_CLI_PRESETS_H

#include "cli/arguments.h"

enum { PRESET_SIZE = 512 };

typedef struct {
    const char *name;
    const Subject *subject;
    const char *options;
    const char *check_options; /* what check adds */
    const char *gen_options;   /* what the judge sends; gen and source add these */
} Preset;

/* Ends with a NULL name. */
extern const Preset presets[];

/* Sorts the options of the call's --judge, if it has one, into `preset`. Their values then point
 * into `storage`. */
bool preset_load(const Arguments *call, Arguments *preset, char storage[PRESET_SIZE], Error *error);

#endif
