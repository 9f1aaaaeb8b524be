/* Any bytes, written as a string literal of C. */
#ifndef TILEFRACT_IO_C_STRING_H
#define TILEFRACT_IO_C_STRING_H

#include <stddef.h>

#define C_STRING_SIZE(length) (4 * (size_t)(length) + sizeof "\"\"")

/* `out` needs C_STRING_SIZE(length) bytes. The literal is plain ASCII. Returns `out`. */
const char *c_string(char *out, const char *bytes, size_t length);

#endif
