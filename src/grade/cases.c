/* Inputs that hold several cases. They find what one case leaves behind for the next, such as an
 * array that is never cleared. */
#include "grade/grading.h"

TestCase case_with_cell(const Way *way, uint64_t size, uint64_t row, uint64_t column)
{
    const Coordinates coordinates = way->judge.input.coordinates;
    TestCase test = case_of_size(&way->judge, size);
    test.board.hole_x = board_x(coordinates, column);
    test.board.hole_y = board_y(coordinates, test.board.height, row);
    return test;
}

static bool try_in_order(Grading *grading, const Way *way, TestCase first, TestCase second,
                         Attempt *attempt, bool *answers_both)
{
    /* The first case alone shows where its answer ends. */
    const Inspection *inspection = &attempt->inspection;
    set_one_case(attempt, first);
    const Limits limits = usual_limits(grading, &attempt->cases);
    *answers_both = false;
    if (!run_attempt(grading, way, limits, attempt) ||
        !inspect_attempt(grading, wanted_for_case(way, &first), 0, attempt))
        return false;
    if (!has_verdict(inspection))
        return true;
    const uint64_t answer_end = count_lines(inspection->text.bytes, inspection->reading.end) + 1;
    const uint64_t lines_alone = count_lines(inspection->text.bytes, inspection->text.length);

    attempt->cases.cases[1] = second;
    attempt->cases.count = 2;
    if (!run_attempt(grading, way, limits, attempt) ||
        !inspect_attempt(grading, wanted_for_case(way, &second), answer_end, attempt))
        return false;
    const uint64_t lines = count_lines(inspection->text.bytes, inspection->text.length);
    *answers_both = lines > lines_alone && has_verdict(inspection) &&
                    has_wanted_size(&inspection->reading, &inspection->wanted);
    return true;
}

bool try_two_cases(Grading *grading, const Way *way, Attempt *attempt, bool *answers_both)
{
    enum { LARGE = 3, SMALL = 2 };
    /* The two cells differ, so that what one case leaves cannot pass for the other's answer. A
     * program that asks "Again?" takes the second size for its reply, and then the 3 or the 1 for a
     * size. Neither brings a board that passes for the small case. */
    const TestCase large = case_with_cell(way, LARGE, 2, 2);
    const TestCase small = case_with_cell(way, SMALL, 3, 1);
    *answers_both = false;
    if (way->habit.by_arguments || way->habit.order == CELL_ALONE)
        return true;
    if (!try_in_order(grading, way, large, small, attempt, answers_both))
        return false;
    if (!*answers_both || !attempt->passes)
        return true;
    /* A small totem covers just what a large one has left there. In the other order it shows. */
    bool is_read = false;
    if (!try_in_order(grading, way, small, large, attempt, &is_read))
        return false;
    attempt->passes = attempt->passes || !is_read;
    return true;
}

bool find_if_refused(Grading *grading, uint64_t size, bool *is_refused)
{
    const Way *way = &grading->way;
    Attempt *attempt = &grading->attempt;
    *is_refused = false;
    if (has_figures(&way->judge) || way->habit.order != SIZE_THEN_CELL || way->habit.by_arguments ||
        way->habit.cases == CASES_COUNT || way->habit.breaks == ALL_ON_ONE_LINE || size == 2)
        return true;
    /* The size alone, and then a whole case that we know it takes. A program that does not refuse
     * the size reads 3 for its next one, and so prints no 4 by 4 board. */
    const bool reads_k = has_field(&way->judge.input.fields, FIELD_K);
    const TestCase taken = case_with_cell(way, 2, 3, 3);
    Input whole;
    clear_attempt(attempt);
    set_one_case(attempt, taken);
    make_input(&whole, &attempt->cases, way, &grading->program.writer);
    attempt->input = (Input){"", ""};
    (void)snprintf(attempt->input.text, INPUT_SIZE, "%" PRIu64 "\n%.100s",
                   reads_k ? size : (uint64_t)1 << size, whole.text);
    if (!run_on_input(grading, usual_limits(grading, &attempt->cases), attempt) ||
        !inspect_attempt(grading, wanted_for_case(way, &taken), 0, attempt))
        return false;
    *is_refused = attempt->passes;
    return true;
}

bool shrink_failure(Grading *grading, Attempt *failure, Attempt *spare)
{
    const TestInput *whole = &failure->cases;
    for (size_t count = 1; count <= 2 && count < whole->count; count++)
        for (size_t first = 0; first + count <= whole->count; first++) {
            memcpy(spare->cases.cases, whole->cases + first, count * sizeof(TestCase));
            spare->cases.count = count;
            if (!make_attempt(grading, usual_limits(grading, &spare->cases), spare))
                return false;
            if (!spare->passes) {
                move_attempt(failure, spare);
                return true;
            }
        }
    return true;
}
