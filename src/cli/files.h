/* The files that commands read and write, beyond the standard streams. */
#ifndef TILEFRACT_CLI_FILES_H
#define TILEFRACT_CLI_FILES_H

#include "cli/console.h"
#include "inspect/inspect.h"
#include "io/io.h"
#include "print/print.h"

/* Opens a file, or for "-" takes standard input. Closing is safe after a failure too. */
bool open_input(Decoder *input, const char *path, const Console *console, Error *error);
void close_input(const Decoder *input);

/* Fails if the output cannot take this format's bytes as they are. */
bool can_take_format(const Output *output, const Format *format);

/* Prints a board that was read in. It opens the output if need be, and does not close it. */
bool print_read_board(ReadBoard *read, const OutputStyle *style, const Look *look, Output *output);

#endif
