/* Reads the text of an answer. The text may be endless or hostile, so it passes through one
 * buffer of limited size. This file also knows how much the white space matters under each value
 * of --read. */
#include "check/checker.h"

/* ---- The buffer and its cursor ---- */

enum {
    ANSWER_BLOCK = 1 << 16,
    ANSWER_HISTORY = 1 << 18 /* kept behind the cursor, to show a fault with the line above it */
};

bool answer_open(Answer *answer, const Decoder *decoder, ReadMode read, Error *error)
{
    *answer = (Answer){.decoder = *decoder, .read = read, .line = 1};
    return answer_reserve(answer, ANSWER_HISTORY + ANSWER_BLOCK, error);
}

void answer_close(Answer *answer)
{
    release(answer->bytes);
}

bool answer_reserve(Answer *answer, size_t size, Error *error)
{
    const size_t capacity = size + (size_t)2 * ANSWER_BLOCK;
    if (capacity <= answer->capacity)
        return true;
    char *bytes = allocate(capacity + 1, error);
    if (!bytes)
        return false;
    if (answer->bytes)
        memcpy(bytes, answer->bytes, answer->end);
    release(answer->bytes);
    answer->bytes = bytes;
    answer->capacity = capacity;
    return true;
}

/* Makes room for one more block. It drops what came before the mark. If that frees nothing, it
 * drops the mark too. */
static bool make_room(Answer *answer)
{
    /* Most answers are short, so the buffer starts small. If it cannot grow, the check is still
     * right, and only the hints may be lost. */
    Error ignored;
    if (answer->end + ANSWER_BLOCK > answer->capacity)
        (void)answer_reserve(answer, USUAL_REWIND, &ignored);
    if (answer->end + ANSWER_BLOCK <= answer->capacity)
        return true;
    const bool case_fills_buffer = answer->mark.offset <= answer->dropped;
    if (case_fills_buffer && answer->is_pinned) {
        answer->is_cut_short = true;
        return false;
    }
    if (case_fills_buffer)
        answer->has_mark = false;
    const size_t dropped = answer->has_mark ? (size_t)(answer->mark.offset - answer->dropped)
                                            : answer->at - ANSWER_HISTORY;
    answer->at -= dropped;
    answer->end -= dropped;
    answer->dropped += dropped;
    memmove(answer->bytes, answer->bytes + dropped, answer->end + 1);
    return make_room(answer);
}

/* A run of white space that is too long covers whole blocks. So it is enough to count the white
 * space at the two ends of each block. */
static void measure_white_space(Answer *answer, const char *block, size_t size)
{
    size_t leading = 0;
    while (leading < size && is_white(block[leading]))
        leading++;
    answer->space_run += leading;
    answer->is_overlong = answer->space_run > SPACE_LIMIT;
    if (leading == size)
        return;
    answer->space_run = 0;
    while (is_white(block[size - 1 - answer->space_run]))
        answer->space_run++;
}

bool answer_fill(Answer *answer, size_t ahead)
{
    while (answer->at + ahead >= answer->end) {
        if (answer->is_overlong || !make_room(answer))
            return false;
        char *block = answer->bytes + answer->end;
        const size_t size = decoder_read(&answer->decoder, block, ANSWER_BLOCK);
        measure_white_space(answer, block, size);
        answer->end += answer->is_overlong ? 0 : size;
        answer->bytes[answer->end] = '\0';
        if (size == 0)
            return false;
    }
    return true;
}

bool answer_at_line_end(Answer *answer)
{
    size_t ahead = 0;
    while (is_blank(answer_peek(answer, ahead)))
        ahead++;
    const int next = answer_peek(answer, ahead);
    return next == '\n' || next == ANSWER_END;
}

bool answer_at_end(Answer *answer)
{
    size_t ahead = 0;
    while (is_white(answer_peek(answer, ahead)))
        ahead++;
    return answer_peek(answer, ahead) == ANSWER_END;
}

/* Where the blanks just before the cursor start. */
static size_t start_of_blanks(const Answer *answer)
{
    size_t start = answer->at;
    while (start > 0 && is_blank(answer->bytes[start - 1]))
        start--;
    return start;
}

void answer_allow_blanks(Answer *answer)
{
    if (answer->read != READ_STRICT)
        return;
    answer->has_allowed_blanks = true;
    answer->allowed_blanks = answer->dropped + start_of_blanks(answer);
}

/* The cursor is at a newline or at the end. If blanks stand before it that should not, this fails
 * and moves the cursor to them. */
static bool is_strict_line_end(Answer *answer)
{
    const bool is_end = answer_peek(answer, 0) == ANSWER_END;
    const size_t start = start_of_blanks(answer);
    const size_t blanks = answer->at - start;
    const bool is_crlf = blanks == 1 && answer->bytes[start] == '\r';
    if (blanks > 0 && !is_crlf && !answer_allows_blanks_at(answer, start)) {
        answer->at = start;
        return false;
    }
    /* The end of the answer counts as the newline of the last line, but never as an empty line. */
    if (is_end && (answer->has_used_end || answer_at_line_start(answer)))
        return false;
    answer->has_used_end = is_end;
    return true;
}

