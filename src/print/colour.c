/* The colours of ansi, svg and png. An ink is one colour of the palette, and a colouring is a
 * way to choose the ink of each piece. */
#include "print/print.h"

/* ---- The palette ---- */

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };

/* Every ink is one of the terminal's fixed colours, so all formats show the same picture.
 * tests/unit/palette_test.c holds them apart under each kind of colour blindness. */
unsigned ink_terminal(Ink ink)
{
    /* clang-format off */
    static const uint8_t colours[INK_COUNT] = {
        [INK_PIECE] = 111, 179, 79, 167, 146, 61, 193, 30, 225,
        [INK_SHAPE] = 25, 220, 117, 131,
        [INK_DEPTH] = 230, 222, 215, 209, 167, 161, 125, 89, 53,
        [INK_BLACK] = 16,
        [INK_WHITE] = 231,
        [INK_UNCOVERED] = 255,
        [INK_RULING] = 249,
        [INK_WALL] = 236,
        [INK_FAULT] = 88,
        [INK_FAULT_MARK] = 196,
        [INK_FIGURE] = 32};
    /* clang-format on */
    return colours[ink];
}

/* The terminal's colours are a cube of six levels of red, green and blue, and then 24 greys. */
uint32_t ink_rgb(Ink ink)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    const uint32_t number = ink_terminal(ink);
    if (number >= FIRST_GREY)
        return (8 + 10 * (number - FIRST_GREY)) * 0x010101;
    const uint32_t place = number - FIRST_OF_CUBE;
    return (levels[place / 36] << 16) | (levels[place / 6 % 6] << 8) | levels[place % 6];
}

Ink text_ink(Ink ground)
{
    /* Light grows about as the square of a level, and the eye sees green best. Black and white
     * stand out equally from a ground that gives a fifth of white's light. */
    const uint32_t rgb = ink_rgb(ground);
    const uint32_t red = rgb >> 16;
    const uint32_t green = (rgb >> 8) & 0xFF;
    const uint32_t blue = rgb & 0xFF;
    const uint32_t light = (21 * red * red + 72 * green * green + 7 * blue * blue) / 100;
    return light > 255 * 255 / 5 ? INK_BLACK : INK_WHITE;
}

/* ---- The colourings ---- */

STATIC_ASSERT(each_place_has_an_ink, (int)PLACE_COLOURS == PIECE_INKS);
STATIC_ASSERT(a_shade_fits_a_key, (int)DEPTH_INKS <= 1 << (8 - CELL_BITS));

static void keys_by_place(const Span *span, int levels, uint8_t *keys)
{
    (void)levels;
    place_keys(span, keys);
}

static void keys_by_cell(const Span *span, int levels, uint8_t *keys)
{
    (void)levels;
    memcpy(keys, span->cells, span->length);
}

/* The shade of the pieces at the centres of squares of side 2 << level. The first piece is the
 * strongest. A board with more levels than shades keeps the low ones, where most pieces are. */
static uint8_t shade_of_level(int level, int levels)
{
    const int strongest = DEPTH_INKS - 1;
    if (level == levels - 1)
        return (uint8_t)strongest;
    if (levels > DEPTH_INKS)
        return (uint8_t)(level < strongest ? level : strongest - 1);
    return (uint8_t)(level * strongest / (levels - 1));
}

/* A piece stands across the centre line of its square. That line is between columns x - 1 and x,
 * where x is an odd multiple of 2^level. So the column of a piece's box tells its level. */
static void keys_by_depth(const Span *span, int levels, uint8_t *keys)
{
    /* First, the shade of each line between columns, from the one left of the span on. */
    uint8_t lines[SPAN_CELLS + 1];
    const size_t length = span->length;
    memset(lines, levels > 0 ? shade_of_level(0, levels) << CELL_BITS : 0, length + 1);
    for (int level = 1; level < levels; level++) {
        const uint64_t half = (uint64_t)1 << level;
        const uint64_t first = (half - span->x) & (2 * half - 1);
        if (first > length)
            continue;
        const uint8_t shade = (uint8_t)(shade_of_level(level, levels) << CELL_BITS);
        for (uint64_t line = first; line <= length; line += 2 * half)
            lines[line] = shade;
    }
    /* A cell in the left column of its box has the line on its right. */
    const uint8_t *cells = span->cells;
    for (size_t x = 0; x < length; x++) {
        const uint8_t on_left = lines[x];
        const uint8_t on_right = lines[x + 1];
        keys[x] = cells[x] | (cells[x] & IN_RIGHT_COLUMN ? on_left : on_right);
    }
}

static Ink ink_by_place(uint8_t key)
{
    return (Ink)(INK_PIECE + smaller(key_extra(key), PIECE_INKS - 1));
}

static Ink ink_by_shape(uint8_t key)
{
    return (Ink)(INK_SHAPE + (unsigned)tf_cell_shape(key));
}

static Ink ink_by_depth(uint8_t key)
{
    return (Ink)(INK_DEPTH + smaller(key_extra(key), DEPTH_INKS - 1));
}

static Ink no_ink(uint8_t key)
{
    (void)key;
    return INK_WHITE;
}

static const Colouring piece_colouring = {"piece", false, false, keys_by_place, ink_by_place};
static const Colouring shape_colouring = {"shape", false, false, keys_by_cell, ink_by_shape};
static const Colouring depth_colouring = {"depth", true, false, keys_by_depth, ink_by_depth};
static const Colouring paper_colouring = {"none", false, true, keys_by_cell, no_ink};

const Colouring *const colouring_table[] = {&piece_colouring, &shape_colouring, &depth_colouring,
                                            &paper_colouring, NULL};

Ink key_ink(const Colouring *colouring, uint8_t key)
{
    const uint8_t cell = key_cell(key);
    if (tf_cell_is_covered(cell))
        return colouring->piece_ink(key);
    if (cell == TF_HOLE)
        return INK_BLACK;
    if (cell == FAULTY_CELL)
        return INK_FAULT;
    return colouring->is_for_paper ? INK_WHITE : INK_UNCOVERED;
}

Ink ink_of_piece(const Colouring *colouring, const TfPiece *piece, int levels)
{
    const TfCorner corner = tf_first_corner(piece->shape);
    const uint8_t cell = tf_cell(piece->shape, corner);
    const Span span = {
        .x = piece->x + tf_corner_x(corner), .y = piece->y, .length = 1, .cells = &cell};
    uint8_t key = 0;
    colouring->make_keys(&span, levels, &key);
    return colouring->piece_ink(key);
}
