/* Finds how far a right program goes. Most have a fixed array, which is enough for homework, so a
 * failure here is no wrong answer. */
#include "grade/grading.h"

enum { LARGEST_REACH = 10 };

bool try_reach(Grading *grading, bool *has_failed)
{
    Attempt *attempt = &grading->attempt;
    const Judge *judge = &grading->way.judge;
    *has_failed = false;
    for (uint64_t size = grading->passed_size + 1; size <= LARGEST_REACH; size++) {
        TestCase test = case_of_size(judge, size);
        if (!read_board_fits(test.board.width, test.board.height))
            break;
        /* This cell is in another quadrant at each depth of the recursion. */
        test.board.hole_x = test.board.width * 2 / 3;
        test.board.hole_y = test.board.height / 3;
        set_one_case(attempt, test);
        Limits limits = usual_limits(grading, &attempt->cases);
        limits.seconds = smaller(limits.seconds, REACH_SECONDS);
        if (!make_attempt(grading, limits, attempt))
            return false;
        if (!attempt->passes) {
            *has_failed = true;
            return was_stopped(&attempt->run) || find_faulty_line(grading, attempt);
        }
        grading->passed++;
        grading->passed_size = size;
        /* Where we cannot stop a run, we can still start no larger one. */
        if (shell.is_windows && attempt->run.seconds >= REACH_SECONDS)
            break;
    }
    return true;
}
