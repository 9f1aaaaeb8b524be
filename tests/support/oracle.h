/* Tilings made and judged the slow, obvious way. Nothing here comes from src/. */
#ifndef TILEFRACT_TESTS_ORACLE_H
#define TILEFRACT_TESTS_ORACLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_HOLE = -1, HOLE = 0, BARE = -1, OUTSIDE = -2 };

typedef struct {
    int width, height;
    int hole_x, hole_y; /* or NO_HOLE */
} Board;

/* Each cell holds its piece's number, or HOLE, or BARE. */
typedef struct {
    Board board;
    int *cells;
    int *depths; /* by piece, for the recursion only */
    int pieces;
} Layout;

/* A piece's box, and the corner of it that is not the piece's: 0 to 3 in reading order. */
typedef struct {
    int x, y, gap;
} Box;

void *must_allocate(size_t size);

/* A number from 0 to limit - 1, from a generator with a fixed seed. */
uint64_t random_below(uint64_t limit);
int random_between(int least, int most);

Layout layout_new(Board board);
void layout_free(Layout *layout);
int layout_at(const Layout *layout, int x, int y);
Box layout_box(const Layout *layout, int x, int y);

/* Whether every number is on exactly one L, and HOLE is on the board's hole and nowhere else. */
bool layout_is_tiling(const Layout *layout);

Layout oracle_recursion(int k, int hole_x, int hole_y);

/* Exhaustive, for boards up to 12 wide. Fills in a random tiling if there is any. */
bool oracle_search(Layout *layout);

/* The totem's rows, padded and each ended by a newline, built as one copy above two. */
char *oracle_totem(int size);

/* Judges an answer in the default dialect. `kind` is a label, or "pieces" or "cells". */
bool oracle_accepts(Board board, const char *kind, const char *answer, size_t length);

/* render.c: a layout as the text that the manual describes, with printf. */

typedef struct {
    int x, y, width, height;
} Part;

Part whole_of(Board board);

/* `kind` is a label or a text format other than ansi. The caller frees the result. */
char *render(const Layout *layout, const char *kind, Part part);

/* The options that ask tilefract for that board and kind. The next call overwrites them. */
const char *options_for(Board board, const char *kind);

/* samples.c: random tilings and dialects, and ways to damage a text. */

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
