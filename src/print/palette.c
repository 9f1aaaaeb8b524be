#include "print/palette.h"

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };

/* Every ink is one of the terminal's fixed colours, so all formats show the same picture. The
 * pieces' colours stand out from black and from white, and stay apart under each kind of colour
 * blindness: tests/unit/palette_test.c holds them to that. */
unsigned ink_terminal(Ink ink)
{
    static const uint8_t colours[INKS] = {
        111, 179, 79, 167, 146, 61, 193, 30, 225, /* the pieces */
        16,                                       /* the hole: black */
        255,                                      /* uncovered: the palest grey, like paper */
        236,                                      /* walls: charcoal */
        231,                                      /* the hole's mark: white */
        32                                        /* the totem: blue */
    };
    return colours[ink];
}

uint32_t ink_rgb(Ink ink)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    const uint32_t number = ink_terminal(ink);
    if (number >= FIRST_GREY)
        return (8 + 10 * (number - FIRST_GREY)) * 0x010101;
    const uint32_t place = number - FIRST_OF_CUBE;
    return levels[place / 36] << 16 | levels[place / 6 % 6] << 8 | levels[place % 6];
}

Ink key_ink(uint8_t key)
{
    const uint8_t cell = key & CELL_MASK;
    if (tf_cell_is_covered(cell))
        return (Ink)key_colour(key);
    return cell == TF_HOLE ? INK_HOLE : INK_UNCOVERED;
}
