#include "format/svg_marks.h"

#include <inttypes.h>

#include "print/print.h"

enum { CAPTION_UNITS = 100 };

/* A length in cells, for lines that must be some pixels wide however small the cells are. */
static double in_cells(const Printer *printer, double pixels)
{
    return pixels / (double)pixels_across(printer);
}

static double at_least(double value, double least)
{
    return value > least ? value : least;
}

void svg_write_bare_board(Printer *printer)
{
    const TfWindow *window = &printer->window;
    const unsigned long width = (unsigned long)window->width;
    const unsigned long height = (unsigned long)window->height;
    WRITE(&printer->writer, "<rect width=\"%lu\" height=\"%lu\" stroke=\"none\" fill=\"%s\"/>\n",
          width, height, svg_colour(key_ink(printer->look->colouring, TF_UNCOVERED)).text);
    if (pixels_across(printer) < LINES_FROM_SCALE)
        return;

    char attributes[64];
    char line[32];
    SvgPath path = {printer, attributes, 0};
    (void)snprintf(attributes, sizeof attributes, " stroke=\"%s\" stroke-width=\"%.3f\"",
                   svg_colour(INK_RULING).text, at_least(in_cells(printer, .7), .03));
    (void)snprintf(line, sizeof line, "v%lu", height);
    for (uint64_t x = 1; x < width; x++)
        svg_path_add(&path, window->x + x, window->y, line);
    (void)snprintf(line, sizeof line, "h%lu", width);
    for (uint64_t y = 1; y < height; y++)
        svg_path_add(&path, window->x, window->y + y, line);
    svg_path_end(&path);

    /* The board's own edge, as far as it is near the window. */
    const Picture *picture = printer->picture;
    const long left = window->x > 0 ? -1 : 0;
    const long top = window->y > 0 ? -1 : 0;
    WRITE(&printer->writer, "<path fill=\"none\" d=\"M%ld %ldH%luV%luH%ldz\"/>\n", left, top,
          width + (window->x + width < picture->width),
          height + (window->y + height < picture->height), left);
}

/* Adds the part of the cut's two lines that is in the window. */
static void add_cut(const Cut *cut, void *context)
{
    SvgPath *path = context;
    const TfWindow *window = &path->printer->window;
    const TfWindow square = {cut->x - cut->half, cut->y - cut->half, 2 * cut->half, 2 * cut->half};
    const TfWindow part = tf_window_overlap(&square, window);
    char line[32];
    if (cut->x >= part.x && cut->x <= part.x + part.width) {
        (void)snprintf(line, sizeof line, "v%" PRIu64, part.height);
        svg_path_add(path, cut->x, part.y, line);
    }
    if (cut->y >= part.y && cut->y <= part.y + part.height) {
        (void)snprintf(line, sizeof line, "h%" PRIu64, part.width);
        svg_path_add(path, part.x, cut->y, line);
    }
}

void svg_write_cuts(Printer *printer)
{
    const double width = at_least(in_cells(printer, 2), .1);
    const double dash = at_least(in_cells(printer, 6), .25);
    char attributes[160];
    SvgPath path = {printer, attributes, 0};
    (void)snprintf(attributes, sizeof attributes,
                   " stroke=\"%s\" stroke-width=\"%.3f\" stroke-dasharray=\"%.3f\" "
                   "stroke-dashoffset=\"%.3f\"",
                   svg_colour(INK_BLACK).text, width, dash, dash / 2);
    visit_cuts(printer->picture, &printer->window, smallest_cut_half(printer), add_cut, &path);
    svg_path_end(&path);
}

static void write_ring(Printer *printer, long x, long y, Ink ink, int pixels)
{
    WRITE(&printer->writer,
          "<circle cx=\"%ld.5\" cy=\"%ld.5\" r=\"%.3f\" fill=\"none\" stroke=\"%s\" "
          "stroke-width=\"%.3f\" shape-rendering=\"auto\"/>\n",
          x, y, in_cells(printer, (RING_INSIDE + RING_OUTSIDE) / 2.0), svg_colour(ink).text,
          in_cells(printer, pixels));
}

/* A black cell with a white square in it. */
void svg_write_hole(Printer *printer)
{
    const TfBoard *board = printer->picture->board;
    const TfWindow *window = &printer->window;
    if (!board->has_hole || !tf_window_holds(window, board->hole_x, board->hole_y))
        return;
    const long x = svg_offset(board->hole_x, window->x);
    const long y = svg_offset(board->hole_y, window->y);
    WRITE(&printer->writer, "<rect x=\"%ld\" y=\"%ld\" width=\"1\" height=\"1\" fill=\"%s\"/>\n", x,
          y, svg_colour(INK_BLACK).text);
    if (hole_has_ring(printer)) {
        write_ring(printer, x, y, INK_WHITE, RING_OUTSIDE - RING_INSIDE);
        write_ring(printer, x, y, INK_BLACK, RING_OUTSIDE - RING_INSIDE - 2 * RING_BORDER);
    } else if (pixels_across(printer) >= LINES_FROM_SCALE) {
        WRITE(&printer->writer,
              "<rect x=\"%ld.25\" y=\"%ld.25\" width=\".5\" height=\".5\" fill=\"none\" "
              "stroke=\"%s\" stroke-width=\".1\"/>\n",
              x, y, svg_colour(INK_WHITE).text);
    }
}

/* Each faulty cell is a dark square that is crossed out. */
void svg_write_faults(Printer *printer)
{
    char attributes[96];
    SvgPath path = {printer, attributes, 0};
    (void)snprintf(attributes, sizeof attributes, " fill=\"%s\" stroke=\"%s\" stroke-width=\".08\"",
                   svg_colour(INK_FAULT).text, svg_colour(INK_FAULT_MARK).text);
    start_spans(printer, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t index = 0; index < span.length; index++)
            if (span.cells[index] == FAULTY_CELL)
                svg_path_add(&path, span.x + index, span.y, "h1v1h-1zl1 1m0-1l-1 1");
    svg_path_end(&path);
}

/* Some viewers draw very small type badly, so captions have a finer unit than the cell. */
void svg_open_captions(Printer *printer, size_t widest)
{
    WRITE(
        &printer->writer,
        "<g transform=\"scale(%.2f)\" stroke=\"none\" font-family=\"sans-serif\" font-size=\"%u\" "
        "text-anchor=\"middle\">\n",
        1.0 / CAPTION_UNITS, (unsigned)smaller(52, 130 / larger(1, widest)));
}

void svg_write_caption(Printer *printer, const Caption *caption, uint64_t x, uint64_t y, Ink ground)
{
    Writer *writer = &printer->writer;
    WRITE(writer, "<text x=\"%ld\" y=\"%ld\" dy=\".35em\"%s>",
          CAPTION_UNITS * svg_offset(x, printer->window.x) + CAPTION_UNITS / 2,
          CAPTION_UNITS * svg_offset(y, printer->window.y) + CAPTION_UNITS / 2,
          text_ink(ground) == INK_WHITE ? " fill=\"#ffffff\"" : "");
    for (const char *byte = caption->text; byte < caption->text + caption->length; byte++) {
        if (*byte == '<')
            writer_string(writer, "&lt;");
        else if (*byte == '>')
            writer_string(writer, "&gt;");
        else if (*byte == '&')
            writer_string(writer, "&amp;");
        else
            writer_put(writer, byte, 1);
    }
    writer_string(writer, "</text>\n");
}
