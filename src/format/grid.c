/* The grid format: a label for each cell, a line for each row. */
#include "format/format.h"

enum {
    LONGEST_CELL = 2 * TEXT_LIMIT + QUICK_COPY, /* a hole mark and a separator */
    ROW_PERIOD = 6, /* most rows of a rectangle are the same as the row this far above */
    GROUP_CELLS = 1 << 12,
    USUAL_GROUP_CELLS = 256
};

STATIC_ASSERT(a_span_of_letters_fits, (int)SPAN_CELLS + TEXT_LIMIT <= WRITER_ROOM);
STATIC_ASSERT(a_cell_fits_the_run_cache, (int)LONGEST_CELL <= KEY_TEXT_SIZE);
STATIC_ASSERT(no_label_is_longer_than_a_text, (int)WIDEST_CELL + LABEL_SIZE <= TEXT_LIMIT);

/* Some whole rows and their text, kept in case the next rows are the same. */
typedef struct {
    size_t cell_count;
    uint8_t cells[GROUP_CELLS];
    Writer text; /* it never fills up, so it needs no sink */
} RowGroup;

typedef struct {
    const OutputStyle *style;
    size_t width;
    size_t longest_cell; /* the most bytes that a cell and its separator can take */
    bool has_bare_letters;
    Labeller labeller;
    RunCache cache;
    Numerals numerals;
    RowGroup group;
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

/* Commits a row's last cell, and puts the end of the line in place of its separator. */
static void end_row(const Grid *grid, Writer *writer, char *end)
{
    writer_commit(writer, text_copy(end - grid->style->sep.length, &grid->style->eol));
}

/* The fast path for letters with nothing between them: a key holds its letter's place. */
static void write_bare_letters(const Grid *grid, const Span *span, const uint8_t *keys,
                               Writer *writer)
{
    const char first = grid->style->label->first_letter;
    const size_t length = span->length;
    char *out = writer_cursor(writer);
    for (size_t index = 0; index < length; index++)
        out[index] = (char)(first + (char)key_extra(keys[index]));
    if (span->ends_row)
        end_row(grid, writer, out + length);
    else
        writer_commit(writer, out + length);
}

static void write_keyed_span(Grid *grid, const Span *span, Writer *writer)
{
    const uint8_t *keys = labeller_keys(&grid->labeller, span);
    const size_t last = span->length - 1;
    if (grid->has_bare_letters && !memchr(span->cells, TF_HOLE, span->length)) {
        write_bare_letters(grid, span, keys, writer);
        return;
    }
    run_cache_write(&grid->cache, writer, keys, span->ends_row ? last : span->length);
    if (span->ends_row)
        end_row(grid, writer, format_grid_key(grid, keys[last], writer_cursor(writer)));
}

static void write_numbered_span(Grid *grid, const Span *span, Writer *writer)
{
    const OutputStyle *style = grid->style;
    const uint64_t *numbers = labeller_numbers(&grid->labeller, span);
    const size_t batch = (WRITER_ROOM - LONGEST_CELL) / grid->longest_cell;
    /* The fast path puts no zeros before a number. */
    const bool has_fast_path = style->first.digits <= TAIL_DIGITS + 1;
    for (size_t index = 0; index < span->length;) {
        const size_t end = index + at_most(span->length - index, batch);
        char *out = writer_cursor(writer);
        while (index < end) {
            size_t done = 0;
            if (has_fast_path && numbers[index] >= TAILS)
                done = numerals_write_run(&grid->numerals, &out, numbers + index, end - index,
                                          grid->width, &style->sep);
            if (done == 0)
                out = format_cell(grid, span->cells[index], numbers[index], out);
            index += done > 0 ? done : 1;
        }
        if (end == span->length && span->ends_row)
            end_row(grid, writer, out);
        else
            writer_commit(writer, out);
    }
}

/* ---- A fast path for narrow rectangles, where rows are short and repeat ---- */

/* How many rows to take together, or 0 if the fast path does not serve. */
static size_t rows_in_group(const Grid *grid, const Printer *printer)
{
    if (printer->picture->levels != TF_NOT_RECURSIVE || grid->labeller.has_numbers ||
        printer->window.width > GROUP_CELLS / ROW_PERIOD)
        return 0;
    const size_t width = (size_t)printer->window.width;
    const size_t rows = ROW_PERIOD * (size_t)larger(1, USUAL_GROUP_CELLS / ROW_PERIOD / width);
    const size_t longest_row = width * grid->longest_cell + grid->style->eol.length;
    return rows * longest_row < WRITER_CHUNK ? rows : 0;
}

/* Writes the rows from `first` on, which the band must hold. */
static void write_group(Grid *grid, Span first, size_t rows, Writer *writer)
{
    RowGroup *group = &grid->group;
    const size_t count = rows * first.length;
    if (group->cell_count != count || memcmp(group->cells, first.cells, count) != 0) {
        group->cell_count = count;
        memcpy(group->cells, first.cells, count);
        writer_open(&group->text, NULL, NULL);
        for (Span row = first; row.y < first.y + rows; row.y++, row.cells += row.stride)
            write_keyed_span(grid, &row, &group->text);
    }
    writer_put(writer, group->text.bytes, group->text.used);
}

static bool print_grid(Printer *printer, void *scratch)
{
    Grid *grid = scratch;
    const OutputStyle *style = printer->style;
    const TfBoard *board = printer->picture->board;
    const size_t width = cell_width(style, board);
    if (!grid->style || grid->width != width)
        run_cache_open(&grid->cache, format_grid_key, grid);
    grid->style = style;
    grid->width = width;
    grid->group.cell_count = 0;
    grid->longest_cell =
        (size_t)larger(larger(width, longest_label(style, board)), style->hole_mark.length) +
        style->sep.length;
    /* A frame has cells that are not covered yet. */
    grid->has_bare_letters = style->label->kind == LABEL_LETTERS && width <= 1 &&
                             style->sep.length == 0 && printer->look->steps == TF_STEPS_NONE;
    if (!labeller_open(&grid->labeller, printer))
        return false;

    const size_t rows = rows_in_group(grid, printer);
    start_spans(printer, grid->labeller.band_extras);
    for (Span span = {0}; next_span(printer, &span);) {
        if (grid->labeller.has_numbers) {
            write_numbered_span(grid, &span, &printer->writer);
        } else if (rows > 0 && span.rows_held >= rows && span.y % ROW_PERIOD == 0) {
            write_group(grid, span, rows, &printer->writer);
            span.y += rows - 1;
        } else {
            write_keyed_span(grid, &span, &printer->writer);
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
