#include "check/answer.h"

#include <string.h>

/* Kept behind the cursor, so that a fault can be shown with the line above it. */
enum { ANSWER_HISTORY = 1 << 18 };

static bool make_room(Answer *answer)
{
    if (answer->end + ANSWER_BLOCK <= ANSWER_CAPACITY)
        return true;
    if (answer->mark == 0 && answer->is_pinned) {
        answer->is_cut_short = true;
        return false;
    }
    answer->has_mark = answer->has_mark && answer->mark > 0;
    const size_t dropped = answer->has_mark ? answer->mark : answer->at - ANSWER_HISTORY;
    answer->at -= dropped;
    answer->end -= dropped;
    answer->mark = 0;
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

bool answer_take_line_end(Answer *answer)
{
    if (!answer_at_line_end(answer))
        return false;
    answer_skip_blanks(answer);
    if (answer_peek(answer, 0) == '\n') {
        answer->at++;
        answer->line++;
    }
    return true;
}

void answer_skip_empty_lines(Answer *answer)
{
    while (answer_peek(answer, 0) != ANSWER_END)
        if (!answer_take_line_end(answer))
            break; /* not return, which tcc 0.9.27 miscompiles at the end of a function */
}

void answer_set_mark(Answer *answer)
{
    answer->mark = answer->at;
    answer->mark_line = answer->line;
    answer->has_mark = true;
}

bool answer_rewind(Answer *answer)
{
    if (!answer->has_mark)
        return false;
    answer->at = answer->mark;
    answer->line = answer->mark_line;
    answer->is_pinned = true;
    answer->is_cut_short = false;
    return true;
}
