#include "problem/scanner.h"

#include <inttypes.h>

enum { CHARACTER_SIZE = 4 };

/* One character of UTF-8, or a stray byte. It is empty at the end of the input. */
typedef struct {
    char bytes[CHARACTER_SIZE];
    size_t length;
} Character;

void scanner_open(Scanner *scanner, FILE *stream, const char *name)
{
    *scanner = (Scanner){.decoder = {.stream = stream, .name = name}, .place = "line"};
    if (name)
        (void)snprintf(scanner->place, sizeof scanner->place, "%s: line", QUOTE(name));
}

static Character next_character(Scanner *scanner)
{
    Character next = {{0}, 0};
    next.length = decoder_read(&scanner->decoder, next.bytes, 1);
    const uint8_t lead = (uint8_t)next.bytes[0];
    if (lead >= 0xC2 && lead <= 0xEF)
        next.length += decoder_read(&scanner->decoder, next.bytes + 1, lead >= 0xE0 ? 2 : 1);
    /* Ctrl-Z is the end if nothing follows. Otherwise it spoils its token, as it should. */
    if (lead == CONTROL_Z)
        next.length = 2 * decoder_read(&scanner->decoder, next.bytes + 1, 1);
    scanner->newlines += lead == '\n';
    return next;
}

static bool is_separator(const Character *character)
{
    /* The no-break and ideographic spaces, and the full-width ( ) , ; */
    static const char *const wide[] = {"\xC2\xA0",     "\xE3\x80\x80", "\xEF\xBC\x88",
                                       "\xEF\xBC\x89", "\xEF\xBC\x8C", "\xEF\xBC\x9B"};
    if (character->length == 1)
        return character->bytes[0] && strchr(" \t\n\v\f\r,;()[]{}", character->bytes[0]);
    for (size_t index = 0; index < sizeof wide / sizeof *wide; index++)
        if (memcmp(character->bytes, wide[index], strlen(wide[index]) + 1) == 0)
            return true;
    return false;
}

/* Full-width digits, U+FF10 to U+FF19, become ASCII. */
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

static bool take_token(const Scanner *scanner, const char *token, size_t length, const char *name,
                       Value *value, Error *error)
{
    char narrow[TOKEN_LIMIT + CHARACTER_SIZE] = "";
    const size_t count = narrow_digits(narrow, token, length);
    const bool is_negative = narrow[0] == '-';
    if (!parse_decimal(narrow + is_negative, count - is_negative, &value->number))
        return FAIL(error, "%s %" PRIu64 ": expected a whole number for %s, found '%s'",
                    scanner->place, scanner->last_line, name, QUOTE_BYTES(token, length));
    if (is_negative)
        value->number = OUT_OF_RANGE;
    value->is_given = snprintf(value->source, sizeof value->source, "%s %" PRIu64 ": %s %.*s",
                               scanner->place, scanner->last_line, name, (int)count, narrow) > 0;
    return true;
}

bool scan_value(Scanner *scanner, const char *name, Value *value, Error *error)
{
    Character next = next_character(scanner);
    /* The separator that ended the last number belongs to this run. */
    for (size_t run = scanner->last_line > 0; is_separator(&next); next = next_character(scanner)) {
        run += next.length;
        if (run > SPACE_LIMIT)
            return FAIL(error,
                        "%s %" PRIu64 ": expected %s, found over 1 MiB (%d bytes) of white "
                        "space: shorten it",
                        scanner->place, scanner->newlines + 1, name, SPACE_LIMIT);
    }
    value->is_given = false;
    if (next.length == 0)
        return decoder_is_sound(&scanner->decoder, error);

    char token[TOKEN_LIMIT + CHARACTER_SIZE];
    size_t length = 0;
    scanner->last_line = scanner->newlines + 1;
    for (; next.length > 0 && !is_separator(&next); next = next_character(scanner)) {
        memcpy(token + length, next.bytes, next.length);
        length += next.length;
        if (length > TOKEN_LIMIT)
            return FAIL(error,
                        "%s %" PRIu64 ": expected a number of at most %d bytes for %s, found "
                        "'%s...'",
                        scanner->place, scanner->last_line, TOKEN_LIMIT, name,
                        QUOTE_BYTES(token, 16));
    }
    return decoder_is_sound(&scanner->decoder, error) &&
           take_token(scanner, token, length, name, value, error);
}
