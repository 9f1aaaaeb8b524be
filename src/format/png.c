/* The png format, for boards and figures. The picture is painted one line of pixels at a time,
 * and each line goes straight to the file. */
#include "format/format.h"

#include <ctype.h>

/* ---- What every png has ---- */

typedef struct {
    PngFile file;
    size_t across, down; /* pixels in a cell */
    uint8_t pixels[PNG_WIDEST];
} Canvas;

/* Paints the canvas's pixels for one line within the row of cells `y`. */
typedef void (*LinePainter)(Printer *printer, uint64_t y, size_t line);

/* Where the first pixel of a cell in this column goes. */
static inline uint8_t *canvas_at(Canvas *canvas, const Printer *printer, uint64_t x)
{
    return canvas->pixels + (size_t)(x - printer->window.x) * canvas->across;
}

/* The limit on any png. */
static bool png_fits(const Printer *printer)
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

/* Writes the whole file. The pass over the window must have been started. */
static void canvas_print(Canvas *canvas, Printer *printer, const PngColour *colours,
                         size_t colour_count, LinePainter paint_line)
{
    const TfWindow *window = &printer->window;
    canvas->across = (size_t)pixels_across(printer);
    canvas->down = (size_t)pixels_down(printer);
    png_open(&canvas->file, &printer->writer, (uint32_t)(window->width * canvas->across),
             (uint32_t)(window->height * canvas->down), colours, colour_count);
    for (uint64_t y = window->y; y < window->y + window->height; y++)
        for (size_t line = 0; line < canvas->down && !printer->writer.failed; line++) {
            paint_line(printer, y, line);
            png_row(&canvas->file, canvas->pixels);
        }
    png_close(&canvas->file);
}

/* ---- What is drawn inside one cell ---- */

/* What a png draws inside one cell of a board. Each function paints one line of the cell's pixels,
 * and `scale` is the cell's side. */

/* The sides of a cell that lie on a cut. These can be added together. */
enum { CUT_LEFT = 1, CUT_RIGHT = 2, CUT_TOP = 4, CUT_BOTTOM = 8 };

typedef struct {
    uint8_t *pixels;
    size_t scale, line;
} CellLine;

enum { FONT_WIDTH = 3, FONT_HEIGHT = 5 };

static void paint(CellLine at, size_t from, size_t count, Ink ink)
{
    memset(at.pixels + from, (int)ink, count);
}

/* `cell` points into a band that has a rim. */
static void paint_walls(CellLine at, const uint8_t *cell, ptrdiff_t stride)
{
    /* A wall lies across the line between two cells: `lead` pixels of it in the cell after the
     * line, and the rest in the cell before. At the board's edge there is no cell after. */
    const size_t wall = (size_t)larger(1, (at.scale + 12) / 16);
    const size_t lead = wall - wall / 2;
    const size_t on_right = cell[1] == OFF_BOARD ? lead : wall / 2;
    const size_t at_bottom = cell[stride] == OFF_BOARD ? lead : wall / 2;

    bool left = wall_beside(cell[-1], cell[0]);
    bool right = wall_beside(cell[0], cell[1]);
    if (at.line < lead || at.line >= at.scale - at_bottom) {
        const uint8_t *below = at.line < lead ? cell : cell + stride;
        if (wall_above(below[-stride], below[0]))
            paint(at, 0, at.scale, INK_WALL);
        /* A neighbour's wall that ends at this corner is carried round it. */
        left = left || wall_above(below[-stride - 1], below[-1]);
        right = right || wall_above(below[-stride + 1], below[1]);
    }
    if (left)
        paint(at, 0, lead, INK_WALL);
    if (right)
        paint(at, at.scale - on_right, on_right, INK_WALL);
}

/* The thin lines between uncovered cells. */
static void paint_ruling(CellLine at)
{
    const size_t width = 1 + at.scale / 64;
    paint(at, 0, at.line < width ? at.scale : width, INK_RULING);
}

/* The outline of a square, from a fifth of the way in to three tenths. */
static void paint_hole_mark(CellLine at)
{
    const size_t outer = (at.scale + 2) / 5;
    const size_t inner = outer + (at.scale + 5) / 10;
    if (at.line >= outer && at.line < at.scale - outer)
        paint(at, outer, at.scale - 2 * outer, INK_WHITE);
    if (at.line >= inner && at.line < at.scale - inner)
        paint(at, inner, at.scale - 2 * inner, INK_BLACK);
}

static void paint_cross(CellLine at)
{
    const size_t reach = at.scale / 20;
    const size_t from = at.line > reach ? at.line - reach : 0;
    const size_t count = at_most(at.line + reach + 1, at.scale) - from;
    paint(at, from, count, INK_FAULT_MARK);
    paint(at, at.scale - from - count, count, INK_FAULT_MARK);
}

/* Whether a dashed line has ink this many pixels along. */
static bool is_on_dash(size_t scale, size_t distance)
{
    const size_t period = (size_t)larger(12, scale / 2);
    return (distance + period / 4) % period < period / 2;
}

