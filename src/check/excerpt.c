#include "check/excerpt.h"

#include <inttypes.h>

enum { WORD_SHOWN = 24, WORDS_BEFORE = 4, BYTES_BEFORE = 32, BYTES_SHOWN = 64 };

/* Spells the first character of `left` bytes, and returns how many bytes it has. */
static size_t show_character(const Excerpt *excerpt, const char *bytes, size_t left,
                             char spelled[QUOTE_SIZE])
{
    uint32_t point = 0;
    const size_t length = excerpt->shows_utf8 ? utf8_read(bytes, left, &point) : 0;
    if (length > 1)
        quote_bytes(spelled, bytes, length);
    else
        escape_byte(*bytes, spelled);
    return length > 1 ? length : 1;
}

/* Goes over up to `count` bytes of one line, and returns the columns that they take. */
static size_t spell_bytes(const Excerpt *excerpt, const char *bytes, size_t count, bool writes)
{
    size_t columns = 0;
    for (size_t index = 0; index < count && bytes[index] != '\n';) {
        char spelled[QUOTE_SIZE];
        if (bytes[index] == '\r' && index + 1 < count && bytes[index + 1] == '\n')
            break;
        index += show_character(excerpt, bytes + index, count - index, spelled);
        columns += utf8_columns(spelled, strlen(spelled));
        if (writes)
            writer_string(excerpt->writer, spelled);
    }
    return columns;
}

static size_t line_start(const Answer *answer, size_t at)
{
    while (at > 0 && answer->bytes[at - 1] != '\n')
        at--;
    return at;
}

/* A slot is a word or a character. Whether one starts at `at`. Its line starts at `line`. */
static bool starts_slot(const Excerpt *excerpt, size_t line, size_t at)
{
    const char *bytes = excerpt->answer->bytes;
    if (!excerpt->by_words)
        return !excerpt->shows_utf8 || !utf8_is_follower(bytes[at]);
    return !is_white(bytes[at]) && (at == line || is_white(bytes[at - 1]));
}

static size_t skip_slots(const Excerpt *excerpt, size_t line, size_t slots)
{
    const Answer *answer = excerpt->answer;
    size_t at = line;
    for (size_t seen = 0; slots > 0 && at < answer->end && answer->bytes[at] != '\n'; at++)
        if (starts_slot(excerpt, line, at) && seen++ == slots)
            break;
    return at;
}

static size_t bytes_shown(const Excerpt *excerpt)
{
    return excerpt->shows_utf8 ? (size_t)UTF8_LONGEST * BYTES_SHOWN : BYTES_SHOWN;
}

static void write_excerpt_line(const Excerpt *excerpt, uint64_t number, size_t from, bool is_cut)
{
    const Answer *answer = excerpt->answer;
    const size_t left = answer->end - from;
    size_t count = at_most(left, bytes_shown(excerpt));
    while (excerpt->shows_utf8 && count > 0 && utf8_is_follower(answer->bytes[from + count]))
        count--;
    const bool goes_on = count < left && !memchr(answer->bytes + from, '\n', count + 1);
    WRITE(excerpt->writer, "%8" PRIu64 " | %s", number, is_cut ? "..." : "");
    spell_bytes(excerpt, answer->bytes + from, count, true);
    writer_string(excerpt->writer, goes_on ? "...\n" : "\n");
}

void write_excerpt(const Excerpt *excerpt, const char *wanted)
{
    const Answer *answer = excerpt->answer;
    const size_t start = line_start(answer, answer->at);
    const size_t kept = excerpt->by_words ? WORDS_BEFORE : BYTES_BEFORE;
    size_t slots = 0;
    for (size_t at = start; at < answer->at; at++)
        slots += starts_slot(excerpt, start, at);
    const size_t skipped = slots > kept ? slots - kept : 0;
    size_t from = skip_slots(excerpt, start, skipped);
    if (answer->at - from > bytes_shown(excerpt) - 8)
        from = answer->at - BYTES_BEFORE;

    /* A line whose start has left the buffer cannot be lined up with the others. */
    const size_t above = start > 0 ? line_start(answer, start - 1) : 0;
    const char *line_end = memchr(answer->bytes + answer->at, '\n', answer->end - answer->at);
    const size_t below = line_end ? (size_t)(line_end - answer->bytes) + 1 : answer->end;
    if (start > 0 && (above > 0 || answer->dropped == 0))
        write_excerpt_line(excerpt, answer->line - 1, skip_slots(excerpt, above, skipped),
                           skipped > 0);
    write_excerpt_line(excerpt, answer->line, from, from > start);

    const char *cut = from > start ? "..." : "";
    const size_t columns = spell_bytes(excerpt, answer->bytes + from, answer->at - from, false);
    WRITE(excerpt->writer, "%8s | %*s^\n", "", (int)(strlen(cut) + columns), "");
    if (wanted) {
        WRITE(excerpt->writer, "expected | %s", cut);
        spell_bytes(excerpt, answer->bytes + from, answer->at - from, true);
        spell_bytes(excerpt, wanted, strlen(wanted), true);
        writer_string(excerpt->writer, "\n");
    }
    if (below < answer->end && (start > 0 || answer->dropped == 0))
        write_excerpt_line(excerpt, answer->line + 1, skip_slots(excerpt, below, skipped),
                           skipped > 0);
}

size_t word_start(const Answer *answer)
{
    size_t start = answer->at;
    while (start > 0 && answer->at - start < WORD_SHOWN && !is_white(answer->bytes[start - 1]))
        start--;
    return start;
}

/* A name for what is at the cursor if it cannot be seen, or else NULL. */
static const char *name_of_unseen(Answer *answer)
{
    const int byte = answer_peek(answer, 0);
    if (byte == ANSWER_END)
        return "the end of the answer";
    if (answer_at_line_end(answer)) {
        if (answer->read == READ_STRICT && (byte == ' ' || byte == '\t'))
            return "a blank at the end of the line";
        return answer_at_line_start(answer) ? "an empty line" : "the end of the line";
    }
    if (byte == '\0')
        return "a NUL byte (\\0)";
    if (byte == '\t')
        return "a tab (\\t)";
    return byte == ' ' ? "a space" : NULL;
}

void write_found(const Excerpt *excerpt, Extent extent)
{
    Answer *answer = excerpt->answer;
    const bool is_word = extent == WORD_BEGUN || (extent == WORD_AHEAD && !answer_at_gap(answer));
    const char *name = name_of_unseen(answer);
    answer_peek(answer, WORD_SHOWN);
    const size_t start = is_word ? word_start(answer) : answer->at;
    if (name && start == answer->at) {
        writer_string(excerpt->writer, name);
        return;
    }
    size_t at = start;
    bool word_goes_on = false;
    writer_string(excerpt->writer, "'");
    do {
        char spelled[QUOTE_SIZE];
        at += show_character(excerpt, answer->bytes + at, answer->end - at, spelled);
        writer_string(excerpt->writer, spelled);
        word_goes_on = is_word && at < answer->end && !is_white(answer->bytes[at]);
    } while (word_goes_on && at - start < WORD_SHOWN);
    writer_string(excerpt->writer, word_goes_on ? "...'" : "'");
}
