#include "problem/text.h"

#include <inttypes.h>

#include "io/quote.h"

bool text_parse(Text *text, const char *source, bool is_numbered, const char *option, Error *error)
{
    static const char escapes[] = "nrt\\{";
    size_t size = 0;
    text->length = 0;
    for (const char *next = source; *next; next++) {
        char byte = *next;
        if (byte == '\\') {
            const char *escape = next[1] ? strchr(escapes, *++next) : NULL;
            if (!escape)
                return FAIL_USAGE(error,
                                  "%s '%s' has an unknown escape: the escapes are "
                                  "\\n \\r \\t \\\\ \\{",
                                  option, QUOTE(source));
            byte = "\n\r\t\\{"[escape - escapes];
        } else if (is_numbered && byte == '{' && next[1] == '}') {
            byte = CASE_NUMBER;
            next++;
            size++;
        }
        if (++size > TEXT_LIMIT)
            return FAIL(error, "%s is too long: shorten its text to at most %d bytes", option,
                        TEXT_LIMIT);
        text->bytes[text->length++] = byte;
    }
    return true;
}

size_t text_number(const Text *text, uint64_t case_number, char out[NUMBERED_TEXT_SIZE])
{
    size_t length = 0;
    for (size_t index = 0; index < text->length; index++) {
        if (text->bytes[index] == CASE_NUMBER)
            length += (size_t)snprintf(out + length, NUMBERED_TEXT_SIZE - length, "%" PRIu64,
                                       case_number);
        else
            out[length++] = text->bytes[index];
    }
    out[length] = '\0';
    return length;
}
