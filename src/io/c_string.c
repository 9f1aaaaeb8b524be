#include "io/c_string.h"

#include <stdio.h>
#include <string.h>

#include "io/bytes.h"

const char *c_string(char *out, const char *bytes, size_t length)
{
    static const char special[] = {'\n', '\r', '\t', '"', '\\'};
    char *end = out;
    *end++ = '"';
    for (size_t index = 0; index < length; index++) {
        const char byte = bytes[index];
        const char *found = memchr(special, byte, sizeof special);
        /* Two question marks could start a trigraph. */
        if (found || (byte == '?' && end[-1] == '?')) {
            *end++ = '\\';
            *end++ = "nrt\"\\?"[found ? (size_t)(found - special) : sizeof special];
        } else if (byte == ' ' || is_graphic(byte)) {
            *end++ = byte;
        } else {
            end += snprintf(end, sizeof "\\000", "\\%03o", (unsigned char)byte);
        }
    }
    memcpy(end, "\"", sizeof "\"");
    return out;
}
