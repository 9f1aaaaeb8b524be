/* --help, made from the tables of commands and options. */
#ifndef TILEFRACT_CLI_HELP_H
#define TILEFRACT_CLI_HELP_H

#include "cli/command.h"

void write_help(Writer *writer, const Command *command);

#endif
