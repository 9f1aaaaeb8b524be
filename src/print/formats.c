/* Which function prints which format. */
#include "print/printer.h"

FramePrinter frame_printer(const Dialect *dialect)
{
    static const FramePrinter printers[FORMATS] = {
        [GRID] = print_grid,
        [PIECES] = print_list,
        [CELLS] = print_list,
        [OUTLINE] = print_outline,
#ifndef TILEFRACT_SUBMISSION
        [UNICODE_BOX] = print_outline,
        [ANSI] = print_ansi,
        [SVG] = print_svg,
        [PNG] = print_png,
#endif
    };
    if (dialect->subject == TOTEM && dialect->format == GRID)
        return dialect->counts_triangles ? print_triangles : print_totem;
    return printers[dialect->format];
}
