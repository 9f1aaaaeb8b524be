/* What all png pictures share: one line of pixels at a time, sent to the file. */
#ifndef TILEFRACT_FORMAT_CANVAS_H
#define TILEFRACT_FORMAT_CANVAS_H

#include "io/io.h"
#include "print/print.h"

typedef struct {
    PngFile file;
    size_t across, down; /* pixels in a cell */
    uint8_t pixels[PNG_WIDEST];
} Canvas;

/* The limit on any png. */
bool png_fits(const Printer *printer);

/* Paints the canvas's pixels for one line within the row of cells `y`. */
typedef void (*LinePainter)(Printer *printer, uint64_t y, size_t line);

/* Writes the whole file. The pass over the window must have been started. */
void canvas_print(Canvas *canvas, Printer *printer, const PngColour *colours, size_t colour_count,
                  LinePainter paint);

/* Where the first pixel of a cell in this column goes. */
static inline uint8_t *canvas_at(Canvas *canvas, const Printer *printer, uint64_t x)
{
    return canvas->pixels + (size_t)(x - printer->window.x) * canvas->across;
}

#endif
