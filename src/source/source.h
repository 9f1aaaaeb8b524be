/* A short C program that solves a dialect's problem, or checks answers to it. */
#ifndef TILEFRACT_SOURCE_SOURCE_H
#define TILEFRACT_SOURCE_SOURCE_H

#include "check/check.h"
#include "io/io.h"
#include "solve/solve.h"
#include "source/protocol.h"

/* `call` is named in the comment at the top, so it must hold none of the user's free text. Both
 * fail, before they write anything, if no short program serves the dialect. */
bool write_solution(const Dialect *dialect, const char *call, Writer *writer, Error *error);
bool write_checker(const Dialect *dialect, const CheckRules *rules, Protocol protocol,
                   const char *call, Writer *writer, Error *error);

#endif
