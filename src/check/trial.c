#include "check/trial.h"

#include "check/case.h"
#include "check/exact.h"
#include "check/limits.h"

/* Most trials fail within a few bytes. This keeps the others to about a second in all. */
enum { MOST_BYTES_READ = 1 << 27 };

static bool inspection_passes(const Inspection *inspection, const TfBoard *board)
{
    const TfBoard *found = &inspection->read.board;
    return is_tiling(inspection) && found->width == board->width &&
           found->height == board->height &&
           (!board->has_hole || is_hole(found, board->hole_x, board->hole_y));
}

bool would_pass(Trial *trial, const Idea *call)
{
    Error refusal;
    Progress silence = {0};
    Checker checker = {.dialect = &call->dialect,
                       .rules = &call->rules,
                       .answer = trial->wrong->start.answer,
                       .progress = &silence,
                       .error = trial->error,
                       .indent = trial->wrong->start.indent};
    Answer *answer = checker.answer;
    trial->fault.kind = WANTS_END;
    if (trial->has_trouble || !validate_for_check(&checker.problem, &call->dialect, &call->rules,
                                                  &call->statement, &refusal))
        return false;
    if (call->rules.read == READ_LOOSE)
        return inspection_passes(&trial->wrong->inspection, &checker.problem.board);
    if (trial->bytes_read > MOST_BYTES_READ || !answer_rewind(answer))
        return false;

    answer->read = call->rules.read;
    Outcome outcome = check_case(&checker);
    if (outcome == RIGHT && trial->wrong->is_last)
        outcome = check_end(&checker);
    forget_expected(&checker);
    trial->bytes_read += answer_place(answer).offset - answer->mark.offset;
    trial->has_trouble = outcome == TROUBLE;
    if (outcome == WRONG)
        trial->fault = checker.fault;
    return outcome == RIGHT && !answer->is_cut_short && !answer->is_overlong;
}
