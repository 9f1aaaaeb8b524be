/* How the user counts columns and rows. Inside the program both count from 0 at the top left. */
#ifndef TILEFRACT_PROBLEM_COORDINATES_H
#define TILEFRACT_PROBLEM_COORDINATES_H

#include "tilefract/board.h"

typedef enum { ORIGIN_TOP, ORIGIN_BOTTOM } Origin;

typedef struct {
    unsigned base; /* 0 or 1 */
    Origin origin;
} Coordinates;

/* From the board's coordinates to the user's. */
static inline uint64_t user_x(Coordinates coordinates, uint64_t x)
{
    return x + coordinates.base;
}

static inline uint64_t user_y(Coordinates coordinates, uint64_t height, uint64_t y)
{
    return (coordinates.origin == ORIGIN_BOTTOM ? height - 1 - y : y) + coordinates.base;
}

/* And back. A coordinate off the board stays off it. */
static inline uint64_t board_x(Coordinates coordinates, uint64_t x)
{
    return x - coordinates.base;
}

static inline uint64_t board_y(Coordinates coordinates, uint64_t height, uint64_t y)
{
    const uint64_t from_zero = y - coordinates.base;
    return coordinates.origin == ORIGIN_BOTTOM ? height - 1 - from_zero : from_zero;
}

static inline bool is_hole(const TfBoard *board, uint64_t x, uint64_t y)
{
    return board->has_hole && x == board->hole_x && y == board->hole_y;
}

typedef struct {
    char text[64];
} CellName;

/* "row R, column C", in the user's coordinates. Judges disagree on what x and y mean. */
CellName cell_name(Coordinates coordinates, uint64_t height, uint64_t x, uint64_t y);

#endif
