/* A figure as svg: real triangles for the totem, and a square for each character of any other. */
#include <inttypes.h>

#include "format/svg_file.h"
#include "print/print.h"

/* Each small triangle is drawn from the / of its tip. So the search for tips reaches a little
 * past the window, to find the triangles that lean into it. */
static TfWindow tips_window(const Printer *printer)
{
    const TfWindow *window = &printer->window;
    const TfWindow whole = whole_picture(printer->picture);
    const uint64_t left = smaller(window->x, 2);
    const uint64_t up = window->y % 2;
    const TfWindow wider = {window->x - left, window->y - up, window->width + left + 1,
                            window->height + up};
    return tf_window_overlap(&wider, &whole);
}

static void write_triangles(Printer *printer, SvgPath *path)
{
    const TfWindow tips = tips_window(printer);
    band_open(&printer->band, printer->picture, &tips, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t index = 0; span.y % 2 == 0 && index < span.length; index++)
            if (span.cells[index] == '/')
                svg_path_add(path, span.x + index + 1, span.y, "l2 2h-4z");
}

/* Squares that stand side by side are drawn as one bar. */
static void write_squares(Printer *printer, SvgPath *path)
{
    start_spans(printer, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t start = 0; start < span.length; start++) {
            unsigned length = 0;
            while (start + length < span.length && span.cells[start + length] != ' ')
                length++;
            char bar[32];
            if (length > 0 && snprintf(bar, sizeof bar, "h%uv1h-%uz", length, length) > 0)
                svg_path_add(path, span.x + start, span.y, bar);
            start += length;
        }
}

static bool print_figure_svg(Printer *printer, void *scratch)
{
    Writer *writer = &printer->writer;
    SvgPath path = {printer, "", 0};
    (void)scratch;
    if (printer->picture->is_totem) {
        svg_open(printer, "The Sierpinski totem");
        WRITE(writer, "<g fill=\"%s\" transform=\"scale(%" PRIu64 " %" PRIu64 ")\">\n",
              svg_colour(INK_FIGURE).text, pixels_across(printer), pixels_down(printer));
        write_triangles(printer, &path);
    } else {
        svg_open(printer, "A figure made of copies of itself");
        WRITE(writer, "<g fill=\"%s\" shape-rendering=\"crispEdges\">\n",
              svg_colour(INK_FIGURE).text);
        write_squares(printer, &path);
    }
    svg_path_end(&path);
    writer_string(writer, "</g>\n");
    svg_close(printer);
    return true;
}

const Format figure_svg_format = {.name = "svg",
                                  .features = FORMAT_IMAGE | FORMAT_FRAME,
                                  .fits = svg_fits,
                                  .print = print_figure_svg};
