/* Test inputs, as the judge of a dialect would send them. */
#ifndef TILEFRACT_GEN_GEN_H
#define TILEFRACT_GEN_GEN_H

#include "io/io.h"
#include "solve/solve.h"

/* Writes the input of this seed, from 1. It fails if the dialect has no case to send. */
bool write_input(const Dialect *dialect, uint64_t seed, bool has_one_case, Writer *writer,
                 Error *error);

#endif
