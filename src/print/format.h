/* What the rest of the program knows about a format. The formats themselves are in format/. */
#ifndef TILEFRACT_PRINT_FORMAT_H
#define TILEFRACT_PRINT_FORMAT_H

#include <stdbool.h>
#include <stddef.h>

/* What a format is, and which options it takes. */
typedef enum {
    FORMAT_GRID = 1 << 0,        /* a row of text for each row of cells */
    FORMAT_LIST = 1 << 1,        /* a line of numbers for each piece */
    FORMAT_DRAWING = 1 << 2,     /* it shows the pieces themselves */
    FORMAT_TEXT = 1 << 3,        /* text may stand around it, and so may other cases */
    FORMAT_IMAGE = 1 << 4,       /* one picture in a file that ends in the format's name */
    FORMAT_CHECKED = 1 << 5,     /* check reads it, and a judge's program can print it */
    FORMAT_CODES = 1 << 6,       /* it has shape codes whatever the label */
    FORMAT_COORDINATES = 1 << 7, /* it names cells by column and row */
    FORMAT_CAPTIONS = 1 << 8,    /* a drawing with room for labels and rulers */
    FORMAT_COLOURS = 1 << 9,
    FORMAT_STEPS = 1 << 10,     /* it can show every frame */
    FORMAT_FRAME = 1 << 11,     /* it can show one frame */
    FORMAT_RECURSION = 1 << 12, /* it needs a board that the recursion tiles */
    FORMAT_BINARY = 1 << 13,
    FORMAT_SUMMARY = 1 << 14 /* it prints no cells, so no picture is too large for it */
} FormatFeature;

typedef struct Printer Printer;

typedef struct {
    const char *name;
    unsigned features;

    /* The printer gives the format this much memory, all zeros at first. It keeps what the format
     * leaves there from frame to frame and from case to case. */
    size_t scratch_size;

    /* NULL, or a test of the format's own limits. It sets the printer's error if it fails. */
    bool (*fits)(const Printer *printer);

    /* Prints one frame. If it runs out of memory, it sets the printer's error and fails. */
    bool (*print)(Printer *printer, void *scratch);
} Format;

/* Whether the format has any of these features. */
static inline bool format_has(const Format *format, unsigned features)
{
    return (format->features & features) != 0;
}

#endif
