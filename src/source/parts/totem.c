/* The program that draws a figure. */
#define TOTEM 1
#include "sample.h"

/* ABOUT */
#include <stdio.h>
#include <stdlib.h>
#if CENTRES
#include <string.h>
#endif

#include "sizes.h"
enum { MOTIF_HEIGHT = THE_MOTIF_HEIGHT, RULE_ROWS = THE_RULE_ROWS };
#if CENTRES || HAS_GAPS
enum { MOTIF_WIDTH = THE_MOTIF_WIDTH, RULE_COLUMNS = THE_RULE_COLUMNS };
#endif

/* Size 1 is the motif. Each later size has a copy of the last for each # of the rule. */
static const char *const motif[MOTIF_HEIGHT] = {THE_MOTIF};
static const char *const rule[RULE_ROWS] = {THE_RULE};

static int blanks; /* those that are due, but not yet printed */

#include "read_number.h"

static int height_of(int size)
{
    return size == 1 ? MOTIF_HEIGHT : RULE_ROWS * height_of(size - 1);
}

#if CENTRES || HAS_GAPS
static int width_of(int size)
{
    return size == 1 ? MOTIF_WIDTH : RULE_COLUMNS * width_of(size - 1);
}
#endif

#if PADS
/* A blank waits until something follows it. */
#else
/* A blank waits until something follows it, so that no line ends in one. */
#endif
static void put_text(const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == ' ') {
            blanks++;
            continue;
        }
        for (; blanks > 0; blanks--)
            putchar(' ');
        putchar(*text);
    }
}

/* A row of the figure crosses one row of the rule, and the same row of each copy there. */
static void put_row(int size, int row)
{
    if (size == 1) {
        put_text(motif[row]);
        return;
    }
    const int copy_height = height_of(size - 1);
#if CENTRES || HAS_GAPS
    const int copy_width = width_of(size - 1);
#endif
    const char *places = rule[row / copy_height];
#if CENTRES
    const int margin = (RULE_COLUMNS - (int)strlen(places)) * copy_width / 2; /* to centre it */
    blanks += margin;
#endif
    for (; *places != '\0'; places++)
#if HAS_GAPS
        if (*places == '#')
            put_row(size - 1, row % copy_height);
        else
            blanks += copy_width;
#else
        put_row(size - 1, row % copy_height);
#endif
#if CENTRES
    blanks += margin;
#endif
}

int main(void)
{
#if COUNTED
    const int test_count = read_number(0, MOST_TESTS);
    for (int test = 1; test <= test_count; test++) {
#else
    for (int test = 1; test == 1 || (scanf(" ") != EOF && !feof(stdin)); test++) {
#endif
        READ_CASE;
#if GAP_BETWEEN
        if (test > 1)
            putchar('\n');
#endif
        PUT_BEFORE;
        for (int row = 0; row < height_of(size); row++) {
            put_row(size, row);
#if PADS
            put_text("\n");
#else
            blanks = 0;
            putchar('\n');
#endif
        }
        PUT_AFTER;
    }
    return fflush(stdout) != 0 || ferror(stdout) ? 2 : 0;
}
