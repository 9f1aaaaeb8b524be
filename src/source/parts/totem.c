/* The program that draws a figure. */
#define TOTEM 1
#include "sample.h"

/* ABOUT */
#include <stdio.h>
#include <stdlib.h>
#if !WIDE_CHARACTERS
#include <string.h>
#endif

#include "sizes.h"
static const int heights[] = {THE_HEIGHTS}; /* by size */
static const int widths[] = {THE_WIDTHS};
#if WIDE_CHARACTERS
static const char *const motif[][MOTIF_WIDTH] = {THE_MOTIF};
static const char *canvas[CANVAS_HEIGHT][CANVAS_WIDTH];
#else
static const char *const motif[] = {THE_MOTIF};
static char canvas[CANVAS_HEIGHT][CANVAS_WIDTH];
#endif
#if ROW_BY_ROW
static int canvas_row; /* the whole figure may be too large, so the canvas holds only this row */
#endif
#if MANY_COPIES

/* Where each copy goes: so many heights down, and so many half widths across. */
static const int copies[][2] = {THE_COPIES};
#endif

/* Size 1 is the motif. A larger size is a few copies of the size before it. */
static void draw(int size, int top, int left)
{
#if ROW_BY_ROW
    if (canvas_row < top || canvas_row >= top + heights[size])
        return;
#endif
    if (size == 1) {
#if ROW_BY_ROW
        for (int column = 0; column < widths[1]; column++)
            canvas[0][left + column] = motif[canvas_row - top][column];
#elif WIDE_CHARACTERS
        for (int row = 0; row < heights[1]; row++)
            for (int column = 0; column < widths[1]; column++)
                canvas[top + row][left + column] = motif[row][column];
#else
        for (int row = 0; row < heights[1]; row++)
            memcpy(&canvas[top + row][left], motif[row], strlen(motif[row]));
#endif
        return;
    }
#if MANY_COPIES
    for (int copy = 0; copy < COPY_COUNT; copy++)
        draw(size - 1, top + copies[copy][0] * heights[size - 1],
             left + copies[copy][1] * widths[size - 1] / 2);
#else
    DRAW_COPIES;
#endif
}

static void print_figure(int size)
{
#if !ROW_BY_ROW
    for (int row = 0; row < heights[size]; row++)
#if WIDE_CHARACTERS
        for (int column = 0; column < widths[size]; column++)
            canvas[row][column] = THE_BLANK;
#else
        memset(canvas[row], THE_BLANK, sizeof canvas[row]);
#endif
    draw(size, 0, 0);
#endif
    for (int row = 0; row < heights[size]; row++) {
#if ROW_BY_ROW
#if WIDE_CHARACTERS
        for (int column = 0; column < widths[size]; column++)
            canvas[0][column] = THE_BLANK;
#else
        memset(canvas[0], THE_BLANK, (size_t)widths[size]);
#endif
        canvas_row = row;
        draw(size, 0, 0);
#endif
        int length = widths[size];
#if TRIMS
        while (length > 0 && LAST_CHARACTER == ' ')
            length--;
#endif
#if HAS_SEP || WIDE_CHARACTERS
        for (int column = 0; column < length; column++)
            PUT_CELL;
        putchar('\n');
#else
        printf("%.*s\n", length, CANVAS_ROW);
#endif
    }
}

#include "read_number.h"
#if !COUNTED

static int has_more_input(void)
{
    return scanf(" ") != EOF && !feof(stdin); /* a space in the format skips all blanks */
}
#endif

int main(void)
{
#if COUNTED
    const int test_count = read_number(0, MOST_TESTS);
    for (int test = 1; test <= test_count; test++) {
#else
    for (int test = 1; test == 1 || has_more_input(); test++) {
#endif
        READ_CASE;
#if GAP_BETWEEN
        if (test > 1)
            putchar('\n');
#endif
        PUT_BEFORE;
        print_figure(size);
        PUT_AFTER;
    }
    return fflush(stdout) != 0 || ferror(stdout) ? 2 : 0;
}
