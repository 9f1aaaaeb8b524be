/* A TEXT from the command line, with its escapes worked out. */
#ifndef TILEFRACT_PROBLEM_TEXT_H
#define TILEFRACT_PROBLEM_TEXT_H

#include <stdint.h>
#include <string.h>

#include "io/error.h"

enum {
    TEXT_LIMIT = 256,
    NUMBERED_TEXT_SIZE = TEXT_LIMIT / 2 * 20 + 1, /* all of it {}, and numbers of 20 digits */
    CASE_NUMBER = '\0'                            /* stands for {}: no argument can hold a NUL */
};

typedef struct {
    char bytes[TEXT_LIMIT + 1];
    size_t length;
} Text;

/* With `is_numbered`, {} becomes CASE_NUMBER. `option` is for the message. */
bool text_parse(Text *text, const char *source, bool is_numbered, const char *option, Error *error);

/* Writes the text as a string with the case's number filled in, and returns its length. */
size_t text_number(const Text *text, uint64_t case_number, char out[NUMBERED_TEXT_SIZE]);

/* Returns the end of the copy. It may scribble on 8 bytes, since a fixed size is far quicker. */
static inline char *text_copy(char *out, const Text *text)
{
    const size_t length = text->length;
    memcpy(out, text->bytes, 8);
    if (length > 8)
        memcpy(out, text->bytes, length);
    return out + length;
}

#endif
