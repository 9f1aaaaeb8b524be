/* Puts a fault into words. */
#ifndef TILEFRACT_CHECK_WORDING_H
#define TILEFRACT_CHECK_WORDING_H

#include "check/checker.h"
#include "io/io.h"

/* Writes the line that starts with "wrong answer", and then a view of the place. The fault's
 * text must still be in the answer's buffer. */
void write_fault(const Checker *checker, Writer *writer);

#endif
