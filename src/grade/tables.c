/* Counts the numbers in the lines of an output. That shows what it was meant to be, even if no
 * board can be read in it. */
#include "grade/grading.h"

/* The digits after the point in 2.0 start no new number. */
static size_t count_numbers(const WholeText *line)
{
    size_t count = 0;
    bool is_in_number = false;
    for (size_t at = 0; at < line->length; at++) {
        const char byte = line->bytes[at];
        if (is_digit(byte) && !is_in_number)
            count++;
        is_in_number = is_digit(byte) || (is_in_number && byte == '.');
    }
    return count;
}

/* Takes the next table off `rest`. It has no rows at the end of the text. */
static NumberTable take_table(WholeText *rest)
{
    NumberTable table = {0, 0};
    WholeText ahead = *rest;
    WholeText line;
    for (; take_line(&ahead, &line); *rest = ahead) {
        if (line.length == 0)
            continue;
        const size_t width = count_numbers(&line);
        if (table.rows > 0 && width != table.width)
            break;
        table.width = width;
        table.rows++;
    }
    return table;
}

size_t side_of_square(const WholeText *text)
{
    enum { SMALLEST_SIDE = 3 };
    WholeText rest = *text;
    for (NumberTable table = take_table(&rest); table.rows > 0; table = take_table(&rest))
        if (table.rows == table.width && table.width >= SMALLEST_SIDE)
            return table.width;
    return 0;
}

/* The side of the board that this table may be, or 0. An empty board may stand above it. */
static uint64_t side_of_table(NumberTable table)
{
    enum { SMALLEST_SIDE = 4 }; /* three numbers in a line may be a list */
    for (size_t side = SMALLEST_SIDE; table.width >= SMALLEST_SIDE && side <= table.width + 1;
         side *= 2) {
        const bool has_width = table.width == side && table.rows + 1 >= side;
        const bool is_near = within_one(table.width, side) && within_one(table.rows, side);
        if (has_width || is_near)
            return side;
    }
    return 0;
}

uint64_t side_of_last_table(const WholeText *text)
{
    WholeText rest = *text;
    uint64_t last_side = 0;
    for (NumberTable table = take_table(&rest); table.rows > 0; table = take_table(&rest)) {
        const uint64_t side = side_of_table(table);
        if (side > 0)
            last_side = side;
    }
    return last_side;
}

NumberTable largest_table(const WholeText *text)
{
    WholeText rest = *text;
    NumberTable largest = {0, 0};
    for (NumberTable table = take_table(&rest); table.rows > 0; table = take_table(&rest))
        if (table.width * table.rows >= largest.width * largest.rows)
            largest = table;
    return largest;
}

static bool has_no_words(const WholeText *line)
{
    for (size_t at = 0; at < line->length; at++)
        if (!is_digit(line->bytes[at]) && !is_white(line->bytes[at]))
            return false;
    return true;
}

OddLines find_odd_lines(const WholeText *text)
{
    OddLines odd = {.count = 0};
    bool has_piece = false;
    WholeText rest = *text;
    WholeText line;
    for (size_t number = 1; take_line(&rest, &line); number++) {
        const size_t numbers = has_no_words(&line) ? count_numbers(&line) : 0;
        has_piece = has_piece || numbers == NUMBERS_OF_A_PIECE;
        /* One number alone is more likely a count. */
        if (numbers <= 1 || numbers == NUMBERS_OF_A_PIECE)
            continue;
        if (odd.count == 0)
            odd = (OddLines){.first = number, .its_numbers = numbers};
        odd.count++;
    }
    return has_piece ? odd : (OddLines){.count = 0};
}