bool answer_take_line_end(Answer *answer)
{
    if (answer->read == READ_TOKENS)
        return answer_beside_gap(answer);
    if (!answer_at_line_end(answer))
        return false;
    answer_skip_blanks(answer);
    if (answer->read == READ_STRICT && !is_strict_line_end(answer))
        return false;
    if (answer_peek(answer, 0) == '\n') {
        answer->at++;
        answer->line++;
    }
    return true;
}

void answer_skip_empty_lines(Answer *answer)
{
    if (answer->read == READ_TOKENS)
        answer_skip_blanks(answer);
    bool has_skipped = answer->read == READ_LINES;
    while (has_skipped && answer_peek(answer, 0) != ANSWER_END)
        has_skipped = answer_take_line_end(answer);
}

void answer_skip_free_space(Answer *answer, uint64_t most)
{
    for (; most > 0 && is_white(answer_peek(answer, 0)); most--) {
        answer->line += answer->bytes[answer->at] == '\n';
        answer->at++;
        answer->space_run = 0;
    }
}

void answer_go_to(Answer *answer, AnswerPlace place)
{
    answer->at = (size_t)(place.offset - answer->dropped);
    answer->line = place.line;
}

void answer_set_mark(Answer *answer)
{
    answer->mark = answer_place(answer);
    answer->has_mark = true;
}

bool answer_rewind(Answer *answer)
{
    if (!answer->has_mark)
        return false;
    answer_go_to(answer, answer->mark);
    answer->is_pinned = true;
    answer->is_cut_short = false;
    answer->has_used_end = false;
    answer->has_allowed_blanks = false;
    return true;
}

/* ---- Texts, numbers and codes ---- */

/* The length of the text up to and with its last visible byte. */
static size_t visible_end(const Text *text)
{
    size_t end = text->length;
    while (end > 0 && is_white(text->bytes[end - 1]))
        end--;
    return end;
}

bool has_words_as_cells(const Judge *judge)
{
    const Text *sep = &judge->output.sep;
    return !is_compared_exactly(judge) && sep->length > 0 && visible_end(sep) == 0;
}

static bool take_byte(Answer *answer, char byte)
{
    const bool is_there = answer_peek(answer, 0) == (unsigned char)byte;
    if (is_there)
        answer->at++;
    return is_there;
}

/* The judge has this white space here. Only a newline must be in the answer too. */
static bool take_white(Answer *answer, char byte)
{
    if (byte == ' ' || byte == '\t')
        answer_allow_blanks(answer);
    return byte != '\n' || answer_take_line_end(answer);
}

const char *take_words(Answer *answer, const char *words)
{
    for (const char *next = words; *next; next++) {
        const bool follows_word = next > words && !is_white(next[-1]);
        if (is_white(*next)) {
            if (follows_word && !answer_at_gap(answer))
                return next - 1;
            if (answer->read == READ_STRICT && !take_white(answer, *next))
                return next;
            continue;
        }
        if (!follows_word) {
            answer_skip_empty_lines(answer);
            answer_skip_blanks(answer);
        }
        if (!take_byte(answer, *next))
            return next;
    }
    return NULL;
}

bool take_text(Answer *answer, const Text *text)
{
    const size_t end = visible_end(text);
    bool is_in_word = false;
    for (size_t index = 0; index < text->length; index++) {
        const char byte = text->bytes[index];
        const bool is_between_words = is_in_word && is_white(byte) && index < end;
        if (is_between_words && !answer_at_gap(answer))
            return false;
        if (!is_in_word || is_white(byte))
            answer_skip_blanks(answer);
        is_in_word = !is_white(byte);
        const bool is_taken = is_in_word ? take_byte(answer, byte) : take_white(answer, byte);
        if (!is_taken)
            return false;
    }
    return true;
}

void note_indent(Text *indent, char byte)
{
    if (!is_blank(byte))
        indent->length = 0;
    else if (indent->length < TEXT_LIMIT)
        indent->bytes[indent->length++] = byte;
}

static Separator separator_of(const Text *text)
{
    const bool is_white_space = text->length > 0 && visible_end(text) == 0;
    return (Separator){*text, is_white_space && !memchr(text->bytes, '\n', text->length)};
}

void separators_make(Separators *separators, const OutputStyle *style, ReadMode read)
{
    separators->sep = separator_of(&style->sep);
    separators->eol = separators->last_eol = separator_of(&style->eol);
    Text *last = &separators->last_eol.text;
    const size_t end = visible_end(last);
    const char *line_end = memchr(last->bytes + end, '\n', last->length - end);
    if (read == READ_STRICT)
        separators->last_eol.is_gap = false; /* so that its blanks are allowed to end a line */
    else if (line_end)
        last->length = (size_t)(line_end - last->bytes) + 1;
}

bool take_long_code(Answer *answer, const Codes *codes, TfCorner *shape)
{
    size_t longest = 0;
    answer_peek(answer, LONGEST_CODE);
    for (TfCorner other = TF_TOP_LEFT; other <= TF_BOTTOM_RIGHT; other++) {
        const size_t length = strlen(codes->words[other]);
        if (length > longest &&
            strncmp(answer->bytes + answer->at, codes->words[other], length) == 0) {
            longest = length;
            *shape = other;
        }
    }
    answer->at += longest;
    return longest > 0;
}
