/* The formats. Each turns the cells or the pieces of a picture into bytes. print/print.h says
 * what a format must provide. */
#ifndef TILEFRACT_FORMAT_H
#define TILEFRACT_FORMAT_H

#include "print/print.h"

/* ---- formats.c ---- */

/* Both end with NULL, and the first of each is the default. */
extern const Format *const board_formats[];
extern const Format *const figure_formats[];

/* The formats that other code has to name. */
extern const Format grid_format, pieces_format, cells_format, outline_format;
extern const Format figure_grid_format, figure_triangles_format;

/* The image format in the table that a file's ending asks for, or NULL. */
const Format *format_of_ending(const Format *const *table, const char *path);

/* Whether the path ends in a dot and this ending, in any letter case. */
bool has_ending(const char *path, const char *ending);

/* ---- trace.c ---- */

/* The line of the trace for one piece, without its line end. */
void write_trace_words(Printer *printer, const TfPiece *piece);

#endif
