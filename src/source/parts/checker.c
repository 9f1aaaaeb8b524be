/* The checker. */
#define HOLDS_BOARD 1
#include "sample.h"

/* ABOUT */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#if USES_STRINGS
#include <string.h>
#endif

#include "sizes.h"

#include "verdict.h"

#include "take_text.h"

#if CODES
#include "codes.h"

#include "take_code.h"
#endif

#if LETTERS
#include "take_letter.h"
#elif LIST || !CODES
#include "take_number.h"
#endif

#if RECTANGLES
#include "has_tiling.h"
#endif

#if LIST
#include "prove_list.h"
#else
#include "prove_grid.h"
#endif

static int read_number(int least, int most)
{
    int number = 0;
    require(fscanf(input, "%9d", &number) == 1 && number >= least && number <= most, "bad input");
    return number;
}

/* Reads all of the input, and an answer to each of its tests. */
static void check_answer(FILE *file)
{
    require(input != NULL && file != NULL, "a file cannot be opened");
    require(fseek(input, 0, SEEK_SET) == 0, "the input must be a file");
    answer = file;
    next = getc(answer);
#if SKIPS_MARK
    if (next == 0xEF)
        expect("\357\273\277"); /* a byte-order mark */
#endif
#if COUNTED
    const int test_count = read_number(0, MOST_TESTS);
    for (test = 1; test <= test_count; test++) {
#else
    for (test = 1; test == 1 || (fscanf(input, " ") != EOF && !feof(input)); test++) {
#endif
        READ_CASE;
#if HAS_NONE
        if (!has_tiling(height, width)) {
            EXPECT_NONE;
            continue;
        }
#elif RECTANGLES
        require(has_tiling(height, width), "the input has no tiling");
#endif
        EXPECT_BEFORE;
#if RECTANGLES
        check_tiling(height, width);
#else
        check_tiling(side, hole_row, hole_column);
#endif
        EXPECT_AFTER;
    }
    test--;
    skip_space();
    require(next == EOF, "the answer goes on after its end");
}

#include "protocol.h"
