/* A figure's motif and rule, as the user writes them. */
#ifndef TILEFRACT_PROBLEM_MOTIF_H
#define TILEFRACT_PROBLEM_MOTIF_H

#include "io/io.h"
#include "tilefract/figure.h"

enum {
    MOTIF_SIDE = 64,
    FIRST_GLYPH = 128, /* a cell below this is an ASCII character, and any other is a glyph */
    GLYPH_COUNT = 128
};

/* The characters of a motif that need more than one byte, each as a string. */
typedef struct {
    size_t count;
    char texts[GLYPH_COUNT][UTF8_LONGEST + 1];
} Glyphs;

typedef struct {
    size_t width, height;
    uint8_t cells[MOTIF_SIDE * MOTIF_SIDE];
    Glyphs glyphs;
} Motif;

/* `source` is the value of --motif, and of --rule. */
bool motif_parse(Motif *motif, const char *source, Error *error);
bool rule_parse(TfRule *rule, const char *source, Error *error);

/* The name of the rule at this place in the list of named rules, or NULL past its end. */
const char *rule_name(size_t index);

bool rule_is_triangle(const TfRule *rule);
bool figure_is_totem(const TfFigure *figure);

#endif
