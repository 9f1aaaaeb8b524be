/* The numbers of a problem, one at a time, however they were typed. */
#ifndef TILEFRACT_PROBLEM_SCANNER_H
#define TILEFRACT_PROBLEM_SCANNER_H

#include "io/io.h"
#include "problem/statement.h"

/* Set the decoder, and leave the rest zero. */
typedef struct {
    Decoder decoder;
    uint64_t newlines;  /* passed so far */
    uint64_t last_line; /* of the last number; 0 before the first */
} Scanner;

/* Reads up to the character that ends the next number, and no further. At the end of the input
 * it succeeds with a value that is not given. `name` is what the number stands for. */
bool scan_value(Scanner *scanner, const char *name, Value *value, Error *error);

/* Whether the bytes start with a no-break or ideographic space, or a full-width ( ) , or ;
 * Returns its length, or 0. They must be followed by a NUL, at the latest. */
size_t wide_separator_length(const char *bytes);

#endif
