/* The compression inside a PNG file (RFC 1950 and 1951). Bytes that have been seen before are
 * replaced by their distance and length. We take the first match that we find, and use the fixed
 * codes of the standard. */
#include "io/io.h"

enum {
    HASHED_BYTES = 8,
    SHORTEST_MATCH = 4,
    LONGEST_MATCH = 258,
    END_OF_BLOCK = 256,
    FIRST_LENGTH_SYMBOL = 257,
    LAST_LENGTH_SYMBOL = 285,
    DISTANCE_CODE_BITS = 5,
    ADLER_MODULUS = 65521,
    ADLER_STRETCH = 5552 /* the most bytes before the sums could overflow */
};

static void put_bits(Deflater *deflater, uint32_t value, unsigned count)
{
    deflater->bits |= (uint64_t)value << deflater->bit_count;
    deflater->bit_count += count;
    char *out = writer_cursor(deflater->writer);
    for (; deflater->bit_count >= 8; deflater->bit_count -= 8, deflater->bits >>= 8)
        *(unsigned char *)out++ = (unsigned char)deflater->bits;
    writer_commit(deflater->writer, out);
}

/* Huffman codes go out from their top bit, and everything else from its bottom bit. */
static uint16_t reversed(unsigned code, unsigned length)
{
    unsigned result = 0;
    for (unsigned bit = 0; bit < length; bit++)
        result = result << 1 | (code >> bit & 1);
    return (uint16_t)result;
}

static void put_symbol(Deflater *deflater, unsigned symbol)
{
    put_bits(deflater, deflater->codes[symbol], deflater->code_lengths[symbol]);
}

/* Lengths and distances are both a code for the top bits of a value, and then its other bits.
 * Returns how many of those there are, when the top bits must stay below `top`. */
static unsigned extra_bits(size_t value, size_t top)
{
    unsigned count = 0;
    while (value >> count >= top)
        count++;
    return count;
}

static void put_match(Deflater *deflater, size_t length, size_t distance)
{
    if (length == LONGEST_MATCH) {
        put_symbol(deflater, LAST_LENGTH_SYMBOL);
    } else {
        const uint32_t value = (uint32_t)length - 3;
        const unsigned extra = extra_bits(value, 8);
        put_symbol(deflater, FIRST_LENGTH_SYMBOL + 4 * extra + (value >> extra));
        put_bits(deflater, value & ((1U << extra) - 1), extra);
    }
    const uint32_t value = (uint32_t)distance - 1;
    const unsigned extra = extra_bits(value, 4);
    put_bits(deflater, reversed(2 * extra + (value >> extra), DISTANCE_CODE_BITS),
             DISTANCE_CODE_BITS);
    put_bits(deflater, value & ((1U << extra) - 1), extra);
}

static size_t match_length(const Deflater *deflater, size_t distance)
{
    if (distance == 0 || distance > DEFLATE_HISTORY || distance > deflater->coded)
        return 0;
    const uint8_t *here = deflater->bytes + deflater->coded;
    const uint8_t *earlier = here - distance;
    const size_t most = at_most(deflater->filled - deflater->coded, LONGEST_MATCH);
    size_t length = 0;
    while (length + 8 <= most && memcmp(here + length, earlier + length, 8) == 0)
        length += 8;
    while (length < most && here[length] == earlier[length])
        length++;
    return length;
}

/* Returns the distance to the last place that began with the same bytes as this one. The next
 * search for those bytes will find this place. */
static size_t swap_latest(Deflater *deflater)
{
    if (deflater->filled - deflater->coded < HASHED_BYTES)
        return 0;
    uint32_t hash = 0;
    for (size_t index = 0; index < HASHED_BYTES; index++)
        hash = hash << 4 ^ deflater->bytes[deflater->coded + index];
    uint32_t *latest =
        &deflater->latest[(uint32_t)(hash * 0x9E3779B1U) >> (32 - DEFLATE_HASH_BITS)];
    const size_t distance = deflater->coded - *latest;
    *latest = (uint32_t)deflater->coded;
    return distance;
}

