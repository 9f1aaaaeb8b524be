/* A figure as png: real triangles for the totem, and a square for each character of any other. */
#include "format/canvas.h"
#include "print/print.h"

/* A pixel is how much of it the figure covers, from 0 to SHADES, for smooth edges. */
enum { SHADES = 8 };

typedef struct {
    Canvas canvas;
    uint8_t slope[PNG_WIDEST]; /* one line of pixels of a / */
} FigurePng;

/* A / is filled below its diagonal. */
static void shade_slope(FigurePng *png, uint64_t line)
{
    /* Where the diagonal crosses the middle of this line, in parts of a pixel, rounded. */
    const size_t across = png->canvas.across;
    const uint64_t half_lines = 2 * (uint64_t)png->canvas.down;
    const uint64_t half_lines_below = half_lines - 2 * line - 1;
    const uint64_t edge = (SHADES * across * half_lines_below + half_lines / 2) / half_lines;

    const size_t crossed = (size_t)(edge / SHADES);
    memset(png->slope, 0, crossed);
    memset(png->slope + crossed, SHADES, across - crossed);
    if (crossed < across)
        png->slope[crossed] = (uint8_t)(SHADES - edge % SHADES);
}

static void paint_figure_line(Printer *printer, uint64_t y, size_t line)
{
    FigurePng *png = printer->scratch;
    const bool is_totem = printer->picture->is_totem;
    const size_t across = png->canvas.across;
    shade_slope(png, line);
    for (Span span = {.y = y}; next_span_in_row(printer, &span);) {
        uint8_t *pixels = canvas_at(&png->canvas, printer, span.x);
        memset(pixels, 0, span.length * across);
        for (size_t index = 0; index < span.length; index++, pixels += across) {
            const uint8_t character = span.cells[index];
            if (character == ' ')
                continue;
            if (!is_totem || character == '_')
                memset(pixels, SHADES, across);
            else
                for (size_t x = 0; x < across; x++)
                    pixels[x] = png->slope[character == '/' ? x : across - 1 - x];
        }
    }
}

static bool print_figure_png(Printer *printer, void *scratch)
{
    /* The ground is clear, and white for a viewer that knows no transparency. */
    FigurePng *png = scratch;
    PngColour colours[SHADES + 1];
    for (unsigned shade = 0; shade <= SHADES; shade++)
        colours[shade] = (PngColour){ink_rgb(shade > 0 ? INK_FIGURE : INK_WHITE),
                                     (uint8_t)(UINT8_MAX * shade / SHADES)};
    start_spans(printer, CELLS_ONLY);
    canvas_print(&png->canvas, printer, colours, COUNT_OF(colours), paint_figure_line);
    return true;
}

const Format figure_png_format = {.name = "png",
                                  .features = FORMAT_IMAGE | FORMAT_BINARY | FORMAT_FRAME,
                                  .scratch_size = sizeof(FigurePng),
                                  .fits = png_fits,
                                  .print = print_figure_png};
