/* Text as people save it, read as plain UTF-8: a byte-order mark is dropped, and UTF-16 that has
 * one is converted. Problems and answers both come through here. */
#ifndef TILEFRACT_IO_DECODER_H
#define TILEFRACT_IO_DECODER_H

#include "io/error.h"
#include "io/utf8.h"

enum {
    TOKEN_LIMIT = 256,     /* bytes in one token of input */
    SPACE_LIMIT = 1 << 20, /* bytes in one run of white space */
    CONTROL_Z = 0x1A,
    READ_AHEAD_SIZE = 4096
};

typedef enum { NOT_YET_KNOWN, PLAIN_BYTES, UTF16_LITTLE, UTF16_BIG } Encoding;

/* Set `stream` and `name`, and leave the rest zero. */
typedef struct {
    FILE *stream;
    const char *name; /* for messages; NULL for standard input */
    Encoding encoding;
    bool has_ended, has_failed;
    int reason; /* errno at the failure */

    uint8_t ready[UTF8_LONGEST]; /* decoded and not yet handed over */
    size_t ready_start, ready_end;

    long file_size;                 /* 0 unless decoder_read_ahead found a file */
    long file_left;                 /* of that size; what is added later is not read */
    uint8_t ahead[READ_AHEAD_SIZE]; /* read from that file and not yet decoded */
    size_t ahead_start, ahead_end;
} Decoder;

/* Call this before the first read. If the stream is a file, nobody is typing, so it will be read
 * in blocks. It ends where it ends now, even if our own output is being added to it. */
void decoder_read_ahead(Decoder *decoder);

/* Moves the stream back over what was read ahead, for whoever reads it next. */
void decoder_give_back(Decoder *decoder);

/* Returns fewer than `count` bytes only at the end of the input or on failure. It waits for no
 * more input than it needs, so a count of 1 suits a person typing. */
size_t decoder_read(Decoder *decoder, char *bytes, size_t count);

/* The same as reading a count of 1, but quicker. */
static inline size_t decoder_read_byte(Decoder *decoder, char *byte)
{
    if (decoder->encoding != PLAIN_BYTES || decoder->ready_start < decoder->ready_end ||
        decoder->ahead_start == decoder->ahead_end)
        return decoder_read(decoder, byte, 1);
    *byte = (char)decoder->ahead[decoder->ahead_start++];
    return 1;
}

/* False, with the error set, if a read has failed. */
bool decoder_is_sound(const Decoder *decoder, Error *error);

/* For text with no byte-order mark: PLAIN_BYTES, or the kind of UTF-16 that it seems to be. */
Encoding guess_encoding(const char *bytes, size_t length);

/* The size of an open file, or 0 for a pipe or a terminal. The position stays as it is. */
long stream_size(FILE *stream);

#endif
