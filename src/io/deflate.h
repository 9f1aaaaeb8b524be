/* A streaming zlib compressor (RFC 1950 and 1951): greedy matching, fixed Huffman codes. */
#ifndef TILEFRACT_IO_DEFLATE_H
#define TILEFRACT_IO_DEFLATE_H

#include <stdint.h>

#include "io/writer.h"

enum { DEFLATE_HISTORY = 1 << 15, DEFLATE_HASH_BITS = 14, DEFLATE_SYMBOLS = 288 };

typedef struct {
    Writer *writer;
    uint32_t sum, sum_of_sums; /* Adler-32 */
    uint64_t bits;
    unsigned bit_count;
    uint16_t codes[DEFLATE_SYMBOLS]; /* with their bits in the order they are sent */
    uint8_t code_lengths[DEFLATE_SYMBOLS];
    size_t coded, filled;                    /* how much of `bytes` is compressed, and is in use */
    uint32_t latest[1 << DEFLATE_HASH_BITS]; /* where each hash of a few bytes last began */
    uint8_t bytes[4 * DEFLATE_HISTORY];
} Deflater;

void deflate_open(Deflater *deflater, Writer *writer);
void deflate_put(Deflater *deflater, const uint8_t *bytes, size_t count);
void deflate_close(Deflater *deflater);

#endif
