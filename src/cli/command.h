/* What the program knows about a command. The commands themselves are in command_table.c. */
#ifndef TILEFRACT_CLI_COMMAND_H
#define TILEFRACT_CLI_COMMAND_H

#include "cli/console.h"
#include "cli/settings.h"

typedef struct Arguments Arguments;

/* Returns STATUS_TROUBLE with the error set, for its caller to report. */
typedef Status Runner(const Settings *settings, const Arguments *arguments, Console *console,
                      Error *error);

typedef struct {
    const char *summary; /* for the list of commands */
    const char *usage, *examples;
} HelpPage;

typedef struct {
    const char *name; /* all its words */
    const HelpPage *page;
    Runner *run; /* NULL for a group, whose name needs one more word */
    const Subject *subject;
    Job job;
    bool is_help;
} Command;

/* Ends with a NULL name. The first is the group of all commands, whose name is empty. */
extern const Command command_table[];

/* If the command's name is the group's and one more word, that word. Otherwise NULL. */
const char *word_after(const Command *group, const Command *command);

Runner run_check, run_inspect, run_gen, run_source, run_judges;

/* The whole program. `words` ends with NULL and has no program name. It reports its own errors. */
Status run_tilefract(const char *const *words, Console *console);

#endif
