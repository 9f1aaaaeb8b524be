/* A figure as text. Its cells are characters already, so this is little more than copying them.
 * With --triangles, the triangles of the totem are counted instead. */
#include "format/format.h"

#include "tilefract/totem.h"

typedef struct {
    Printer *printer;
    bool is_plain; /* each cell is its own text */
    bool has_started_line;
    RunCache cache;
    StretchCache stretches;
} FigureText;

static char *format_character(const Printer *printer, uint8_t cell, char *out)
{
    char plain[UTF8_LONGEST + 1];
    const char *text = cell == ' ' && printer->style->gap.is_given
                           ? printer->style->gap.bytes
                           : character_of_cell(printer->picture->glyphs, cell, plain);
    return field_write(out, text, strlen(text), 0);
}

/* Every cell but the first of a line has the separator before it. */
static char *format_later_cell(const void *context, uint8_t cell, char *out)
{
    const Printer *printer = context;
    return format_character(printer, cell, text_copy(out, &printer->style->sep));
}

static void write_later_cells(void *context, Writer *writer, const Span *span)
{
    FigureText *text = context;
    run_cache_write(&text->cache, writer, span->cells, span->length);
}

static void write_characters(FigureText *text, const uint8_t *cells, size_t count)
{
    Writer *writer = &text->printer->writer;
    if (text->is_plain) {
        writer_put(writer, (const char *)cells, count);
        return;
    }
    const size_t first = !text->has_started_line;
    if (first)
        writer_commit(writer, format_character(text->printer, cells[0], writer_cursor(writer)));
    text->has_started_line = true;
    const Span later = {.length = count - first, .rows = 1, .cells = cells + first};
    if (later.length > 0)
        stretch_cache_write(&text->stretches, writer, &later);
}

static bool print_figure(Printer *printer, void *scratch)
{
    FigureText *text = scratch;
    const OutputStyle *style = printer->style;
    uint8_t blanks[SPAN_CELLS];
    uint64_t held_blanks = 0; /* they are written only if something follows them on their line */
    memset(blanks, ' ', sizeof blanks);
    text->printer = printer;
    text->is_plain = printer->picture->glyphs->count + style->gap.length + style->sep.length == 0;
    run_cache_open(&text->cache, format_later_cell, printer);
    stretch_cache_open(&text->stretches, write_later_cells, text, false);
    start_spans(printer, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);) {
        const size_t kept = fills_lines(style)
                                ? span.length
                                : trimmed_length((const char *)span.cells, span.length);
        for (; kept > 0 && held_blanks > 0; held_blanks -= at_most(held_blanks, SPAN_CELLS))
            write_characters(text, blanks, at_most(held_blanks, SPAN_CELLS));
        if (kept > 0)
            write_characters(text, span.cells, kept);
        held_blanks += span.length - kept;
        if (span.ends_row) {
            writer_string(&printer->writer, "\n");
            held_blanks = 0;
            text->has_started_line = false;
        }
    }
    return true;
}

const Format figure_grid_format = {.name = "grid",
                                   .features = FORMAT_GRID | FORMAT_TEXT | FORMAT_CHECKED |
                                               FORMAT_EXACT | FORMAT_STEPS | FORMAT_FRAME,
                                   .scratch_size = sizeof(FigureText),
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
