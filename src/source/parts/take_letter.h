/* Reading a letter in an answer. */

static int take_letter(void)
{
#if !TIGHT
    skip_space();
#endif
    const int letter = next;
    require(letter >= FIRST_LETTER && letter <= LAST_LETTER, "expected a piece's letter");
    next = getc(answer);
    return letter;
}
