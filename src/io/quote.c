#include "io/quote.h"

#include <stdio.h>

#include "io/bytes.h"
#include "io/utf8.h"

size_t escape_byte(char byte, char spelled[ESCAPE_SIZE])
{
    static const char named[] = {'\0', '\t', '\n', '\r'};
    const char *name = memchr(named, byte, sizeof named);
    if (name)
        return (size_t)snprintf(spelled, ESCAPE_SIZE, "\\%c", "0tnr"[name - named]);
    if (byte == ' ' || is_graphic(byte))
        return (size_t)snprintf(spelled, ESCAPE_SIZE, "%c", byte);
    return (size_t)snprintf(spelled, ESCAPE_SIZE, "\\x%02x", (unsigned char)byte);
}

/* Not a control, an odd space, a direction mark, a byte-order mark or a non-character. */
static bool is_visible(uint32_t point)
{
    if (point <= 0xA0)
        return point == ' ' || is_graphic((int)point);
    return (point < 0x2000 || point > 0x206F) && point != 0x3000 && point != 0xFEFF &&
           point != 0xFFFE && point != 0xFFFF;
}

const char *quote_bytes(char quoted[QUOTE_SIZE], const char *bytes, size_t length)
{
    size_t read = 0;
    size_t written = 0;
    while (read < length && written < QUOTE_SIZE - ESCAPE_SIZE - sizeof "...") {
        uint32_t point = 0;
        const size_t size = utf8_read(bytes + read, length - read, &point);
        if (size > 0 && is_visible(point)) {
            memcpy(quoted + written, bytes + read, size);
            written += size;
            read += size;
        } else {
            written += escape_byte(bytes[read++], quoted + written);
        }
    }
    quoted[written] = '\0';
    if (read < length)
        memcpy(quoted + written, "...", sizeof "...");
    return quoted;
}
