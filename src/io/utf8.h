/* Characters of UTF-8. */
#ifndef TILEFRACT_IO_UTF8_H
#define TILEFRACT_IO_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4 };

/* Whether the byte is one of those that follow a character's first. */
static inline bool utf8_is_follower(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Reads the character at the start of `left` bytes, of which there must be one at least.
 * Returns its length, or 0 if the bytes are not well-formed UTF-8. */
size_t utf8_read(const char *bytes, size_t left, uint32_t *point);

/* The columns that well-formed text takes in a terminal. East Asian letters take two. */
size_t utf8_columns(const char *bytes, size_t length);

#endif
