/* Writes a figure's own text, with a ^ under each faulty character. */
#include "inspect/reader.h"

/* Writes a figure line by line, as its faults come in. */
typedef struct {
    const ReadFigure *figure;
    Writer *writer;
    size_t lines_written;
    size_t next_x;   /* in the line of marks under the last line */
    bool is_marking; /* that line has begun */
} Marking;

/* Returns the columns that one character takes. With a writer, it also writes it. */
static size_t put_figure_cell(const Characters *seen, size_t x, size_t y, Writer *writer)
{
    const uint8_t cell = character_at(seen, x, y);
    if (cell == ' ' || is_graphic(cell)) {
        if (writer)
            writer_put(writer, (const char *)&cell, 1);
        return 1;
    }
    const char *shown = show_cell(&seen->glyphs, cell, (char[QUOTE_SIZE]){0});
    if (writer)
        writer_string(writer, shown);
    return utf8_columns(shown, strlen(shown));
}

static void write_lines_up_to(Marking *marking, size_t end)
{
    const Characters *seen = &marking->figure->seen;
    for (; marking->lines_written < end; marking->lines_written++) {
        const size_t length = line_length(seen, marking->lines_written);
        writer_string(marking->writer, marking->is_marking ? "\n" : "");
        for (size_t x = 0; x < length; x++)
            put_figure_cell(seen, x, marking->lines_written, marking->writer);
        writer_string(marking->writer, "\n");
        marking->is_marking = false;
        marking->next_x = 0;
    }
}

static bool mark_fault(long y, size_t x, uint8_t expected, void *context)
{
    Marking *marking = context;
    (void)expected;
    if (y < 0)
        return true;
    write_lines_up_to(marking, (size_t)y + 1);
    marking->is_marking = true;
    for (; marking->next_x <= x; marking->next_x++) {
        const char *mark = marking->next_x == x ? "^" : " ";
        const size_t columns =
            put_figure_cell(&marking->figure->seen, marking->next_x, (size_t)y, NULL);
        for (size_t column = 0; column < columns; column++)
            writer_put(marking->writer, mark, 1);
    }
    return !marking->writer->failed;
}

void write_marked_figure(Writer *writer, const ReadFigure *figure)
{
    Marking marking = {.figure = figure, .writer = writer};
    visit_figure_faults(figure, mark_fault, &marking);
    write_lines_up_to(&marking, figure->seen.height);
    writer_string(writer, marking.is_marking ? "\n" : "");
}
