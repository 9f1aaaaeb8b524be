/* The output of a program, whole in memory, and its lines. Cleaning takes away only what a reader
 * of the screen would not see, so messages can quote the text as it is. */
#include "inspect/reader.h"

enum {
    FIRST_CAPACITY = 1 << 16,
    GROWTH = 32,
    ESCAPE = 0x1B,
    LINE_SHOWN = 72,
    /* A board has two columns or more, so earlier lines cannot be in one that fits the limit. */
    MOST_LINES = MOST_READ_CELLS / 2 + 64
};

/* UTF-16 with no byte-order mark. A board is ASCII, so any other character may become a ?. */
static void narrow_utf16(WholeText *text, Encoding encoding)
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

void whole_text_clean(WholeText *text)
{
    const Encoding encoding = guess_encoding(text->bytes, text->length);
    if (encoding != PLAIN_BYTES)
        narrow_utf16(text, encoding);
    if (text->length > 0 && text->bytes[text->length - 1] == CONTROL_Z)
        text->bytes[--text->length] = '\0';
    if (!memchr(text->bytes, '\r', text->length) && !memchr(text->bytes, ESCAPE, text->length))
        return;

    char *out = text->bytes;
    for (const char *in = text->bytes, *end = in + text->length; in < end;) {
        const size_t skipped = in[0] == '\r' && in[1] == '\n' ? 1 : control_length(in);
        if (skipped == 0)
            *out++ = (char)(*in == '\r' ? '\n' : *in);
        in += larger(skipped, 1);
    }
    text->length = (size_t)(out - text->bytes);
    *out = '\0';
}

static bool grow_text(WholeText *text, size_t capacity, Error *error)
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

bool whole_text_read(WholeText *text, Decoder *decoder, Error *error)
{
    *text = (WholeText){NULL, 0, false};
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
        whole_text_clean(text);
    return decoder_is_ok(decoder, error);
}

void say_last_lines(Message *words, const WholeText *text, size_t count)
{
    size_t end = text->length;
    while (end > 0 && is_white(text->bytes[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && text->bytes[start - 1] != '\n')
        start--;
    if (count == 0 || end == 0)
        return;
    say_last_lines(words, &(WholeText){text->bytes, start, false}, count - 1);
    SAY(words, "  %s\n", QUOTE_START(text->bytes + start, end - start, LINE_SHOWN));
}

/* ---- Lines ---- */

uint64_t line_of_byte(const char *text, size_t offset)
{
    uint64_t line = 1;
    for (size_t at = 0; at < offset; at++)
        line += text[at] == '\n';
    return line;
}

/* 1 for a bracket that opens, -1 for one that closes, and 0 for any other byte. */
static int bracket_step(char byte)
{
    return (byte == '[' || byte == '(' || byte == '{') -
           (byte == ']' || byte == ')' || byte == '}');
}

/* If a list of lists starts here, returns where it ends. If not, returns `start`. When a bracket is
 * never closed, `*unclosed` remembers it, so that we do not search to the end for it again. */
static size_t end_of_lists(const char *text, size_t start, size_t end, char *unclosed)
{
    if (bracket_step(text[start]) != 1 || strchr(unclosed, text[start]))
        return start;
    size_t at = start + 1;
    while (at < end && is_white(text[at]))
        at++;
    if (at == end || bracket_step(text[at]) != 1)
        return start;
    for (long depth = 1; at < end; at++) {
        depth += bracket_step(text[at]);
        if (depth == 0)
            return at;
    }
    unclosed[strlen(unclosed)] = text[start];
    return start;
}

/* Counts the lines. If the page has room for them, it also stores all but the first `skipped`. */
static size_t list_lines(const Page *page, size_t start, size_t end, bool cuts_lists,
                         size_t skipped)
{
    const char *text = page->text;
    char unclosed[4] = "";
    size_t count = 0;
    long depth = 0; /* within a list of lists */
    for (size_t at = start; at < end; start = ++at, count++) {
        if (!cuts_lists) {
            const char *newline = memchr(text + at, '\n', end - at);
            at = newline ? (size_t)(newline - text) : end;
        }
        for (; at < end && (text[at] != '\n' || depth > 0); at++) {
            const int step = bracket_step(text[at]);
            if (depth > 0 || end_of_lists(text, at, end, unclosed) > at)
                depth += step;
            if (step < 0 && depth == 1)
                break;
        }
        size_t last = at;
        while (last > start && is_white(text[last - 1]))
            last--;
        if (page->lines && count >= skipped)
            page->lines[count - skipped] = (Line){(uint32_t)start, (uint32_t)last};
    }
    return count;
}

bool cut_into_lines(Page *page, size_t start, size_t end, bool cuts_lists)
{
    page->lines = NULL;
    const size_t count = list_lines(page, start, end, cuts_lists, 0);
    page->count = at_most(count, MOST_LINES);
    page->lines = allocate((page->count + 1) * sizeof *page->lines, page->error);
    if (page->lines)
        list_lines(page, start, end, cuts_lists, count - page->count);
    return page->lines != NULL;
}

/* Counts the characters from `start` to `end`. If there is a `row`, it also stores them there. */
static size_t load_line(Characters *seen, const char *text, size_t start, size_t end, uint8_t *row)
{
    size_t count = 0;
    for (size_t at = start; at < end; count++) {
        uint32_t point = 0;
        const size_t length = (uint8_t)text[at] < FIRST_GLYPH
                                  ? 1
                                  : (size_t)larger(1, utf8_read(text + at, end - at, &point));
        if (row)
            row[count] = cell_for_character(&seen->glyphs, text + at, length);
        at += length;
    }
    return count;
}

bool load_characters(Characters *seen, const Page *page, const Line *lines, size_t count,
                     size_t start)
{
    *seen = (Characters){.height = count};
    if (page->wanted->motif)
        seen->glyphs = page->wanted->motif->glyphs;
    for (size_t y = 0; y < count; y++)
        seen->width =
            (size_t)larger(seen->width, load_line(seen, page->text, y == 0 ? start : lines[y].start,
                                                  lines[y].end, NULL));
    if (count == 0 || seen->width > LONGEST_TEXT / count)
        return true;
    seen->cells = allocate(seen->width * count + 1, page->error);
    if (!seen->cells)
        return false;
    memset(seen->cells, ' ', seen->width * count);
    for (size_t y = 0; y < count; y++)
        load_line(seen, page->text, y == 0 ? start : lines[y].start, lines[y].end,
                  seen->cells + y * seen->width);
    return true;
}
