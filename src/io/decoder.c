#include "io/decoder.h"

#include <errno.h>

#include "io/quote.h"

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00,
    REPLACEMENT = 0xFFFD
};

static size_t read_raw(Decoder *decoder, void *bytes, size_t count)
{
    if (decoder->has_ended)
        return 0;
    errno = 0;
    const size_t got = fread(bytes, 1, count, decoder->stream);
    if (got < count) {
        decoder->reason = errno;
        decoder->has_ended = true;
        decoder->has_failed = ferror(decoder->stream) != 0;
    }
    return got;
}

static void detect_encoding(Decoder *decoder)
{
    uint8_t *start = decoder->ready;
    size_t got = read_raw(decoder, start, 1);
    if (got == 1 && (start[0] == 0xEF || start[0] >= 0xFE))
        got += read_raw(decoder, start + 1, start[0] == 0xEF ? 2 : 1);

    decoder->encoding = PLAIN_BYTES;
    if (got == 2 && memcmp(start, "\xFF\xFE", 2) == 0)
        decoder->encoding = UTF16_LITTLE;
    else if (got == 2 && memcmp(start, "\xFE\xFF", 2) == 0)
        decoder->encoding = UTF16_BIG;
    else if (got != 3 || memcmp(start, "\xEF\xBB\xBF", 3) != 0)
        decoder->ready_end = got;
}

static bool read_unit(Decoder *decoder, uint32_t *unit)
{
    uint8_t pair[2] = {0};
    const size_t got = read_raw(decoder, pair, 2);
    const bool is_big = decoder->encoding == UTF16_BIG;
    *unit = (uint32_t)pair[!is_big] << 8 | pair[is_big];
    /* DOS tools append their Ctrl-Z as one byte, whatever the encoding. */
    if (got == 1)
        *unit = pair[0] == CONTROL_Z ? CONTROL_Z : REPLACEMENT;
    return got > 0;
}

static bool convert_character(Decoder *decoder)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    uint32_t point = 0;
    uint32_t low = 0;
    if (!read_unit(decoder, &point))
        return false;
    if ((point & SURROGATE_MASK) == HIGH_SURROGATE && read_unit(decoder, &low) &&
        (low & SURROGATE_MASK) == LOW_SURROGATE)
        point = 0x10000 + ((point - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);

    const size_t tail = (size_t)(point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    for (size_t index = tail; index > 0; index--, point >>= 6)
        decoder->ready[index] = (uint8_t)(0x80 | (point & 0x3F));
    decoder->ready[0] = (uint8_t)(leads[tail] | point);
    decoder->ready_start = 0;
    decoder->ready_end = tail + 1;
    return true;
}

size_t decoder_read(Decoder *decoder, char *bytes, size_t count)
{
    if (decoder->encoding == NOT_YET_KNOWN)
        detect_encoding(decoder);
    size_t done = 0;
    while (done < count) {
        if (decoder->ready_start < decoder->ready_end)
            bytes[done++] = (char)decoder->ready[decoder->ready_start++];
        else if (decoder->encoding == PLAIN_BYTES)
            return done + read_raw(decoder, bytes + done, count - done);
        else if (!convert_character(decoder))
            break;
    }
    return done;
}

bool decoder_is_sound(const Decoder *decoder, Error *error)
{
    return !decoder->has_failed ||
           FAIL(error, "cannot read %s: %s",
                decoder->name ? QUOTE(decoder->name) : "standard input", strerror(decoder->reason));
}
