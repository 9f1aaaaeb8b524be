/* The numbers of a problem, one at a time, however they were typed. */
#ifndef TILEFRACT_PROBLEM_SCANNER_H
#define TILEFRACT_PROBLEM_SCANNER_H

#include "io/decoder.h"
#include "problem/problem.h"

typedef struct {
    Decoder decoder;
    char place[QUOTE_SIZE + sizeof ": line"]; /* what a message puts before a line's number */
    uint64_t newlines;                        /* passed so far */
    uint64_t last_line;                       /* of the last number; 0 before the first */
} Scanner;

/* `name` is NULL for standard input. */
void scanner_open(Scanner *scanner, FILE *stream, const char *name);

/* Reads up to the character that ends the next number, and no further. At the end of the input
 * it succeeds with a value that is not given. `name` is what the number stands for. */
bool scan_value(Scanner *scanner, const char *name, Value *value, Error *error);

#endif
