/* Reading a number in an answer. */

/* The number is tested as it grows, so no length can make it overflow. */
static int take_number(int least, int most)
{
    int number = 0;
    int digits = 0;
    skip_space();
#if PADDED_NUMBERS
    for (const int first = next; isdigit(next); next = getc(answer), digits++) {
        require(number <= most / 10 && (digits < LEAST_DIGITS || first != '0'),
                "a number is too long");
        number = 10 * number + (next - '0');
    }
    require(digits >= LEAST_DIGITS && number >= least && number <= most,
            "expected a number in range");
#else
    for (; isdigit(next); next = getc(answer), digits++) {
        require(number <= most / 10 && (digits == 0 || number > 0), "a number is too long");
        number = 10 * number + (next - '0');
    }
    require(digits > 0 && number >= least && number <= most, "expected a number in range");
#endif
    return number;
}
