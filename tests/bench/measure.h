/* Running and timing a command, with no shell in the way. */
#ifndef TILEFRACT_BENCH_MEASURE_H
#define TILEFRACT_BENCH_MEASURE_H

#include <stdbool.h>

typedef struct {
    const char *command; /* split at spaces; the first word is looked up in PATH */
    const char *input;   /* a file for standard input, or NULL */
    bool is_piped;       /* through `| cat >/dev/null`, and not straight to /dev/null */
} Job;

typedef struct {
    double seconds;
    long peak_kib;
} Cost;

/* Ends the benchmark unless the condition holds. */
void require(bool condition, const char *what);

/* Any failure of a job ends the benchmark too. Its messages go to the file "errors". */
Cost run_job(const Job *job);
void save_output(const Job *job, const char *path);
long long count_output(const Job *job);

/* Runs the two in turn, and gives each one's median time and greatest memory. */
void race(const Job *first, const Job *second, int rounds, Cost costs[2]);

#endif
