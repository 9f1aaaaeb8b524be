/* A command line sorted into its command, options and operands. No value is looked at yet. */
#ifndef TILEFRACT_CLI_ARGUMENTS_H
#define TILEFRACT_CLI_ARGUMENTS_H

#include "cli/options.h"
#include "io/error.h"

enum { MOST_OPERANDS = 3 }; /* one more than any command takes, to name it in the message */

typedef struct {
    Command command;
    const char *values[OPTION_COUNT]; /* the last one given: "" for a flag, NULL if none */
    const char *operands[MOST_OPERANDS];
    size_t operand_count;
} Arguments;

/* `words` ends with NULL and has no program name. On failure, what came before is filled in. */
bool arguments_parse(Arguments *arguments, const char *const *words, Error *error);

/* Fails on an option that the command does not take, or more than `most` operands. */
bool arguments_suit_command(const Arguments *arguments, size_t most, Error *error);

#endif
