/* How a problem and its answer are spelled. The printer and the checker read the same dialect,
 * and neither knows which judge it describes. */
#ifndef TILEFRACT_PROBLEM_DIALECT_H
#define TILEFRACT_PROBLEM_DIALECT_H

#include "problem/text.h"
#include "tilefract/board.h"

typedef enum { BOARD, TOTEM } Subject;
typedef enum { FIELD_K, FIELD_SIDE, FIELD_W, FIELD_H, FIELD_X, FIELD_Y, FIELD_N, FIELDS } Field;
typedef enum { CASES_EOF, CASES_COUNT, CASES_ZERO } Cases;
typedef enum { GRID, PIECES, CELLS, OUTLINE, UNICODE_BOX, ANSI, SVG, PNG, FORMATS } Format;
typedef enum { SHAPE, ORDER, SCAN, LETTER, CAPITAL } Label;

enum { AUTO_WIDTH = -1, SHAPES = 4 };

extern const char *const field_names[FIELDS];

typedef struct {
    Subject subject;

    /* The problem. */
    Field fields[FIELDS];
    size_t field_count;
    Cases cases;
    unsigned base;
    bool counts_from_bottom;

    /* The answer. */
    Format format;
    Label label;
    char codes[SHAPES]; /* by shape */
    Text hole_mark, sep, eol;
    int width;
    bool puts_row_first;
    bool pads;
    bool counts_triangles;
    TfSteps steps;
    bool has_window;
    TfWindow window;
    uint64_t scale; /* 0 for the default */

    /* What stands around a case. */
    bool is_framed, has_none;
    Text before, after, none;

    /* Which answers the checker accepts. */
    bool is_exact;
    uint64_t max_number;
} Dialect;

static inline bool format_is_picture(Format format)
{
    return format == SVG || format == PNG;
}

static inline bool label_is_number(Label label)
{
    return label == ORDER || label == SCAN;
}

/* From the board's coordinates to the user's. */
static inline uint64_t user_x(const Dialect *dialect, uint64_t x)
{
    return x + dialect->base;
}

static inline uint64_t user_y(const Dialect *dialect, const TfBoard *board, uint64_t y)
{
    return (dialect->counts_from_bottom ? board->height - 1 - y : y) + dialect->base;
}

/* And back. A coordinate off the board stays off it. */
static inline uint64_t board_x(const Dialect *dialect, uint64_t x)
{
    return x - dialect->base;
}

static inline uint64_t board_y(const Dialect *dialect, const TfBoard *board, uint64_t y)
{
    return dialect->counts_from_bottom ? board->height - 1 - (y - dialect->base)
                                       : y - dialect->base;
}

/* The bytes that a grid's cell is right-aligned in, with `auto` worked out. */
size_t dialect_cell_width(const Dialect *dialect, const TfBoard *board);

#endif
