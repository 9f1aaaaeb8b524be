#include "io/shell_word.h"

#include <stdbool.h>

#include "io/quote.h"

void say_shell_word(Message *message, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789+,-./:=_";
    const bool needs_quotes = *word == '\0' || word[strspn(word, plain)] != '\0';
    const char *quote = needs_quotes ? "'" : "";
    SAY(message, "%s", quote);
    for (;;) {
        const size_t length = strcspn(word, "'");
        SAY(message, "%s", QUOTE_BYTES(word, length));
        if (word[length] == '\0')
            break;
        SAY(message, "'\\''");
        word += length + 1;
    }
    SAY(message, "%s", quote);
}
