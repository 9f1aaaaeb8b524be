/* Cuts the output of a program into rows of words. */
#include "inspect/inspect.h"

/* ---- Clean text ---- */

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
    return decoder_is_ok(decoder, error);
}

uint64_t line_of_byte(const char *clean_bytes, size_t offset)
{
    uint64_t line = 1;
    for (size_t at = 0; at < offset; at++)
        line += (clean_bytes[at] == LINE_END) | (clean_bytes[at] == LINE_WRAP);
    return line;
}

/* ---- Rows ---- */

enum {
    DOUBLED_BITS = 23,
    /* A board has two columns or more, so rows above these cannot be in one within the limit. */
    MOST_ROWS = MOST_READ_CELLS / 2 + 64,
    SHORTEST_RULE = 3,
    LONGEST_MARK = 2
};

static bool is_gap(char byte)
{
    return byte == SEPARATOR || byte == LINE_WRAP;
}

static bool ends_row(char byte)
{
    return byte == LINE_END || byte == ROW_END;
}

Word before_row(const Rows *rows, const Row *row)
{
    size_t start = row->start;
    while (start < row->end && is_gap(rows->text[start]))
        start++;
    return (Word){start, 0};
}

bool next_word(const Rows *rows, const Row *row, Word *word)
{
    const char *text = rows->text;
    const size_t after_last = word->start + word->length;
    size_t start = after_last;
    while (start < row->end && is_gap(text[start]))
        start++;
    if (start == row->end)
        return false;
    if (rows->is_tight) {
        uint32_t point = 0;
        const bool is_minus_one = text[after_last] == '-' && text[after_last + 1] == '1';
        const size_t length =
            is_minus_one ? 2 : utf8_read(text + after_last, row->end - after_last, &point);
        /* A run of blanks counts as one, so that the work stays linear. */
        *word = (Word){after_last, (size_t)larger(larger(1, length), start - after_last)};
        return true;
    }
    size_t end = start + 1;
    while (end < row->end && !is_gap(text[end]))
        end++;
    *word = (Word){start, end - start};
    return true;
}

Word before_word(const Rows *rows, const Row *row, size_t index)
{
    Word word = before_row(rows, row);
    while (index > 0 && next_word(rows, row, &word))
        index--;
    return word;
}

/* Doubled words are kept as a bit for each hash. A word that shares a hash by chance is only
 * taken for a cell word, and never for the same label. */
static bool is_doubled(const Rows *rows, LabelId key)
{
    const size_t bit = hash_number(key, DOUBLED_BITS);
    return (rows->doubled[bit / 8] >> (bit % 8)) & 1;
}

bool word_is_odd(const Rows *rows, Word word)
{
    const LabelId key = word_id(rows, word);
    return (rows->is_tight || !id_is_number(key)) && !is_doubled(rows, key);
}

/* Counts the row's words, and notes those that are doubled. For now, a word counts as odd unless
 * it is certain not to be. */
static void count_words(Rows *rows, Row *row)
{
    LabelId last = NO_ID;
    for (Word word = before_row(rows, row); next_word(rows, row, &word);) {
        const LabelId key = word_id(rows, word);
        row->count++;
        if (rows->is_tight || !id_is_number(key)) {
            const size_t bit = hash_number(key, DOUBLED_BITS);
            if (key == last)
                rows->doubled[bit / 8] |= (uint8_t)(1U << (bit % 8));
            row->odd++;
        }
        last = key;
    }
}

static void count_odd_words(const Rows *rows, Row *row)
{
    size_t blanks = 0;
    row->odd = 0;
    for (Word word = before_row(rows, row); next_word(rows, row, &word);) {
        row->odd += word_is_odd(rows, word);
        blanks += is_gap(rows->text[word.start]) ? word.length : 0;
    }
    /* One blank may be the missing cell. With more, this is no row of a tight board. */
    if (blanks > 1)
        row->odd = row->count;
}

