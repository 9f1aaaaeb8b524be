/* The board of a wrong case, for --draw. It is read with no stop at the first fault, so that every
 * faulty cell shows. */
#ifndef TILEFRACT_CHECK_SKETCH_H
#define TILEFRACT_CHECK_SKETCH_H

#include "check/wrong_case.h"
#include "io/io.h"

/* Puts the board into the case's inspection. If there is none to draw, it writes a line that says
 * why, and the inspection has no board. Returns false on trouble. */
bool sketch_wrong_case(WrongCase *wrong, const Fault *fault, Writer *writer, Error *error);

#endif
