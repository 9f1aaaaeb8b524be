#include "print/numerals.h"

enum { SHORT_SEP = 8 };

char *field_write(char *out, const char *bytes, size_t length, size_t width)
{
    if (width > length) {
        memset(out, ' ', width - length);
        out += width - length;
    }
    for (size_t index = 0; index < length; index++)
        *out++ = bytes[index];
    return out;
}

char *numeral_write(char *out, uint64_t number, size_t width)
{
    char digits[NUMERAL_SIZE];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return field_write(out, digits + start, sizeof digits - start, width);
}

static void spell_tails(Numerals *numerals)
{
    char pairs[100][2];
    for (int pair = 0; pair < 100; pair++) {
        pairs[pair][0] = (char)('0' + pair / 10);
        pairs[pair][1] = (char)('0' + pair % 10);
    }
    for (int upper = 0; upper < 100; upper++)
        for (int lower = 0; lower < 100; lower++) {
            memcpy(numerals->tails[100 * upper + lower], pairs[upper], 2);
            memcpy(numerals->tails[100 * upper + lower] + 2, pairs[lower], 2);
        }
}

static void spell_head(const Numerals *numerals, Head *head, uint64_t number)
{
    const size_t width = numerals->width > TAIL_DIGITS ? numerals->width - TAIL_DIGITS : 0;
    head->first = number - number % TAILS;
    head->length = (size_t)(numeral_write(head->text, number / TAILS, width) - head->text);
}

static void reset_heads(Numerals *numerals, size_t width)
{
    if (numerals->tails[0][0] != '0')
        spell_tails(numerals);
    numerals->width = width;
    memset(numerals->heads, 0, sizeof numerals->heads);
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
    if (numbers[0] < TAILS || width > HEAD_SIZE + TAIL_DIGITS || sep->length > SHORT_SEP)
        return 0;
    if (numerals->width != width || numerals->heads[0].first == 0)
        reset_heads(numerals, width);
    if (numbers[0] - head_for(numerals, numbers[0])->first >= TAILS)
        spell_head(numerals, head_for(numerals, numbers[0]), numbers[0]);

    char joint[SHORT_SEP];
    memcpy(joint, sep->bytes, SHORT_SEP);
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
        memcpy(head_end + TAIL_DIGITS, joint, SHORT_SEP);
        out = head_end + after_head;
    }
    *cursor = out;
    return done;
}
