/* The program that tiles a board. In each part, all up to the first empty line is left out. */
#include "sample.h"

/* ABOUT */
#include <stdio.h>
#include <stdlib.h>

#include "sizes.h"
#if !LIST
#include "cells.h"
#endif
#if CODES

#include "codes.h"
#endif

#include "read_number.h"

#if PUTS_NUMBERS
#include "put_number.h"
#endif

#if LIST
#include "print_list.h"
#else
#include "place.h"
#endif

#if RECTANGLES
#include "has_tiling.h"

#include "tile_rectangle.h"
#else
#include "tile_square.h"
#endif

#if OUTLINE
#include "print_outline.h"
#elif !LIST
#include "print_grid.h"
#endif

int main(void)
{
#if MAY_FAIL
    int failures = 0;
#endif
#if COUNTED
    const int test_count = read_number(0, MOST_TESTS);
    for (int test = 1; test <= test_count; test++) {
#else
    for (int test = 1; test == 1 || (scanf(" ") != EOF && !feof(stdin)); test++) {
#endif
        READ_CASE;
#if MAY_FAIL
        if (!has_tiling(height, width)) {
            fprintf(stderr, "test %d has no tiling\n", test);
            failures++;
            continue;
        }
#endif
#if GAP_BETWEEN && MAY_FAIL
        if (test > 1 + failures)
            putchar('\n');
#elif GAP_BETWEEN
        if (test > 1)
            putchar('\n');
#endif
#if HAS_NONE
        if (!has_tiling(height, width)) {
            PUT_NONE;
            continue;
        }
#endif
        PUT_BEFORE;
#if COUNTS_PIECES
        piece_count = 0;
#endif
#if ORDERED_LETTERS
        is_small = side <= 8;
#endif
#if ROWS_UPWARD
        board_height = HEIGHT;
#endif
#if MARKS_HOLE
        board[hole_row][hole_column] = HOLE;
#endif
#if RECTANGLES
        tile(0, 0, height, width);
#else
        tile(0, 0, side, hole_row, hole_column);
#endif
#if !LIST
        print_board(THE_SIDES);
#endif
        PUT_AFTER;
    }
#if MAY_FAIL
    return fflush(stdout) != 0 || ferror(stdout) ? 2 : failures > 0;
#else
    return fflush(stdout) != 0 || ferror(stdout) ? 2 : 0;
#endif
}
