/* inspect gives no verdict on some texts, since they could be anything. But test knows that they
 * come from a program that tiles boards, so it can give inspect a size, and ask again. */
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

/* The side to ask for, or 0 if we know no better than inspect. */
static uint64_t side_to_try(const Inspection *inspection)
{
    const Reading *reading = &inspection->reading;
    const Wanted *wanted = &inspection->wanted;
    /* A right square of side 4, 8, 16 and so on, with a line beside it that looks like a row. */
    if (wanted->kind == BOARD_OR_FIGURE && reading->finding == FOUND_DOUBT && reading->read.ids)
        return is_tiled(&reading->read) && tf_board_k(&reading->read.board) >= 2
                   ? reading->read.board.width
                   : 0;
    /* A damaged grid of another size. Three dots show that a part was left out, as numpy does. */
    if (wanted->layout != NO_LIST || reading->finding != FOUND_NOTHING ||
        strstr(inspection->text.bytes, "... "))
        return 0;
    return side_of_square(&inspection->text);
}

bool settle_doubt(Inspection *inspection, Error *error)
{
    const Wanted wanted = inspection->wanted;
    const uint64_t side = side_to_try(inspection);
    if (side == 0 || side == wanted.width)
        return true;
    read_board_close(&inspection->reading.read);
    inspection->reading = (Reading){.finding = FOUND_NOTHING};
    inspection->wanted = (Wanted){BOARD_ALONE, .width = side, .height = side, .layout = NO_LIST};
    const bool is_ok = inspect_text(inspection, error);
    inspection->wanted = wanted;
    return is_ok;
}
