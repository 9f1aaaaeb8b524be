#include "print/palette.h"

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
