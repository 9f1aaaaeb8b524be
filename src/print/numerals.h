/* Numbers in decimal, many times quicker than printf. */
#ifndef TILEFRACT_PRINT_NUMERALS_H
#define TILEFRACT_PRINT_NUMERALS_H

#include "problem/problem.h"

enum { NUMERAL_SIZE = 20, TAIL_DIGITS = 4, TAILS = 10000, HEAD_SIZE = 16, HEADS = 1024 };

/* Right-aligns the bytes in `width`, and returns their end. */
char *field_write(char *out, const char *bytes, size_t length, size_t width);

/* Writes the number with zeros before it up to `digits`, and returns its end. */
char *numeral_write(char *out, uint64_t number, size_t digits);

/* The fast path splits a number into a head and a tail of four digits. Tails come from a table.
 * Numbers that lie near each other on a board share their heads, so those are remembered. */
typedef struct {
    uint64_t first; /* the least number with this head */
    size_t length;
    char text[HEAD_SIZE]; /* with the spaces that right-align the number */
} Head;

/* Starts as all zeros. */
typedef struct {
    bool is_ready;
    size_t width;
    char tails[TAILS][TAIL_DIGITS];
    Head heads[HEADS];
} Numerals;

/* Writes some of the numbers at `*cursor`, each right-aligned in `width` and with `sep` after it.
 * Returns how many it wrote. That is 0 if the first has no head, or the field or `sep` is very
 * wide. It may overwrite NUMERAL_SIZE bytes past the end. */
size_t numerals_write_run(Numerals *numerals, char **cursor, const uint64_t *numbers, size_t count,
                          size_t width, const Text *sep);

#endif
