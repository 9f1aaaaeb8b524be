/* tilefract test: runs somebody's program on many inputs, and reports on its outputs. */
#ifndef TILEFRACT_GRADE_H
#define TILEFRACT_GRADE_H

#include "check/check.h"

typedef struct {
    const char *const *words; /* the program and its arguments, and then NULL */
    Judge judge;
    bool learns; /* the judge is only the default, and the real one must be learned */
    uint64_t rounds, seed;
    uint64_t seconds; /* for one run */
    SayChanges say_changes;
    FILE *progress; /* standard error; it is used only if it is a terminal */
    Writer *writer; /* for the report; it is not flushed */
    Error *error;
} Test;

/* "Yes" means that the program passes. With no verdict, the error says what was seen. */
Result test_program(const Test *test);

#endif
