/* What a check accepts, and what can come of it. */
#ifndef TILEFRACT_CHECK_RULES_H
#define TILEFRACT_CHECK_RULES_H

#include <stdint.h>

typedef enum { ACCEPT_ANY, ACCEPT_EXACT } Accept;

/* How much the white space of an answer matters, from most to least. */
typedef enum { READ_STRICT, READ_LINES, READ_TOKENS, READ_LOOSE } ReadMode;

/* By ReadMode, and then NULL. */
extern const char *const read_mode_names[];

typedef struct {
    Accept accept;
    ReadMode read;
    uint64_t max_number;
} CheckRules;

enum { MAX_NUMBER_BITS = 30 };

/* WRONG is the answer's fault. TROUBLE is the checker's own, and comes with an error. */
typedef enum { RIGHT, WRONG, TROUBLE } Outcome;

#endif
