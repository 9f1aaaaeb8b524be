/* A set of numbers. Its memory depends on how many there are, however large they may be. */
#ifndef TILEFRACT_IO_NUMBER_SET_H
#define TILEFRACT_IO_NUMBER_SET_H

#include <stdint.h>

#include "io/error.h"

/* It is a bit for each possible number or a hash table, whichever is smaller. */
typedef struct {
    uint64_t *words;
    unsigned hash_bits; /* 0 for a bit each */
} NumberSet;

/* Makes room for `count` numbers, each below `limit`. */
bool number_set_open(NumberSet *set, uint64_t count, uint64_t limit, Error *error);
void number_set_close(NumberSet *set);

/* Returns false if the number is in the set already. */
bool number_set_add(NumberSet *set, uint64_t number);

/* A hash of `bits` bits. Multiplying by 2^64 over the golden ratio mixes all of the number into
 * the top bits. */
static inline size_t hash_number(uint64_t number, unsigned bits)
{
    return (size_t)((number * UINT64_C(0x9E3779B97F4A7C15)) >> (64 - bits));
}

#endif
