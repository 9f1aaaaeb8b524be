/* The text that a drawing writes into its cells: each piece's label in its elbow, or else the
 * labels that an answer came with. A faulty cell's label stands in brackets. */
#ifndef TILEFRACT_PRINT_CAPTION_H
#define TILEFRACT_PRINT_CAPTION_H

#include "print/labeller.h"

enum { CAPTION_SIZE = 64 };

/* Printable UTF-8, and empty for most cells. */
typedef struct {
    char text[CAPTION_SIZE];
    size_t length, columns;
} Caption;

typedef struct {
    const Printer *printer;
    size_t widest; /* in columns; 0 if the drawing has no captions */
    Labeller labeller;
    const uint8_t *keys;
    const uint64_t *numbers;
} Captions;

static inline bool has_captions(const Printer *printer)
{
    return printer->style->label || printer->picture->own_label;
}

/* Also starts a pass over the window. `extras` is as for band_open. */
bool captions_open(Captions *captions, Printer *printer, unsigned extras);
void captions_close(Captions *captions);

/* Each span must come here once, in reading order, before its captions are asked for. */
void captions_take(Captions *captions, const Span *span);

Caption caption_at(const Captions *captions, const Span *span, size_t index);

/* Writes the caption in the middle of `width` columns, and returns the end. */
char *caption_write(const Caption *caption, size_t width, char *out);

#endif
