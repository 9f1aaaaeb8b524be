#include "format/canvas.h"

#include <inttypes.h>

#include "print/print.h"

bool png_fits(const Printer *printer)
{
    const TfWindow *window = &printer->window;
    const uint64_t scale = pixels_across(printer);
    if (window->width <= PNG_WIDEST / scale && window->height <= PNG_WIDEST / pixels_down(printer))
        return true;
    return FAIL(printer->error,
                "%" PRIu64 " by %" PRIu64 " cells at --scale %" PRIu64 " are too large: png "
                "holds at most 2^%d (%d) pixels a side; take %sa part with --window WxH+X+Y",
                window->width, window->height, scale, PNG_SIDE_BITS, PNG_WIDEST,
                scale > 1 ? "a smaller --scale, or " : "");
}

void canvas_print(Canvas *canvas, Printer *printer, const PngColour *colours, size_t colour_count,
                  LinePainter paint)
{
    const TfWindow *window = &printer->window;
    canvas->across = (size_t)pixels_across(printer);
    canvas->down = (size_t)pixels_down(printer);
    png_open(&canvas->file, &printer->writer, (uint32_t)(window->width * canvas->across),
             (uint32_t)(window->height * canvas->down), colours, colour_count);
    for (uint64_t y = window->y; y < window->y + window->height; y++)
        for (size_t line = 0; line < canvas->down && !printer->writer.failed; line++) {
            paint(printer, y, line);
            png_row(&canvas->file, canvas->pixels);
        }
    png_close(&canvas->file);
}
