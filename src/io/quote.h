/* Somebody else's bytes, made safe to show: one line, with nothing a terminal would obey. */
#ifndef TILEFRACT_IO_QUOTE_H
#define TILEFRACT_IO_QUOTE_H

#include <stddef.h>
#include <string.h>

enum { QUOTE_SIZE = 320, ESCAPE_SIZE = 5 };

/* Writes the byte as printable ASCII, such as \0, \t or \x1b, and returns the length. */
size_t escape_byte(char byte, char spelled[ESCAPE_SIZE]);

/* Keeps visible UTF-8, escapes the rest, and ends in ... if it must cut. Returns `quoted`. */
const char *quote_bytes(char quoted[QUOTE_SIZE], const char *bytes, size_t length);

/* The result lasts until the end of the enclosing block. */
#define QUOTE_BYTES(bytes, length) quote_bytes((char[QUOTE_SIZE]){0}, bytes, length)
#define QUOTE(string) QUOTE_BYTES(string, strlen(string))

#endif
