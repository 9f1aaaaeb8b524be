#include "io/utf8.h"

size_t utf8_read(const char *bytes, size_t left, uint32_t *point)
{
    /* By length: a smaller code point has a shorter form, and must use it. */
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)bytes[0];
    *point = lead;
    if (lead < 0x80)
        return 1;
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead >= 0xF8 || length > left)
        return 0;

    /* The lead byte has a few bits of the code point, and each later byte has six more. */
    *point = lead & (0x7FU >> length);
    for (size_t index = 1; index < length; index++) {
        if (!utf8_is_follower(bytes[index]))
            return 0;
        *point = (*point << 6) | ((uint8_t)bytes[index] & 0x3FU);
    }
    const bool is_surrogate = *point >= 0xD800 && *point <= 0xDFFF;
    return *point < least[length] || *point > 0x10FFFF || is_surrogate ? 0 : length;
}

static bool is_wide(uint32_t point)
{
    return (point >= 0x2E80 && point <= 0xD7A3) || (point >= 0xFF01 && point <= 0xFF60) ||
           point >= 0x1F300;
}

size_t utf8_columns(const char *bytes, size_t length)
{
    size_t columns = 0;
    for (size_t at = 0; at < length;) {
        uint32_t point = 0;
        const size_t size = utf8_read(bytes + at, length - at, &point);
        columns += is_wide(point) ? 2 : 1;
        at += size > 0 ? size : 1;
    }
    return columns;
}
