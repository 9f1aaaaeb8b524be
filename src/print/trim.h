/* Lines without trailing spaces, however wide: spaces are held back until something follows. */
#ifndef TILEFRACT_PRINT_TRIM_H
#define TILEFRACT_PRINT_TRIM_H

#include "io/io.h"

typedef struct {
    Writer *writer;
    uint64_t held_spaces;
} Trimmer;

void write_held_spaces(Trimmer *trimmer);

/* The length of the text without the spaces at its end. */
size_t trimmed_length(const char *text, size_t length);

/* Writes a part of a line, and holds back the spaces at its end. */
void write_trimmed(Trimmer *trimmer, const char *text, size_t length);

void end_trimmed_line(Trimmer *trimmer);

#endif
