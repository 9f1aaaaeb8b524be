#include "print/numerals.h"

void numerals_prepare(Numerals *numerals)
{
    if (numerals->tails[0] == '0')
        return;
    char *out = numerals->tails;
    for (int upper = 0; upper < 100; upper++)
        for (int lower = 0; lower < 100; lower++) {
            *out++ = (char)('0' + upper / 10);
            *out++ = (char)('0' + upper % 10);
            *out++ = (char)('0' + lower / 10);
            *out++ = (char)('0' + lower % 10);
        }
}

void head_spell(Head *head, uint64_t value)
{
    head->value = value;
    head->length = 0;
    for (uint64_t rest = value; rest > 0; rest /= 10)
        head->length++;
    for (size_t place = head->length; place > 0; value /= 10)
        head->digits[--place] = (char)('0' + value % 10);
}
