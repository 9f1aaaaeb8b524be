/* What a call asks for, once its options, the output's ending, a preset and the defaults have been
 * combined. */
#ifndef TILEFRACT_CLI_SETTINGS_H
#define TILEFRACT_CLI_SETTINGS_H

#include "check/check.h"
#include "solve/solve.h"
#include "source/source.h"

/* The kinds of work that a command can do. Each is a bit, so that an option can list several. */
typedef enum {
    JOB_NONE = 0,
    JOB_DRAW = 1 << 0,
    JOB_CHECK = 1 << 1,
    JOB_INSPECT = 1 << 2,
    JOB_GEN = 1 << 3,
    JOB_SOURCE = 1 << 4,
    JOB_SOURCE_CHECK = 1 << 5
} Job;

typedef struct {
    Job job;
    Dialect dialect;
    Look look;
    CheckRules rules;

    bool has_size;       /* among the options */
    bool has_operands;   /* they are the fields of one case */
    Statement statement; /* the case that either of those gives */

    const char *judge;
    const char *output, *draw; /* paths, or NULL */
    bool shows_progress, counts_triangles;
    uint64_t seed;
    Protocol protocol;
} Settings;

/* The case on the command line, or NULL if cases are to be read. */
static inline const Statement *given_case(const Settings *settings)
{
    return settings->has_size || settings->has_operands ? &settings->statement : NULL;
}

#endif
