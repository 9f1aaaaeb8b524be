/* The ansi format: two coloured spaces a cell, which a terminal shows as a square. */
#include "format/format.h"

enum { NARROWEST_CELL = 2 };

typedef struct {
    const Colouring *colouring;
    size_t width;
    RunCache cache;
    Captions captions;
} Ansi;

/* `layer` is '4' to set the ground, and '3' to set the text. */
static char *format_colour(char layer, Ink ink, char *out)
{
    const char start[] = {'\x1B', '[', layer, '8', ';', '5', ';'};
    out = numeral_write(field_write(out, start, sizeof start, 0), ink_terminal(ink), 0);
    *out = 'm';
    return out + 1;
}

static char *format_block(const void *context, uint8_t key, char *out)
{
    const Ansi *ansi = context;
    return field_write(format_colour('4', key_ink(ansi->colouring, key), out), "", 0, ansi->width);
}

static void write_captioned_cells(Ansi *ansi, const Span *span, const uint8_t *keys, Writer *writer)
{
    /* The missing cell is black, and so is many a terminal. Among labels it gets a mark too. */
    static const Caption hole = {"##", 2, 2};
    captions_take(&ansi->captions, span);
    for (size_t index = 0; index < span->length; index++) {
        const Caption caption =
            span->cells[index] == TF_HOLE ? hole : caption_at(&ansi->captions, span, index);
        const Ink ground = key_ink(ansi->colouring, keys[index]);
        char *out = format_colour('4', ground, writer_cursor(writer));
        if (caption.length > 0)
            out = format_colour('3', text_ink(ground), out);
        /* The cells of a marked square are underlined. */
        const bool is_marked =
            tf_window_holds(&ansi->captions.printer->picture->marked, span->x + index, span->y);
        out =
            caption_write(&caption, ansi->width, field_write(out, "\x1B[4m", is_marked ? 4 : 0, 0));
        writer_commit(writer, field_write(out, "\x1B[24m", is_marked ? 5 : 0, 0));
    }
}

static bool print_ansi(Printer *printer, void *scratch)
{
    Ansi *ansi = scratch;
    Writer *writer = &printer->writer;
    if (!captions_open(&ansi->captions, printer, CELLS_ONLY))
        return false;
    /* With no walls, a spare column keeps the text of two cells apart. */
    const uint64_t text_width = larger(ansi->captions.widest, column_ruler_digits(printer));
    const size_t width = (size_t)larger(NARROWEST_CELL, text_width + 1);
    if (ansi->width != width)
        run_cache_open(&ansi->cache, format_block, ansi);
    ansi->width = width;
    ansi->colouring = printer->look->colouring;

    write_column_ruler(printer, 0, width);
    for (Span span = {0}; next_span(printer, &span);) {
        uint8_t keys[SPAN_CELLS];
        Trimmer margin = {writer, 0};
        if (span.x == printer->window.x)
            write_row_number(printer, span.y, &margin);
        write_held_spaces(&margin);
        ansi->colouring->make_keys(&span, printer->picture->levels, keys);
        if (has_captions(printer))
            write_captioned_cells(ansi, &span, keys, writer);
        else
            run_cache_write(&ansi->cache, writer, keys, span.length);
        /* A pager may start at any line, so no line depends on the one before. */
        if (span.ends_row)
            writer_string(writer, "\x1B[0m\n");
    }
    captions_close(&ansi->captions);
    return true;
}

const Format ansi_format = {.name = "ansi",
                            .features = FORMAT_DRAWING | FORMAT_TEXT | FORMAT_CAPTIONS |
                                        FORMAT_COLOURS | FORMAT_STEPS | FORMAT_FRAME,
                            .scratch_size = sizeof(Ansi),
                            .print = print_ansi};
