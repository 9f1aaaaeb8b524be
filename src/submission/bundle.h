/* Writes the needed units as one text, with short names and no needless white space. */
#ifndef TILEFRACT_SUBMISSION_BUNDLE_H
#define TILEFRACT_SUBMISSION_BUNDLE_H

#include "io/io.h"
#include "submission/names.h"

void write_bundle(Writer *writer, const Tokens *tokens, const Units *units, const Names *names);

#endif
