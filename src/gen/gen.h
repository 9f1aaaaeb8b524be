/* Test inputs, as a judge would send them. */
#ifndef TILEFRACT_GEN_H
#define TILEFRACT_GEN_H

#include "solve/solve.h"

/* ---- gen.c ---- */

/* Random numbers that are the same on every platform. The method is SplitMix64, by Steele, Lea
 * and Flood. */

typedef struct {
    uint64_t state; /* starts as the seed */
} Random;

/* A number from `least` to `most`, which must be below UINT64_MAX. */
static inline uint64_t random_between(Random *random, uint64_t least, uint64_t most)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return least + (mixed ^ (mixed >> 31)) % (most - least + 1);
}

/* Test inputs, as the judge of a dialect would send them. */

/* Writes the input of this seed, from 1. It fails if the dialect has no case to send. */
bool write_input(const Dialect *dialect, uint64_t seed, bool has_one_case, Writer *writer,
                 Error *error);

#endif
