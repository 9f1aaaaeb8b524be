/* Inputs that hold several cases. They find what one case leaves behind for the next, such as an
 * array that is never cleared. */
#include "grade/grading.h"

/* The row and the column are as they stand in the input. */
static TestCase case_with_cell(const Way *way, uint64_t size, uint64_t row, uint64_t column)
{
    const Coordinates coordinates = way->judge.input.coordinates;
    TestCase test = case_of_size(&way->judge, size);
    test.board.hole_x = board_x(coordinates, column);
    test.board.hole_y = board_y(coordinates, test.board.height, row);
    return test;
}

static bool has_answer_of_wanted_size(const Attempt *attempt)
{
    const Inspection *inspection = &attempt->inspection;
    return has_verdict(inspection) && has_wanted_size(&inspection->reading, &inspection->wanted);
}

bool try_two_cases(Grading *grading, const Way *way, Attempt *attempt, bool *answers_both)
{
    enum { LARGE = 3, SMALL = 2 };
    /* The two cells differ, so that what the first case leaves cannot pass for the second answer.
     * A program that asks "Again?" takes the second size for its reply, and then the 3 or the 1 for
     * a size. Neither brings a board that passes for the small case. */
    const TestCase large = case_with_cell(way, LARGE, 2, 2);
    const TestCase small = case_with_cell(way, SMALL, 3, 1);
    *answers_both = false;
    if (way->habit.by_arguments)
        return true;

    /* The large case alone shows where its answer ends. */
    set_one_case(attempt, large);
    const Limits limits = usual_limits(grading, &attempt->cases);
    if (!run_attempt(grading, way, limits, attempt) ||
        !inspect_attempt(grading, wanted_for_case(way, &large), 0, attempt))
        return false;
    if (!has_verdict(&attempt->inspection))
        return true;
    const Inspection *first = &attempt->inspection;
    const uint64_t first_lines = count_lines(first->text.bytes, first->reading.end) + 1;

    attempt->cases.cases[1] = small;
    attempt->cases.count = 2;
    if (!run_attempt(grading, way, limits, attempt) ||
        !inspect_attempt(grading, wanted_for_case(way, &small), first_lines, attempt))
        return false;
    *answers_both = has_answer_of_wanted_size(attempt);
    return true;
}

bool shrink_failure(Grading *grading, Attempt *failure, Attempt *spare)
{
    const TestInput *whole = &failure->cases;
    for (size_t count = 1; count <= 2 && count < whole->count; count++)
        for (size_t first = 0; first + count <= whole->count; first++) {
            memcpy(spare->cases.cases, whole->cases + first, count * sizeof(TestCase));
            spare->cases.count = count;
            if (!make_attempt(grading, spare))
                return false;
            if (!spare->passes) {
                move_attempt(failure, spare);
                return true;
            }
        }
    return true;
}
