/* How an answer is spelled. The printer and the checker both read it, and neither knows which
 * judge it describes. */
#ifndef TILEFRACT_PRINT_OUTPUT_STYLE_H
#define TILEFRACT_PRINT_OUTPUT_STYLE_H

#include "print/format.h"
#include "print/label.h"
#include "problem/problem.h"

enum { SHAPES = 4, LONGEST_CODE = 8, AUTO_WIDTH = -1, WIDEST_CELL = 64, MOST_FIRST_DIGITS = 16 };

enum { LARGEST_FIRST = 1000000000, CODES_SOURCE_SIZE = SHAPES * (LONGEST_CODE + 1) };

typedef enum { AXES_XY, AXES_YX } Axes;

typedef struct {
    char words[SHAPES][LONGEST_CODE + 1]; /* by shape */
} Codes;

/* The first piece's number, and the least count of digits in any. */
typedef struct {
    uint64_t number;
    size_t digits;
} FirstNumber;

typedef struct {
    const Format *format;
    const Label *label; /* NULL if the cells show none */
    Codes codes;
    FirstNumber first;
    Text hole_mark, sep, eol;
    int width;
    bool pads;

    /* For lists and rulers. */
    Coordinates coordinates;
    Axes axes;

    /* What stands around a case, or in its place. */
    Text before, after, none;
} OutputStyle;

/* Whether the style has its own text around cases. If not, an empty line stands between them. */
static inline bool has_text_around(const OutputStyle *style)
{
    return style->before.is_given || style->after.is_given;
}

static inline bool uses_codes(const OutputStyle *style)
{
    return format_has(style->format, FORMAT_CODES) || label_is(style->label, LABEL_CODES);
}

/* The bytes in the longest label on this board. */
size_t longest_label(const OutputStyle *style, const TfBoard *board);

/* The bytes that a grid's cell is right-aligned in, with `auto` worked out. */
size_t cell_width(const OutputStyle *style, const TfBoard *board);

/* Sets each of the hole mark, --sep and --eol that nobody gave, to go with the style's label. */
void take_default_texts(OutputStyle *style);

/* Writes the codes as they would be typed. Returns `source`. */
const char *codes_source(const Codes *codes, char source[CODES_SOURCE_SIZE]);

#endif
