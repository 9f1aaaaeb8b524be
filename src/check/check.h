/* Problems and an answer in, a verdict out. */
#ifndef TILEFRACT_CHECK_CHECK_H
#define TILEFRACT_CHECK_CHECK_H

#include "io/progress.h"
#include "io/writer.h"
#include "problem/reader.h"

typedef enum { VERDICT_OK, VERDICT_WRONG, NO_VERDICT } Verdict;

/* Judges the answer to every case of `problems`, and writes the verdict without flushing.
 * `answer` is a decoder that has read nothing yet. NO_VERDICT is trouble, with the error set. */
Verdict check_answer(Reader *problems, const Decoder *answer, Progress *progress, Writer *writer,
                     Error *error);

#endif
