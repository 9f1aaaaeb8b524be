#include "io/quote.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

size_t escape_byte(char byte, char spelled[ESCAPE_SIZE])
{
    static const char named[] = {'\0', '\t', '\n', '\r'};
    const char *name = memchr(named, byte, sizeof named);
    if (name)
        return (size_t)snprintf(spelled, ESCAPE_SIZE, "\\%c", "0tnr"[name - named]);
    if (byte >= ' ' && byte <= '~')
        return (size_t)snprintf(spelled, ESCAPE_SIZE, "%c", byte);
    return (size_t)snprintf(spelled, ESCAPE_SIZE, "\\x%02x", (unsigned char)byte);
}

/* Not a control, an odd space, a direction mark, a surrogate or a byte-order mark. */
static bool is_visible(uint32_t point)
{
    return point > 0xA0 && (point < 0x2000 || point > 0x206F) &&
           (point < 0xD800 || point > 0xDFFF) && point != 0x3000 && point != 0xFEFF &&
           point <= 0x10FFFF;
}

/* The length of the well-formed, visible multi-byte character that starts here, or 0. */
static size_t visible_length(const char *bytes, size_t left)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)bytes[0];
    const size_t length = (size_t)2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead >= 0xF8 || length > left)
        return 0;
    uint32_t point = lead & 0x7FU >> length;
    for (size_t index = 1; index < length; index++) {
        if (((uint8_t)bytes[index] & 0xC0) != 0x80)
            return 0;
        point = point << 6 | ((uint8_t)bytes[index] & 0x3FU);
    }
    return point >= least[length] && is_visible(point) ? length : 0;
}

const char *quote_bytes(char quoted[QUOTE_SIZE], const char *bytes, size_t length)
{
    size_t read = 0;
    size_t written = 0;
    while (read < length && written < QUOTE_SIZE - ESCAPE_SIZE - sizeof "...") {
        const size_t visible = visible_length(bytes + read, length - read);
        memcpy(quoted + written, bytes + read, visible);
        written += visible ? visible : escape_byte(bytes[read], quoted + written);
        read += visible ? visible : 1;
    }
    memcpy(quoted + written, "...", sizeof "...");
    if (read == length)
        quoted[written] = '\0';
    return quoted;
}
