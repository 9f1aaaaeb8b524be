/* Reading a shape's code in an answer. */

/* Returns the shape: the corner of its 2 by 2 box that a piece lacks, 0 to 3 in reading order. */
static int take_code(void)
{
#if !TIGHT
    skip_space();
#endif
#if CODE_WORDS
    char word[9] = "";
    for (int length = 0; length < 8 && next > ' '; length++) {
        word[length] = (char)next;
        next = getc(answer);
        for (int shape = 0; shape < 4; shape++)
#if CODES_OVERLAP
            if (strcmp(word, codes[shape]) == 0 && (isspace(next) || next == EOF))
#else
            if (strcmp(word, codes[shape]) == 0)
#endif
                return shape;
    }
#else
    for (int shape = 0; shape < 4; shape++)
        if (next == codes[shape]) {
            next = getc(answer);
            return shape;
        }
#endif
    finish(blame, "expected a shape's code");
    return 0;
}
