/* An answer's text under a cursor. It is untrusted, so it passes through one buffer of limited
 * size, and too long a run of white space ends it. */
#ifndef TILEFRACT_CHECK_ANSWER_H
#define TILEFRACT_CHECK_ANSWER_H

#include "check/rules.h"
#include "io/io.h"

enum {
    ANSWER_END = -1,
    USUAL_REWIND = 8 << 20 /* a case of this many bytes can be read again */
};

typedef struct {
    uint64_t offset, line;
} AnswerPlace;

typedef struct {
    Decoder decoder;
    ReadMode read;
    char *bytes; /* bytes[end] is 0 */
    size_t capacity;
    size_t at, end;   /* the cursor, and the end of what has been read */
    uint64_t dropped; /* bytes that came before bytes[0] */
    uint64_t line;
    size_t space_run; /* white space just before `end` */
    bool is_overlong; /* it was cut off at too long a run of white space */

    /* For READ_STRICT. */
    uint64_t allowed_blanks; /* 1 more than the offset where the dialect's own blanks start */
    bool has_used_end;       /* the end has stood in for a newline */

    /* The start of the case. */
    AnswerPlace mark;
    bool has_mark;     /* it is still in the buffer */
    bool is_pinned;    /* to keep the mark, pretend that the answer ends when the buffer is full */
    bool is_cut_short; /* that has happened since the last rewind */
} Answer;

/* `decoder` must have read nothing yet. Close the answer even if this fails. */
bool answer_open(Answer *answer, const Decoder *decoder, ReadMode read, Error *error);
void answer_close(Answer *answer);

/* Makes sure that a case of this many bytes can be read again. */
bool answer_reserve(Answer *answer, size_t size, Error *error);

/* Reads on until the byte `ahead` of the cursor is in the buffer. False if there is none. */
bool answer_fill(Answer *answer, size_t ahead);

static inline int answer_peek(Answer *answer, size_t ahead)
{
    if (answer->at + ahead >= answer->end && !answer_fill(answer, ahead))
        return ANSWER_END;
    return (unsigned char)answer->bytes[answer->at + ahead];
}

/* Under READ_TOKENS a newline is a blank like any other, here and below. */
static inline void answer_skip_blanks(Answer *answer)
{
    for (int next = answer_peek(answer, 0); is_white(next); next = answer_peek(answer, 0)) {
        if (next == '\n' && answer->read != READ_TOKENS)
            break;
        answer->line += next == '\n';
        answer->at++;
    }
}

/* Whether white space or the end comes next. */
static inline bool answer_at_gap(Answer *answer)
{
    const int next = answer_peek(answer, 0);
    return is_white(next) || next == ANSWER_END;
}

/* Whether white space is on either side of the cursor. */
static inline bool answer_beside_gap(Answer *answer)
{
    if (answer_at_gap(answer))
        return true;
    const int last = answer->at > 0 ? answer->bytes[answer->at - 1] : 0;
    return is_blank(last) || (last == '\n' && answer->read == READ_TOKENS);
}

static inline bool answer_at_line_start(const Answer *answer)
{
    return answer->at == 0 || answer->bytes[answer->at - 1] == '\n';
}

/* Whether only blanks are left on the line, and whether only white space is left at all. */
bool answer_at_line_end(Answer *answer);
bool answer_at_end(Answer *answer);

/* Moves past the line's end, if only blanks are left. The answer's end is as good as a newline. */
bool answer_take_line_end(Answer *answer);

/* The dialect prints a blank here, so even READ_STRICT lets the line end in some. */
void answer_allow_blanks(Answer *answer);

/* Stops at the start of a line, before its indentation. READ_STRICT skips nothing. */
void answer_skip_empty_lines(Answer *answer);

static inline AnswerPlace answer_place(const Answer *answer)
{
    return (AnswerPlace){answer->dropped + answer->at, answer->line};
}

/* The place must still be in the buffer. */
void answer_go_to(Answer *answer, AnswerPlace place);

void answer_set_mark(Answer *answer);

/* Goes back to the mark, and pins it. False if it has left the buffer. */
bool answer_rewind(Answer *answer);

#endif
