/* Random numbers that are the same on every platform. The method is SplitMix64, by Steele, Lea
 * and Flood. */
#ifndef TILEFRACT_GEN_RANDOM_H
#define TILEFRACT_GEN_RANDOM_H

#include <stdint.h>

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

#endif
