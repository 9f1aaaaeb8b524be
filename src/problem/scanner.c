#include "problem/scanner.h"

#include "io/io.h"

/* One character of UTF-8, or a stray byte. It is empty at the end of the input. */
typedef struct {
    char bytes[UTF8_LONGEST];
    size_t length;
} Character;

static Character next_character(Scanner *scanner)
{
    Character next = {{0}, 0};
    next.length = decoder_read_byte(&scanner->decoder, next.bytes);
    const uint8_t lead = (uint8_t)next.bytes[0];
    if (lead >= 0xC2 && lead <= 0xEF)
        next.length += decoder_read(&scanner->decoder, next.bytes + 1, lead >= 0xE0 ? 2 : 1);
    /* Ctrl-Z is the end if nothing follows it. Otherwise it is a bad byte like any other. */
    if (lead == CONTROL_Z)
        next.length = decoder_read(&scanner->decoder, next.bytes + 1, 1) > 0 ? 2 : 0;
    if (lead == '\n')
        scanner->newlines++;
    return next;
}

size_t wide_separator_length(const char *bytes)
{
    static const char *const wide[] = {"\xC2\xA0",     "\xE3\x80\x80", "\xEF\xBC\x88",
                                       "\xEF\xBC\x89", "\xEF\xBC\x8C", "\xEF\xBC\x9B"};
    for (size_t index = 0; index < COUNT_OF(wide); index++)
        if (strncmp(bytes, wide[index], strlen(wide[index])) == 0)
            return strlen(wide[index]);
    return 0;
}

static bool is_separator(const Character *character)
{
    const char byte = character->bytes[0];
    if (character->length != 1)
        return wide_separator_length(character->bytes) > 0;
    return is_white(byte) || (!is_digit(byte) && byte != '\0' && strchr(",;()[]{}", byte));
}

/* Copies the token with its full-width digits, U+FF10 to U+FF19, turned into ASCII. */
static size_t narrow_digits(char *narrow, const char *token, size_t length)
{
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        if (index + 2 < length && memcmp(token + index, "\xEF\xBC", 2) == 0 &&
            (uint8_t)token[index + 2] >= 0x90 && (uint8_t)token[index + 2] <= 0x99) {
            index += 2;
            narrow[count++] = (char)('0' + (token[index] & 0xF));
        } else {
            narrow[count++] = token[index];
        }
    }
    return count;
}

static bool take_token(const char *token, size_t length, const char *name, Value *value,
                       Error *error)
{
    char narrow[TOKEN_LIMIT];
    const size_t count = narrow_digits(narrow, token, length);
    const size_t sign = count > 0 && narrow[0] == '-' ? 1 : 0;
    if (!parse_decimal(narrow + sign, count - sign, &value->number)) {
        FAIL(error, "expected a whole number for %s, found '%s'", name, QUOTE_BYTES(token, length));
        return fail_at(value->place, error);
    }
    if (sign)
        value->number = OUT_OF_RANGE;
    value_describe(value, name, narrow, count);
    return true;
}

bool scan_value(Scanner *scanner, const char *name, Value *value, Error *error)
{
    /* The separator that ended the last number belongs to this run of white space. */
    size_t run = scanner->last_line > 0 ? 1 : 0;
    Character next = next_character(scanner);
    for (; run <= SPACE_LIMIT && is_separator(&next); next = next_character(scanner))
        run += next.length;
    value->is_given = false;
    value->place = (Place){scanner->decoder.name, scanner->newlines + 1};
    if (run > SPACE_LIMIT) {
        FAIL(error, "expected %s, found over 1 MiB (%d bytes) of white space: shorten it", name,
             SPACE_LIMIT);
        return fail_at(value->place, error);
    }
    if (next.length == 0)
        return decoder_is_sound(&scanner->decoder, error);

    char token[TOKEN_LIMIT + UTF8_LONGEST];
    size_t length = 0;
    scanner->last_line = value->place.line;
    for (; next.length > 0 && !is_separator(&next); next = next_character(scanner)) {
        memcpy(token + length, next.bytes, UTF8_LONGEST);
        length += next.length;
        if (length > TOKEN_LIMIT) {
            FAIL(error, "expected a number of at most %d bytes for %s, found '%s...'", TOKEN_LIMIT,
                 name, QUOTE_BYTES(token, 16));
            return fail_at(value->place, error);
        }
    }
    if (!decoder_is_sound(&scanner->decoder, error))
        return false;
    return take_token(token, length, name, value, error);
}
