/* A case as it was stated: the user's numbers, not yet looked at. */
#ifndef TILEFRACT_PROBLEM_STATEMENT_H
#define TILEFRACT_PROBLEM_STATEMENT_H

#include "problem/input_style.h"

/* Stands for a number that is negative or needs more than 64 bits. No range takes it. */
#define OUT_OF_RANGE UINT64_MAX

enum { VALUE_TEXT_SIZE = 48 };

/* Where something stands in the input. For a value from the command line it is all zeros. */
typedef struct {
    const char *file; /* NULL for standard input */
    uint64_t line;
} Place;

typedef struct {
    bool is_given;
    uint64_t number;
    Place place;
    const char *name;           /* its field, or its option */
    char text[VALUE_TEXT_SIZE]; /* as it was written, cut short if it is long */
} Value;

typedef struct {
    uint64_t case_number;
    Place place; /* of its first number */
    Value values[FIELD_COUNT];
} Statement;

/* Reads `length` ASCII digits, at least one. False if they are not all digits. */
bool parse_decimal(const char *digits, size_t length, uint64_t *number);

/* Marks the value as given, and keeps its name and its text, which must be plain ASCII. */
void value_describe(Value *value, const char *name, const char *text, size_t length);

/* Puts the file and the line before an error that is set already. Always false. */
bool fail_at(Place place, Error *error);

#endif
