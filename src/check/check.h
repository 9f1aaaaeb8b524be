/* Judges an answer whose format is known, as an online judge would. The answer is read as a stream,
 * so its size hardly matters. */
#ifndef TILEFRACT_CHECK_H
#define TILEFRACT_CHECK_H

#include "cause/cause.h"

/* ---- check.c ---- */

/* Adds the options that turn one judge into another, each with a space before it. */
typedef void (*SayChanges)(Message *words, const Judge *from, const Judge *to);

/* One run of check. Set the members up to `error`, and leave the rest zero. */
typedef struct {
    const Judge *judge;
    Reader *problems;
    Decoder answer; /* it has read nothing yet */
    bool wants_drawing;
    bool omits_cause;       /* the caller will find the cause itself */
    SayChanges say_changes; /* for hints */
    Progress *progress;
    Writer *writer; /* for the verdict; it is not flushed */
    Error *error;

    /* What inspect makes of the first wrong case. It has no text if that is too large to hold. */

    Inspection inspection;
} Check;

/* Checks the answer to every problem, and writes the verdict. Close the inspection afterwards. */
Result check_answer(Check *check);

/* ---- answer.c and case.c: what a checker from `tilefract source` must agree with ---- */

static inline bool has_numbers(const OutputStyle *style)
{
    return format_has(style->format, FORMAT_LIST) || label_is(style->label, LABEL_NUMBERS);
}

/* True for outlines and figures. */
static inline bool is_compared_exactly(const Judge *judge)
{
    return format_has(judge->output.format, FORMAT_EXACT);
}

/* The numbers that may stand somewhere. Zeros fill a short one up to `digits`. */
typedef struct {
    uint64_t least, most;
    size_t digits;
} NumberRange;

/* The four codes, ready for reading. */
typedef struct {
    const Codes *codes;
    bool are_single; /* each is one byte */
} CodeReader;

CodeReader code_reader(const Codes *codes);

/* Whether one code is the start of another, so that only white space can show where it ends. */
bool codes_overlap(const Codes *codes);

/* The numbers that a grid may hold, or for letters their bytes. */
NumberRange label_range(const Judge *judge, const TfBoard *board);

/* Fails unless a reader can tell where each cell of this board ends, and what it is. */
bool cells_are_distinct(const Judge *judge, const TfBoard *board, Error *error);

#endif
