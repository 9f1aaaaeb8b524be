/* Bytes that came from a user, made safe for the place where they are shown: a message, a shell
 * or a C program. For example, a tab is shown as \t, so that it can be seen and no terminal
 * obeys it. */
#include "io/io.h"

/* ---- UTF-8 ---- */

/* The first byte of a character of 2, 3 or 4 bytes starts with the bits 110, 1110 or 11110. For any
 * other byte this returns 0. */
static size_t length_by_lead(uint8_t lead)
{
    if (lead < 0xC0 || lead >= 0xF8)
        return 0;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

size_t utf8_read(const char *bytes, size_t left, uint32_t *point)
{
    /* By length: a smaller code point has a shorter form, and must use it. */
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)bytes[0];
    *point = lead;
    if (lead < 0x80)
        return 1;
    const size_t length = length_by_lead(lead);
    if (length == 0 || length > left)
        return 0;

    /* The lead byte has a few bits of the code point, and each later byte has six more. */
    *point = lead & (0x7FU >> length);
    for (size_t index = 1; index < length; index++) {
        if (!utf8_is_follower(bytes[index]))
            return 0;
        *point = (*point << 6) | ((uint8_t)bytes[index] & 0x3FU);
    }
    const bool is_surrogate = *point >= 0xD800 && *point <= 0xDFFF;
    return *point < least[length] || *point > 0x10FFFF || is_surrogate ? 0 : length;
}

void utf8_replace_strays(char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t point = 0;
        const size_t size = utf8_read(bytes + at, length - at, &point);
        if (size == 0)
            bytes[at] = '?';
        at += size > 0 ? size : 1;
    }
}

/* Chinese, Japanese and Korean; full-width forms; the large squares, circles and star; emoji. */
static bool is_wide(uint32_t point)
{
    return (point >= 0x2E80 && point <= 0xD7A3) || (point >= 0xFF01 && point <= 0xFF60) ||
           point == 0x2B1B || point == 0x2B1C || point == 0x26AA || point == 0x26AB ||
           point == 0x2B50 || point == 0x2B55 || point >= 0x1F300;
}

size_t utf8_columns(const char *bytes, size_t length)
{
    size_t columns = 0;
    for (size_t at = 0; at < length;) {
        uint32_t point = 0;
        const size_t size = utf8_read(bytes + at, length - at, &point);
        columns += is_wide(point) ? 2 : 1;
        at += size > 0 ? size : 1;
    }
    return columns;
}

/* ---- In a message ---- */

size_t escape_byte(char byte, char shown[ESCAPE_SIZE])
{
    static const char named[] = {'\0', '\t', '\n', '\r'};
    const char *name = memchr(named, byte, sizeof named);
    if (name)
        return (size_t)snprintf(shown, ESCAPE_SIZE, "\\%c", "0tnr"[name - named]);
    if (byte == ' ' || is_graphic(byte))
        return (size_t)snprintf(shown, ESCAPE_SIZE, "%c", byte);
    return (size_t)snprintf(shown, ESCAPE_SIZE, "\\x%02x", (unsigned char)byte);
}

/* Not a control, an odd space, a direction mark, a byte-order mark or a non-character. */
static bool is_visible(uint32_t point)
{
    if (point <= 0xA0)
        return point == ' ' || is_graphic((int)point);
    return (point < 0x2000 || point > 0x206F) && point != 0x3000 && point != 0xFEFF &&
           point != 0xFFFE && point != 0xFFFF;
}

const char *quote_start(char quoted[QUOTE_SIZE], const char *bytes, size_t length, size_t most)
{
    size_t read = 0;
    size_t written = 0;
    while (read < length && read < most && written < QUOTE_SIZE - ESCAPE_SIZE - sizeof "...") {
        uint32_t point = 0;
        const size_t size = utf8_read(bytes + read, length - read, &point);
        if (size > 0 && is_visible(point)) {
            memcpy(quoted + written, bytes + read, size);
            written += size;
            read += size;
        } else {
            written += escape_byte(bytes[read++], quoted + written);
        }
    }
    quoted[written] = '\0';
    if (read < length)
        memcpy(quoted + written, "...", sizeof "...");
    return quoted;
}

/* ---- In a shell command ---- */

Quoting user_quoting(void)
{
#ifdef _WIN32
    return CMD_QUOTING;
#else
    return SH_QUOTING;
#endif
}

/* For example, it's becomes 'it'\''s'. */
static void say_sh_quoted(Message *message, const char *word)
{
    SAY(message, "'");
    for (;;) {
        const size_t length = strcspn(word, "'");
        SAY(message, "%s", QUOTE_BYTES(word, length));
        if (word[length] == '\0')
            break;
        SAY(message, "'\\''");
        word += length + 1;
    }
    SAY(message, "'");
}

/* Backslashes just before the closing quote must be doubled. */
static void say_in_double_quotes(Message *message, const char *bytes, size_t length)
{
    SAY(message, "\"%s", QUOTE_BYTES(bytes, length));
    for (size_t end = length; end > 0 && bytes[end - 1] == '\\'; end--)
        SAY(message, "\\");
    SAY(message, "\"");
}

/* cmd acts on " and % even inside quotes, so those stand outside, after a ^. The " also needs a
 * backslash, for the program that gets it. For example, 5% off becomes "5"^%" off". */
static void say_cmd_quoted(Message *message, const char *word)
{
    if (*word == '\0')
        say_in_double_quotes(message, word, 0);
    while (*word) {
        const size_t length = strcspn(word, "\"%");
        if (length > 0)
            say_in_double_quotes(message, word, length);
        else
            SAY(message, "%s", *word == '%' ? "^%" : "\\^\"");
        word += length > 0 ? length : 1;
    }
}

void say_quoted_word(Message *message, const char *word, Quoting quoting)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789+,-./:=_";
    const bool needs_quotes = *word == '\0' || word[strspn(word, plain)] != '\0';
    if (!needs_quotes)
        SAY(message, "%s", QUOTE(word));
    else if (quoting == CMD_QUOTING)
        say_cmd_quoted(message, word);
    else
        say_sh_quoted(message, word);
}

void say_shell_word(Message *message, const char *word)
{
    say_quoted_word(message, word, user_quoting());
}

/* ---- In a C program ---- */

const char *c_string(char *out, const char *bytes, size_t length)
{
    static const char special[] = {'\n', '\r', '\t', '"', '\\'};
    static const char letters[] = {'n', 'r', 't', '"', '\\'};
    char *end = out;
    *end++ = '"';
    for (size_t index = 0; index < length; index++) {
        const char byte = bytes[index];
        const char *found = memchr(special, byte, sizeof special);
        if (found) {
            *end++ = '\\';
            *end++ = letters[found - special];
        } else if (byte == '?' && end[-1] == '?') {
            /* Two question marks could start a trigraph. */
            *end++ = '\\';
            *end++ = '?';
        } else if (byte == ' ' || is_graphic(byte)) {
            *end++ = byte;
        } else {
            end += snprintf(end, sizeof "\\000", "\\%03o", (unsigned char)byte);
        }
    }
    memcpy(end, "\"", sizeof "\"");
    return out;
}
