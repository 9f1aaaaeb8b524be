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

#endif