/* Whether the row is empty, or a rule such as +---+ or a code fence. */
static bool is_empty_or_rule(const char *text, const Row *row)
{
    size_t run = 0;
    size_t longest = 0;
    for (size_t at = row->start; at < row->end; at++) {
        if (!is_gap(text[at]) && (text[at] == '\0' || !strchr("+-=_*~`#:", text[at])))
            return false;
        run = is_gap(text[at]) ? 0 : run + 1;
        longest = run > longest ? run : longest;
    }
    return longest == 0 || longest >= SHORTEST_RULE;
}

/* Goes back from the end of the text over the rows that are not empty, and counts them. With
 * `list`, it also stores them there; `count` must then be what an earlier call returned. */
static size_t list_rows(const CleanText *text, size_t start, Row *list, size_t count)
{
    size_t found = 0;
    for (size_t end = text->length; end > start && found < MOST_ROWS;) {
        Row row = {(uint32_t)end, (uint32_t)end, 0, 0, 0};
        while (row.start > start && !ends_row(text->bytes[row.start - 1]))
            row.start--;
        if (!is_empty_or_rule(text->bytes, &row)) {
            found++;
            if (list)
                list[count - found] = row;
        } else if (list && found > 0) {
            list[count - found].gap++;
        }
        end = row.start > start ? row.start - 1 : start;
    }
    return found;
}

bool rows_open(Rows *rows, const CleanText *text, size_t start, bool is_tight, Error *error)
{
    *rows = (Rows){text->bytes, is_tight, NULL, NULL, list_rows(text, start, NULL, 0)};
    rows->doubled = allocate(((size_t)1 << DOUBLED_BITS) / 8, error);
    rows->list = rows->doubled ? allocate((rows->count + 1) * sizeof(Row), error) : NULL;
    if (!rows->list)
        return false;
    list_rows(text, start, rows->list, rows->count);
    for (Row *row = rows->list; row < rows->list + rows->count; row++)
        count_words(rows, row);
    for (Row *row = rows->list; row < rows->list + rows->count; row++)
        if (row->odd > 0)
            count_odd_words(rows, row);
    return true;
}

void rows_close(Rows *rows)
{
    release(rows->doubled);
    release(rows->list);
}

bool row_has_pair(const Rows *rows, const Row *row)
{
    LabelId last = NO_ID;
    for (Word word = before_row(rows, row); next_word(rows, row, &word); last = word_id(rows, word))
        if (word_id(rows, word) == last)
            return true;
    return false;
}

bool row_has_long_odd_word(const Rows *rows, const Row *row)
{
    for (Word word = before_row(rows, row); next_word(rows, row, &word);)
        if (word.length > LONGEST_MARK && word_is_odd(rows, word))
            return true;
    return false;
}

bool word_ends_in(const Rows *rows, Word word, Word label)
{
    if (label.length == 0 || label.length >= word.length)
        return false;
    const Word ending = {word.start + word.length - label.length, label.length};
    const uint8_t before = (uint8_t)rows->text[ending.start - 1];
    const bool ends_prompt = before >= 0x80 || (before != '\0' && strchr(":=?>", before));
    return ends_prompt && word_id(rows, ending) == word_id(rows, label) && word_is_odd(rows, word);
}

static size_t count_links(const Rows *rows, const Row *upper, size_t upper_skip, const Row *lower,
                          size_t lower_skip)
{
    Word above = before_word(rows, upper, upper_skip);
    Word below = before_word(rows, lower, lower_skip);
    size_t links = 0;
    for (bool is_first = true; next_word(rows, upper, &above) && next_word(rows, lower, &below);
         is_first = false)
        links += word_id(rows, above) == word_id(rows, below) ||
                 (is_first && word_ends_in(rows, above, below));
    return links;
}

size_t rows_linked(const Rows *rows, const Row *upper, const Row *lower)
{
    const size_t shared = (size_t)smaller(upper->count, lower->count);
    return (size_t)larger(
        count_links(rows, upper, 0, lower, 0),
        count_links(rows, upper, upper->count - shared, lower, lower->count - shared));
}
