/* The one printer. It runs a format over each frame of a case, and gives the format its cells
 * and a writer. */
#ifndef TILEFRACT_PRINT_PRINTER_H
#define TILEFRACT_PRINT_PRINTER_H

#include "io/progress.h"
#include "print/band.h"
#include "print/numerals.h"
#include "print/phrasebook.h"
#include "print/view.h"

/* About 1 MiB, so it belongs on the heap. It starts as all zeros, and serves a whole run. */
typedef struct {
    /* The caller sets these three. */
    Progress *progress;
    Error *error;
    Writer writer;

    /* The frame being printed. */
    const Dialect *dialect;
    View view;
    Scene scene;
    uint64_t frame, pieces_done;

    /* Tools for the formats. */
    uint64_t held_spaces;
    bool has_stock;
    TfStock stock;
    Numerals numerals;
    Phrasebook book;
    Band band;
} Printer;

/* Prints the answer to a problem that has one, without the text around it, and does not flush.
 * Returns false if the writer or an allocation fails. */
bool print_answer(Printer *printer, const Dialect *dialect, const Problem *problem,
                  const View *view);

/* ---- For formats ---- */

/* Prints one frame. False if an allocation fails. */
typedef bool (*FramePrinter)(Printer *printer);

FramePrinter frame_printer(const Dialect *dialect);

bool print_grid(Printer *printer);
bool print_list(Printer *printer);
bool print_outline(Printer *printer);
bool print_totem(Printer *printer);
bool print_triangles(Printer *printer);
bool print_ansi(Printer *printer);
bool print_svg(Printer *printer);
bool print_png(Printer *printer);

/* Moves to the window's next span in reading order. Start with a span of all zeros.
 * Returns false after the last, or once the writer has failed. */
bool next_span(Printer *printer, Span *span);

/* For a format that goes over a row more than once: the same within the row `span->y` alone. */
bool next_span_in_row(Printer *printer, Span *span);

/* For a format that walks the pieces: counts some more as done. False once the writer has failed.
 */
bool note_pieces_done(Printer *printer, size_t count);

#endif
