/* Small helpers for counts and sizes. */
#ifndef TILEFRACT_IO_SIZES_H
#define TILEFRACT_IO_SIZES_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* C99 has no static_assert. An array with a negative size stops the build in the same way. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared */
#define STATIC_ASSERT(name, condition) typedef char name[(condition) ? 1 : -1]

static inline uint64_t smaller(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

static inline uint64_t larger(uint64_t first, uint64_t second)
{
    return first > second ? first : second;
}

/* How much of a count fits a buffer. */
static inline size_t at_most(uint64_t count, size_t limit)
{
    return count < limit ? (size_t)count : limit;
}

/* The digits that a number has in decimal. */
static inline size_t digit_count(uint64_t number)
{
    size_t digits = 1;
    for (; number > 9; number /= 10)
        digits++;
    return digits;
}

#endif
