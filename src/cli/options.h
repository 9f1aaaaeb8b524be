/* The table of options, which drives the parser and --help. */
#ifndef TILEFRACT_CLI_OPTIONS_H
#define TILEFRACT_CLI_OPTIONS_H

#include <stdint.h>

/* Options are settled in this order, so each comes after those that decide whether it applies. */
typedef enum {
    OPTION_K,
    OPTION_SIZE,
    OPTION_X,
    OPTION_Y,
    OPTION_N,
    OPTION_FIELDS,
    OPTION_CASES,
    OPTION_BASE,
    OPTION_ORIGIN,
    OPTION_JUDGE,
    OPTION_TRIANGLES,
    OPTION_FORMAT,
    OPTION_LABEL,
    OPTION_CODES,
    OPTION_HOLE_MARK,
    OPTION_WIDTH,
    OPTION_SEP,
    OPTION_EOL,
    OPTION_AXES,
    OPTION_PAD,
    OPTION_WINDOW,
    OPTION_STEPS,
    OPTION_SCALE,
    OPTION_BEFORE,
    OPTION_AFTER,
    OPTION_NONE,
    OPTION_ACCEPT,
    OPTION_MAX_NUMBER,
    OPTION_OUTPUT,
    OPTION_PROGRESS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

typedef enum {
    NO_COMMAND,
    COMMAND_BOARD,
    COMMAND_TOTEM,
    COMMAND_CHECK_BOARD,
    COMMAND_CHECK_TOTEM,
    COMMAND_CHECK, /* with no subject yet: good for --help alone */
    COMMAND_JUDGES,
    COMMANDS
} Command;

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* its name in help, or its choices as a|b|c; NULL for a flag */
    char letter;       /* the short form, or 0 */
    uint8_t commands;  /* a bit for each Command that takes it */
    uint8_t formats;   /* a bit for each Format that it applies to */
} Option;

extern const Option option_table[OPTION_COUNT];
extern const char *const command_names[COMMANDS];

/* The formats that a command takes, a bit for each. */
unsigned command_formats(Command command);

#endif
