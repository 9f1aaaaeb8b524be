/* The text in and around a drawing: the label inside each piece, and the numbers of the rows and
 * columns. No line of a drawing ends in spaces. */
#include "print/print.h"

/* ---- Lines with no spaces at their ends ---- */

void write_held_spaces(Trimmer *trimmer)
{
    Writer *writer = trimmer->writer;
    while (trimmer->held_spaces > 0 && !writer->failed) {
        const size_t count = at_most(trimmer->held_spaces, WRITER_ROOM);
        memset(writer_cursor(writer), ' ', count);
        writer_commit(writer, writer_cursor(writer) + count);
        trimmer->held_spaces -= count;
    }
}

/* The bytes are all spaces if the first is one, and each equals the next. */
static bool is_all_spaces(const char *bytes, size_t count)
{
    return bytes[0] == ' ' && memcmp(bytes, bytes + 1, count - 1) == 0;
}

size_t trimmed_length(const char *text, size_t length)
{
    /* A figure's line can end in thousands of spaces, so we take long steps first. */
    enum { LONG_STEP = 512 };
    while (length >= LONG_STEP && is_all_spaces(text + length - LONG_STEP, LONG_STEP))
        length -= LONG_STEP;

    static const char spaces[] = "                                ";
    const size_t step = sizeof spaces - 1;
    while (length >= step && memcmp(text + length - step, spaces, step) == 0)
        length -= step;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return length;
}

void write_trimmed(Trimmer *trimmer, const char *text, size_t length)
{
    const size_t kept = trimmed_length(text, length);
    if (kept > 0) {
        write_held_spaces(trimmer);
        writer_put(trimmer->writer, text, kept);
    }
    trimmer->held_spaces += length - kept;
}

void end_trimmed_line(Trimmer *trimmer)
{
    trimmer->held_spaces = 0;
    writer_put(trimmer->writer, "\n", 1);
}

/* ---- Labels in cells ---- */

enum { LONGEST_OWN_LABEL = 12, OWN_LABEL_ROOM = CAPTION_SIZE - sizeof "[]" };

STATIC_ASSERT(an_escaped_label_fits, (ESCAPE_SIZE - 1) * LONGEST_OWN_LABEL < OWN_LABEL_ROOM);

/* Adds bytes in a form that is safe to show. */
static void add_bytes(Caption *caption, const char *bytes, size_t length)
{
    char quoted[QUOTE_SIZE];
    size_t plain = 0;
    while (plain < length && is_graphic(bytes[plain]))
        plain++;
    const bool is_plain = plain == length;
    const char *safe = is_plain ? bytes : quote_bytes(quoted, bytes, length);
    const size_t size = is_plain ? length : strlen(safe);
    memcpy(caption->text + caption->length, safe, size);
    caption->length += size;
    caption->columns += is_plain ? size : utf8_columns(safe, size);
}

static Caption own_caption(const Picture *picture, uint64_t x, uint64_t y, bool is_faulty)
{
    Caption caption = {.length = 0};
    size_t length = 0;
    const char *label = picture->own_label(picture, x, y, &length);
    if (is_faulty)
        add_bytes(&caption, "[", 1);
    size_t shown = at_most(length, LONGEST_OWN_LABEL);
    while (shown > 0 && shown < length && utf8_is_follower(label[shown]))
        shown--;
    add_bytes(&caption, label, shown);
    if (length > LONGEST_OWN_LABEL)
        add_bytes(&caption, "~", 1);
    if (is_faulty)
        add_bytes(&caption, "]", 1);
    return caption;
}

Caption caption_at(const Captions *captions, const Span *span, size_t index)
{
    const Printer *printer = captions->printer;
    const uint8_t cell = span->cells[index];
    const bool is_covered = tf_cell_is_covered(cell);
    if (printer->picture->own_label &&
        (cell == FAULTY_CELL || (is_covered && !printer->style->label)))
        return own_caption(printer->picture, span->x + index, span->y, !is_covered);

    Caption caption = {.length = 0};
    if (printer->style->label && tf_cell_corner(cell) == tf_elbow(tf_cell_shape(cell))) {
        char label[LABEL_SIZE];
        const uint64_t number = captions->numbers ? captions->numbers[index] : 0;
        add_bytes(&caption, label,
                  format_label(&captions->labeller, captions->keys[index], number, label));
    }
    return caption;
}

