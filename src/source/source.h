/* Prints short C programs that solve a problem, or check answers to it. */
#ifndef TILEFRACT_SOURCE_H
#define TILEFRACT_SOURCE_H

#include "tiling/tiling.h"

/* The ways in which judges call a checker. */

typedef enum { PROTOCOL_TESTLIB, PROTOCOL_KATTIS, PROTOCOL_HUSTOJ } Protocol;

/* ---- template.c ---- */

static inline bool has_rectangles(const Judge *judge)
{
    return has_field(&judge->input.fields, FIELD_W);
}

/* ---- source.c ---- */

/* A short C program that solves the problem of a judge, or checks answers to it. */

/* `command` is named in the comment at the top, so it must hold none of the user's free text. Both
 * fail, before they write anything, if no short program serves the judge. */
bool write_solution(const Judge *judge, const char *command, Writer *writer, Error *error);
bool write_checker(const Judge *judge, Protocol protocol, const char *command, Writer *writer,
                   Error *error);

#endif
