/* The lines that read one case. Most numbers are tested as they are read. The exceptions are one
 * that may be the end of the input, and a missing cell that comes before the board's size. */
#include "io/io.h"
#include "source/values.h"

typedef struct {
    const Dialect *dialect;
    Writer *writer;
    size_t lines;
    bool knows_side, calls_require;
} Reading;

/* A number of the input: its name in the program, and its range there. */
typedef struct {
    const char *name, *least, *most;
} Number;

static Number number_for(const Dialect *dialect, Field field)
{
    static const Number numbers[FIELD_COUNT] = {
        [FIELD_K] = {"k", "SMALLEST_K", "LARGEST_K"},
        [FIELD_SIDE] = {"side", "1 << SMALLEST_K", "1 << LARGEST_K"},
        [FIELD_W] = {"width", "SHORTEST_SIDE", "LONGEST_SIDE"},
        [FIELD_H] = {"height", "SHORTEST_SIDE", "LONGEST_SIDE"},
        [FIELD_X] = {"column", "0", "side - 1"},
        [FIELD_Y] = {"row", "0", "side - 1"},
        [FIELD_N] = {"size", "SMALLEST_SIZE", "LARGEST_SIZE"},
        [FIELD_ROWS] = {"rows", "1", "height_of(LARGEST_SIZE)"}};
    if ((field == FIELD_X || field == FIELD_Y) && dialect->input.coordinates.base == 1)
        return (Number){numbers[field].name, "1", "side"};
    return numbers[field];
}

/* Ends the last statement, and starts the next. The template ends the last of all. */
static Writer *statement(Reading *reading)
{
    if (reading->lines++ > 0)
        writer_string(reading->writer, ";\n");
    return reading->writer;
}

static void require_range(Reading *reading, Number number)
{
    Writer *writer = statement(reading);
    WRITE(writer, "require(%s >= %s && %s <= %s, \"%s is out of range\")", number.name,
          number.least, number.name, number.most, number.name);
    reading->calls_require = true;
}

/* The missing cell's row or column, from 0 at the top left. `source` gives the user's number. */
static void define_hole(Reading *reading, Field field, const char *source)
{
    const Coordinates coordinates = reading->dialect->input.coordinates;
    Writer *writer = statement(reading);
    WRITE(writer, "const int hole_%s = ", number_for(reading->dialect, field).name);
    if (field == FIELD_Y && coordinates.origin == ORIGIN_BOTTOM) {
        WRITE(writer, "%s - %s", coordinates.base == 1 ? "side" : "side - 1", source);
    } else {
        writer_string(writer, source);
        write_plus(writer, -(long)coordinates.base);
    }
}

/* What follows from a size once it has been read. */
static void use_size(Reading *reading, Field field)
{
    if (field == FIELD_K)
        writer_string(statement(reading), "const int side = 1 << k");
    if (field == FIELD_SIDE)
        writer_string(statement(reading),
                      "require((side & (side - 1)) == 0, \"the side is not a power of 2\")");
    if (field == FIELD_ROWS)
        writer_string(statement(reading),
                      "int size = SMALLEST_SIZE;\nwhile (height_of(size) < rows)\n    size++;\n"
                      "require(height_of(size) == rows, \"no size has that many rows\")");
    reading->calls_require = reading->calls_require || field == FIELD_SIDE || field == FIELD_ROWS;
    reading->knows_side = true;
}

/* Returns false if the field must still be tested, after the size. */
static bool read_field(Reading *reading, Field field, bool may_end, bool *reads_any)
{
    const Number number = number_for(reading->dialect, field);
    const bool is_hole_field = field == FIELD_X || field == FIELD_Y;
    const bool ends_at_zero = reading->dialect->input.cases == CASES_ZERO;
    /* Where sizes start at 1, it is enough to let 0 in, and to stop at any size below them. */
    const bool is_plain_size = !is_hole_field && field != FIELD_SIDE && field != FIELD_ROWS;
    const bool zero_is_next =
        may_end && ends_at_zero && is_plain_size && reading->dialect->input.sizes.least == 1;
    const bool is_loose = (may_end && !zero_is_next) || (is_hole_field && !reading->knows_side);
    Message call = {0};
    SAY(&call, "read_number(%s, %s)",
        is_loose       ? "-HUGE_NUMBER"
        : zero_is_next ? "0"
                       : number.least,
        is_loose ? "HUGE_NUMBER" : number.most);
    *reads_any = *reads_any || is_loose;
    if (is_hole_field && !is_loose) {
        define_hole(reading, field, call.text);
        return true;
    }
    Writer *writer = statement(reading);
    WRITE(writer, "const int %s = %s", number.name, call.text);
    if (zero_is_next)
        WRITE(writer, ";\nif (%s < %s)\n    break", number.name, number.least);
    else if (may_end)
        WRITE(writer, ";\nif (%s %s 0)\n    break", number.name, ends_at_zero ? "==" : "<");
    if (is_hole_field)
        return false;
    if (is_loose)
        require_range(reading, number);
    use_size(reading, field);
    return true;
}

void set_reading(Values *values, const Dialect *dialect)
{
    const InputStyle *input = &dialect->input;
    const bool has_end_mark = input->cases == CASES_ZERO || input->cases == CASES_NEGATIVE;
    Reading reading = {.dialect = dialect, .writer = start_value(values, "READ_CASE")};
    bool is_tested[FIELD_COUNT];
    bool reads_any = false;
    for (size_t index = 0; index < input->fields.count; index++)
        is_tested[index] =
            read_field(&reading, input->fields.list[index], has_end_mark && index == 0, &reads_any);
    for (size_t index = 0; index < input->fields.count; index++) {
        const Number number = number_for(dialect, input->fields.list[index]);
        if (is_tested[index])
            continue;
        require_range(&reading, number);
        define_hole(&reading, input->fields.list[index], number.name);
    }
    set_condition(values, "REQUIRES", reading.calls_require);
    set_condition(values, "READS_ANY_NUMBER", reads_any);
    set_condition(values, "COUNTED", input->cases == CASES_COUNT);
    set_number(values, "THE_SMALLEST", input->sizes.least);
    set_number(values, "THE_LARGEST", input->sizes.most);
}
