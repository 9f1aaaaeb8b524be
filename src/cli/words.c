#include "cli/words.h"

#include <string.h>

static const char word_breaks[] = " \t\n";

/* Strips one word's quoting where it lies. Returns where the next may start, or NULL. */
static char *unquote_word(char *in)
{
    char *out = in;
    char quote = '\0';
    for (; *in && (quote || !strchr(word_breaks, *in)); in++) {
        if (*in == quote)
            quote = '\0';
        else if (!quote && (*in == '\'' || *in == '"'))
            quote = *in;
        else if (*in == '\\' && in[1] && (!quote || (quote == '"' && strchr("\"\\$`", in[1]))))
            *out++ = *++in;
        else
            *out++ = *in;
    }
    in += *in != '\0';
    *out = '\0';
    return quote ? NULL : in;
}

bool split_words(char *text, const char **words, size_t capacity)
{
    for (size_t count = 0; text && count < capacity; count++) {
        text += strspn(text, word_breaks);
        words[count] = *text ? text : NULL;
        if (!words[count])
            return true;
        text = unquote_word(text);
    }
    return false;
}
