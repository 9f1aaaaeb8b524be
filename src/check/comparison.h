/* A sink that holds the text it is given against an answer, byte by byte. */
#ifndef TILEFRACT_CHECK_COMPARISON_H
#define TILEFRACT_CHECK_COMPARISON_H

#include "check/spelling.h"

/* To know which cell differs in any dialect, the printer is given a --sep and an --eol with this
 * byte added, which no real one can hold. The sink counts them. */
enum { TALLY = '\0', WANTED_SIZE = 32 };

typedef enum {
    SAME,
    OTHER_SPACING, /* only white space has differed, which is forgiven if the case ends there */
    DIFFERENT
} Agreement;

/* Set the first two, and leave the rest zero. */
typedef struct {
    Answer *answer;
    bool by_words;
    Agreement agreement;
    bool has_begun;     /* something visible has matched */
    bool line_is_open;  /* and no line end since */
    bool is_in_word;    /* the last byte to match was visible */
    bool follows_blank; /* it was a space or a tab */
    Text indent; /* the expected blanks since the last line end, until something is visible */
    uint64_t tallies, row, column; /* of the expected text, up to the first difference */
    size_t wanted_length;
    char wanted[WANTED_SIZE + UTF8_LONGEST]; /* the expected text from there on */
} Comparison;

/* A Sink whose context is a Comparison. It fails once there is no more to learn. */
bool compare_bytes(void *context, const char *bytes, size_t count);

/* If the difference lies inside a character of UTF-8, moves it back to that character's start. */
void back_to_whole_character(Comparison *comparison);

#endif
