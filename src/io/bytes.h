/* Kinds of bytes. Unlike <ctype.h>, these take any value and never depend on the locale. */
#ifndef TILEFRACT_IO_BYTES_H
#define TILEFRACT_IO_BYTES_H

#include <stdbool.h>

static inline bool is_white(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* White space that does not end a line. */
static inline bool is_blank(int byte)
{
    return is_white(byte) && byte != '\n';
}

static inline bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

/* Printable ASCII other than the space. */
static inline bool is_graphic(int byte)
{
    return byte > ' ' && byte <= '~';
}

#endif
