/* The commands board and totem: answer each case as it arrives. */
#ifndef TILEFRACT_CLI_DRAW_H
#define TILEFRACT_CLI_DRAW_H

#include "cli/console.h"
#include "cli/settings.h"
#include "print/print.h"

/* Returns STATUS_TROUBLE with the error set, for its caller to report. */
Status run_draw(const Settings *settings, Console *console, Error *error);

/* The same, to an output that may be open already. It is left for the caller to close. */
Status draw_cases(const Settings *settings, Output *output);

/* Prints the picture that the printer has taken, with the text around it. */
bool print_case(Printer *printer, uint64_t case_number);

#endif
