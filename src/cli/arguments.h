/* A command line sorted into its command, options and operands. No value is looked at yet. */
#ifndef TILEFRACT_CLI_ARGUMENTS_H
#define TILEFRACT_CLI_ARGUMENTS_H

#include "cli/command.h"
#include "cli/option.h"
#include "io/io.h"

enum { MOST_OPERANDS = FIELD_COUNT };

struct Arguments {
    const char *const *words;
    const Command *command;
    const char *values[MOST_OPTIONS]; /* by place in the table; the last one given, or NULL */
    const char *operands[MOST_OPERANDS];
    size_t operand_count;
    bool asks_for_help; /* with the command help */
};

/* `words` ends with NULL and has no program name. On failure, what came before is filled in. */
bool arguments_parse(Arguments *arguments, const char *const *words, Error *error);

/* A flag's value is "". NULL if the option was not given. */
static inline const char *value_of(const Arguments *arguments, const Option *option)
{
    return arguments->values[option - option_table];
}

static inline const char *value_named(const Arguments *arguments, const char *name)
{
    return value_of(arguments, option_named(name));
}

/* Fails if the command is not whole, or if it does not take one of the options. */
bool arguments_suit_command(const Arguments *arguments, Error *error);

/* Fails if there are more than `most` operands. `allowed` names those that there may be. */
bool operands_are_few(const Arguments *arguments, size_t most, const char *allowed, Error *error);

/* Adds a call that would work to an error that is set already: the same call with `subject` for
 * its own, unless that is NULL, and with `more` at its end. Always false. */
bool fail_with_mend(const Arguments *arguments, const Subject *subject, const char *more,
                    Error *error);

#endif
