/* The grid format: a label for each cell, a line for each row. */
#include "format/format.h"

/* A hole mark and a separator. */
STATIC_ASSERT(a_cell_fits_the_run_cache, 2 * (int)TEXT_LIMIT + QUICK_COPY <= SYMBOL_TEXT_SIZE);
STATIC_ASSERT(no_label_is_longer_than_a_text, (int)WIDEST_CELL + LABEL_SIZE <= TEXT_LIMIT);

typedef struct {
    const OutputStyle *style;
    size_t width;
    Labeller labeller;
    RunCache cache;
    Numerals numerals;
    StretchCache stretches;
} Grid;

/* Writes a cell and the separator after it. */
static char *format_cell(const Grid *grid, uint8_t key, uint64_t number, char *out)
{
    const OutputStyle *style = grid->style;
    if (tf_cell_is_covered(key_cell(key))) {
        char label[LABEL_SIZE];
        const size_t length = format_label(&grid->labeller, key, number, label);
        out = field_write(out, label, length, grid->width);
    } else if (key_cell(key) == TF_HOLE) {
        out = field_write(out, style->hole_mark.bytes, style->hole_mark.length, grid->width);
    } else {
        out = field_write(out, &style->label->uncovered, 1, grid->width);
    }
    return text_copy(out, &style->sep);
}

static char *format_grid_key(const void *context, uint8_t key, char *out)
{
    return format_cell(context, key, 0, out);
}

/* Writes the span's first `count` cells. The functions of print/fast.c only make that quicker. */
static void write_grid_cells(Grid *grid, const uint8_t *keys, const uint64_t *numbers, size_t count,
                             Writer *writer)
{
    if (!numbers) {
        if (!letters_write(writer, keys, count, grid->width, grid->style))
            run_cache_write(&grid->cache, writer, keys, count);
        return;
    }
    for (size_t done = 0; done < count; done++) {
        if (numbers[done] >= TAILS)
            done += numerals_write(&grid->numerals, writer, numbers + done, count - done,
                                   grid->width, grid->style);
        if (done < count)
            writer_commit(writer,
                          format_cell(grid, keys[done], numbers[done], writer_cursor(writer)));
    }
}

static inline void write_grid_row(void *context, Writer *writer, const Span *span)
{
    Grid *grid = context;
    const bool has_numbers = grid->labeller.has_numbers;
    const uint8_t *keys = has_numbers ? span->cells : labeller_keys(&grid->labeller, span);
    const uint64_t *numbers = has_numbers ? labeller_numbers(&grid->labeller, span) : NULL;
    const size_t last = span->length - 1;
    write_grid_cells(grid, keys, numbers, span->ends_row ? last : span->length, writer);
    if (!span->ends_row)
        return;
    /* A row's last cell has the end of the line in place of its separator. */
    char *end = format_cell(grid, keys[last], numbers ? numbers[last] : 0, writer_cursor(writer));
    end -= grid->style->sep.length;
    writer_commit(writer, text_copy(end, &grid->style->eol));
}

static bool print_grid(Printer *printer, void *scratch)
{
    Grid *grid = scratch;
    Writer *writer = &printer->writer;
    const OutputStyle *style = printer->style;
    const size_t width = cell_width(style, printer->picture->board);
    if (!grid->style || grid->width != width) {
        const bool uses_places = label_is(style->label, LABEL_LETTERS);
        run_cache_open(&grid->cache, format_grid_key, grid);
        stretch_cache_open(&grid->stretches, write_grid_row, grid, uses_places);
    }
    grid->style = style;
    grid->width = width;
    if (!labeller_open(&grid->labeller, printer))
        return false;

    /* Each piece has a number of its own, so the text of a numbered grid never repeats. */
    const bool text_repeats = !grid->labeller.has_numbers;
    start_spans(printer, grid->labeller.band_extras);
    for (Span span = {0}; next_span(printer, &span);) {
        if (text_repeats) {
            add_rows_below(printer, &span);
            stretch_cache_write(&grid->stretches, writer, &span);
        } else {
            write_grid_row(grid, writer, &span);
        }
    }
    labeller_close(&grid->labeller);
    return true;
}

const Format grid_format = {.name = "grid",
                            .features = FORMAT_GRID | FORMAT_TEXT | FORMAT_CHECKED | FORMAT_STEPS |
                                        FORMAT_FRAME,
                            .scratch_size = sizeof(Grid),
                            .print = print_grid};
