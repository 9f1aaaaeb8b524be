/* The formats outline and unicode. A row of cells takes two lines: the walls along its top, then
 * the walls between its cells. A cell is a wall and its inside. One more wall ends a line. */
#include "format/format.h"

/* Each cell of a line becomes one symbol, whose bits say which walls it has. */
enum {
    /* On a top line: the walls that meet at the cell's top left corner. */
    ARM_RIGHT = 1,
    ARM_LEFT = 2,
    ARM_DOWN = 4,
    ARM_UP = 8,
    ALL_ARMS = ARM_RIGHT | ARM_LEFT | ARM_DOWN | ARM_UP,
    /* On a middle line. */
    MIDDLE = 16,
    SIDE_WALL = 1,
    HOLE_INSIDE = 2,
    /* On either: the wall alone, to end the line. */
    CLOSING = 32,
    MARKED = 64, /* the wall is a side of the marked square */
    NARROWEST_INSIDE = 2
};

STATIC_ASSERT(walls_fit_the_run_cache, (int)UTF8_LONGEST *(1 + CAPTION_SIZE) <= SYMBOL_TEXT_SIZE);

typedef struct {
    const char *across, *down;
    const char *marked_across, *marked_down;
    const char
        *corners[ALL_ARMS + 1]; /* by arms; no wall ends in the open, so one arm never occurs */
} Pen;

