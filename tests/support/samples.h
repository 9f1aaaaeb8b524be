/* Random tilings and dialects, and ways to damage a text. */
#ifndef TILEFRACT_TESTS_SAMPLES_H
#define TILEFRACT_TESTS_SAMPLES_H

#include "support/oracle.h"

enum { TEXT_ROOM = 1 << 13 };

#define ANY_OF(...)                                                                                \
    ((const char *const[]){                                                                        \
        __VA_ARGS__})[random_below(sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *))]

/* A tiling from random search, with sides from `least` to `most`. */
Layout random_layout(int least, int most);

/* The same for a kind of answer. Order labels need a square of side 2^k. */
Layout random_tiling(const char *kind);

/* Makes one small change to a text that has TEXT_ROOM bytes of room. Returns its new length. */
size_t damage(char *text, size_t length);

/* Writes options for a board's format, its label and its spelling. */
void random_dialect(char *options);

#endif
