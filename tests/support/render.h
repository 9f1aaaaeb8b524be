/* A layout as the text that the manual describes, with printf. */
#ifndef TILEFRACT_TESTS_RENDER_H
#define TILEFRACT_TESTS_RENDER_H

#include "support/oracle.h"

typedef struct {
    int x, y, width, height;
} Part;

Part whole_of(Board board);

/* `kind` is a label or a text format other than ansi. The caller frees the result. */
char *render(const Layout *layout, const char *kind, Part part);

/* The options that ask tilefract for that board and kind. The next call overwrites them. */
const char *options_for(Board board, const char *kind);

#endif
