/* The grid format: a label for each cell, a line for each row. */
#include "io/system.h"
#include "print/colour.h"
#include "print/printer.h"
#include "print/scan.h"

enum { LAST_LETTERED_K = 3 }; /* 21 pieces; one size up there are too many for the alphabet */

typedef struct {
    const Dialect *dialect;
    size_t width;
    bool letters_in_order;
} CellStyle;

static char label_of(const CellStyle *style, uint8_t key)
{
    const Label label = style->dialect->label;
    if (!tf_cell_is_covered(key & CELL_MASK))
        return label == LETTER ? 'a' : '.';
    if (label == SHAPE)
        return style->dialect->codes[tf_cell_shape(key)];
    return (char)((label == LETTER ? 'c' : 'A') + key_colour(key));
}

static char *spell_field(const CellStyle *style, const char *text, size_t length, char *out)
{
    return text_copy(field_write(out, text, length, style->width), &style->dialect->sep);
}

/* Every speller here writes a cell and the separator after it. */
static char *spell_cell(const void *context, uint8_t key, char *out)
{
    const CellStyle *style = context;
    const Text *mark = &style->dialect->hole_mark;
    if ((key & CELL_MASK) == TF_HOLE)
        return spell_field(style, mark->bytes, mark->length, out);
    const char label = label_of(style, key);
    return spell_field(style, &label, 1, out);
}

static char *spell_numbered(const CellStyle *style, uint8_t cell, uint64_t number, char *out)
{
    if (number == 0)
        return spell_cell(style, cell, out);
    if (style->letters_in_order)
        return spell_field(style, &(char){(char)('b' + number)}, 1, out);
    return text_copy(numeral_write(out, number, style->width), &style->dialect->sep);
}

/* Commits a row's last cell, whose separator gives way to the end of the line. */
static void end_row(Printer *printer, char *end)
{
    const Dialect *dialect = printer->dialect;
    writer_commit(&printer->writer, text_copy(end - dialect->sep.length, &dialect->eol));
}

static void write_keyed_span(Printer *printer, const CellStyle *style, const Span *span)
{
    uint8_t coloured[SPAN_CELLS];
    const uint8_t *keys = span->cells;
    if (style->dialect->label != SHAPE) {
        colour_keys(span, coloured);
        keys = coloured;
    }
    phrasebook_write(&printer->book, &printer->writer, keys, span->length - span->ends_row);
    if (span->ends_row)
        end_row(printer,
                spell_cell(style, keys[span->length - 1], writer_cursor(&printer->writer)));
}

static void write_numbered_span(Printer *printer, const CellStyle *style, const Span *span,
                                const uint64_t *numbers)
{
    const Dialect *dialect = style->dialect;
    const size_t longest = style->width + dialect->hole_mark.length + dialect->sep.length;
    const size_t batch = (WRITER_ROOM - GLYPH_SIZE) / (longest + NUMERAL_SIZE);
    for (size_t index = 0; index < span->length;) {
        const size_t end = index + at_most(span->length - index, batch);
        char *out = writer_cursor(&printer->writer);
        while (index < end) {
            const size_t run = numerals_write_run(&printer->numerals, &out, numbers + index,
                                                  end - index, style->width, &dialect->sep);
            if (run == 0)
                out = spell_numbered(style, span->cells[index], numbers[index], out);
            index += run > 0 ? run : 1;
        }
        if (end == span->length && span->ends_row)
            end_row(printer, out);
        else
            writer_commit(&printer->writer, out);
    }
}

static bool print_scanned(Printer *printer, const CellStyle *style)
{
    const size_t columns = (size_t)printer->view.window.width;
    Scan scan = {0, allocate(columns * sizeof *scan.by_column, printer->error)};
    if (!scan.by_column)
        return false;
    for (Span span = {0}; next_span(printer, &span);) {
        uint64_t numbers[SPAN_CELLS];
        scan_span(&scan, &span, numbers);
        write_numbered_span(printer, style, &span, numbers);
    }
    release(scan.by_column);
    return true;
}

bool print_grid(Printer *printer)
{
    const Dialect *dialect = printer->dialect;
    const TfTiling *tiling = printer->scene.tiling;
    const CellStyle style = {dialect, dialect_cell_width(dialect, &tiling->board),
                             dialect->label == LETTER && tiling->k != TF_NOT_RECURSIVE &&
                                 tiling->k <= LAST_LETTERED_K};
    const bool is_numbered = dialect->label == ORDER || style.letters_in_order;
    band_open(&printer->band, &printer->scene, &printer->view.window,
              is_numbered ? WITH_NUMBERS : CELLS_ONLY);
    if (dialect->label == SCAN)
        return print_scanned(printer, &style);

    phrasebook_open(&printer->book, spell_cell, &style);
    for (Span span = {0}; next_span(printer, &span);) {
        if (is_numbered)
            write_numbered_span(printer, &style, &span, span.numbers);
        else
            write_keyed_span(printer, &style, &span);
    }
    return true;
}
