#include "inspect/clean_text.h"

#include "io/io.h"
#include "problem/problem.h"

enum { FIRST_CAPACITY = 1 << 16, GROWTH = 32, ESCAPE = 0x1B };

/* Lists within a list, such as [[1, 2], [3, 4]]. There the inner brackets end the rows. */
typedef struct {
    unsigned depth;
    bool is_nested;
    bool follows_opening; /* only white space has come since an opening bracket */
} Brackets;

/* UTF-16 with no byte-order mark. A board is ASCII, so any other character may become a ?. */
static void narrow_utf16(CleanText *text, Encoding encoding)
{
    const size_t low = encoding == UTF16_BIG ? 1 : 0;
    text->length /= 2;
    for (size_t index = 0; index < text->length; index++) {
        const char byte = text->bytes[2 * index + low];
        const bool is_ascii = text->bytes[2 * index + 1 - low] == '\0' && (uint8_t)byte < 0x80;
        text->bytes[index] = (char)(is_ascii ? byte : '?');
    }
    text->bytes[text->length] = '\0';
}

/* The length of a terminal's control sequence, such as a colour, at the start of the bytes. */
static size_t control_length(const char *bytes)
{
    if (bytes[0] != ESCAPE || bytes[1] != '[')
        return 0;
    size_t length = 2;
    while (bytes[length] >= '0' && bytes[length] <= '?')
        length++;
    return bytes[length] >= '@' && bytes[length] <= '~' ? length + 1 : 0;
}

/* The length of a box-drawing character, U+2500 to U+257F, at the start of the bytes. */
static size_t box_length(const char *bytes)
{
    const bool starts_box = bytes[0] == '\xE2' && (bytes[1] == '\x94' || bytes[1] == '\x95');
    return starts_box && utf8_is_follower(bytes[2]) ? 3 : 0;
}

static char take_bracket(Brackets *brackets, bool opens)
{
    if (opens) {
        brackets->is_nested = brackets->is_nested || brackets->follows_opening;
        brackets->depth = brackets->is_nested ? brackets->depth + 1 : 1;
        brackets->follows_opening = true;
        return SEPARATOR;
    }
    const bool ends_row = brackets->is_nested && brackets->depth == 2;
    if (brackets->depth > 0)
        brackets->depth--;
    brackets->is_nested = brackets->is_nested && brackets->depth > 0;
    brackets->follows_opening = false;
    return ends_row ? ROW_END : SEPARATOR;
}

/* What an ASCII byte becomes. */
static char clean_byte(Brackets *brackets, char byte)
{
    if (byte == '\n' || byte == '\r')
        return brackets->is_nested ? LINE_WRAP : LINE_END;
    if (is_white(byte))
        return SEPARATOR;
    if (byte != '\0' && strchr("[({})]", byte))
        return take_bracket(brackets, strchr("[({", byte) != NULL);
    brackets->follows_opening = false;
    if (byte != '\0' && strchr(",;|'\"", byte))
        return SEPARATOR;
    return byte;
}

void make_clean(CleanText *text)
{
    const Encoding encoding = guess_encoding(text->bytes, text->length);
    if (encoding != PLAIN_BYTES)
        narrow_utf16(text, encoding);
    if (text->length > 0 && text->bytes[text->length - 1] == CONTROL_Z)
        text->length--;

    Brackets brackets = {0, false, false};
    char *out = text->bytes;
    for (const char *in = text->bytes, *end = in + text->length; in < end;) {
        if (is_digit(*in) || *in == ' ') {
            brackets.follows_opening = brackets.follows_opening && *in == ' ';
            *out++ = *in++;
            continue;
        }
        const size_t skipped = in[0] == '\r' && in[1] == '\n' ? 1 : control_length(in);
        const size_t wide = (uint8_t)*in >= 0x80 ? box_length(in) + wide_separator_length(in) : 0;
        if (wide > 0)
            *out++ = SEPARATOR;
        else if (skipped == 0)
            *out++ = clean_byte(&brackets, *in++);
        in += skipped + wide;
    }
    text->length = (size_t)(out - text->bytes);
    *out = '\0';
}

static bool grow_text(CleanText *text, size_t capacity, Error *error)
{
    char *larger_block = allocate(capacity + 1, error);
    if (!larger_block)
        return false;
    if (text->length > 0)
        memcpy(larger_block, text->bytes, text->length);
    release(text->bytes);
    text->bytes = larger_block;
    return true;
}

bool clean_text_read(CleanText *text, Decoder *decoder, Error *error)
{
    *text = (CleanText){NULL, 0, false};
    for (size_t capacity = FIRST_CAPACITY; !text->is_too_long; capacity *= GROWTH) {
        /* One byte more than the limit shows whether the input goes on. */
        if (capacity >= LONGEST_TEXT)
            capacity = LONGEST_TEXT + 1;
        if (!grow_text(text, capacity, error))
            return false;
        text->length += decoder_read(decoder, text->bytes + text->length, capacity - text->length);
        text->is_too_long = text->length > LONGEST_TEXT;
        if (text->length < capacity)
            break;
    }
    if (!text->is_too_long)
        make_clean(text);
    return decoder_is_sound(decoder, error);
}

uint64_t line_of_byte(const char *clean_bytes, size_t offset)
{
    uint64_t line = 1;
    for (size_t at = 0; at < offset; at++)
        line += (clean_bytes[at] == LINE_END) | (clean_bytes[at] == LINE_WRAP);
    return line;
}
