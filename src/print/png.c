/* The png format: cells to rows of pixels. */
#include "io/png_file.h"
#include "io/system.h"
#include "print/palette.h"
#include "print/printer.h"
#include "print/walls.h"

/* With fewer pixels a cell than these, walls and the hole's mark would bury the colours. */
enum { WALLS_FROM_SCALE = 6, MARK_FROM_SCALE = 12 };

/* The totem's pixels are how much of them a triangle covers, from 0 to SHADES, for smooth edges. */
enum { SHADES = 8 };

typedef struct {
    PngFile file;
    uint8_t inks[UINT8_MAX + 1]; /* by colour key */
    size_t scale;
    /* A wall straddles the line between two cells: so many pixels of it are in the cell that it
     * leads into, and so many in the cell that it trails. */
    size_t wall_lead, wall_trail;
    uint8_t slope[PNG_WIDEST]; /* one row of pixels of a / */
    uint8_t pixels[PNG_WIDEST];
} Canvas;

static void paint_walls(const Canvas *canvas, const uint8_t *cell, ptrdiff_t stride, size_t line,
                        uint8_t *pixels)
{
    const size_t scale = canvas->scale;
    /* Past the board's edge there is no cell for a wall to lead into. */
    const size_t right_trail = cell[1] == OFF_BOARD ? canvas->wall_lead : canvas->wall_trail;
    const size_t bottom_trail = cell[stride] == OFF_BOARD ? canvas->wall_lead : canvas->wall_trail;
    bool left = wall_beside(cell[-1], cell[0]);
    bool right = wall_beside(cell[0], cell[1]);
    if (line < canvas->wall_lead || line >= scale - bottom_trail) {
        const uint8_t *below = line < canvas->wall_lead ? cell : cell + stride;
        if (wall_above(below[-stride], below[0]))
            memset(pixels, INK_WALL, scale);
        /* A neighbour's wall that ends at this corner is carried round it. */
        left = left || wall_above(below[-stride - 1], below[-1]);
        right = right || wall_above(below[-stride + 1], below[1]);
    }
    if (left)
        memset(pixels, INK_WALL, canvas->wall_lead);
    if (right)
        memset(pixels + scale - right_trail, INK_WALL, right_trail);
}

/* The outline of a square, from a fifth of the way in to three tenths. */
static void paint_mark(size_t scale, size_t line, uint8_t *pixels)
{
    const size_t outer = (scale + 2) / 5;
    const size_t inner = outer + (scale + 5) / 10;
    if (line >= outer && line < scale - outer)
        memset(pixels + outer, INK_MARK, scale - 2 * outer);
    if (line >= inner && line < scale - inner)
        memset(pixels + inner, INK_HOLE, scale - 2 * inner);
}

static void paint_board_span(const Canvas *canvas, const Span *span, size_t line, uint8_t *pixels)
{
    const size_t scale = canvas->scale;
    uint8_t keys[SPAN_CELLS];
    colour_keys(span, keys);
    if (scale == 1) {
        for (size_t index = 0, length = span->length; index < length; index++)
            pixels[index] = canvas->inks[keys[index]];
        return;
    }
    for (size_t index = 0; index < span->length; index++, pixels += scale) {
        memset(pixels, canvas->inks[keys[index]], scale);
        if (scale >= WALLS_FROM_SCALE)
            paint_walls(canvas, span->cells + index, span->stride, line, pixels);
        if (scale >= MARK_FROM_SCALE && span->cells[index] == TF_HOLE)
            paint_mark(scale, line, pixels);
    }
}

/* A / is filled below its diagonal. This is where that crosses the middle of a line of pixels. */
static void shade_slope(Canvas *canvas, uint64_t line, uint64_t lines)
{
    const uint64_t edge = (SHADES * canvas->scale * (2 * (lines - line) - 1) + lines) / (2 * lines);
    const size_t crossed = (size_t)(edge / SHADES);
    memset(canvas->slope, 0, crossed);
    memset(canvas->slope + crossed, SHADES, canvas->scale - crossed);
    if (crossed < canvas->scale)
        canvas->slope[crossed] = (uint8_t)(SHADES - edge % SHADES);
}

static void paint_totem_span(const Canvas *canvas, const Span *span, uint8_t *pixels)
{
    const size_t scale = canvas->scale;
    memset(pixels, 0, span->length * scale);
    for (size_t index = 0; index < span->length; index++, pixels += scale) {
        const uint8_t character = span->cells[index];
        if (character == '_')
            memset(pixels, SHADES, scale);
        else if (character != ' ')
            for (size_t x = 0; x < scale; x++)
                pixels[x] = canvas->slope[character == '/' ? x : scale - 1 - x];
    }
}

static void paint_line(Printer *printer, Canvas *canvas, uint64_t y, size_t line)
{
    const bool is_totem = printer->dialect->subject == TOTEM;
    if (is_totem)
        shade_slope(canvas, line, printer->view.cell_height);
    for (Span span = {.y = y}; next_span_in_row(printer, &span);) {
        uint8_t *pixels =
            canvas->pixels + (size_t)(span.x - printer->view.window.x) * canvas->scale;
        if (is_totem)
            paint_totem_span(canvas, &span, pixels);
        else
            paint_board_span(canvas, &span, line, pixels);
    }
}

static size_t choose_colours(Subject subject, PngColour colours[INKS])
{
    if (subject == BOARD) {
        for (Ink ink = 0; ink < INKS; ink++)
            colours[ink] = (PngColour){ink_rgb(ink), UINT8_MAX};
        return INKS;
    }
    /* The ground is clear, and white for a viewer that knows no transparency. */
    for (unsigned shade = 0; shade <= SHADES; shade++)
        colours[shade] = (PngColour){ink_rgb(shade ? INK_TOTEM : INK_MARK),
                                     (uint8_t)(UINT8_MAX * shade / SHADES)};
    return SHADES + 1;
}

bool print_png(Printer *printer)
{
    const View *view = &printer->view;
    const TfWindow *window = &view->window;
    const Subject subject = printer->dialect->subject;
    Canvas *canvas = allocate(sizeof *canvas, printer->error);
    if (!canvas)
        return false;
    canvas->scale = (size_t)view->cell_width;
    const size_t wall = (canvas->scale + 12) / 16;
    canvas->wall_trail = wall / 2;
    canvas->wall_lead = wall - canvas->wall_trail;
    for (unsigned key = 0; key <= UINT8_MAX; key++)
        canvas->inks[key] = (uint8_t)key_ink((uint8_t)key);

    PngColour colours[INKS];
    png_open(&canvas->file, &printer->writer, (uint32_t)(window->width * view->cell_width),
             (uint32_t)(window->height * view->cell_height), colours,
             choose_colours(subject, colours));
    band_open(&printer->band, &printer->scene, window, subject == BOARD ? WITH_RIM : CELLS_ONLY);
    for (uint64_t y = window->y; y < window->y + window->height; y++)
        for (size_t line = 0; line < view->cell_height && !printer->writer.failed; line++) {
            paint_line(printer, canvas, y, line);
            png_row(&canvas->file, canvas->pixels);
        }
    png_close(&canvas->file);
    release(canvas);
    return true;
}
