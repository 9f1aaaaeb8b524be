/* All input goes through a decoder. It gives plain UTF-8, whether the text was saved with a
 * byte-order mark or as UTF-16. */
#include "io/io.h"

#include <errno.h>

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00,
    REPLACEMENT = 0xFFFD,
    GUESS_SIZE = 1024,
    FAR_PAST_THE_END = 1 << 28 /* more than a file can grow between two calls */
};

long stream_size(FILE *stream)
{
    const long start = ftell(stream);
    if (start < 0 || fseek(stream, 0, SEEK_END) != 0)
        return 0;
    const long size = ftell(stream);
    return fseek(stream, start, SEEK_SET) == 0 && size > 0 ? size : 0;
}

/* Windows lets a pipe seek, and gives the bytes that wait in it as its size. But the seek moves
 * nothing. So far past the end, a file has no byte, and such a pipe has its next one.
 * The stream must have a size, so that this never waits. It stays at `place`. */
static bool only_pretends_to_seek(Decoder *decoder, long place)
{
    FILE *stream = decoder->stream;
    if (fseek(stream, FAR_PAST_THE_END, SEEK_END) != 0)
        return false;
    const int byte = getc(stream);
    bool is_back = false;
    if (byte == EOF) {
        clearerr(stream);
        is_back = fseek(stream, place, SEEK_SET) == 0;
    } else {
        is_back = ungetc(byte, stream) != EOF;
    }
    if (!is_back) {
        decoder->reason = errno;
        decoder->has_ended = decoder->has_failed = true;
    }
    return byte != EOF;
}

void decoder_read_ahead(Decoder *decoder)
{
    const long size = stream_size(decoder->stream);
    const long place = ftell(decoder->stream);
    if (size == 0 || only_pretends_to_seek(decoder, place))
        return;
    decoder->file_size = size;
    if (place < size)
        decoder->file_left = size - place;
}

void decoder_give_back(Decoder *decoder)
{
    const long unread = (long)(decoder->ahead_end - decoder->ahead_start);
    if (unread > 0 && fseek(decoder->stream, -unread, SEEK_CUR) == 0)
        decoder->ahead_start = decoder->ahead_end;
}

static size_t read_stream(Decoder *decoder, void *bytes, size_t count)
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

/* Reads bytes as they are in the input. */
static size_t read_raw(Decoder *decoder, void *bytes, size_t count)
{
    if (decoder->file_size == 0)
        return read_stream(decoder, bytes, count);
    size_t done = 0;
    for (; done < count; done++) {
        if (decoder->ahead_start == decoder->ahead_end) {
            const size_t wanted = at_most((uint64_t)decoder->file_left, READ_AHEAD_SIZE);
            decoder->ahead_start = 0;
            decoder->ahead_end = read_stream(decoder, decoder->ahead, wanted);
            decoder->file_left -= (long)decoder->ahead_end;
        }
        if (decoder->ahead_end == 0)
            break;
        ((uint8_t *)bytes)[done] = decoder->ahead[decoder->ahead_start++];
    }
    return done;
}

/* Looks for a byte-order mark. Bytes that turn out to be text are kept in `ready`. */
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

/* Reads two bytes of UTF-16. */
static bool read_unit(Decoder *decoder, uint32_t *unit)
{
    uint8_t pair[2] = {0};
    const size_t got = read_raw(decoder, pair, 2);
    const uint32_t high = decoder->encoding == UTF16_BIG ? pair[0] : pair[1];
    const uint32_t low = decoder->encoding == UTF16_BIG ? pair[1] : pair[0];
    *unit = (high << 8) | low;
    /* DOS tools append their Ctrl-Z as one byte, whatever the encoding. */
    if (got == 1)
        *unit = pair[0] == CONTROL_Z ? CONTROL_Z : REPLACEMENT;
    return got > 0;
}

/* Reads one character of UTF-16, and puts it into `ready` as UTF-8. */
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

bool decoder_is_ok(const Decoder *decoder, Error *error)
{
    if (!decoder->has_failed)
        return true;
    return FAIL(error, "cannot read %s: %s",
                decoder->name ? QUOTE(decoder->name) : "standard input", strerror(decoder->reason));
}

/* In UTF-16, every ASCII character comes with a NUL byte, always on the same side of it. */
Encoding guess_encoding(const char *bytes, size_t length)
{
    const size_t pairs = at_most(length, GUESS_SIZE) / 2;
    size_t little = 0;
    size_t big = 0;
    size_t newlines_alone = 0;
    for (const char *pair = bytes; pair < bytes + 2 * pairs; pair += 2) {
        little += pair[0] != '\0' && pair[1] == '\0';
        big += pair[0] == '\0' && pair[1] != '\0';
        newlines_alone += memchr(pair, '\n', 2) && !memchr(pair, '\0', 2);
    }
    if (pairs < 2 || 2 * larger(little, big) <= pairs || 32 * newlines_alone > pairs)
        return PLAIN_BYTES;
    return little > big ? UTF16_LITTLE : UTF16_BIG;
}
