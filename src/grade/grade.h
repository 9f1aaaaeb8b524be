/* tilefract test: runs somebody's program on many inputs, and reports on its outputs. */
#ifndef TILEFRACT_GRADE_H
#define TILEFRACT_GRADE_H

#include "check/check.h"

/* ---- run.c: the only file that knows a shell ---- */

enum { SCRATCH_PATH_SIZE = 1024 };

typedef enum { INPUT_FILE, OUTPUT_FILE, ERRORS_FILE, STATUS_FILE, SCRATCH_FILES } ScratchFile;

/* A program, and a private folder for its input and output. Set the first three members. */
typedef struct {
    const char *const *words; /* its name and its arguments, and then NULL */
    uint64_t seconds;         /* for one run */
    Error *error;
    char folder[SCRATCH_PATH_SIZE];
    char paths[SCRATCH_FILES][SCRATCH_PATH_SIZE + sizeof "/output"];
    Writer writer;
} Program;

typedef enum { RUN_ENDED, RUN_CRASHED, RUN_TOO_SLOW, RUN_FLOODED } RunEnd;

typedef struct {
    RunEnd end;
    long status;
} ProgramRun;

/* Whether we had to stop it. Its output is then not whole. */
static inline bool was_stopped(const ProgramRun *run)
{
    return run->end == RUN_TOO_SLOW || run->end == RUN_FLOODED;
}

/* Fails, with the way to mend that, if the program cannot be run. Close it in any case. If the
 * user has pressed Ctrl-C, closing ends tilefract too. */
bool program_open(Program *program);
void program_close(Program *program);

/* Runs it on this input. Its output is then in the scratch files. */
bool program_run(Program *program, const TestInput *input, const Judge *judge, ProgramRun *run);

/* Opens a scratch file to read. The caller closes the decoder's stream. */
bool open_scratch_file(const Program *program, ScratchFile file, Decoder *decoder);

/* The caller releases the text's bytes, even after an error. */
bool read_scratch_file(const Program *program, ScratchFile file, WholeText *text);

/* "ended", "crashed" and so on. */
const char *run_end_words(RunEnd end);

/* ---- learn.c ---- */

/* Finds out which problem the program solves, and how it reads its input. It sets the judge's
 * subject, and those parts of its input style. */
bool learn_input(Program *program, Judge *judge);

/* Says that in words, as "k, then the row and column from 1". */
void say_learned(Message *words, const Judge *judge);

/* ---- grade.c ---- */

typedef struct {
    Program program;
    Judge judge;
    bool learns; /* the judge is only the default, and the real one must be learned */
    uint64_t rounds, seed;
    SayChanges say_changes;
    Writer *writer; /* for the report; it is not flushed */
} Test;

/* "Yes" means that the program passes. */
Result test_program(Test *test);

#endif
