/* A set of numbers, to find a label that is used twice. It is a bit for each possible number or
 * a hash table, whichever is smaller. */
#include "io/io.h"

enum { WORD_BITS = 64 };

bool number_set_open(NumberSet *set, uint64_t count, uint64_t limit, Error *error)
{
    /* A table that is at most half full finds a free slot in a few steps. */
    unsigned bits = 1;
    while (((uint64_t)1 << bits) < 2 * count)
        bits++;
    const uint64_t slots = (uint64_t)1 << bits;
    const uint64_t bit_words = limit / WORD_BITS + 1;
    set->hash_bits = slots < bit_words ? bits : 0;
    set->words = allocate((size_t)(set->hash_bits ? slots : bit_words) * sizeof *set->words, error);
    return set->words != NULL;
}

void number_set_close(NumberSet *set)
{
    release(set->words);
    set->words = NULL;
}

bool number_set_add(NumberSet *set, uint64_t number)
{
    if (set->hash_bits == 0) {
        uint64_t *word = &set->words[number / WORD_BITS];
        const uint64_t bit = (uint64_t)1 << (number % WORD_BITS);
        const bool is_new = (*word & bit) == 0;
        *word |= bit;
        return is_new;
    }
    /* A slot holds its number plus 1, so that 0 can mean that it is free. */
    const size_t last_slot = ((size_t)1 << set->hash_bits) - 1;
    size_t slot = hash_number(number, set->hash_bits);
    while (set->words[slot] != 0 && set->words[slot] != number + 1)
        slot = (slot + 1) & last_slot;
    const bool is_new = set->words[slot] == 0;
    set->words[slot] = number + 1;
    return is_new;
}
