/* Shows the answer's text around the cursor, with every unseen byte spelled out. */
#ifndef TILEFRACT_CHECK_EXCERPT_H
#define TILEFRACT_CHECK_EXCERPT_H

#include "check/answer.h"
#include "io/io.h"

typedef struct {
    Answer *answer;
    Writer *writer;
    bool by_words;   /* lines are lined up by their words, and not by their bytes */
    bool shows_utf8; /* the right answer has such characters, so they are not spelled out */
} Excerpt;

/* Writes the cursor's line between its neighbours. `wanted`, unless it is NULL, is how the line
 * should go on from the cursor. */
void write_excerpt(const Excerpt *excerpt, const char *wanted);

/* Where the word that the cursor is in, or just after, begins. */
size_t word_start(const Answer *answer);

typedef enum {
    ONE_CHARACTER,
    WORD_AHEAD, /* at white space, that white space */
    WORD_BEGUN  /* at white space, the word that it cuts short */
} Extent;

/* Names what stands at the cursor: a character, a whole word, or the end of something. */
void write_found(const Excerpt *excerpt, Extent extent);

#endif
