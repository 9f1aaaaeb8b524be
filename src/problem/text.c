/* A text that is given as the value of an option, such as --sep or --before. It may hold escapes
 * such as \n, and some may hold {} for the number of the case. */
#include "problem/problem.h"

/* The letter of each escape, and the byte that it stands for. */
static const char escapes[] = "nrt\\{";
static const char escaped[] = "\n\r\t\\{";

bool text_parse(Text *text, const char *source, bool is_numbered, const char *option, Error *error)
{
    size_t size = 0; /* as the limit counts it: {} is two bytes, and an escape is one */
    *text = (Text){.is_given = true};
    for (const char *next = source; *next; next++) {
        char byte = *next;
        if (byte == '\\') {
            next++;
            const char *escape = *next ? strchr(escapes, *next) : NULL;
            if (!escape)
                return FAIL_USAGE(error,
                                  "%s '%s' has an unknown escape: the escapes are "
                                  "\\n \\r \\t \\\\ \\{",
                                  option, QUOTE(source));
            byte = escaped[escape - escapes];
        } else if (is_numbered && byte == '{' && next[1] == '}') {
            byte = CASE_NUMBER;
            next++;
            size++;
        }
        size++;
        if (size > TEXT_LIMIT)
            return FAIL(error, "%s is too long: shorten its text to at most %d bytes", option,
                        TEXT_LIMIT);
        text->bytes[text->length++] = byte;
    }
    return true;
}

Text text_from(const char *bytes, size_t length)
{
    Text text = {.length = at_most(length, TEXT_LIMIT), .is_given = true};
    memcpy(text.bytes, bytes, text.length);
    return text;
}

Text text_default(const char *string)
{
    Text text = text_from(string, strlen(string));
    text.is_given = false;
    return text;
}

const char *text_source(const Text *text, char source[TEXT_SOURCE_SIZE])
{
    char *out = source;
    for (const char *byte = text->bytes; byte < text->bytes + text->length; byte++) {
        const char *special = strchr(escaped, *byte);
        if (*byte == CASE_NUMBER) {
            *out++ = '{';
            *out++ = '}';
        } else if (special && (*byte != '{' || byte[1] == '}')) {
            *out++ = '\\';
            *out++ = escapes[special - escaped];
        } else {
            *out++ = *byte;
        }
    }
    *out = '\0';
    return source;
}

bool text_equals(const Text *one, const Text *other)
{
    return one->length == other->length && memcmp(one->bytes, other->bytes, one->length) == 0;
}

Text text_trimmed(const Text *text)
{
    size_t start = 0;
    size_t end = text->length;
    while (start < end && is_white(text->bytes[end - 1]))
        end--;
    while (start < end && is_white(text->bytes[start]))
        start++;
    return text_from(text->bytes + start, end - start);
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
