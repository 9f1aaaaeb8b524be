/* The tables of formats, for --format and for the ending of an output file. */
#include "format/format.h"

#include <ctype.h>

extern const Format unicode_format, ansi_format, svg_format, png_format, trace_format;
extern const Format figure_svg_format, figure_png_format;

const Format *const board_formats[] = {
    &grid_format, &pieces_format, &cells_format, &outline_format, &unicode_format,
    &ansi_format, &svg_format,    &png_format,   &trace_format,   NULL};

const Format *const figure_formats[] = {&figure_grid_format, &figure_svg_format, &figure_png_format,
                                        NULL};

bool has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    if (!dot || strlen(dot + 1) != strlen(ending))
        return false;
    for (size_t index = 0; ending[index]; index++)
        if (tolower((unsigned char)dot[1 + index]) != ending[index])
            return false;
    return true;
}

const Format *format_of_ending(const Format *const *table, const char *path)
{
    while (*table && !(format_has(*table, FORMAT_IMAGE) && has_ending(path, (*table)->name)))
        table++;
    return *table;
}
