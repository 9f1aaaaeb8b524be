/* The online judges. A preset is a name for some ordinary options, and no other code asks which
 * judge it serves. */
#include "cli/cli.h"

/* clang-format off */
const Preset presets[] = {
    {"luogu-p1228", &board_subject, "--fields 'k y x' --base 1 --format pieces --axes yx --codes 1234",
     "--read tokens", "--fields 'k / y x' --sizes 1..10", "Carpet Filling"},
    {"luogu-p1911", &board_subject, "--fields 'k y x' --base 1 --label scan",
     "--accept exact", "--sizes 1..10", "Battle of Country L: Placing the Troops"},
    {"huiming-1493", &board_subject, "--fields 'k y x' --base 1 --codes 1234",
     "", "--sizes 1..10", "Defective Chessboard"},
    {"timus-1401", &board_subject, "--fields 'k y x' --base 1 --label order",
     "", "--fields 'k / y x' --sizes 1..9", "Gamers"},
    {"boj-14601", &board_subject, "--base 1 --origin bottom --label order --hole-mark -1",
     "--max-number 19000", "--fields 'k / x y' --sizes 1..7", "Tiling the Shower Floor (Large)"},
    {"hackerrank-puzzle-and-pc", &board_subject, "--fields 'k y x' --base 1 --format cells --axes yx",
     "", "--fields 'k / y x' --sizes 1..9", "Puzzle and PC"},
    {"codingame-l-triominoes", &board_subject, "--format outline",
     "", "--fields 'k / x y' --sizes 1..3", "L-triominoes"},
    {"wang-textbook", &board_subject, "--fields 'k y x' --label order --width 4 --sep ''",
     "--accept exact", "--fields 'k / y x' --sizes 1..6", "Chessboard Covering"},
    {"cses-2423", &board_subject,
     "--fields 'h w' --cases count --label capital --before 'YES\\n' --none 'NO\\n'",
     "", "--sizes 1..100", "Filling Trominos"},
    {"luogu-p1498", &figure_subject, "",
     "", "--sizes 1..10", "Southern Totem"},
    {"poj-1941", &figure_subject, "--cases zero --after '\\n'",
     "--read strict", "--sizes 1..10", "The Sierpinski Fractal"},
    {"poj-2083", &figure_subject, "--rule cross --motif X --cases negative --after '-\\n'",
     "", "--sizes 1..7", "Fractal"},
    {"luogu-p5461", &figure_subject, "--rule '.#/##' --motif 1 --gap 0 --sep ' ' --fields level",
     "", "--sizes 2..11", "Pardoning the Prisoners"},
    {"atcoder-abc357-c", &figure_subject, "--rule carpet --motif '#' --gap . --fields level",
     "", "--sizes 1..7", "Sierpinski Carpet"},
    {"boj-2447", &figure_subject, "--rule carpet --motif '*' --fields rows",
     "", "--sizes 2..8", "Printing Stars 10"},
    {"boj-2448", &figure_subject, "--motif '  *\\n * *\\n*****' --fields rows --pad",
     "", "--sizes 1..11", "Printing Stars 11"},
    {.name = NULL}};
/* clang-format on */

const Preset *preset_named(const char *name)
{
    for (const Preset *preset = presets; name && preset->name; preset++)
        if (strcmp(preset->name, name) == 0)
            return preset;
    return NULL;
}
