/* Lines without trailing spaces, however wide: spaces are held back until something follows. */
#ifndef TILEFRACT_PRINT_TRIM_H
#define TILEFRACT_PRINT_TRIM_H

#include "print/printer.h"

void write_held_spaces(Printer *printer);

/* Writes a part of a line, and holds back the spaces at its end. */
void write_trimmed(Printer *printer, const char *text, size_t length);

void end_trimmed_line(Printer *printer);

#endif
