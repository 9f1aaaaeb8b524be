/* Reading fixed text in an answer. */

static void skip_space(void)
{
    for (long count = 0; isspace(next); next = getc(answer))
        require(++count <= 1L << 20, "there is too much white space");
}

/* Takes the words of the text. A space in it means that white space, or the end, must come. */
static void expect(const char *text)
{
    for (int index = 0; text[index] != '\0'; index++)
        if (text[index] == ' ') {
            require(isspace(next) || next == EOF, "expected white space");
        } else {
            if (index == 0 || text[index - 1] == ' ')
                skip_space();
            require(next == (unsigned char)text[index], "a mark or a word is not as expected");
            next = getc(answer);
        }
}