/* Compresses all but the last `spared` bytes, which a match may still run into. */
static void compress(Deflater *deflater, size_t spared)
{
    while (deflater->coded + spared < deflater->filled) {
        const size_t distance = swap_latest(deflater);
        const size_t run = match_length(deflater, 1);
        const size_t repeat = run < LONGEST_MATCH ? match_length(deflater, distance) : 0;
        const size_t length = repeat > run ? repeat : run;
        if (length >= SHORTEST_MATCH) {
            put_match(deflater, length, repeat > run ? distance : 1);
            deflater->coded += length;
        } else {
            put_symbol(deflater, deflater->bytes[deflater->coded++]);
        }
    }
}

/* Makes room by forgetting what is too far back to match. */
static void slide(Deflater *deflater)
{
    const uint32_t forgotten = (uint32_t)deflater->coded - DEFLATE_HISTORY;
    deflater->coded -= forgotten;
    deflater->filled -= forgotten;
    memmove(deflater->bytes, deflater->bytes + forgotten, deflater->filled);
    for (size_t hash = 0; hash < 1 << DEFLATE_HASH_BITS; hash++)
        deflater->latest[hash] =
            deflater->latest[hash] > forgotten ? deflater->latest[hash] - forgotten : 0;
}

/* The fixed codes are four ranges of symbols, each counting up from a first code. */
static void assign_codes(Deflater *deflater, unsigned first, unsigned last, unsigned code,
                         uint8_t length)
{
    for (unsigned symbol = first; symbol <= last; symbol++) {
        deflater->codes[symbol] = reversed(code++, length);
        deflater->code_lengths[symbol] = length;
    }
}

void deflate_open(Deflater *deflater, Writer *writer)
{
    memset(deflater, 0, sizeof *deflater);
    deflater->writer = writer;
    deflater->sum = 1;
    assign_codes(deflater, 0, 143, 0x30, 8);
    assign_codes(deflater, 144, 255, 0x190, 9);
    assign_codes(deflater, 256, 279, 0, 7);
    assign_codes(deflater, 280, 287, 0xC0, 8);
    writer_put(writer, "\x78\x01", 2); /* deflate, with a history of 32 KiB */
    put_bits(deflater, 3, 3);          /* the final block, in fixed codes */
}

static void add_to_checksum(Deflater *deflater, const uint8_t *bytes, size_t count)
{
    uint32_t sum = deflater->sum;
    uint32_t sum_of_sums = deflater->sum_of_sums;
    for (size_t index = 0; index < count; index++) {
        sum += bytes[index];
        sum_of_sums += sum;
    }
    deflater->sum = sum % ADLER_MODULUS;
    deflater->sum_of_sums = sum_of_sums % ADLER_MODULUS;
}

void deflate_put(Deflater *deflater, const uint8_t *bytes, size_t count)
{
    while (count > 0) {
        const size_t part = at_most(count, ADLER_STRETCH);
        if (deflater->filled + part > sizeof deflater->bytes) {
            compress(deflater, LONGEST_MATCH);
            slide(deflater);
        }
        add_to_checksum(deflater, bytes, part);
        memcpy(deflater->bytes + deflater->filled, bytes, part);
        deflater->filled += part;
        bytes += part;
        count -= part;
    }
}

void deflate_close(Deflater *deflater)
{
    compress(deflater, 0);
    put_symbol(deflater, END_OF_BLOCK);
    put_bits(deflater, 0, (8 - deflater->bit_count) % 8);
    const uint32_t checksum = deflater->sum_of_sums << 16 | deflater->sum;
    for (unsigned byte = 4; byte-- > 0;)
        put_bits(deflater, checksum >> 8 * byte & 0xFF, 8);
}
