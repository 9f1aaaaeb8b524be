/* Reads the cases of an input, one at a time. It takes no more of the input than it needs, so a
 * person who is typing gets each answer at once. */
#include "problem/problem.h"

CellName cell_name(Coordinates coordinates, uint64_t height, uint64_t x, uint64_t y)
{
    CellName name;
    (void)snprintf(name.text, sizeof name.text, "row %" PRIu64 ", column %" PRIu64,
                   user_y(coordinates, height, y), user_x(coordinates, x));
    return name;
}

/* ---- One number ---- */

const char *const field_names[FIELD_COUNT] = {
    [FIELD_K] = "k", [FIELD_SIDE] = "side",   [FIELD_W] = "w",
    [FIELD_H] = "h", [FIELD_X] = "x",         [FIELD_Y] = "y",
    [FIELD_N] = "n", [FIELD_LEVEL] = "level", [FIELD_ROWS] = "rows"};

bool parse_decimal(const char *digits, size_t length, uint64_t *number)
{
    *number = 0;
    for (size_t index = 0; index < length; index++) {
        if (!is_digit(digits[index]))
            return false;
        const unsigned digit = (unsigned)(digits[index] - '0');
        const bool overflows = *number > (OUT_OF_RANGE - digit) / 10;
        *number = overflows ? OUT_OF_RANGE : *number * 10 + digit;
    }
    return length > 0;
}

void value_describe(Value *value, const char *name, const char *text, size_t length)
{
    const size_t kept = at_most(length, VALUE_TEXT_SIZE - sizeof "...");
    value->is_given = true;
    value->name = name;
    memcpy(value->text, text, kept);
    value->text[kept] = '\0';
    if (kept < length)
        memcpy(value->text + kept, "...", sizeof "...");
}

bool fail_at(Place place, Error *error)
{
    if (place.line == 0)
        return false;
    const Error cause = *error;
    FAIL(error, "%s%sline %" PRIu64 ": %s", place.file ? QUOTE(place.file) : "",
         place.file ? ": " : "", place.line, cause.text);
    error->is_usage = cause.is_usage;
    return false;
}

/* ---- Finding the numbers in the text ---- */

/* The first bytes of the characters of UTF-8 that have two or three bytes. No longer character is
 * a digit or a separator. */
enum { FIRST_LEAD_OF_TWO = 0xC2, FIRST_LEAD_OF_THREE = 0xE0, LAST_LEAD_OF_THREE = 0xEF };

enum { TOKEN_START_SHOWN = 16 }; /* in a message, of a number that is too long */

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
    if (lead >= FIRST_LEAD_OF_TWO && lead <= LAST_LEAD_OF_THREE) {
        const size_t followers = lead >= FIRST_LEAD_OF_THREE ? 2 : 1;
        next.length += decoder_read(&scanner->decoder, next.bytes + 1, followers);
    }
    /* Ctrl-Z is the end if nothing follows it. Otherwise it is a bad byte like any other. */
    if (lead == CONTROL_Z) {
        const bool is_followed = decoder_read(&scanner->decoder, next.bytes + 1, 1) > 0;
        next.length = is_followed ? 2 : 0;
    }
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

enum { FULL_WIDTH_ZERO = 0xFF10, FULL_WIDTH_NINE = 0xFF19 };

/* Copies the token with its full-width digits turned into ASCII. */
static size_t narrow_digits(char *narrow, const char *token, size_t length)
{
    size_t count = 0;
    for (size_t at = 0; at < length; count++) {
        uint32_t point = 0;
        const size_t size = utf8_read(token + at, length - at, &point);
        if (size > 0 && point >= FULL_WIDTH_ZERO && point <= FULL_WIDTH_NINE) {
            narrow[count] = (char)('0' + (point - FULL_WIDTH_ZERO));
            at += size;
        } else {
            narrow[count] = token[at];
            at++;
        }
    }
    return count;
}

static bool take_token(const char *token, size_t length, const char *name, Value *value,
                       Error *error)
{
    char narrow[TOKEN_LIMIT];
    const size_t count = narrow_digits(narrow, token, length);
    const bool is_negative = count > 0 && narrow[0] == '-';
    const size_t sign_length = is_negative ? 1 : 0;
    if (!parse_decimal(narrow + sign_length, count - sign_length, &value->number)) {
        FAIL(error, "expected a whole number for %s, found '%s'", name, QUOTE_BYTES(token, length));
        return fail_at(value->place, error);
    }
    if (is_negative)
        value->number = OUT_OF_RANGE;
    value_describe(value, name, narrow, count);
    return true;
}

/* Reads up to the character that ends the next number, and no further. At the end of the input
 * it succeeds with a value that is not given. `name` is what the number stands for. */
