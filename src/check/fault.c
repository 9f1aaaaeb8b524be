#include "check/fault.h"

#include <inttypes.h>

enum { WORD_SHOWN = 24, WORDS_BEFORE = 4, BYTES_BEFORE = 32, BYTES_SHOWN = 64 };

void fault_begin(Fault *fault, Answer *answer)
{
    fault->line = answer->line;
    fault->byte = answer_peek(answer, 0);
    fault->has_cell = false;
    fault->picture_length = 0;
    fault->picture[0] = '\0';
}

bool fault_name_cell(Fault *fault, uint64_t x, uint64_t y)
{
    fault->has_cell = true;
    fault->x = x;
    fault->y = y;
    return false;
}

void fault_drew(Fault *fault, int length)
{
    if (length >= 0 && (size_t)length < PICTURE_SIZE - fault->picture_length)
        fault->picture_length += (size_t)length;
    fault->picture[fault->picture_length] = '\0';
}

/* Draws up to `count` bytes of one line, and returns the columns that they take. */
static size_t draw_bytes(Fault *fault, const char *bytes, size_t count)
{
    size_t columns = 0;
    for (size_t index = 0; index < count && bytes[index] != '\n'; index++) {
        char spelled[ESCAPE_SIZE];
        if (bytes[index] == '\r' && index + 1 < count && bytes[index + 1] == '\n')
            break;
        columns += escape_byte(bytes[index], spelled);
        DRAW(fault, "%s", spelled);
    }
    return columns;
}

static size_t line_start(const Answer *answer, size_t at)
{
    while (at > 0 && answer->bytes[at - 1] != '\n')
        at--;
    return at;
}

/* A slot is a word or a byte. Whether one starts at `at`, on the line that starts at `line`. */
static bool starts_slot(const Answer *answer, size_t line, size_t at, bool by_words)
{
    return !by_words ||
           (!is_white(answer->bytes[at]) && (at == line || is_white(answer->bytes[at - 1])));
}

static size_t skip_slots(const Answer *answer, size_t line, size_t slots, bool by_words)
{
    size_t at = line;
    for (size_t seen = 0; slots > 0 && at < answer->end && answer->bytes[at] != '\n'; at++)
        if (starts_slot(answer, line, at, by_words) && seen++ == slots)
            break;
    return at;
}

static void draw_line(Fault *fault, const Answer *answer, uint64_t number, size_t from, bool is_cut)
{
    const size_t left = answer->end - from;
    const size_t count = left < BYTES_SHOWN ? left : BYTES_SHOWN;
    DRAW(fault, "%8" PRIu64 " | %s", number, is_cut ? "..." : "");
    draw_bytes(fault, answer->bytes + from, count);
    DRAW(fault, "%s\n",
         count < left && !memchr(answer->bytes + from, '\n', count + 1) ? "..." : "");
}

void draw_excerpt(Fault *fault, const Answer *answer, bool by_words, const char *wanted)
{
    const size_t start = line_start(answer, answer->at);
    const size_t kept = by_words ? WORDS_BEFORE : BYTES_BEFORE;
    size_t slots = 0;
    for (size_t at = start; at < answer->at; at++)
        slots += starts_slot(answer, start, at, by_words);
    slots = slots > kept ? slots - kept : 0;
    size_t from = skip_slots(answer, start, slots, by_words);
    if (answer->at - from > BYTES_SHOWN - 8)
        from = answer->at - BYTES_BEFORE;

    /* A line whose start has left the buffer cannot be lined up with the others. */
    const size_t above = start > 0 ? line_start(answer, start - 1) : 0;
    const char *line_end = memchr(answer->bytes + answer->at, '\n', answer->end - answer->at);
    const size_t below = line_end ? (size_t)(line_end - answer->bytes) + 1 : answer->end;
    if (start > 0 && (above > 0 || answer->dropped == 0))
        draw_line(fault, answer, answer->line - 1, skip_slots(answer, above, slots, by_words),
                  slots > 0);
    draw_line(fault, answer, answer->line, from, from > start);

    const char *cut = from > start ? "..." : "";
    const size_t undrawn = fault->picture_length;
    const size_t columns = strlen(cut) + draw_bytes(fault, answer->bytes + from, answer->at - from);
    fault->picture_length = undrawn;
    DRAW(fault, "%8s | %*s^\n", "", (int)columns, "");
    if (wanted) {
        DRAW(fault, "expected | %s", cut);
        draw_bytes(fault, answer->bytes + from, answer->at - from);
        draw_bytes(fault, wanted, strlen(wanted));
        DRAW(fault, "\n");
    }
    if (below < answer->end && (start > 0 || answer->dropped == 0))
        draw_line(fault, answer, answer->line + 1, skip_slots(answer, below, slots, by_words),
                  slots > 0);
}

size_t word_start(const Answer *answer)
{
    size_t start = answer->at;
    while (start > 0 && answer->at - start < WORD_SHOWN && !is_white(answer->bytes[start - 1]))
        start--;
    return start;
}

static const char *name_of_unseen(Answer *answer)
{
    const int byte = answer_peek(answer, 0);
    if (answer_at_line_end(answer))
        return byte == ANSWER_END ? "the end of the answer" : "the end of the line";
    if (byte == '\0')
        return "a NUL byte (\\0)";
    if (byte == '\t')
        return "a tab (\\t)";
    return byte == ' ' ? "a space" : NULL;
}

const char *describe_found(Answer *answer, Extent extent, char found[QUOTE_SIZE])
{
    const bool by_words = extent == WORD_BEGUN || (extent == WORD_AHEAD && !answer_at_gap(answer));
    const char *name = name_of_unseen(answer);
    answer_peek(answer, WORD_SHOWN);
    const size_t start = by_words ? word_start(answer) : answer->at;
    if (name && start == answer->at)
        return name;

    size_t length = 1;
    size_t at = start;
    found[0] = '\'';
    do
        length += escape_byte(answer->bytes[at++], found + length);
    while (by_words && at < answer->end && !is_white(answer->bytes[at]) && at - start < WORD_SHOWN);
    const bool is_cut = by_words && at < answer->end && !is_white(answer->bytes[at]);
    return snprintf(found + length, QUOTE_SIZE - length, "%s'", is_cut ? "..." : "") > 0 ? found
                                                                                         : "";
}
