/* --rulers in text: column numbers above a drawing, and row numbers to its left. Without that
 * option, these write nothing and need no room. */
#ifndef TILEFRACT_PRINT_RULERS_H
#define TILEFRACT_PRINT_RULERS_H

#include "print/printer.h"
#include "print/trim.h"

/* The digits in the window's largest column number, and in its largest row number. */
size_t column_ruler_digits(const Printer *printer);
size_t row_ruler_digits(const Printer *printer);

/* Writes the line of column numbers. A cell is `wall` columns of wall, and `width` more. */
void write_column_ruler(Printer *printer, size_t wall, size_t width);

/* Both start a line of the drawing: one with its row's number, and one with as many spaces. */
void write_row_number(const Printer *printer, uint64_t y, Trimmer *trimmer);
void write_row_margin(const Printer *printer, Trimmer *trimmer);

#endif
