#include "format/svg_file.h"

#include <inttypes.h>

#include "print/print.h"

enum { SVG_BITS = 22, SMALLEST_RULER_FONT = 13, MOST_RULER_NUMBERS = 4096 };

SvgColour svg_colour(Ink ink)
{
    SvgColour colour;
    (void)snprintf(colour.text, sizeof colour.text, "#%06" PRIx32, ink_rgb(ink) & 0xFFFFFF);
    return colour;
}

bool svg_fits(const Printer *printer)
{
    return window_fits(printer, 1, "svg, unlike png,", SVG_BITS);
}

/* ---- Rulers, which are measured in pixels ---- */

static uint64_t ruler_font(const Printer *printer)
{
    const uint64_t longer_side = larger(printer->window.width, printer->window.height);
    const uint64_t scale = pixels_across(printer);
    return larger(SMALLEST_RULER_FONT, smaller(scale * 2 / 5, scale * longer_side / 24));
}

/* The room that a number takes, with a gap after it. A digit is about 2/3 of the font's size. */
static uint64_t number_width(const Printer *printer, size_t digits)
{
    return ruler_font(printer) * (2 * digits + 1) / 3;
}

/* Where numbers would run together, only every second, fourth, eighth... one is written. */
static uint64_t ruler_step(const Printer *printer, uint64_t count, uint64_t room)
{
    uint64_t step = 1;
    while (step * pixels_across(printer) < room || count / step > MOST_RULER_NUMBERS)
        step *= 2;
    return step;
}

static void write_rulers(Printer *printer, uint64_t left, uint64_t top)
{
    const TfWindow *window = &printer->window;
    const Coordinates coordinates = printer->style->coordinates;
    const uint64_t scale = pixels_across(printer);
    const uint64_t font = ruler_font(printer);
    const uint64_t column_room = number_width(printer, column_ruler_digits(printer));
    const uint64_t across = ruler_step(printer, window->width, column_room);
    const uint64_t down = ruler_step(printer, window->height, font * 5 / 4);
    Writer *writer = &printer->writer;
    WRITE(writer,
          "<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n"
          "<g font-family=\"sans-serif\" font-size=\"%" PRIu64 "\" text-anchor=\"middle\">\n",
          font);
    for (uint64_t x = 0; x < window->width; x += across)
        WRITE(writer, "<text x=\"%" PRIu64 "\" y=\"%" PRIu64 "\">%" PRIu64 "</text>\n",
              left + x * scale + scale / 2, top - font / 2, user_x(coordinates, window->x + x));
    for (uint64_t count = 0; count < window->height; count += down) {
        const uint64_t y = coordinates.origin == ORIGIN_TOP ? count : window->height - 1 - count;
        WRITE(writer,
              "<text x=\"%" PRIu64 "\" y=\"%" PRIu64 "\" text-anchor=\"end\">%" PRIu64 "</text>\n",
              left - font / 2, top + y * scale + scale / 2 + font / 3,
              user_y(coordinates, printer->picture->height, window->y + y));
    }
    writer_string(writer, "</g>\n");
}

/* Ends a start tag with its size in pixels, and the same size in its own units. */
static void write_size(Printer *printer, uint64_t width, uint64_t height, uint64_t unit)
{
    WRITE(&printer->writer,
          " width=\"%" PRIu64 "\" height=\"%" PRIu64 "\" viewBox=\"0 0 %" PRIu64 " %" PRIu64
          "\">\n",
          width, height, width / unit, height / unit);
}

void svg_open(Printer *printer, const char *title)
{
    Writer *writer = &printer->writer;
    const uint64_t width = printer->window.width * pixels_across(printer);
    const uint64_t height = printer->window.height * pixels_down(printer);
    /* The totem's cells are not square, so its unit is a pixel. */
    const uint64_t unit = printer->picture->is_totem ? 1 : pixels_across(printer);
    writer_string(writer, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    if (!printer->look->has_rulers) {
        write_size(printer, width, height, unit);
        WRITE(writer, "<title>%s</title>\n", title);
        return;
    }

    /* The rulers stand in a margin, around an inner svg for the drawing. */
    const uint64_t font = ruler_font(printer);
    const uint64_t overhang = number_width(printer, column_ruler_digits(printer)) / 2;
    const uint64_t row_room = number_width(printer, row_ruler_digits(printer));
    const uint64_t left = larger(overhang, row_room) + font / 2;
    const uint64_t top = font * 3 / 2;
    write_size(printer, left + width + overhang, top + height + font / 2, 1);
    WRITE(writer, "<title>%s</title>\n", title);
    write_rulers(printer, left, top);
    WRITE(writer, "<svg x=\"%" PRIu64 "\" y=\"%" PRIu64 "\"", left, top);
    write_size(printer, width, height, unit);
}

void svg_close(Printer *printer)
{
    writer_string(&printer->writer, printer->look->has_rulers ? "</svg>\n</svg>\n" : "</svg>\n");
}

long svg_offset(uint64_t position, uint64_t edge)
{
    return position >= edge ? (long)(position - edge) : -(long)(edge - position);
}

static char *spell_offset(uint64_t position, uint64_t edge, char *out)
{
    const long offset = svg_offset(position, edge);
    *out = offset < 0 ? '-' : ' ';
    return numeral_write(out + 1, (uint64_t)(offset < 0 ? -offset : offset), 0);
}

void svg_path_add(SvgPath *path, uint64_t x, uint64_t y, const char *outline)
{
    Printer *printer = path->printer;
    if (path->shapes++ == 0)
        WRITE(&printer->writer, "<path%s d=\"", path->attributes);
    char *out = writer_cursor(&printer->writer);
    *out++ = 'M';
    out = spell_offset(y, printer->window.y, spell_offset(x, printer->window.x, out));
    writer_commit(&printer->writer, field_write(out, outline, strlen(outline), 0));
    if (path->shapes == SHAPES_A_PATH)
        svg_path_end(path);
}

void svg_path_end(SvgPath *path)
{
    if (path->shapes > 0)
        writer_string(&path->printer->writer, "\"/>\n");
    path->shapes = 0;
}