static size_t widest_label(const Printer *printer)
{
    const OutputStyle *style = printer->style;
    if (!label_is(style->label, LABEL_CODES))
        return style->label ? longest_label(style, printer->picture->board) : 0;
    uint64_t widest = 0;
    for (size_t shape = 0; shape < SHAPES; shape++) {
        Caption caption = {.length = 0};
        add_bytes(&caption, style->codes.words[shape], strlen(style->codes.words[shape]));
        widest = larger(widest, caption.columns);
    }
    return (size_t)widest;
}

static size_t widest_own_label(Printer *printer)
{
    uint64_t widest = 0;
    start_spans(printer, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t index = 0; index < span.length; index++) {
            const bool is_faulty = span.cells[index] == FAULTY_CELL;
            if (is_faulty || (tf_cell_is_covered(span.cells[index]) && !printer->style->label))
                widest = larger(
                    widest,
                    own_caption(printer->picture, span.x + index, span.y, is_faulty).columns);
        }
    return (size_t)widest;
}

bool captions_open(Captions *captions, Printer *printer, unsigned extras)
{
    captions->printer = printer;
    captions->widest = widest_label(printer);
    if (printer->picture->own_label)
        captions->widest = (size_t)larger(captions->widest, widest_own_label(printer));
    if (printer->style->label && !labeller_open(&captions->labeller, printer))
        return false;
    start_spans(printer, extras | captions->labeller.band_extras);
    return true;
}

void captions_close(Captions *captions)
{
    labeller_close(&captions->labeller);
}

void captions_take(Captions *captions, const Span *span)
{
    Labeller *labeller = &captions->labeller;
    if (!captions->printer->style->label)
        return;
    captions->keys = labeller_keys(labeller, span);
    captions->numbers = labeller->has_numbers ? labeller_numbers(labeller, span) : NULL;
}

char *caption_write(const Caption *caption, size_t width, char *out)
{
    const size_t spare = width - caption->columns;
    out = field_write(out, caption->text, caption->length, caption->length + (spare + 1) / 2);
    return field_write(out, "", 0, spare / 2);
}

/* ---- Rulers ---- */

size_t column_ruler_digits(const Printer *printer)
{
    const uint64_t last = printer->window.x + printer->window.width - 1;
    return printer->look->has_rulers ? digit_count(user_x(printer->style->coordinates, last)) : 0;
}

static uint64_t row_number(const Printer *printer, uint64_t y)
{
    return user_y(printer->style->coordinates, printer->picture->height, y);
}

size_t row_ruler_digits(const Printer *printer)
{
    const uint64_t top = row_number(printer, printer->window.y);
    const uint64_t bottom = row_number(printer, printer->window.y + printer->window.height - 1);
    return printer->look->has_rulers ? digit_count(larger(top, bottom)) : 0;
}

void write_row_margin(const Printer *printer, Trimmer *trimmer)
{
    if (printer->look->has_rulers)
        trimmer->held_spaces += row_ruler_digits(printer) + 1;
}

void write_row_number(const Printer *printer, uint64_t y, Trimmer *trimmer)
{
    if (!printer->look->has_rulers)
        return;
    char digits[NUMERAL_SIZE];
    const size_t length = (size_t)(numeral_write(digits, row_number(printer, y), 0) - digits);
    trimmer->held_spaces += row_ruler_digits(printer) - length;
    write_trimmed(trimmer, digits, length);
    trimmer->held_spaces++;
}

void write_column_ruler(Printer *printer, size_t wall, size_t width)
{
    const TfWindow *window = &printer->window;
    Trimmer trimmer = {&printer->writer, 0};
    if (!printer->look->has_rulers)
        return;
    write_row_margin(printer, &trimmer);
    for (uint64_t x = window->x; x < window->x + window->width && !printer->writer.failed; x++) {
        Caption number;
        char text[CAPTION_SIZE] = "";
        const char *end = numeral_write(number.text, user_x(printer->style->coordinates, x), 0);
        number.length = number.columns = (size_t)(end - number.text);
        trimmer.held_spaces += wall;
        write_trimmed(&trimmer, text, (size_t)(caption_write(&number, width, text) - text));
    }
    end_trimmed_line(&trimmer);
}
