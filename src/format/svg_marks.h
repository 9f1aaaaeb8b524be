/* What an svg draws under and over the pieces of a board. */
#ifndef TILEFRACT_FORMAT_SVG_MARKS_H
#define TILEFRACT_FORMAT_SVG_MARKS_H

#include "format/svg_file.h"
#include "print/print.h"

/* The board with no piece on it, ruled into its cells. */
void svg_write_bare_board(Printer *printer);

/* The dashed lines of the cuts that have been made. */
void svg_write_cuts(Printer *printer);

void svg_write_hole(Printer *printer);
void svg_write_faults(Printer *printer);

/* Opens a group for captions, which the caller closes. Each gets the ink that suits its ground. */
void svg_open_captions(Printer *printer, size_t widest);
void svg_write_caption(Printer *printer, const Caption *caption, uint64_t x, uint64_t y,
                       Ink ground);

#endif
