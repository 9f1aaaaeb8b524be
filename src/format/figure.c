/* A figure as text. Its cells are characters already, so this is little more than copying them.
 * With --triangles, the triangles of the totem are counted instead. */
#include "format/format.h"

#include "tilefract/totem.h"

static char *format_character(const void *context, uint8_t cell, char *out)
{
    const Glyphs *glyphs = context;
    if (cell < FIRST_GLYPH) {
        *out = (char)cell;
        return out + 1;
    }
    const char *glyph = glyphs->texts[cell - FIRST_GLYPH];
    memcpy(out, glyph, UTF8_LONGEST);
    return out + strlen(glyph);
}

static bool print_figure(Printer *printer, void *scratch)
{
    RunCache *cache = scratch;
    const Glyphs *glyphs = printer->picture->glyphs;
    Trimmer trimmer = {&printer->writer, 0};
    run_cache_open(cache, format_character, glyphs);
    start_spans(printer, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);) {
        const char *text = (const char *)span.cells;
        const size_t kept = printer->style->pads ? span.length : trimmed_length(text, span.length);
        if (kept > 0)
            write_held_spaces(&trimmer);
        if (glyphs->count == 0)
            writer_put(&printer->writer, text, kept);
        else
            run_cache_write(cache, &printer->writer, span.cells, kept);
        trimmer.held_spaces += span.length - kept;
        if (span.ends_row)
            end_trimmed_line(&trimmer);
    }
    return true;
}

const Format figure_grid_format = {.name = "grid",
                                   .features = FORMAT_GRID | FORMAT_TEXT | FORMAT_CHECKED |
                                               FORMAT_EXACT | FORMAT_STEPS | FORMAT_FRAME,
                                   .scratch_size = sizeof(RunCache),
                                   .print = print_figure};

static bool print_triangles(Printer *printer, void *scratch)
{
    static const char *const kinds[] = {[TF_SMALL_TRIANGLES] = "small",
                                        [TF_UPRIGHT_TRIANGLES] = "upright",
                                        [TF_INVERTED_TRIANGLES] = "inverted",
                                        [TF_ALL_TRIANGLES] = "all"};
    (void)scratch;
    for (TfTriangles kind = TF_SMALL_TRIANGLES; kind <= TF_ALL_TRIANGLES; kind++) {
        const TfCount count = tf_totem_count((unsigned)printer->picture->levels, kind);
        WRITE(&printer->writer, "%s %s\n", kinds[kind], count.digits);
    }
    return true;
}

const Format figure_triangles_format = {.name = "triangles",
                                        .features = FORMAT_TEXT | FORMAT_CHECKED | FORMAT_EXACT |
                                                    FORMAT_SUMMARY,
                                        .print = print_triangles};
