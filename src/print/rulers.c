#include "print/rulers.h"

#include "print/caption.h"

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
        char text[CAPTION_SIZE];
        const char *end = numeral_write(number.text, user_x(printer->style->coordinates, x), 0);
        number.length = number.columns = (size_t)(end - number.text);
        trimmer.held_spaces += wall;
        write_trimmed(&trimmer, text, (size_t)(caption_write(&number, width, text) - text));
    }
    end_trimmed_line(&trimmer);
}
