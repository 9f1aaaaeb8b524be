/* The three standard streams, the exit statuses, and where output goes. */
#ifndef TILEFRACT_CLI_CONSOLE_H
#define TILEFRACT_CLI_CONSOLE_H

#include "cli/options.h"
#include "io/error.h"

typedef enum { STATUS_DONE, STATUS_NO, STATUS_TROUBLE } Status;

typedef struct {
    FILE *input;
    FILE *output; /* NULL once it has been closed */
    FILE *errors;
} Console;

/* Prints the error's line, and for a usage error the way to `command`'s help. */
void console_report(const Console *console, Command command, const Error *error);

/* Set the first three, with a NULL path for the console's output. */
typedef struct {
    Console *console;
    const char *path;
    Error *error;
    FILE *stream;
} Output;

/* The console's output, open already. */
Output console_output(Console *console, Error *error);

/* Does nothing if it is open already. */
bool output_open(Output *output);

/* A Sink whose context is an open Output. */
bool output_write(void *context, const char *bytes, size_t count);

/* Closes it if it is open. `is_sound` says whether all is well so far, and so does the result:
 * an earlier error is not overwritten. */
bool output_close(Output *output, bool is_sound);

#endif
