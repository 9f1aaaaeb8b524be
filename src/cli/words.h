/* Splits a string of options into words, with a shell's quoting and none of its other powers. */
#ifndef TILEFRACT_CLI_WORDS_H
#define TILEFRACT_CLI_WORDS_H

#include <stdbool.h>
#include <stddef.h>

/* Rewrites `text` in place and points `words` into it, with a NULL after the last. Returns false
 * if a quote is left open, or the words and their NULL are more than `capacity`. */
bool split_words(char *text, const char **words, size_t capacity);

#endif
