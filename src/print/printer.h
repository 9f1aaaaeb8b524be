/* The one printer. It runs a format over each frame of a picture, and gives the format its cells
 * and a writer. It knows no solver. */
#ifndef TILEFRACT_PRINT_PRINTER_H
#define TILEFRACT_PRINT_PRINTER_H

#include "io/io.h"
#include "print/band.h"
#include "print/look.h"
#include "print/output_style.h"

/* Formats may read all of this. Callers use the functions, and may write to `writer`. */
struct Printer {
    const OutputStyle *style;
    const Look *look;
    Progress *progress;
    Error *error;
    Writer writer;

    Picture *picture;
    TfWindow window; /* the part to print, clipped to the picture */

    double cells_in_all_frames, cells_in_past_frames;
    uint64_t pieces_done;

    Band band;
    void *scratch;
};

/* The style and the look must stay as they are while the printer lives. `progress` may be NULL.
 * Returns NULL, with the error set, if there is no memory. */
Printer *printer_new(const OutputStyle *style, const Look *look, Sink sink, void *context,
                     Progress *progress, Error *error);
void printer_free(Printer *printer);

/* Takes the next picture, and tests it against the look and every limit. It writes nothing, so a
 * bad case is refused before its first byte. */
bool printer_take(Printer *printer, Picture *picture);

/* Prints that picture, without the text around it, and does not flush. Returns false if the
 * writer or an allocation fails. */
bool printer_print(Printer *printer);

/* ---- For formats ---- */

/* Fails with a message unless the window has at most 2^bits cells. `what` holds them. */
bool window_fits(const Printer *printer, uint64_t frames, const char *what, int bits);

/* Starts a pass over the window's cells. `extras` is as for band_open. */
void start_spans(Printer *printer, unsigned extras);

/* Moves to the window's next span in reading order. Start with a span of all zeros.
 * Returns false after the last, or once the writer has failed. */
bool next_span(Printer *printer, Span *span);

/* The same within the row `span->y` alone. Start with a span that has only its `y` set. */
bool next_span_in_row(Printer *printer, Span *span);

/* Walks the pieces that have a cell in the window. */
void walk_pieces(Printer *printer, TfPieceVisitor visit, void *context);

/* A visitor calls this to count its pieces as done. False once the writer has failed. */
bool note_pieces_done(Printer *printer, size_t count);

#endif
