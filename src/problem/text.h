/* A TEXT from the command line, with its escapes worked out. */
#ifndef TILEFRACT_PROBLEM_TEXT_H
#define TILEFRACT_PROBLEM_TEXT_H

#include <stdint.h>
#include <string.h>

#include "io/io.h"

enum {
    TEXT_LIMIT = 256,
    NUMBERED_TEXT_SIZE = TEXT_LIMIT / 2 * 20 + 1, /* all of it {}, and numbers of 20 digits */
    CASE_NUMBER = '\0',                           /* stands for {}: no argument can hold a NUL */
    TEXT_SOURCE_SIZE = 2 * TEXT_LIMIT + 1,
    QUICK_COPY = 8
};

typedef struct {
    char bytes[TEXT_LIMIT + 1];
    size_t length;
    bool is_given;
} Text;

/* With `is_numbered`, {} becomes CASE_NUMBER. `option` is for the message. */
bool text_parse(Text *text, const char *source, bool is_numbered, const char *option, Error *error);

/* A text of these bytes, or of the first TEXT_LIMIT of them. */
Text text_from(const char *bytes, size_t length);

/* A text that nobody gave. */
Text text_default(const char *string);

/* Writes the text as it would be typed, with its escapes. Returns `source`. */
const char *text_source(const Text *text, char source[TEXT_SOURCE_SIZE]);

bool text_equals(const Text *one, const Text *other);

/* The text without the white space at its ends. */
Text text_trimmed(const Text *text);

/* Writes the text as a string with the case's number filled in, and returns its length. */
size_t text_number(const Text *text, uint64_t case_number, char out[NUMBERED_TEXT_SIZE]);

/* Returns the end of the copy. It always overwrites QUICK_COPY bytes at least, because a copy of
 * a fixed size is far quicker. */
static inline char *text_copy(char *out, const Text *text)
{
    const size_t length = text->length;
    memcpy(out, text->bytes, QUICK_COPY);
    if (length > QUICK_COPY)
        memcpy(out, text->bytes, length);
    return out + length;
}

#endif
