/* Tools that know nothing of tilings: errors, text, reading and writing. Every file above the
 * cores includes this header, and gets the common standard headers through it. */
#ifndef TILEFRACT_IO_H
#define TILEFRACT_IO_H

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

/* Small helpers for counts and sizes. */

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* C99 has no static_assert. An array with a negative size stops the build in the same way. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared */
#define STATIC_ASSERT(name, condition) typedef char name[(condition) ? 1 : -1]

static inline uint64_t smaller(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

static inline uint64_t larger(uint64_t first, uint64_t second)
{
    return first > second ? first : second;
}

/* How much of a count fits a buffer. */
static inline size_t at_most(uint64_t count, size_t limit)
{
    return count < limit ? (size_t)count : limit;
}

/* The digits that a number has in decimal. */
static inline size_t digit_count(uint64_t number)
{
    size_t digits = 1;
    for (; number > 9; number /= 10)
        digits++;
    return digits;
}

/* Kinds of bytes. Unlike <ctype.h>, these take any value and never depend on the locale. */

static inline bool is_white(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* White space that does not end a line. */
static inline bool is_blank(int byte)
{
    return is_white(byte) && byte != '\n';
}

static inline bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

/* Printable ASCII other than the space. */
static inline bool is_graphic(int byte)
{
    return byte > ' ' && byte <= '~';
}

/* An error, as a message for the user. A function that can fail takes an Error, fills it in and
 * returns false. */

/* The result of work that can end in three ways. "No" is an answer, such as "this tiling is wrong"
 * or "there is no next case". An error is a failure of the work itself, and comes with a message.
 * The three values are also the exit statuses of the program. */
typedef enum { RESULT_YES, RESULT_NO, RESULT_ERROR } Result;

enum { ERROR_SIZE = 4096 };

typedef struct {
    char text[ERROR_SIZE];
    bool is_usage; /* the command line itself is wrong, so the report points to --help */
} Error;

/* `length` is what snprintf returned. A message that was cut short ends in three dots. */
static inline bool error_finish(Error *error, bool is_usage, int length)
{
    if (length >= ERROR_SIZE)
        memcpy(error->text + ERROR_SIZE - sizeof "...", "...", sizeof "...");
    error->is_usage = is_usage;
    return false;
}

/* Macros, so that the compiler checks each format against its arguments. Both are false. */
#define FAIL(error, ...)                                                                           \
    error_finish(error, false, snprintf((error)->text, ERROR_SIZE, __VA_ARGS__))
#define FAIL_USAGE(error, ...)                                                                     \
    error_finish(error, true, snprintf((error)->text, ERROR_SIZE, __VA_ARGS__))

/* A short text that is built up piece by piece. What does not fit is left out. */

/* Adds to an error that is set already. */
#define ADD_TO_ERROR(error, ...)                                                                   \
    error_finish(error, (error)->is_usage,                                                         \
                 snprintf((error)->text + strlen((error)->text),                                   \
                          ERROR_SIZE - strlen((error)->text), __VA_ARGS__))

enum { MESSAGE_SIZE = 1800 };

/* Starts as all zeros. `text` is always a string. */
typedef struct {
    size_t length;
    char text[MESSAGE_SIZE];
} Message;

/* Keeps what snprintf has just added, if all of it fitted. */
static inline void message_keep(Message *message, int added)
{
    if (added >= 0 && (size_t)added < MESSAGE_SIZE - message->length)
        message->length += (size_t)added;
    message->text[message->length] = '\0';
}

/* Adds to the message, as printf would. */
#define SAY(message, ...)                                                                          \
    message_keep(message, snprintf((message)->text + (message)->length,                            \
                                   MESSAGE_SIZE - (message)->length, __VA_ARGS__))

/* What stands before the item at `index` in a list of `count` such as "a, b or c". */
static inline const char *list_joiner(size_t index, size_t count, const char *last)
{
    if (index == 0)
        return "";
    return index + 1 < count ? ", " : last;
}

/* The ending of a noun that follows a count. */
static inline const char *plural(unsigned long long count)
{
    return count == 1 ? "" : "s";
}

/* ---- text.c ---- */

/* Characters of UTF-8. */

enum { UTF8_LONGEST = 4 };

/* Whether the byte is one of those that follow a character's first. */
static inline bool utf8_is_follower(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Reads the character at the start of `left` bytes, of which there must be one at least.
 * Returns its length, or 0 if the bytes are not well-formed UTF-8. */
size_t utf8_read(const char *bytes, size_t left, uint32_t *point);

/* Puts a ? in place of each byte that is no part of a well-formed character. */
void utf8_replace_strays(char *bytes, size_t length);

/* The columns that well-formed text takes in a terminal. East Asian letters take two. */
size_t utf8_columns(const char *bytes, size_t length);

/* Somebody else's bytes, made safe to show: one line, with nothing a terminal would obey. */

enum { QUOTE_SIZE = 320, ESCAPE_SIZE = 5 };

/* Writes the byte as printable ASCII, such as \0, \t or \x1b, and returns the length. */
size_t escape_byte(char byte, char shown[ESCAPE_SIZE]);

/* Keeps visible UTF-8 and escapes the rest. It takes whole characters, up to about `most` bytes,
 * and ends in ... if there are more. Returns `quoted`. */
const char *quote_start(char quoted[QUOTE_SIZE], const char *bytes, size_t length, size_t most);

static inline const char *quote_bytes(char quoted[QUOTE_SIZE], const char *bytes, size_t length)
{
    return quote_start(quoted, bytes, length, length);
}

/* The result lasts until the end of the enclosing block. */
#define QUOTE_START(bytes, length, most) quote_start((char[QUOTE_SIZE]){0}, bytes, length, most)
#define QUOTE_BYTES(bytes, length) quote_bytes((char[QUOTE_SIZE]){0}, bytes, length)
#define QUOTE(string) QUOTE_BYTES(string, strlen(string))

/* How a shell wants a word: sh takes 'a b', and the cmd of Windows takes "a b". */
typedef enum { SH_QUOTING, CMD_QUOTING } Quoting;

Quoting user_quoting(void);

/* Adds the word, in quotes if it needs them. Bytes that cannot be shown are escaped. */
void say_quoted_word(Message *message, const char *word, Quoting quoting);

/* The same, for the user's shell. */
void say_shell_word(Message *message, const char *word);

#define C_STRING_SIZE(length) (4 * (size_t)(length) + sizeof "\"\"")

/* `out` needs C_STRING_SIZE(length) bytes. The literal is plain ASCII. Returns `out`. */
const char *c_string(char *out, const char *bytes, size_t length);

/* ---- system.c ---- */

/* The only way to the heap and to an output stream. The fault tests link their own version of
 * this file, to make each call fail in turn. */

/* Zeroed memory, or NULL with the error set. */
void *allocate(size_t size, Error *error);
void release(void *memory);

/* On failure, errno has the reason. */
bool stream_write(FILE *stream, const char *bytes, size_t count);
bool stream_close(FILE *stream);

/* ---- writer.c ---- */

/* A buffer in front of a sink. After the sink fails once, the writer drops everything, so a
 * format need only look at `failed` now and then. */

enum {
    /* Half of a pipe's usual 64 KiB, so that its reader works while we do. */
    WRITER_CHUNK = 1 << 15,
    WRITER_ROOM = 1 << 13
};

/* Takes some bytes. Returns false if it fails. */
typedef bool (*Sink)(void *context, const char *bytes, size_t count);

typedef struct {
    Sink sink;
    void *context;
    bool failed;
    uint64_t sent; /* the bytes that have left the buffer */
    size_t used;
    char bytes[WRITER_CHUNK + WRITER_ROOM];
} Writer;

/* A sink whose context is a Message. It drops the lines that do not fit. */
bool add_to_message(void *message, const char *bytes, size_t count);

void writer_open(Writer *writer, Sink sink, void *context);
void writer_put(Writer *writer, const char *bytes, size_t count);
void writer_string(Writer *writer, const char *string);

/* Writes the words with a space before each, on lines of at most `width` columns. The first line
 * has `column` columns already, and each later one starts with `margin`. */
void write_wrapped(Writer *writer, const char *words, size_t column, const char *margin,
                   size_t width);

/* Returns false if any write so far has failed. */
bool writer_flush(Writer *writer);

/* Sends a full chunk. Only writer_commit needs it. */
void writer_spill(Writer *writer);

/* To write in place: put up to WRITER_ROOM bytes at writer_cursor, then commit their end. */
static inline char *writer_cursor(Writer *writer)
{
    return writer->bytes + writer->used;
}

static inline void writer_commit(Writer *writer, const char *end)
{
    writer->used = (size_t)(end - writer->bytes);
    if (writer->used >= WRITER_CHUNK)
        writer_spill(writer);
}

/* Commits what snprintf wrote at the cursor. */
void writer_formatted(Writer *writer, int length);

#define WRITE(writer, ...)                                                                         \
    writer_formatted(writer, snprintf(writer_cursor(writer), WRITER_ROOM, __VA_ARGS__))

/* ---- decoder.c ---- */

/* Text as people save it, read as plain UTF-8: a byte-order mark is dropped, and UTF-16 that has
 * one is converted. Problems and answers both come through here. */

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
 * in blocks. It ends where it ends now, even if our own output is being added to it.
 * A pipe is read to its real end, even one that claims to have a size. */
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
bool decoder_is_ok(const Decoder *decoder, Error *error);

/* For text with no byte-order mark: PLAIN_BYTES, or the kind of UTF-16 that it seems to be. */
Encoding guess_encoding(const char *bytes, size_t length);

/* The size of an open file, or 0 for a pipe or a terminal. The position stays as it is.
 * On Windows a pipe may claim a size, and loses bytes if it is asked after its first read. */
long stream_size(FILE *stream);

/* ---- progress.c ---- */

/* One line, rewritten about once a second, that says how far a case has come. */

/* Set `stream`, or leave it NULL for silence, and leave the rest zero. */
typedef struct {
    FILE *stream;
    uint64_t case_number; /* 0 when no line is under way */
    time_t started, last_shown;
    int shown_length;
} Progress;

void progress_begin(Progress *progress, uint64_t case_number);

/* `fraction` runs from 0 to 1. Cheap enough to call for every row. */
void progress_update(Progress *progress, double fraction);

/* The time that the rest will take at the same speed. `fraction` must be above 0. */
double seconds_left(double seconds_spent, double fraction);

/* Ends the line, so that a message can follow. */
void progress_end(Progress *progress, bool is_complete);

/* ---- set.c ---- */

/* A set of numbers. Its memory depends on how many there are, however large they may be. */

/* It is a bit for each possible number or a hash table, whichever is smaller. */
typedef struct {
    uint64_t *words;
    unsigned hash_bits; /* 0 for a bit each */
} NumberSet;

/* Makes room for `count` numbers, each below `limit`. */
bool number_set_open(NumberSet *set, uint64_t count, uint64_t limit, Error *error);
void number_set_close(NumberSet *set);

/* Returns false if the number is in the set already. */
bool number_set_add(NumberSet *set, uint64_t number);

/* A hash of `bits` bits. Multiplying by 2^64 over the golden ratio mixes all of the number into
 * the top bits. */
static inline size_t hash_number(uint64_t number, unsigned bits)
{
    return (size_t)((number * UINT64_C(0x9E3779B97F4A7C15)) >> (64 - bits));
}

/* ---- deflate.c ---- */

/* A streaming zlib compressor (RFC 1950 and 1951): greedy matching, fixed Huffman codes. */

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

/* ---- png.c ---- */

/* The PNG container, for a picture with a palette that arrives row by row. */

enum { PNG_SIDE_BITS = 16, PNG_WIDEST = 1 << PNG_SIDE_BITS, PNG_COLOURS = 256 };

typedef struct {
    uint32_t rgb;
    uint8_t opacity;
} PngColour;

/* About 300 KiB, so it belongs on the heap. */
typedef struct {
    Writer *writer;
    Writer data; /* each block that it sends becomes a chunk */
    Deflater deflater;
    uint32_t crc_table[256];
    size_t width;
    bool has_row;
    uint8_t last_row[PNG_WIDEST];
} PngFile;

void png_open(PngFile *png, Writer *writer, uint32_t width, uint32_t height,
              const PngColour *colours, size_t colour_count);

/* One index into the colours for each pixel. */
void png_row(PngFile *png, const uint8_t *pixels);

void png_close(PngFile *png);

#endif
