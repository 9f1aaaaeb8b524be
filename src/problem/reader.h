/* The cases of a run: the one given in options, or those of an input stream. */
#ifndef TILEFRACT_PROBLEM_READER_H
#define TILEFRACT_PROBLEM_READER_H

#include "problem/scanner.h"

typedef enum { READ_CASE, READ_END, READ_FAILED } ReadResult;

typedef struct {
    const Dialect *dialect;
    const Statement *given;
    Scanner scanner;
    uint64_t cases_read;
    Value count;
} Reader;

/* With `given`, that is the only case. Otherwise cases come from `stream`, which must not have
 * been read yet; its `name` is NULL for standard input. */
void reader_open(Reader *reader, const Dialect *dialect, const Statement *given, FILE *stream,
                 const char *name);

ReadResult reader_next(Reader *reader, Statement *statement, Error *error);

#endif
