/* A board as png. */
#include "format/canvas.h"
#include "format/png_marks.h"
#include "print/print.h"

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

static void paint_board_line(Printer *printer, uint64_t y, size_t line)
{
    Png *png = printer->scratch;
    for (Span span = {.y = y}; next_span_in_row(printer, &span);)
        paint_span(printer, png, &span, line);
    if (printer->look->frame.is_given)
        paint_row_cuts(printer, png, y, line);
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