/* `x` and `y` are the cell's place in the window, which sets where the dashes fall. */
static void paint_cuts(CellLine at, unsigned sides, size_t x, size_t y)
{
    const size_t half_width = (size_t)larger(1, at.scale / 20);
    const bool is_on_level_cut = ((sides & CUT_TOP) && at.line < half_width) ||
                                 ((sides & CUT_BOTTOM) && at.line >= at.scale - half_width);
    for (size_t pixel = 0; is_on_level_cut && pixel < at.scale; pixel++)
        if (is_on_dash(at.scale, x * at.scale + pixel))
            paint(at, pixel, 1, INK_BLACK);
    if (!is_on_dash(at.scale, y * at.scale + at.line))
        return;
    if (sides & CUT_LEFT)
        paint(at, 0, half_width, INK_BLACK);
    if (sides & CUT_RIGHT)
        paint(at, at.scale - half_width, half_width, INK_BLACK);
}

/* A letter of 3 by 5 dots. In octal, each digit is one row, and the top row comes first. */
static unsigned letter_dots(char letter)
{
    static const char known[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-.[] ";
    static const uint16_t dots[sizeof known - 1] = {
        075557, 026227, 071747, 071717, 055711, 074717, 074757, 071122, 075757, 075717, 025755,
        065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447,
        057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775,
        055255, 055222, 071247, 000700, 000002, 032223, 062226, 000000};
    const unsigned question_mark = 061202;
    const char *found = memchr(known, toupper((unsigned char)letter), sizeof known - 1);
    return found ? dots[found - known] : question_mark;
}

/* Paints nothing if captions of `widest` columns would not fit. */
static void paint_caption(CellLine at, const Caption *caption, size_t widest, Ink ink)
{
    /* A letter and the gap after it are four dots wide. */
    const size_t dot = at.scale * 7 / 8 / ((FONT_WIDTH + 1) * (size_t)larger(widest, 3));
    const size_t top = (at.scale - FONT_HEIGHT * dot) / 2;
    const size_t letters = at_most(caption->length, widest);
    if (letters == 0 || at.line < top || at.line >= top + FONT_HEIGHT * dot)
        return;
    const size_t row = (at.line - top) / dot;
    size_t left = (at.scale - ((FONT_WIDTH + 1) * letters - 1) * dot) / 2;
    for (size_t index = 0; index < letters; index++, left += (FONT_WIDTH + 1) * dot) {
        const unsigned dots =
            letter_dots(caption->text[index]) >> (FONT_WIDTH * (FONT_HEIGHT - 1 - row));
        for (size_t column = 0; column < FONT_WIDTH; column++)
            if ((dots >> (FONT_WIDTH - 1 - column)) & 1)
                paint(at, left + column * dot, dot, ink);
    }
}

/* ---- A board ---- */

/* With fewer pixels a cell than this, a mark would hide the colours. */
enum { MARK_FROM_SCALE = 12 };

STATIC_ASSERT(every_ink_has_a_colour, (int)INK_COUNT <= PNG_COLOURS);

typedef struct {
    Canvas canvas;
    Captions captions;
    uint8_t inks[UINT8_MAX + 1]; /* by key */
    TfWindow row;                /* the row of cells that is being painted */
    uint8_t cuts[PNG_WIDEST];    /* for each of its cells, the sides that lie on a cut */
} Png;

static void mark_cut_side(Png *png, uint64_t x, uint8_t side)
{
    if (tf_window_holds(&png->row, x, png->row.y))
        png->cuts[x - png->row.x] |= side;
}

static void mark_cut(const Cut *cut, void *context)
{
    Png *png = context;
    mark_cut_side(png, cut->x, CUT_LEFT);
    mark_cut_side(png, cut->x - 1, CUT_RIGHT);
    const TfWindow beside_line = {cut->x - cut->half, cut->y - 1, 2 * cut->half, 2};
    const TfWindow part = tf_window_overlap(&beside_line, &png->row);
    for (uint64_t x = part.x; part.height > 0 && x < part.x + part.width; x++)
        mark_cut_side(png, x, part.y == cut->y ? CUT_TOP : CUT_BOTTOM);
}

static void find_cuts(const Printer *printer, Png *png, uint64_t y)
{
    png->row = (TfWindow){printer->window.x, y, printer->window.width, 1};
    memset(png->cuts, 0, (size_t)png->row.width);
    visit_cuts(printer->picture, &png->row, smallest_cut_half(printer), mark_cut, png);
}

static void paint_board_cell(const Printer *printer, const Span *span, size_t index, Ink ground,
                             CellLine at)
{
    const Png *png = printer->scratch;
    const uint8_t cell = span->cells[index];
    const bool needs_walls = printer->look->colouring->is_for_paper;
    memset(at.pixels, (int)ground, at.scale);
    if (cell == TF_UNCOVERED && at.scale >= LINES_FROM_SCALE)
        paint_ruling(at);
    if (cell == FAULTY_CELL && at.scale >= LINES_FROM_SCALE)
        paint_cross(at);
    if (at.scale >= WALLS_FROM_SCALE || needs_walls)
        paint_walls(at, span->cells + index, span->stride);
    if (at.scale < MARK_FROM_SCALE)
        return;
    if (cell == TF_HOLE)
        paint_hole_mark(at);
    if (has_captions(printer)) {
        const Caption caption = caption_at(&png->captions, span, index);
        paint_caption(at, &caption, png->captions.widest, text_ink(ground));
    }
}

static void paint_span(const Printer *printer, Png *png, const Span *span, size_t line)
{
    CellLine at = {canvas_at(&png->canvas, printer, span->x), png->canvas.across, line};
    uint8_t keys[SPAN_CELLS];
    printer->look->colouring->make_keys(span, printer->picture->levels, keys);
    if (at.scale == 1) {
        uint8_t *pixels = at.pixels;
        for (size_t index = 0, length = span->length; index < length; index++)
            pixels[index] = png->inks[keys[index]];
        return;
    }
    for (size_t index = 0; index < span->length; index++, at.pixels += at.scale)
        paint_board_cell(printer, span, index, (Ink)png->inks[keys[index]], at);
}

static void paint_row_cuts(const Printer *printer, Png *png, uint64_t y, size_t line)
{
    if (line == 0)
        find_cuts(printer, png, y);
    for (size_t x = 0; x < printer->window.width; x++) {
        const CellLine at = {png->canvas.pixels + x * png->canvas.across, png->canvas.across, line};
        if (png->cuts[x] != 0)
            paint_cuts(at, png->cuts[x], x, (size_t)(y - printer->window.y));
    }
}

/* A black ring with white borders, which shows on any ground. */
static void paint_ring(const Printer *printer, Png *png, uint64_t y, size_t line)
{
    const TfBoard *board = printer->picture->board;
    const TfWindow *window = &printer->window;
    const long scale = (long)png->canvas.across;
    const long centre = (long)(board->hole_x - window->x) * scale + scale / 2;
    const long rows_down = (long)(y - window->y) - (long)(board->hole_y - window->y);
    const long down = rows_down * scale + (long)line - scale / 2;
    if (down < -RING_OUTSIDE || down > RING_OUTSIDE)
        return;
    const long black_inside = RING_INSIDE + RING_BORDER;
    const long black_outside = RING_OUTSIDE - RING_BORDER;
    for (long across = -RING_OUTSIDE; across <= RING_OUTSIDE; across++) {
        const long x = centre + across;
        const long squared = across * across + down * down;
        const bool is_black =
            squared >= black_inside * black_inside && squared < black_outside * black_outside;
        if (x >= 0 && x < (long)window->width * scale &&
            squared >= (long)RING_INSIDE * RING_INSIDE &&
            squared < (long)RING_OUTSIDE * RING_OUTSIDE)
            png->canvas.pixels[x] = is_black ? INK_BLACK : INK_WHITE;
    }
}

/* A frame just inside the marked square. */
static void paint_marked_square(const Printer *printer, Png *png, uint64_t y, size_t line)
{
    const TfWindow part = tf_window_overlap(&printer->picture->marked, &printer->window);
    if (part.width == 0 || y - part.y >= part.height)
        return;
    const size_t scale = png->canvas.across;
    const size_t thickness = (size_t)larger(1, scale / 10);
    const size_t length = (size_t)part.width * scale;
    const size_t down = (size_t)(y - part.y) * scale + line;
    uint8_t *pixels = canvas_at(&png->canvas, printer, part.x);
    memset(pixels, INK_FAULT_MARK,
           down < thickness || down + thickness >= part.height * scale ? length : thickness);
    memset(pixels + length - thickness, INK_FAULT_MARK, thickness);
}

static void paint_board_line(Printer *printer, uint64_t y, size_t line)
{
    Png *png = printer->scratch;
    for (Span span = {.y = y}; next_span_in_row(printer, &span);)
        paint_span(printer, png, &span, line);
    if (printer->look->frame.is_given)
        paint_row_cuts(printer, png, y, line);
    paint_marked_square(printer, png, y, line);
    if (hole_has_ring(printer))
        paint_ring(printer, png, y, line);
}

static bool print_png(Printer *printer, void *scratch)
{
    Png *png = scratch;
    PngColour colours[INK_COUNT];
    for (Ink ink = INK_PIECE; ink < INK_COUNT; ink++)
        colours[ink] = (PngColour){ink_rgb(ink), UINT8_MAX};
    for (unsigned key = 0; key <= UINT8_MAX; key++)
        png->inks[key] = (uint8_t)key_ink(printer->look->colouring, (uint8_t)key);
    if (!captions_open(&png->captions, printer, WITH_RIM))
        return false;
    canvas_print(&png->canvas, printer, colours, INK_COUNT, paint_board_line);
    captions_close(&png->captions);
    return true;
}

const Format png_format = {.name = "png",
                           .features = FORMAT_DRAWING | FORMAT_IMAGE | FORMAT_BINARY |
                                       FORMAT_COLOURS | FORMAT_FRAME,
                           .scratch_size = sizeof(Png),
                           .fits = png_fits,
                           .print = print_png};

/* ---- A figure: real triangles for the totem, and squares for any other ---- */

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
