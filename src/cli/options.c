#include "cli/options.h"

#include "problem/dialect.h"

enum {
    DRAW_BOARD = 1 << COMMAND_BOARD,
    DRAW_TOTEM = 1 << COMMAND_TOTEM,
    BOARDS = DRAW_BOARD | 1 << COMMAND_CHECK_BOARD,
    TOTEMS = DRAW_TOTEM | 1 << COMMAND_CHECK_TOTEM,
    DRAWING = DRAW_BOARD | DRAW_TOTEM,
    CHECKING = 1 << COMMAND_CHECK_BOARD | 1 << COMMAND_CHECK_TOTEM,
    WORKING = DRAWING | CHECKING,
    ALWAYS = (1 << COMMANDS) - 1
};

enum {
    GRIDS = 1 << GRID,
    LISTS = 1 << PIECES | 1 << CELLS,
    PICTURES = 1 << SVG | 1 << PNG,
    ANY_FORMAT = (1 << FORMATS) - 1,
    TEXTS = ANY_FORMAT - PICTURES
};

/* Choices stand in the order of the enum that they select from. */
const Option option_table[OPTION_COUNT] = {
    [OPTION_K] = {"-k", "K", 'k', BOARDS, ANY_FORMAT},
    [OPTION_SIZE] = {"--size", "WxH", 's', BOARDS, ANY_FORMAT},
    [OPTION_X] = {"-x", "X", 'x', BOARDS, ANY_FORMAT},
    [OPTION_Y] = {"-y", "Y", 'y', BOARDS, ANY_FORMAT},
    [OPTION_N] = {"-n", "N", 'n', TOTEMS, ANY_FORMAT},
    [OPTION_FIELDS] = {"--fields", "LIST", 0, BOARDS, ANY_FORMAT},
    [OPTION_CASES] = {"--cases", "eof|count|zero", 0, WORKING, ANY_FORMAT},
    [OPTION_BASE] = {"--base", "0|1", 0, BOARDS, ANY_FORMAT},
    [OPTION_ORIGIN] = {"--origin", "top|bottom", 0, BOARDS, ANY_FORMAT},
    [OPTION_JUDGE] = {"--judge", "NAME", 'j', WORKING, ANY_FORMAT},
    [OPTION_TRIANGLES] = {"--triangles", NULL, 0, DRAW_TOTEM, GRIDS},
    [OPTION_FORMAT] = {"--format", "grid|pieces|cells|outline|unicode|ansi|svg|png", 'f', WORKING,
                       ANY_FORMAT},
    [OPTION_LABEL] = {"--label", "shape|order|scan|letter|capital", 'l', BOARDS, GRIDS},
    [OPTION_CODES] = {"--codes", "ABCD", 0, BOARDS, GRIDS | 1 << PIECES},
    [OPTION_HOLE_MARK] = {"--hole-mark", "TEXT", 0, BOARDS, GRIDS},
    [OPTION_WIDTH] = {"--width", "N", 0, BOARDS, GRIDS},
    [OPTION_SEP] = {"--sep", "TEXT", 0, BOARDS, GRIDS | LISTS},
    [OPTION_EOL] = {"--eol", "TEXT", 0, BOARDS, GRIDS | LISTS},
    [OPTION_AXES] = {"--axes", "xy|yx", 0, BOARDS, LISTS},
    [OPTION_PAD] = {"--pad", NULL, 0, TOTEMS, GRIDS},
    [OPTION_WINDOW] = {"--window", "WxH+X+Y", 0, DRAWING, ANY_FORMAT},
    [OPTION_STEPS] = {"--steps", "split|piece|level", 0, DRAWING, (TEXTS - LISTS) | 1 << SVG},
    [OPTION_SCALE] = {"--scale", "N", 0, DRAWING, PICTURES},
    [OPTION_BEFORE] = {"--before", "TEXT", 0, WORKING, TEXTS},
    [OPTION_AFTER] = {"--after", "TEXT", 0, WORKING, TEXTS},
    [OPTION_NONE] = {"--none", "TEXT", 0, BOARDS, TEXTS},
    [OPTION_ACCEPT] = {"--accept", "any|exact", 0, CHECKING, ANY_FORMAT},
    [OPTION_MAX_NUMBER] = {"--max-number", "N", 0, 1 << COMMAND_CHECK_BOARD, GRIDS},
    [OPTION_OUTPUT] = {"--output", "FILE", 'o', DRAWING, ANY_FORMAT},
    [OPTION_PROGRESS] = {"--progress", NULL, 0, WORKING, ANY_FORMAT},
    [OPTION_HELP] = {"--help", NULL, 'h', ALWAYS, ANY_FORMAT},
    [OPTION_VERSION] = {"--version", NULL, 'V', ALWAYS, ANY_FORMAT}};

const char *const command_names[COMMANDS] = {
    "", "board", "totem", "check board", "check totem", "check", "judges"};

unsigned command_formats(Command command)
{
    if (command == COMMAND_BOARD)
        return ANY_FORMAT;
    if (command == COMMAND_TOTEM)
        return GRIDS | PICTURES;
    return command == COMMAND_CHECK_TOTEM ? GRIDS : GRIDS | LISTS | 1 << OUTLINE;
}
