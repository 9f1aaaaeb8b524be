#include "print/numerals.h"

#include "io/io.h"

STATIC_ASSERT(any_head_fits, HEAD_SIZE + TAIL_DIGITS >= NUMERAL_SIZE);

char *field_write(char *out, const char *bytes, size_t length, size_t width)
{
    for (; width > length; width--)
        *out++ = ' ';
    for (size_t index = 0; index < length; index++)
        *out++ = bytes[index];
    return out;
}

char *numeral_write(char *out, uint64_t number, size_t digits)
{
    char *const end = out + larger(digits, digit_count(number));
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

static void spell_tails(Numerals *numerals)
{
    char pairs[100][2];
    for (unsigned pair = 0; pair < 100; pair++)
        numeral_write(pairs[pair], pair, 2);
    for (size_t upper = 0; upper < 100; upper++)
        for (size_t lower = 0; lower < 100; lower++) {
            memcpy(numerals->tails[100 * upper + lower], pairs[upper], 2);
            memcpy(numerals->tails[100 * upper + lower] + 2, pairs[lower], 2);
        }
}

static void spell_head(const Numerals *numerals, Head *head, uint64_t number)
{
    char digits[NUMERAL_SIZE];
    const size_t length = (size_t)(numeral_write(digits, number / TAILS, 0) - digits);
    const size_t width = numerals->width > TAIL_DIGITS ? numerals->width - TAIL_DIGITS : 0;
    head->first = number - number % TAILS;
    head->length = (size_t)(field_write(head->text, digits, length, width) - head->text);
}

static void reset_heads(Numerals *numerals, size_t width)
{
    if (numerals->is_ready)
        memset(numerals->heads, 0, sizeof numerals->heads);
    else
        spell_tails(numerals);
    numerals->is_ready = true;
    numerals->width = width;
    /* Left as zeros, the first entry would seem to hold the numbers that have no head. */
    spell_head(numerals, &numerals->heads[0], (uint64_t)TAILS * HEADS);
}

static Head *head_for(Numerals *numerals, uint64_t number)
{
    return &numerals->heads[number / TAILS % HEADS];
}

size_t numerals_write_run(Numerals *numerals, char **cursor, const uint64_t *numbers, size_t count,
                          size_t width, const Text *sep)
{
    if (numbers[0] < TAILS || width > HEAD_SIZE + TAIL_DIGITS || sep->length > QUICK_COPY)
        return 0;
    if (!numerals->is_ready || numerals->width != width)
        reset_heads(numerals, width);
    if (numbers[0] - head_for(numerals, numbers[0])->first >= TAILS)
        spell_head(numerals, head_for(numerals, numbers[0]), numbers[0]);

    char separator[QUICK_COPY];
    memcpy(separator, sep->bytes, QUICK_COPY);
    const size_t after_head = TAIL_DIGITS + sep->length;
    char *out = *cursor;
    size_t done = 0;
    for (; done < count; done++) {
        const Head *head = head_for(numerals, numbers[done]);
        const uint64_t tail = numbers[done] - head->first;
        if (tail >= TAILS)
            break;
        char *const head_end = out + head->length;
        memcpy(out, head->text, HEAD_SIZE);
        memcpy(head_end, numerals->tails[tail], TAIL_DIGITS);
        memcpy(head_end + TAIL_DIGITS, separator, QUICK_COPY);
        out = head_end + after_head;
    }
    *cursor = out;
    return done;
}
