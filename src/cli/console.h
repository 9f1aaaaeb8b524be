/* The three standard streams, the exit statuses, and where output goes. */
#ifndef TILEFRACT_CLI_CONSOLE_H
#define TILEFRACT_CLI_CONSOLE_H

#include "io/io.h"

typedef enum { STATUS_DONE, STATUS_NO, STATUS_TROUBLE } Status;

typedef struct {
    FILE *input;
    FILE *output; /* NULL once it has been closed */
    FILE *errors;
} Console;

/* Prints the error's line, and for a usage error the way to the command's help. */
void console_report(const Console *console, const char *command, const Error *error);

typedef struct Output Output;

/* Set the first three, with a NULL path for the console's output. */
struct Output {
    Console *console;
    const char *path;
    Error *error;
    FILE *stream;
    bool (*open)(Output *output); /* NULL, or another way to open it */
    bool is_temporary;            /* that way has put a temporary file in its place */
};

/* Does nothing if it is open already. */
bool output_open(Output *output);

/* Opens it on a stream that nothing has been done with. */
void output_adopt(Output *output, FILE *stream);

/* A Sink whose context is an open Output. */
bool output_write(void *context, const char *bytes, size_t count);

/* Closes it if it is open. `is_sound` says whether all is well so far, and so does the result:
 * an earlier error is not overwritten. */
bool output_close(Output *output, bool is_sound);

/* Sets the error to "cannot VERB FILE", with the reason from errno. Always false. */
bool fail_output(const Output *output, const char *verb);

/* A writer to the console's output, for commands that print a little text. */
typedef struct {
    Output output;
    Writer writer;
} TextOutput;

void text_output_open(TextOutput *text, Console *console, Error *error);

/* What is still in the writer is dropped unless `is_sound`. */
Status text_output_close(TextOutput *text, bool is_sound);

#endif
