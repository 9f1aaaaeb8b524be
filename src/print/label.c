/* Works out what is written on each piece: the code of its shape, a number or a letter. Grids
 * and drawings both get their labels here. */
#include "print/print.h"

/* ---- Letters and colours that differ between neighbours ---- */

/* A multiple of 3, and of the bytes that a compiler handles at once. */
enum { PERIOD = 48 };

/* A cell's box starts in its own column or the one before, and in its own row or the one above. */
static inline uint8_t place_key(uint8_t cell, const uint8_t *column, uint8_t row, uint8_t row_above)
{
    const uint8_t own_column = column[1];
    const uint8_t column_before = column[0];
    const uint8_t box_column = cell & IN_RIGHT_COLUMN ? column_before : own_column;
    const uint8_t box_row = cell & IN_LOWER_ROW ? row_above : row;
    return (uint8_t)(cell + box_column + box_row);
}

void place_keys(const Span *span, uint8_t *keys)
{
    /* The columns' parts of a key, from x = -1 on. A span starts at the first, second or third. */
#define PLACES 2 << CELL_BITS, 0, 1 << CELL_BITS, 2 << CELL_BITS, 0, 1 << CELL_BITS
    static const uint8_t columns[PERIOD + 6] = {PLACES, PLACES, PLACES, PLACES, PLACES,
                                                PLACES, PLACES, PLACES, PLACES};
    const uint8_t *places = columns + span->x % 3;
    const uint8_t row = (uint8_t)((3 * (span->y % 3)) << CELL_BITS);
    const uint8_t row_above = (uint8_t)((3 * ((span->y + 2) % 3)) << CELL_BITS);

    const uint8_t *cells = span->cells;
    size_t left = span->length;
    for (; left >= PERIOD; left -= PERIOD, cells += PERIOD, keys += PERIOD)
        for (size_t index = 0; index < PERIOD; index++)
            keys[index] = place_key(cells[index], places + index, row, row_above);
    for (size_t index = 0; index < left; index++)
        keys[index] = place_key(cells[index], places + index, row, row_above);
}

/* ---- Numbers in reading order ---- */

/* Spans must come in reading order, from the top of the whole board. The hole gets 0. */
static void scan_span(Scan *scan, const Span *span, uint64_t numbers[SPAN_CELLS])
{
    /* By cell: 1 if it starts a piece, and the step from its column to its elbow's. */
    size_t starts[CELL_MASK + 1] = {0};
    ptrdiff_t to_elbow[CELL_MASK + 1] = {0};
    for (unsigned cell = 0; cell <= CELL_MASK; cell++) {
        const TfCorner shape = tf_cell_shape((uint8_t)cell);
        const TfCorner corner = tf_cell_corner((uint8_t)cell);
        if (shape == corner)
            continue;
        starts[cell] = corner == tf_first_corner(shape);
        to_elbow[cell] = (ptrdiff_t)tf_corner_x(tf_elbow(shape)) - (ptrdiff_t)tf_corner_x(corner);
    }

    const uint8_t *cells = span->cells;
    uint64_t *columns = scan->by_column + span->x;
    uint64_t count = scan->count;
    for (ptrdiff_t x = 0, length = (ptrdiff_t)span->length; x < length; x++) {
        /* A processor cannot guess where pieces start, so every cell takes the same steps. */
        const size_t is_start = starts[cells[x]];
        uint64_t *kept = &columns[x + to_elbow[cells[x]]];
        const uint64_t old = *kept;
        count += is_start;
        numbers[x] = *kept = is_start ? count : old;
    }
    scan->count = count;
    const uint8_t *hole = memchr(cells, TF_HOLE, span->length);
    if (hole)
        numbers[hole - cells] = 0;
}

/* ---- The label of each cell ---- */

bool labeller_open(Labeller *labeller, const Printer *printer)
{
    const Label *label = printer->style->label;
    const int k = printer->picture->levels;
    const bool has_ordered_letters = k > 0 && k <= label->ordered_letters_k;
    labeller->style = printer->style;
    labeller->has_numbers = label->kind == LABEL_NUMBERS || has_ordered_letters;
    labeller->band_extras =
        labeller->has_numbers && !label->in_reading_order ? WITH_NUMBERS : CELLS_ONLY;
    labeller->scan = (Scan){0, NULL};
    if (!label->in_reading_order)
        return true;
    const size_t columns = (size_t)printer->window.width;
    labeller->scan.by_column = allocate(columns * sizeof(uint64_t), printer->error);
    return labeller->scan.by_column != NULL;
}

void labeller_close(Labeller *labeller)
{
    release(labeller->scan.by_column);
    labeller->scan.by_column = NULL;
}

const uint8_t *labeller_keys(Labeller *labeller, const Span *span)
{
    if (labeller->style->label->kind != LABEL_LETTERS)
        return span->cells;
    place_keys(span, labeller->keys);
    return labeller->keys;
}

const uint64_t *labeller_numbers(Labeller *labeller, const Span *span)
{
    const uint64_t *from_one = span->numbers;
    if (labeller->scan.by_column) {
        scan_span(&labeller->scan, span, labeller->numbers);
        from_one = labeller->numbers;
    }
    const uint64_t first = labeller->style->first.number;
    if (first == 1)
        return from_one;
    for (size_t index = 0; index < span->length; index++)
        labeller->numbers[index] = from_one[index] > 0 ? from_one[index] - 1 + first : 0;
    return labeller->numbers;
}

size_t format_label(const Labeller *labeller, uint8_t key, uint64_t number, char text[LABEL_SIZE])
{
    const OutputStyle *style = labeller->style;
    if (style->label->kind == LABEL_NUMBERS)
        return (size_t)(numeral_write(text, number, style->first.digits) - text);
    if (style->label->kind == LABEL_CODES) {
        const char *code = style->codes.words[tf_cell_shape(key)];
        memcpy(text, code, LONGEST_CODE);
        return strlen(code);
    }
    const unsigned letter = labeller->has_numbers ? (unsigned)number - 1 : key_extra(key);
    text[0] = (char)(style->label->first_letter + (int)letter);
    return 1;
}
