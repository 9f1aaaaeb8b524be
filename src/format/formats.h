/* The formats, each in a file of its own. */
#ifndef TILEFRACT_FORMAT_FORMATS_H
#define TILEFRACT_FORMAT_FORMATS_H

#include "print/print.h"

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

#endif
