/* The output of a program, whole in memory, and its lines. Cleaning takes away only what a reader
 * of the screen would not see, so messages can quote the text as it is. */
#include "inspect/reader.h"

enum {
    FIRST_CAPACITY = 1 << 16,
    GROWTH = 32,
    ESCAPE = 0x1B,
    LINE_SHOWN = 72,
    FIRST_NOT_ASCII = 0x80,
    KINDS_OF_BRACKET = 3,
    LINES_AFTER_A_BOARD = 64,
    /* A board has two columns or more, so earlier lines cannot be in one that fits the limit. */
    MOST_LINES = MOST_READ_CELLS / 2 + LINES_AFTER_A_BOARD
};

/* UTF-16 with no byte-order mark. A board is ASCII, so any other character may become a ?. */
static void narrow_utf16(WholeText *text, Encoding encoding)
{
    const bool is_high_first = encoding == UTF16_BIG;
    text->length /= 2;
    for (size_t index = 0; index < text->length; index++) {
        const char *pair = text->bytes + 2 * index;
        const uint8_t high = (uint8_t)pair[is_high_first ? 0 : 1];
        const uint8_t low = (uint8_t)pair[is_high_first ? 1 : 0];
        const bool is_ascii = high == 0 && low < FIRST_NOT_ASCII;
        text->bytes[index] = (char)(is_ascii ? low : '?');
    }
    text->bytes[text->length] = '\0';
}

/* The length of a terminal's control sequence at the start of the bytes, or 0. It is ESC [, some
 * parameters and a final byte. For example, ESC [ 3 1 m turns the text red. */
static size_t control_length(const char *bytes)
{
    if (bytes[0] != ESCAPE || bytes[1] != '[')
        return 0;
    size_t length = 2;
    while (bytes[length] >= '0' && bytes[length] <= '?')
        length++;
    const bool has_final_byte = bytes[length] >= '@' && bytes[length] <= '~';
    return has_final_byte ? length + 1 : 0;
}

/* Takes out the control sequences, and turns both \r\n and a lone \r into \n. */
static void drop_controls(WholeText *text)
{
    const char *in = text->bytes;
    const char *end = in + text->length;
    char *out = text->bytes;
    while (in < end) {
        const size_t control = control_length(in);
        if (control > 0) {
            in += control;
        } else if (in[0] == '\r') {
            in += in[1] == '\n' ? 2 : 1;
            *out++ = '\n';
        } else {
            *out++ = *in++;
        }
    }
    text->length = (size_t)(out - text->bytes);
    *out = '\0';
}

void whole_text_clean(WholeText *text)
{
    const Encoding encoding = guess_encoding(text->bytes, text->length);
    if (encoding != PLAIN_BYTES)
        narrow_utf16(text, encoding);
    /* Old Windows tools end a file with Ctrl-Z:
     *     0 1
     *     1 1^Z */
    if (text->length > 0 && text->bytes[text->length - 1] == CONTROL_Z) {
        text->length--;
        text->bytes[text->length] = '\0';
    }
    if (memchr(text->bytes, '\r', text->length) || memchr(text->bytes, ESCAPE, text->length))
        drop_controls(text);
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
    SAY(words, LAST_LINES_INDENT "%s\n", QUOTE_START(text->bytes + start, end - start, LINE_SHOWN));
}

/* ---- Lines ---- */

uint64_t line_of_byte(const char *text, size_t offset)
{
    uint64_t line = 1;
    for (size_t at = 0; at < offset; at++)
        line += text[at] == '\n';
    return line;
}

static bool opens_bracket(char byte)
{
    return byte == '[' || byte == '(' || byte == '{';
}

static bool closes_bracket(char byte)
{
    return byte == ']' || byte == ')' || byte == '}';
}

/* Goes through a text, line by line. */
typedef struct {
    const char *text;
    size_t end;
    size_t depth; /* the brackets that are open, within a list of lists */
    /* The kinds of bracket that were never closed. We do not search to the end for them again. */
    char unclosed[KINDS_OF_BRACKET + 1];
} LineCutter;

/* Whether two brackets open here, and the first is closed later. */
static bool starts_list_of_lists(LineCutter *cutter, size_t start)
{
    const char *text = cutter->text;
    if (strchr(cutter->unclosed, text[start]))
        return false;
    size_t at = start + 1;
    while (at < cutter->end && is_white(text[at]))
        at++;
    if (at == cutter->end || !opens_bracket(text[at]))
        return false;
    for (size_t depth = 1; at < cutter->end; at++) {
        if (opens_bracket(text[at]))
            depth++;
        else if (closes_bracket(text[at]))
            depth--;
        if (depth == 0)
            return true;
    }
    cutter->unclosed[strlen(cutter->unclosed)] = text[start];
    return false;
}

/* Within a list of lists, a line ends with each inner list, and not at a newline:
 *     [[1, 1], [1,      is cut into  [[1, 1
 *       0]]             and          , [1, 0 */
static size_t end_of_inner_list(LineCutter *cutter, size_t at)
{
    for (; at < cutter->end; at++) {
        const char byte = cutter->text[at];
        const bool is_inside = cutter->depth > 0;
        if (byte == '\n' && !is_inside)
            break;
        if (opens_bracket(byte) && (is_inside || starts_list_of_lists(cutter, at)))
            cutter->depth++;
        if (closes_bracket(byte) && is_inside) {
            cutter->depth--;
            if (cutter->depth == 1)
                break;
        }
    }
    return at;
}

static size_t end_of_plain_line(const LineCutter *cutter, size_t at)
{
    const char *newline = memchr(cutter->text + at, '\n', cutter->end - at);
    return newline ? (size_t)(newline - cutter->text) : cutter->end;
}

/* Counts the lines. If the page has room for them, it also stores all but the first `skipped`. */
static size_t list_lines(const Page *page, size_t start, size_t end, bool cuts_lists,
                         size_t skipped)
{
    LineCutter cutter = {.text = page->text, .end = end};
    size_t count = 0;
    for (; start < end; count++) {
        const size_t cut =
            cuts_lists ? end_of_inner_list(&cutter, start) : end_of_plain_line(&cutter, start);
        size_t line_end = cut;
        while (line_end > start && is_white(page->text[line_end - 1]))
            line_end--;
        if (page->lines && count >= skipped)
            page->lines[count - skipped] = (Line){(uint32_t)start, (uint32_t)line_end};
        start = cut + 1;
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
        size_t length = 1; /* also for a byte that is no UTF-8 */
        if ((uint8_t)text[at] >= FIRST_GLYPH)
            length = (size_t)larger(1, utf8_read(text + at, end - at, &point));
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
    for (size_t y = 0; y < count; y++) {
        const size_t from = y == 0 ? start : lines[y].start;
        const size_t length = load_line(seen, page->text, from, lines[y].end, NULL);
        seen->width = (size_t)larger(seen->width, length);
    }
    if (count == 0 || seen->width > LONGEST_TEXT / count)
        return true;
    seen->cells = allocate(seen->width * count + 1, page->error);
    if (!seen->cells)
        return false;
    memset(seen->cells, ' ', seen->width * count);
    for (size_t y = 0; y < count; y++) {
        const size_t from = y == 0 ? start : lines[y].start;
        load_line(seen, page->text, from, lines[y].end, seen->cells + y * seen->width);
    }
    return true;
}
