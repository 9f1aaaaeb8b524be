/* The two subjects, boards and figures. Each turns a problem into a picture for the printer. */
#ifndef TILEFRACT_SOLVE_H
#define TILEFRACT_SOLVE_H

#include "print/print.h"

typedef struct Subject Subject;

typedef enum { ACCEPT_ANY, ACCEPT_EXACT } Accept;

/* How much the white space of an answer matters, from most to least. */
typedef enum { READ_STRICT, READ_LINES, READ_TOKENS, READ_LOOSE } ReadMode;

typedef struct {
    Accept accept;
    ReadMode read;
    uint64_t max_number;
} CheckRules;

enum { MAX_NUMBER_BITS = 30 };

/* All that one online judge decides: how its problems are stated, how their answers are printed,
 * and how strictly those are checked. The options of tilefract describe a judge. */
typedef struct {
    const Subject *subject;
    InputStyle input;
    OutputStyle output;
    CheckRules rules;
} Judge;

/* A kind of problem: boards, or figures. */
struct Subject {
    const char *name;        /* of its command */
    const char *answer_name; /* for messages, as are the next two */
    const char *size_options;
    const char *field_list;
    Field first_field, last_field;
    const char *usual_fields, *usual_steps; /* the defaults of those options */

    /* Makes the problem. Fails if a number is out of range, or if the options cannot serve it. */
    bool (*validate)(Problem *problem, const Judge *judge, const Look *look,
                     const Statement *statement, Error *error);

    /* The problem must have an answer. `solver` is memory of `solver_size` bytes that starts as all
     * zeros and serves one judge. The picture lasts until the next call. */
    size_t solver_size;
    Picture (*solve)(void *solver, const Judge *judge, TfSteps steps, const Problem *problem);
};

extern const Subject board_subject, figure_subject;

static inline bool has_figures(const Judge *judge)
{
    return judge->subject == &figure_subject;
}

/* Fails if the style or the look needs the recursion, and it does not tile this board. `k` is
 * the board's, or TF_NOT_RECURSIVE. */
bool recursion_serves(const TfBoard *board, int k, const OutputStyle *style, const Look *look,
                      Error *error);

/* ---- generate.c ---- */

enum { LISTED_SEEDS = 200, MOST_CASES = 100 };

typedef struct {
    uint64_t size; /* k or n; not used for a rectangle */
    TfBoard board; /* for a figure, its width and height */
} TestCase;

typedef struct {
    TestCase cases[MOST_CASES];
    size_t count;
    bool is_listed; /* its cases are from the fixed list, and not random */
} TestInput;

/* The figure, or the square whose missing cell is at its top left. */
TestCase case_of_size(const Judge *judge, uint64_t size);

/* Makes the input of this seed, from 1. It fails if the judge has no case to send. */
bool make_test_input(TestInput *input, const Judge *judge, uint64_t seed, Error *error);
void write_test_input(const TestInput *input, const Judge *judge, Writer *writer);

#endif
