/* A grid's text, read into a number for each cell. */
#ifndef TILEFRACT_CHECK_GRID_READER_H
#define TILEFRACT_CHECK_GRID_READER_H

#include "check/checker.h"

/* A label is read as 1 more than its number, its letter's byte or its shape. That leaves 0 for
 * the missing cell, whose mark is accepted only where the problem has it. */
enum { NO_LABEL = 0 };

typedef struct {
    Checker *checker;
    LabelKind kind;
    Separators separators;
    NumberRange range;
    CodeReader codes;
    bool is_tight; /* nothing stands between two labels, not even a blank */
} GridReader;

void grid_reader_open(GridReader *reader, Checker *checker);

/* Returns false with the checker's fault set. */
bool grid_read_row(const GridReader *reader, uint64_t y, uint32_t *labels);

#endif
