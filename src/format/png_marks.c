#include "format/png_marks.h"

#include <ctype.h>

#include "print/print.h"

enum { FONT_WIDTH = 3, FONT_HEIGHT = 5 };

static void paint(CellLine at, size_t from, size_t count, Ink ink)
{
    memset(at.pixels + from, (int)ink, count);
}

void paint_walls(CellLine at, const uint8_t *cell, ptrdiff_t stride)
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

void paint_ruling(CellLine at)
{
    const size_t width = 1 + at.scale / 64;
    paint(at, 0, at.line < width ? at.scale : width, INK_RULING);
}

/* The outline of a square, from a fifth of the way in to three tenths. */
void paint_hole_mark(CellLine at)
{
    const size_t outer = (at.scale + 2) / 5;
    const size_t inner = outer + (at.scale + 5) / 10;
    if (at.line >= outer && at.line < at.scale - outer)
        paint(at, outer, at.scale - 2 * outer, INK_WHITE);
    if (at.line >= inner && at.line < at.scale - inner)
        paint(at, inner, at.scale - 2 * inner, INK_BLACK);
}

void paint_cross(CellLine at)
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

void paint_cuts(CellLine at, unsigned sides, size_t x, size_t y)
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

void paint_caption(CellLine at, const Caption *caption, size_t widest, Ink ink)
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
