/* Text as people save it, read as plain UTF-8: a byte-order mark is dropped, and UTF-16 that has
 * one is converted. Problems and answers both come through here. */
#ifndef TILEFRACT_IO_DECODER_H
#define TILEFRACT_IO_DECODER_H

#include <stdint.h>

#include "io/error.h"

enum {
    TOKEN_LIMIT = 256,     /* bytes in one token of input */
    SPACE_LIMIT = 1 << 20, /* bytes in one run of white space */
    CONTROL_Z = 0x1A
};

typedef enum { NOT_YET_KNOWN, PLAIN_BYTES, UTF16_LITTLE, UTF16_BIG } Encoding;

/* Set `stream` and `name`, and leave the rest zero. */
typedef struct {
    FILE *stream;
    const char *name; /* for messages; NULL for standard input */
    Encoding encoding;
    uint8_t ready[4]; /* decoded and not yet handed over */
    size_t ready_start, ready_end;
    bool has_ended, has_failed;
    int reason; /* errno at the failure */
} Decoder;

/* Returns fewer than `count` bytes only at the end of the input or on failure. It waits for no
 * more input than it needs, so a count of 1 suits a person typing. */
size_t decoder_read(Decoder *decoder, char *bytes, size_t count);

/* False, with the error set, if a read has failed. */
bool decoder_is_sound(const Decoder *decoder, Error *error);

#endif
