/* The totem as text, and its triangles counted. */
#include "tilefract/totem.h"

#include "print/trim.h"

bool print_totem(Printer *printer)
{
    band_open(&printer->band, &printer->scene, &printer->view.window, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);) {
        if (printer->dialect->pads)
            writer_put(&printer->writer, (const char *)span.cells, span.length);
        else
            write_trimmed(printer, (const char *)span.cells, span.length);
        if (span.ends_row)
            end_trimmed_line(printer);
    }
    return true;
}

bool print_triangles(Printer *printer)
{
    static const char *const kinds[] = {"small", "upright", "inverted", "all"};
    for (TfTriangles kind = TF_SMALL_TRIANGLES; kind <= TF_ALL_TRIANGLES; kind++) {
        const TfCount count = tf_totem_count(printer->scene.totem_size, kind);
        WRITE(&printer->writer, "%s %s\n", kinds[kind], count.digits);
    }
    return true;
}