static const Pen ascii_pen = {
    "-",
    "|",
    "=",
    "!",
    {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"}};

/* U+2500 and its neighbours, in UTF-8. */
#define BOX(last_byte) "\xE2\x94" last_byte
static const Pen box_pen = {BOX("\x80"),
                            BOX("\x82"),
                            "\xE2\x95\x90",
                            "\xE2\x95\x91",
                            {" ", " ", " ", BOX("\x80"), " ", BOX("\x8C"), BOX("\x90"), BOX("\xAC"),
                             " ", BOX("\x94"), BOX("\x98"), BOX("\xB4"), BOX("\x82"), BOX("\x9C"),
                             BOX("\xA4"), BOX("\xBC")}};

typedef enum { TOP_LINE, MIDDLE_LINE, BOTTOM_LINE } WallLine;

typedef struct {
    const Pen *pen;
    size_t inside; /* the columns between two walls */
    Trimmer trimmer;
    RunCache cache;
    Captions captions;
    uint8_t symbols[SPAN_CELLS + 1];
} Outline;

static char *add_stroke(char *out, const char *stroke)
{
    while (*stroke)
        *out++ = *stroke++;
    return out;
}

/* The stroke of a wall, or a space where there is none. */
static const char *wall_stroke(bool is_wall, bool is_marked, const char *plain, const char *marked)
{
    if (is_marked)
        return marked;
    return is_wall ? plain : " ";
}

static char *format_walls(const void *context, uint8_t symbol, char *out)
{
    const Outline *outline = context;
    const Pen *pen = outline->pen;
    const bool is_marked = symbol & MARKED;
    const char *filling = NULL;
    if (symbol & MIDDLE) {
        out = add_stroke(out,
                         wall_stroke(symbol & SIDE_WALL, is_marked, pen->down, pen->marked_down));
        filling = symbol & HOLE_INSIDE ? "#" : " ";
    } else {
        out = add_stroke(out, pen->corners[symbol & ALL_ARMS]);
        filling = wall_stroke(symbol & ARM_RIGHT, is_marked, pen->across, pen->marked_across);
    }
    for (size_t column = 0; column < outline->inside && !(symbol & CLOSING); column++)
        out = add_stroke(out, filling);
    return out;
}

/* Makes one symbol more than the span has cells, for the wall that ends the line. */
static void wall_symbols(const Span *span, WallLine line, uint8_t *restrict symbols)
{
    const uint8_t *row = line == BOTTOM_LINE ? span->cells + span->stride : span->cells;
    const uint8_t *above = row - span->stride;
    const ptrdiff_t count = (ptrdiff_t)span->length + 1;
    if (line == MIDDLE_LINE) {
        for (ptrdiff_t x = 0; x < count; x++)
            symbols[x] = (uint8_t)(MIDDLE + SIDE_WALL * wall_beside(row[x - 1], row[x]) +
                                   HOLE_INSIDE * (row[x] == TF_HOLE));
        return;
    }
    uint8_t tops[SPAN_CELLS + 2]; /* the wall above each cell, from the one left of the span on */
    for (ptrdiff_t x = 0; x <= count; x++)
        tops[x] = wall_above(above[x - 1], row[x - 1]);
    for (ptrdiff_t x = 0; x < count; x++)
        symbols[x] = (uint8_t)(ARM_LEFT * tops[x] + ARM_RIGHT * tops[x + 1] +
                               ARM_DOWN * wall_beside(row[x - 1], row[x]) +
                               ARM_UP * wall_beside(above[x - 1], above[x]));
}

static void mark_square(const TfWindow *square, const Span *span, WallLine line, uint8_t *symbols)
{
    if (square->width == 0)
        return;
    const uint64_t right = square->x + square->width;
    const uint64_t bottom = square->y + square->height;
    const uint64_t y = line == BOTTOM_LINE ? span->y + 1 : span->y;
    const bool crosses_sides = line == MIDDLE_LINE && y >= square->y && y < bottom;
    const bool is_top_or_bottom = line != MIDDLE_LINE && (y == square->y || y == bottom);
    for (size_t index = 0; index <= span->length; index++) {
        const uint64_t x = span->x + index;
        if (crosses_sides && (x == square->x || x == right))
            symbols[index] |= MARKED;
        if (is_top_or_bottom && x >= square->x && x < right)
            symbols[index] |= MARKED;
    }
}

static void write_wall_symbol(Outline *outline, uint8_t symbol)
{
    char text[SYMBOL_TEXT_SIZE];
    write_trimmed(&outline->trimmer, text, (size_t)(format_walls(outline, symbol, text) - text));
}

/* `blank` is a symbol that shows nothing. Only the last symbol that shows something can end the
 * line, so the symbols before it need no trimming. */
static void write_wall_symbols(Outline *outline, const uint8_t *symbols, size_t count,
                               uint8_t blank)
{
    size_t shown = count;
    while (shown > 0 && symbols[shown - 1] == blank)
        shown--;
    if (shown > 0) {
        write_held_spaces(&outline->trimmer);
        run_cache_write(&outline->cache, outline->trimmer.writer, symbols, shown - 1);
        write_wall_symbol(outline, symbols[shown - 1]);
    }
    outline->trimmer.held_spaces += (1 + outline->inside) * (uint64_t)(count - shown);
}

static void write_captioned_walls(Outline *outline, const Span *span, const uint8_t *symbols)
{
    captions_take(&outline->captions, span);
    for (size_t index = 0; index < span->length; index++) {
        const Caption caption = caption_at(&outline->captions, span, index);
        char text[SYMBOL_TEXT_SIZE];
        char *end =
            format_walls(outline, symbols[index] | (caption.length > 0 ? CLOSING : 0), text);
        if (caption.length > 0)
            end = caption_write(&caption, outline->inside, end);
        write_trimmed(&outline->trimmer, text, (size_t)(end - text));
    }
}

static void write_wall_line(Printer *printer, Outline *outline, uint64_t y, WallLine line)
{
    const uint8_t blank = line == MIDDLE_LINE || outline->pen == &ascii_pen ? MIDDLE : 0;
    if (line == MIDDLE_LINE)
        write_row_number(printer, y, &outline->trimmer);
    else
        write_row_margin(printer, &outline->trimmer);
    for (Span span = {.y = y}; next_span_in_row(printer, &span);) {
        uint8_t *symbols = outline->symbols;
        wall_symbols(&span, line, symbols);
        mark_square(&printer->picture->marked, &span, line, symbols);
        if (line == MIDDLE_LINE && has_captions(printer))
            write_captioned_walls(outline, &span, symbols);
        else
            write_wall_symbols(outline, symbols, span.length, blank);
        if (span.ends_row)
            write_wall_symbol(outline, symbols[span.length] | CLOSING);
    }
    end_trimmed_line(&outline->trimmer);
}

static bool print_walls(Printer *printer, Outline *outline, const Pen *pen)
{
    if (!captions_open(&outline->captions, printer, WITH_RIM))
        return false;
    const size_t inside = (size_t)larger(
        NARROWEST_INSIDE, larger(outline->captions.widest, column_ruler_digits(printer)));
    if (outline->inside != inside)
        run_cache_open(&outline->cache, format_walls, outline);
    outline->inside = inside;
    outline->pen = pen;
    outline->trimmer = (Trimmer){&printer->writer, 0};

    const uint64_t last = printer->window.y + printer->window.height - 1;
    write_column_ruler(printer, 1, inside);
    for (uint64_t y = printer->window.y; y <= last && !printer->writer.failed; y++) {
        write_wall_line(printer, outline, y, TOP_LINE);
        write_wall_line(printer, outline, y, MIDDLE_LINE);
    }
    write_wall_line(printer, outline, last, BOTTOM_LINE);
    captions_close(&outline->captions);
    return true;
}

static bool print_outline(Printer *printer, void *scratch)
{
    return print_walls(printer, scratch, &ascii_pen);
}

static bool print_unicode(Printer *printer, void *scratch)
{
    return print_walls(printer, scratch, &box_pen);
}

enum {
    WALL_FEATURES = FORMAT_DRAWING | FORMAT_TEXT | FORMAT_CAPTIONS | FORMAT_STEPS | FORMAT_FRAME
};

const Format outline_format = {.name = "outline",
                               .features = WALL_FEATURES | FORMAT_CHECKED | FORMAT_EXACT,
                               .scratch_size = sizeof(Outline),
                               .print = print_outline};

const Format unicode_format = {.name = "unicode",
                               .features = WALL_FEATURES,
                               .scratch_size = sizeof(Outline),
                               .print = print_unicode};