static bool scan_value(Scanner *scanner, const char *name, Value *value, Error *error)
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
        return decoder_is_ok(&scanner->decoder, error);

    char token[TOKEN_LIMIT + UTF8_LONGEST];
    size_t length = 0;
    scanner->last_line = value->place.line;
    for (; next.length > 0 && !is_separator(&next); next = next_character(scanner)) {
        memcpy(token + length, next.bytes, UTF8_LONGEST);
        length += next.length;
        if (length > TOKEN_LIMIT) {
            FAIL(error, "expected a number of at most %d bytes for %s, found '%s'", TOKEN_LIMIT,
                 name, QUOTE_START(token, length, TOKEN_START_SHOWN));
            return fail_at(value->place, error);
        }
    }
    if (!decoder_is_ok(&scanner->decoder, error))
        return false;
    return take_token(token, length, name, value, error);
}

/* ---- Cases ---- */

void reader_prepare(const InputStyle *input, FILE *stream)
{
    /* What follows the last case is left for whoever reads next, so the library must not read
     * ahead. If it refuses, the cases are still read correctly. */
    if (input->cases != CASES_EOF)
        (void)setvbuf(stream, NULL, _IONBF, 0);
}

void reader_open(Reader *reader, const InputStyle *input, const Statement *given, FILE *stream,
                 const char *name)
{
    *reader = (Reader){
        .input = input, .given = given, .scanner = {.decoder = {.stream = stream, .name = name}}};
    if (!given)
        decoder_read_ahead(&reader->scanner.decoder);
}

/* The input has ended where `expected` should stand. */
static bool fail_at_end(const Reader *reader, const char *expected, bool starts_case, Error *error)
{
    const Scanner *scanner = &reader->scanner;
    if (scanner->last_line == 0) {
        FAIL(error, "expected %s, but the input is empty", expected);
        return fail_at((Place){scanner->decoder.name, 1}, error);
    }
    if (starts_case)
        FAIL(error,
             "expected %s for case %" PRIu64 " of the %" PRIu64
             " that the count promises, but the input ends",
             expected, reader->cases_read + 1, reader->count.number);
    else
        FAIL(error, "expected %s for case %" PRIu64 ", but the input ends", expected,
             reader->cases_read + 1);
    return fail_at((Place){scanner->decoder.name, scanner->last_line}, error);
}

static bool read_count(Reader *reader, Error *error)
{
    const char *name = "the count of cases";
    Value *count = &reader->count;
    if (!scan_value(&reader->scanner, name, count, error))
        return false;
    if (!count->is_given)
        return fail_at_end(reader, name, false, error);
    if (count->number != OUT_OF_RANGE)
        return true;
    FAIL(error, "%s %s is out of range: it runs from 0 to %" PRIu64, name, count->text,
         OUT_OF_RANGE - 1);
    return fail_at(count->place, error);
}

/* Whether a case that starts with this value is the mark that ends the cases. */
static bool ends_cases(Cases cases, const Value *first)
{
    if (cases == CASES_NEGATIVE)
        return first->text[0] == '-';
    return cases == CASES_ZERO && first->number == 0;
}

static Result read_fields(Reader *reader, Statement *statement, Error *error)
{
    const InputStyle *input = reader->input;
    for (size_t field = 0; field < FIELD_COUNT; field++)
        statement->values[field].is_given = false;
    for (size_t index = 0; index < input->fields.count; index++) {
        const Field field = input->fields.list[index];
        Value *value = &statement->values[field];
        if (!scan_value(&reader->scanner, field_names[field], value, error))
            return RESULT_ERROR;
        if (!value->is_given) {
            if (index == 0 && reader->scanner.last_line > 0 && input->cases != CASES_COUNT)
                return RESULT_NO;
            fail_at_end(reader, field_names[field], index == 0, error);
            return RESULT_ERROR;
        }
        if (index == 0 && ends_cases(input->cases, value))
            return RESULT_NO;
    }
    statement->place = statement->values[input->fields.list[0]].place;
    statement->case_number = ++reader->cases_read;
    return RESULT_YES;
}

static Result read_case(Reader *reader, Statement *statement, Error *error)
{
    if (reader->input->cases == CASES_COUNT) {
        if (!reader->count.is_given && !read_count(reader, error))
            return RESULT_ERROR;
        if (reader->cases_read == reader->count.number)
            return RESULT_NO;
    }
    return read_fields(reader, statement, error);
}

Result reader_next(Reader *reader, Statement *statement, Error *error)
{
    if (reader->given) {
        const bool is_first = reader->cases_read == 0;
        *statement = *reader->given;
        reader->cases_read = 1;
        return is_first ? RESULT_YES : RESULT_NO;
    }
    const Result result = read_case(reader, statement, error);
    if (result != RESULT_YES)
        decoder_give_back(&reader->scanner.decoder);
    return result;
}
