/* A program's whole output, with all its ways of separating cells made into one. */
#ifndef TILEFRACT_INSPECT_CLEAN_TEXT_H
#define TILEFRACT_INSPECT_CLEAN_TEXT_H

#include "io/io.h"

enum { TEXT_BITS = 26, LONGEST_TEXT = 1 << TEXT_BITS };

/* In clean text, these are the only bytes that are not part of a word. */
enum {
    SEPARATOR = ' ',
    LINE_END = '\n', /* ends a line of the input, and a row */
    ROW_END = '\r',  /* ends a row in the middle of a line */
    LINE_WRAP = '\v' /* ends a line in the middle of a row */
};

typedef struct {
    char *bytes; /* with a NUL after the last */
    size_t length;
    bool is_too_long; /* it has more than LONGEST_TEXT bytes, and was not read to its end */
} CleanText;

/* Returns false on trouble. The caller releases `bytes` in any case. */
bool clean_text_read(CleanText *text, Decoder *decoder, Error *error);

/* Cleans bytes that came from elsewhere, where they lie. A NUL must follow them. */
void make_clean(CleanText *text);

/* The line of the input, from 1, on which this byte stood. */
uint64_t line_of_byte(const char *clean_bytes, size_t offset);

#endif
