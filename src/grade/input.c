/* Hands a case to a program in the way that it reads, and says that way in words. */
#include "grade/grading.h"

void take_cases(Way *way, Cases cases)
{
    way->habit.cases = cases;
    way->judge.input.cases = cases;
}

void take_habit(Way *way, const Habit *habit, Field size)
{
    const bool after_size = habit->breaks != ALL_ON_ONE_LINE;
    const bool after_row = habit->breaks == EACH_ON_OWN_LINE;
    Fields *fields = &way->judge.input.fields;
    way->habit = *habit;
    take_cases(way, habit->cases);
    if (has_figures(&way->judge))
        *fields = (Fields){1, {size}, {false}};
    else if (starts_with_cell(habit))
        *fields = (Fields){3, {FIELD_Y, FIELD_X, size}, {after_row, after_size}};
    else
        *fields = (Fields){3, {size, FIELD_Y, FIELD_X}, {after_size, after_row}};
}

/* ---- The text of an input ---- */

static bool add_to_input(void *context, const char *bytes, size_t count)
{
    Input *input = context;
    strncat(input->text, bytes, at_most(count, INPUT_SIZE - 1 - strlen(input->text)));
    return true;
}

/* The first line becomes the arguments, and the rest stays: "2 1 1 / 0" leaves the 0. */
static void move_line_to_arguments(Input *input)
{
    const size_t length = strcspn(input->text, "\n");
    const char *rest = input->text + length + 1;
    const size_t kept = at_most(length, sizeof input->arguments - 1);
    memcpy(input->arguments, input->text, kept);
    input->arguments[kept] = '\0';
    memmove(input->text, rest, strlen(rest) + 1);
}

void make_input(Input *input, const TestInput *cases, const Way *way, Writer *spare)
{
    Judge judge = way->judge;
    if (way->habit.order == SIZE_ALONE)
        judge.input.fields.count = 1;
    if (way->habit.order == CELL_ALONE)
        judge.input.fields.count = 2;
    input->text[0] = '\0';
    input->arguments[0] = '\0';
    writer_open(spare, add_to_input, input);
    write_test_input(cases, &judge, spare);
    writer_flush(spare);
    for (char *byte = input->text; *byte && way->habit.has_commas; byte++)
        if (*byte == ' ')
            *byte = ',';
    if (way->habit.by_arguments)
        move_line_to_arguments(input);
}

/* ---- In words ---- */

void say_given_input(Message *words, const Input *input)
{
    enum { LONGEST_SHOWN = 800 };
    if (input->arguments[0]) {
        SAY(words, "With the arguments \"%s\"", input->arguments);
        return;
    }
    const size_t length = strlen(input->text) - 1; /* without the last newline */
    SAY(words, "On the input \"");
    for (size_t at = 0; at < length && at < LONGEST_SHOWN; at++) {
        if (input->text[at] == '\n')
            SAY(words, " / ");
        else
            SAY(words, "%c", input->text[at]);
    }
    SAY(words, "%s\"", length > LONGEST_SHOWN ? "..." : "");
}

static void say_cell(Message *words, const Way *way)
{
    const InputStyle *input = &way->judge.input;
    const Field first = input->fields.list[starts_with_cell(&way->habit) ? 0 : 1];
    SAY(words, "the %s from %u", first == FIELD_Y ? "row and column" : "column and row",
        input->coordinates.base);
    if (input->coordinates.origin == ORIGIN_BOTTOM)
        SAY(words, " at the bottom left");
}

void say_way(Message *words, const Way *way)
{
    static const char *const size_names[FIELD_COUNT] = {[FIELD_K] = "k",
                                                        [FIELD_SIDE] = "the side",
                                                        [FIELD_N] = "the size",
                                                        [FIELD_LEVEL] = "the level, from 0",
                                                        [FIELD_ROWS] = "the count of rows"};
    const Habit *habit = &way->habit;
    const Field *fields = way->judge.input.fields.list;
    const char *size = size_names[fields[starts_with_cell(habit) ? 2 : 0]];
    if (habit->cases == CASES_COUNT)
        SAY(words, "a count of cases, then ");
    if (has_figures(&way->judge) || way->ignores_cell) {
        SAY(words, "%s", size);
    } else if (habit->order == CELL_ALONE) {
        say_cell(words, way);
        SAY(words, ", and always has k = %" PRIu64, way->judge.input.sizes.least);
    } else if (habit->order == CELL_THEN_SIZE) {
        say_cell(words, way);
        SAY(words, ", then %s", size);
    } else {
        SAY(words, "%s, then ", size);
        say_cell(words, way);
    }
    if (habit->has_commas)
        SAY(words, ", with a comma between them");
    if (habit->by_arguments)
        SAY(words, ", from its arguments");
    if (way->needs_ending)
        SAY(words, ", up to a %s", habit->cases == CASES_ZERO ? "0" : "negative number");
}
