/* An answer's text under a cursor. It is untrusted, so it passes through one buffer of fixed size,
 * and a run of white space past the limit ends it. */
#ifndef TILEFRACT_CHECK_ANSWER_H
#define TILEFRACT_CHECK_ANSWER_H

#include "io/decoder.h"

enum {
    ANSWER_END = -1,
    ANSWER_BLOCK = 1 << 16,
    REWIND_LIMIT = 8 << 20, /* a case of this many bytes can be read again, for hints */
    ANSWER_CAPACITY = REWIND_LIMIT + 2 * ANSWER_BLOCK
};

/* Set the decoder's stream and name and `line` = 1, and leave the rest zero. */
typedef struct {
    Decoder decoder;
    size_t at, end; /* the cursor, and the end of what has been read; bytes[end] is 0 */
    uint64_t line;
    size_t space_run; /* white space just before `end` */
    bool is_overlong; /* cut off at too long a run of it */
    uint64_t dropped; /* bytes that came before bytes[0] */

    size_t mark;
    uint64_t mark_line;
    bool has_mark;
    bool is_pinned;    /* keep the mark at all costs: pretend to end rather than drop it */
    bool is_cut_short; /* that has happened since the last rewind */
    char bytes[ANSWER_CAPACITY + 1];
} Answer;

static inline bool is_blank(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r' && byte != '\n');
}

static inline bool is_white(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

/* Reads on until the byte `ahead` of the cursor is in the buffer. False if there is none. */
bool answer_fill(Answer *answer, size_t ahead);

static inline int answer_peek(Answer *answer, size_t ahead)
{
    if (answer->at + ahead >= answer->end && !answer_fill(answer, ahead))
        return ANSWER_END;
    return (unsigned char)answer->bytes[answer->at + ahead];
}

static inline void answer_skip_blanks(Answer *answer)
{
    while (is_blank(answer_peek(answer, 0)))
        answer->at++;
}

/* Whether white space or the end comes next. */
static inline bool answer_at_gap(Answer *answer)
{
    const int next = answer_peek(answer, 0);
    return is_white(next) || next == ANSWER_END;
}

/* Whether only blanks are left on the line. Moves nothing. */
bool answer_at_line_end(Answer *answer);

/* Moves past the line's end, if only blanks are left. The answer's end is as good as a newline. */
bool answer_take_line_end(Answer *answer);

/* Stops at the start of a line, so that its indentation is still to be read. */
void answer_skip_empty_lines(Answer *answer);

void answer_set_mark(Answer *answer);

/* Goes back to the mark, and pins it. False if it has left the buffer. */
bool answer_rewind(Answer *answer);

#endif
