/* What the files that try a program share with those that report on it. */
#ifndef TILEFRACT_GRADING_H
#define TILEFRACT_GRADING_H

#include "grade/grade.h"

enum { KEPT_FAILURES = 16 };

/* One run of the program, and what came of it. */
typedef struct {
    TestInput input;
    ProgramRun run;
    bool passes;
    Message verdict; /* as check gives it */
    Inspection inspection;
    Message output, errors; /* their last lines */
} Attempt;

/* The attempts at one size. */
typedef struct {
    uint64_t size;
    size_t tried, failed;
    size_t tried_in[SHAPES], failed_in[SHAPES]; /* by the quadrant that had the missing cell */
    Evidence evidence;
    size_t kept;
    Attempt failures[KEPT_FAILURES + 1]; /* the one after those that are kept is the next attempt */
} SizeRecord;

/* An input that is yet to be run. */
typedef struct {
    uint64_t size, seed;
} Planned;

typedef struct {
    Test *test;
    Error *error;
    Planned *plan;
    size_t count, next;
    size_t passed;
    bool has_passed_size, has_excused_size;
    uint64_t passed_size;
    long odd_status; /* the last that was not 0 */
    SizeRecord record, next_size;
} Grading;

/* ---- plan.c ---- */

uint64_t size_of_input(const TestInput *input, const Judge *judge);
bool make_plan(Grading *grading);

/* ---- attempt.c ---- */

bool is_loose(const Test *test);
bool make_attempt(Grading *grading, Attempt *attempt);

/* ---- report.c ---- */

/* `usual` is the judge as it was before anything was learned. */
bool write_failure(Grading *grading, const Judge *usual);
void write_success(const Grading *grading, const Judge *usual);

#endif
