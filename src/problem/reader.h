/* The cases of a run: the one given on the command line, or those of an input stream. */
#ifndef TILEFRACT_PROBLEM_READER_H
#define TILEFRACT_PROBLEM_READER_H

#include "problem/scanner.h"

typedef enum { READ_CASE, READ_END, READ_FAILED } ReadResult;

typedef struct {
    const InputStyle *input;
    const Statement *given;
    Scanner scanner;
    uint64_t cases_read;
    Value count;
} Reader;

/* Call this before anything else is done with a stream of problems. */
void reader_prepare(const InputStyle *input, FILE *stream);

/* With `given`, that is the only case. Otherwise cases come from `stream`, whose `name` is NULL for
 * standard input. */
void reader_open(Reader *reader, const InputStyle *input, const Statement *given, FILE *stream,
                 const char *name);

ReadResult reader_next(Reader *reader, Statement *statement, Error *error);

/* The size of the input if it is a file. It is 0 if somebody may be waiting for each answer. */
static inline long reader_file_size(const Reader *reader)
{
    return reader->scanner.decoder.file_size;
}

#endif
