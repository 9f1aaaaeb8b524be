/* inspect gives no verdict on a damaged grid of another size, since it could be any table. But test
 * may know that the program prints grids. Then it gives inspect that size, and asks again. */
#include "grade/grading.h"

static size_t count_numbers(const WholeText *line)
{
    size_t count = 0;
    for (size_t at = 0; at < line->length; at++)
        if (is_digit(line->bytes[at]) && (at == 0 || !is_digit(line->bytes[at - 1])))
            count++;
    return count;
}

/* The side of a square of numbers in the text, such as 6 lines in a row with 6 numbers. 0 if none.
 */
static size_t side_of_square(const WholeText *text)
{
    enum { SMALLEST_SIDE = 3 };
    WholeText rest = *text;
    WholeText line;
    size_t width = 0;
    size_t rows = 0;
    while (take_line(&rest, &line)) {
        if (line.length == 0)
            continue;
        const size_t count = count_numbers(&line);
        if (count != width && rows == width && width >= SMALLEST_SIDE)
            return width;
        rows = count == width ? rows + 1 : 1;
        width = count;
    }
    return rows == width && width >= SMALLEST_SIDE ? width : 0;
}

bool settle_doubt(Inspection *inspection, Error *error)
{
    const Wanted wanted = inspection->wanted;
    /* Three dots show that a part was left out, as numpy does. */
    if (wanted.layout != NO_LIST || inspection->reading.finding != FOUND_NOTHING ||
        strstr(inspection->text.bytes, "... "))
        return true;
    const size_t side = side_of_square(&inspection->text);
    if (side == 0 || side == wanted.width)
        return true;
    inspection->wanted = (Wanted){BOARD_ALONE, .width = side, .height = side, .layout = NO_LIST};
    const bool is_ok = inspect_text(inspection, error);
    inspection->wanted = wanted;
    return is_ok;
}
