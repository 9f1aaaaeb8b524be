/* Numbers in decimal, several times quicker than printf. The last four digits come from a table.
 * The digits before them change seldom, so they are remembered. */
#ifndef TILEFRACT_PRINT_NUMERALS_H
#define TILEFRACT_PRINT_NUMERALS_H

#include <stdint.h>
#include <string.h>

enum { TAIL_DIGITS = 4, TAILS = 10000, HEAD_SIZE = 16, HEADS = 1024, NUMERAL_SIZE = 24 };

typedef struct {
    uint64_t value; /* a number over TAILS; 0 is unused */
    size_t length;
    char digits[HEAD_SIZE];
} Head;

/* Starts as all zeros. */
typedef struct {
    char tails[(TAILS + 1) * TAIL_DIGITS];
    Head heads[HEADS];
} Numerals;

/* Must come before numeral_write. Only the first call does any work. */
void numerals_prepare(Numerals *numerals);

void head_spell(Head *head, uint64_t value);

/* Returns the end of the spaces that right-align `length` bytes in `width`. May scribble on 16. */
static inline char *pad_field(char *out, size_t length, size_t width)
{
    if (length >= width)
        return out;
    memset(out, ' ', 16);
    if (width - length > 16)
        memset(out, ' ', width - length);
    return out + (width - length);
}

/* Returns the end of the number. May scribble on NUMERAL_SIZE bytes past its padding. */
static inline char *numeral_write(Numerals *numerals, char *out, uint64_t number, size_t width)
{
    if (number < TAILS) {
        const size_t length = (size_t)1 + (number >= 10) + (number >= 100) + (number >= 1000);
        out = pad_field(out, length, width);
        memcpy(out, numerals->tails + (number + 1) * TAIL_DIGITS - length, TAIL_DIGITS);
        return out + length;
    }
    const uint64_t value = number / TAILS;
    Head *head = &numerals->heads[value % HEADS];
    if (head->value != value)
        head_spell(head, value);
    const size_t length = head->length;
    out = pad_field(out, length + TAIL_DIGITS, width);
    memcpy(out, head->digits, HEAD_SIZE);
    memcpy(out + length, numerals->tails + (number - value * TAILS) * TAIL_DIGITS, TAIL_DIGITS);
    return out + length + TAIL_DIGITS;
}

#endif
