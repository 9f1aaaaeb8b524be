/* Hints: the changes to the call under which a wrong case would pass. */
#ifndef TILEFRACT_CHECK_HINTS_H
#define TILEFRACT_CHECK_HINTS_H

#include "check/wrong_case.h"
#include "io/io.h"

/* Writes a line for each hint. Returns false on trouble. */
bool write_hints(const WrongCase *wrong, Writer *writer, Error *error);

/* Writes a hint if the answer's line ends or its encoding are the cause. */
void write_encoding_hint(Answer *answer, Writer *writer);

#endif
