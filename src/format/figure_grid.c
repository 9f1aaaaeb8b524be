/* A figure as text: its own characters. */
#include "format/formats.h"
#include "print/print.h"

static char *spell_character(const void *context, uint8_t cell, char *out)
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
    run_cache_open(cache, spell_character, glyphs);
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
                                               FORMAT_STEPS | FORMAT_FRAME,
                                   .scratch_size = sizeof(RunCache),
                                   .print = print_figure};
