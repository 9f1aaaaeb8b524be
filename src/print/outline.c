/* The formats outline and unicode. A row of cells takes two lines: the walls along its top, then
 * the walls between its cells. In both, each cell is three characters, and one more closes it. */
#include "print/trim.h"
#include "print/walls.h"

enum {
    /* A key on a top line is the walls that meet at the cell's top left vertex. */
    ARM_RIGHT = 1,
    ARM_LEFT = 2,
    ARM_DOWN = 4,
    ARM_UP = 8,
    /* A key on a middle line. */
    MIDDLE = 16,
    SIDE_WALL = 1,
    HOLE_INSIDE = 2,
    /* On either: the closing character alone. */
    CLOSING = 32,
    CELL_COLUMNS = 3
};

typedef struct {
    const char *across, *down;
    const char *vertices[16]; /* by arms; no wall ends in the open, so one arm never occurs */
} Pen;

static const Pen ascii_pen = {
    "-", "|", {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"}};

/* U+2500 and its neighbours, in UTF-8. */
#define BOX(last_byte) "\xE2\x94" last_byte
static const Pen box_pen = {BOX("\x80"),
                            BOX("\x82"),
                            {" ", " ", " ", BOX("\x80"), " ", BOX("\x8C"), BOX("\x90"), BOX("\xAC"),
                             " ", BOX("\x94"), BOX("\x98"), BOX("\xB4"), BOX("\x82"), BOX("\x9C"),
                             BOX("\xA4"), BOX("\xBC")}};

typedef enum { TOP_LINE, MIDDLE_LINE, BOTTOM_LINE } Line;

static char *append_stroke(char *out, const char *stroke)
{
    while (*stroke)
        *out++ = *stroke++;
    return out;
}

static char *spell_walls(const void *context, uint8_t key, char *out)
{
    const Pen *pen = context;
    const char *filling = NULL;
    if (key & MIDDLE) {
        out = append_stroke(out, key & SIDE_WALL ? pen->down : " ");
        filling = key & HOLE_INSIDE ? "#" : " ";
    } else {
        out = append_stroke(out, pen->vertices[key % MIDDLE]);
        filling = key & ARM_RIGHT ? pen->across : " ";
    }
    return key & CLOSING ? out : append_stroke(append_stroke(out, filling), filling);
}

/* Makes one key more than the span has cells, for the closing character. */
static void wall_keys(const Span *span, Line line, uint8_t keys[SPAN_CELLS + 1])
{
    const uint8_t *row = line == BOTTOM_LINE ? span->cells + span->stride : span->cells;
    const uint8_t *above = row - span->stride;
    const ptrdiff_t count = (ptrdiff_t)span->length + 1;
    if (line == MIDDLE_LINE)
        for (ptrdiff_t x = 0; x < count; x++)
            keys[x] = (uint8_t)(MIDDLE + SIDE_WALL * wall_beside(row[x - 1], row[x]) +
                                HOLE_INSIDE * (row[x] == TF_HOLE));
    else
        for (ptrdiff_t x = 0; x < count; x++)
            keys[x] = (uint8_t)(ARM_RIGHT * wall_above(above[x], row[x]) +
                                ARM_LEFT * wall_above(above[x - 1], row[x - 1]) +
                                ARM_DOWN * wall_beside(row[x - 1], row[x]) +
                                ARM_UP * wall_beside(above[x - 1], above[x]));
}

static void write_key_trimmed(Printer *printer, const Pen *pen, uint8_t key)
{
    char text[GLYPH_SIZE];
    write_trimmed(printer, text, (size_t)(spell_walls(pen, key, text) - text));
}

static void write_walls(Printer *printer, const Pen *pen, uint64_t y, Line line)
{
    const uint8_t blank = line == MIDDLE_LINE || pen == &ascii_pen ? MIDDLE : 0;
    for (Span span = {.y = y}; next_span_in_row(printer, &span);) {
        uint8_t keys[SPAN_CELLS + 1];
        wall_keys(&span, line, keys);
        /* Only the last key that shows anything, and those after it, can end the line. */
        size_t shown = span.length;
        while (shown > 0 && keys[shown - 1] == blank)
            shown--;
        if (shown > 0) {
            write_held_spaces(printer);
            phrasebook_write(&printer->book, &printer->writer, keys, shown - 1);
            write_key_trimmed(printer, pen, keys[shown - 1]);
        }
        printer->held_spaces += CELL_COLUMNS * (uint64_t)(span.length - shown);
        if (span.ends_row)
            write_key_trimmed(printer, pen, keys[span.length] | CLOSING);
    }
    end_trimmed_line(printer);
}

bool print_outline(Printer *printer)
{
    const Pen *pen = printer->dialect->format == OUTLINE ? &ascii_pen : &box_pen;
    const TfWindow *window = &printer->view.window;
    const uint64_t last = window->y + window->height - 1;
    band_open(&printer->band, &printer->scene, window, WITH_RIM);
    phrasebook_open(&printer->book, spell_walls, pen);
    for (uint64_t y = window->y; y <= last && !printer->writer.failed; y++) {
        write_walls(printer, pen, y, TOP_LINE);
        write_walls(printer, pen, y, MIDDLE_LINE);
    }
    write_walls(printer, pen, last, BOTTOM_LINE);
    return true;
}
