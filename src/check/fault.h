/* Where an answer goes wrong, and how. All its text is printable ASCII or the user's own options.
 */
#ifndef TILEFRACT_CHECK_FAULT_H
#define TILEFRACT_CHECK_FAULT_H

#include "check/answer.h"
#include "io/quote.h"

enum { PICTURE_SIZE = 4096 };

typedef struct {
    Error cause;
    uint64_t line;
    int byte; /* the one under the cursor */
    bool has_cell;
    uint64_t x, y; /* in the board's coordinates */
    size_t picture_length;
    char picture[PICTURE_SIZE]; /* lines that show the place */
} Fault;

/* Starts a fault at the cursor, with no cell and no picture. */
void fault_begin(Fault *fault, Answer *answer);

/* Always false, to end a chain. */
bool fault_name_cell(Fault *fault, uint64_t x, uint64_t y);

void fault_drew(Fault *fault, int length);

/* Adds to the picture. What does not fit is left out. */
#define DRAW(fault, ...)                                                                           \
    fault_drew(fault, snprintf((fault)->picture + (fault)->picture_length,                         \
                               PICTURE_SIZE - (fault)->picture_length, __VA_ARGS__))

/* Draws the answer's text around the cursor: its line between its neighbours, which are lined up
 * by words or by bytes. `wanted`, unless NULL, is how the line should go on from the cursor. */
void draw_excerpt(Fault *fault, const Answer *answer, bool by_words, const char *wanted);

/* Where the word that the cursor is in, or just after, begins. */
size_t word_start(const Answer *answer);

typedef enum {
    ONE_BYTE,
    WORD_AHEAD, /* at white space, that white space */
    WORD_BEGUN  /* at white space, the word that it cuts short */
} Extent;

/* Names what stands at the cursor: a byte, a whole word, or the end of something. */
const char *describe_found(Answer *answer, Extent extent, char found[QUOTE_SIZE]);

#endif
