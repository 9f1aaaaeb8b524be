
#include "support/testing.h"

/* Returns false, with nothing to free, if the board has no tiling. */
static bool try_layout(Layout *layout, int width, int height)
{
    Board board = {width, height, NO_HOLE, NO_HOLE};
    if (width * height % 3 == 1) {
        board.hole_x = random_between(0, width - 1);
        board.hole_y = random_between(0, height - 1);
    }
    *layout = layout_new(board);
    if (oracle_search(layout))
        return true;
    layout_free(layout);
    return false;
}

Layout random_layout(int least, int most)
{
    for (;;) {
        Layout layout;
        const int width = random_between(least, most);
        if (try_layout(&layout, width, random_between(least, most)))
            return layout;
    }
}

Layout random_tiling(const char *kind)
{
    if (strcmp(kind, "order") != 0)
        return random_layout(1, 9);
    Layout layout;
    const int side = 1 << random_between(0, 3);
    assert_true(try_layout(&layout, side, side));
    return layout;
}

static size_t splice(char *text, size_t length, size_t at, size_t removed, const char *added,
                     size_t count)
{
    char copy[TEXT_ROOM];
    memcpy(copy, added, count);
    memmove(text + at + count, text + at + removed, length - at - removed);
    memcpy(text + at, copy, count);
    return length - removed + count;
}

static size_t start_of(const char *text, size_t at, const char *breaks)
{
    while (at > 0 && !strchr(breaks, text[at - 1]))
        at--;
    return at;
}

static size_t length_to(const char *text, size_t length, size_t at, const char *breaks)
{
    size_t end = at;
    while (end < length && !strchr(breaks, text[end]))
        end++;
    return end - at;
}

size_t damage(char *text, size_t length)
{
    static const char bytes[] = "01234789  \n\n\t\r\0\x1B\xFF-#ACIZabcdz";
    const char *byte = &bytes[random_below(sizeof bytes - 1)];
    if (length == 0)
        return splice(text, 0, 0, 0, byte, 1);
    const size_t at = random_below(length);
    const size_t other = random_below(length);
    const char *breaks = random_below(2) ? " \n" : "\n";
    const size_t start = start_of(text, at, breaks);
    const size_t span = length_to(text, length, start, breaks);
    const size_t other_start = start_of(text, other, breaks);
    const char kept = text[at];
    switch (random_below(9)) {
    case 0:
        return splice(text, length, at, 1, byte, 1);
    case 1:
        return splice(text, length, at, 0, byte, 1);
    case 2:
        return splice(text, length, at, 1, "", 0);
    case 3: /* a word or a line replaced by another */
        return splice(text, length, start, span, text + other_start,
                      length_to(text, length, other_start, breaks));
    case 4: /* or dropped, or doubled */
        return splice(text, length, start, span + (start + span < length), "", 0);
    case 5:
        return splice(text, length, start, 0, text + start, span + (start + span < length));
    case 6:
        text[at] = text[other];
        text[other] = kept;
        return length;
    case 7: /* one label merged into another */
        for (size_t index = 0; index < length; index++)
            if (text[index] == kept && kept > ' ' && text[other] > ' ')
                text[index] = text[other];
        return length;
    default:
        return at;
    }
}

void random_dialect(char *options)
{
    const char *format = ANY_OF("-l shape", "-l order", "-l scan", "-l letter", "-l capital",
                                "-f pieces", "-f cells --axes yx", "-f outline");
    options += sprintf(
        options, "%s --base 1 --origin %s %s %s", format, ANY_OF("top", "bottom"),
        ANY_OF("", "", "--before 'Case {}:\\n'", "--before '#{} '", "--before '\\n '",
               "--before ="),
        ANY_OF("", "", "--after '\\n'", "--after 'the end\\n'", "--after ' '", "--after '; '"));
    if (!strstr(format, "outline"))
        options +=
            sprintf(options, " %s %s",
                    ANY_OF("", "", "--sep ''", "--sep ,", "--sep ' | '", "--sep '\\t'",
                           "--sep '\\n'", "--sep ' a b '"),
                    ANY_OF("", "", "--eol ' \\n'", "--eol '\\r\\n'", "--eol ';'", "--eol ' '",
                           "--eol '\\n\\n'", "--eol ' \\\\\\\\\\n'", "--eol ''"));
    if (strstr(format, "order") || strstr(format, "scan"))
        options +=
            sprintf(options, " %s", ANY_OF("", "", "--first 0", "--first 007", "--first 95"));
    if (strstr(format, "shape") || strstr(format, "pieces"))
        options += sprintf(options, " %s",
                           ANY_OF("", "--codes 1234", "--codes LR,LL,UR,UL", "--codes a,ab,└,%s"));
    if (format[1] == 'l')
        sprintf(options, " %s %s", ANY_OF("", "", "--width 3", "--width auto"),
                ANY_OF("", "", "--hole-mark -1", "--hole-mark 'no cell'", "--hole-mark ''",
                       "--hole-mark ' '", "--hole-mark ' * '", "--hole-mark ■"));
}
