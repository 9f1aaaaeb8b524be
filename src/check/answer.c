#include "check/answer.h"

#include "io/io.h"

enum {
    ANSWER_BLOCK = 1 << 16,
    ANSWER_HISTORY = 1 << 18 /* kept behind the cursor, to show a fault with the line above it */
};

bool answer_open(Answer *answer, const Decoder *decoder, ReadMode read, Error *error)
{
    *answer = (Answer){.decoder = *decoder, .read = read, .line = 1};
    return answer_reserve(answer, USUAL_REWIND, error);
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

/* Makes room for one more block. It drops what came before the mark, or else the mark too. */
static bool make_room(Answer *answer)
{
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

/* A run past the limit is longer than a block, so it is enough to look at each block's ends. */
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
    if (answer->read == READ_STRICT)
        answer->allowed_blanks = answer->dropped + start_of_blanks(answer) + 1;
}

/* The cursor is at a newline or at the end. If blanks before it spoil that, it moves to them. */
static bool is_strict_line_end(Answer *answer)
{
    const bool is_end = answer_peek(answer, 0) == ANSWER_END;
    const size_t start = start_of_blanks(answer);
    const size_t blanks = answer->at - start;
    const bool is_crlf = blanks == 1 && answer->bytes[start] == '\r';
    if (blanks > 0 && !is_crlf && answer->allowed_blanks != answer->dropped + start + 1) {
        answer->at = start;
        return false;
    }
    /* The end can close the last line. It cannot make an empty one. */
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
    answer->allowed_blanks = 0;
    return true;
}
