/* The cases that gen chooses from: a fixed list that every program should meet, and random ones. */
#ifndef TILEFRACT_GEN_CASES_H
#define TILEFRACT_GEN_CASES_H

#include "gen/random.h"
#include "solve/solve.h"

enum { LONGEST_LISTED_SIDE = 100, MOST_LISTED = LONGEST_LISTED_SIDE * LONGEST_LISTED_SIDE + 3 };

typedef struct {
    uint64_t size; /* k or n; not used for a rectangle */
    TfBoard board; /* for a figure, its width and height */
} TestCase;

/* The number that stands in the input for this field. */
uint64_t field_value(const Dialect *dialect, const TestCase *test, Field field);

/* Lists the fixed cases, small before large, and returns their count. */
size_t list_cases(const Dialect *dialect, TestCase list[MOST_LISTED]);

/* Returns false if many tries find no case that the dialect can state and answer. */
bool random_case(const Dialect *dialect, Random *random, TestCase *test);

#endif
