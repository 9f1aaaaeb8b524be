/* Prints short C programs that solve a problem, or check answers to it. */
#ifndef TILEFRACT_SOURCE_H
#define TILEFRACT_SOURCE_H

#include "check/check.h"

/* The ways in which judges call a checker. */

typedef enum { PROTOCOL_TESTLIB, PROTOCOL_KATTIS, PROTOCOL_HUSTOJ } Protocol;

/* ---- template.c ---- */

/* Puts a program together from the parts in source/parts/, much as a C preprocessor would. It
 * follows their #include lines, settles each #if, and puts a value in place of each known name.
 * A value is never searched for names, so the user's text stays as it is. */

/* The values that fit the parts to one dialect. source/parts/sample.h has a sample of each. */

static inline bool has_rectangles(const Judge *judge)
{
    return has_field(&judge->input.fields, FIELD_W);
}

/* ---- source.c ---- */

/* A short C program that solves a dialect's problem, or checks answers to it. */

/* `call` is named in the comment at the top, so it must hold none of the user's free text. Both
 * fail, before they write anything, if no short program serves the dialect. */
bool write_solution(const Judge *judge, const char *call, Writer *writer, Error *error);
bool write_checker(const Judge *judge, Protocol protocol, const char *call, Writer *writer,
                   Error *error);

#endif
