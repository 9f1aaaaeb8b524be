#include "check/check.h"

#include <inttypes.h>

#include "check/judge.h"
#include "io/system.h"

/* All that one run keeps: about 9 MiB, most of it touched only by a long answer. */
typedef struct {
    Judge judge;
    Judge start; /* the judge as it was when the last case judged began */
    Statement statement;
    Problem problem;
    Fault fault;
    bool is_wrong;
    Printer printer;
    Answer answer;
} Hearing;

static void judge_next(Hearing *hearing, const Statement *statement, const Problem *problem)
{
    hearing->statement = *statement;
    hearing->problem = *problem;
    hearing->start = hearing->judge;
    answer_set_mark(&hearing->answer);
    progress_begin(hearing->judge.progress, problem->case_number);
    hearing->is_wrong = !judge_case(&hearing->judge);
}

/* Problems are read to their end even after a wrong case, since a bad one must not be taken for
 * the answer's fault. Returns false on trouble. */
static bool judge_all(Hearing *hearing, Reader *problems, Error *error)
{
    for (;;) {
        Statement statement;
        Problem problem;
        const ReadResult result = reader_next(problems, &statement, error);
        if (result != READ_CASE)
            return result == READ_END;
        if (!judge_pose(&problem, problems->dialect, &statement, error))
            return false;
        if (!hearing->is_wrong)
            judge_next(hearing, &statement, &problem);
        if (hearing->judge.has_trouble)
            return false;
    }
}

static void write_fault(const Hearing *hearing, const char *place, Writer *writer)
{
    const Fault *fault = &hearing->fault;
    const Dialect *dialect = hearing->judge.dialect;
    WRITE(writer, "wrong answer %s case %" PRIu64 ", line %" PRIu64, place,
          hearing->problem.case_number, fault->line);
    if (fault->has_cell)
        WRITE(writer, ", cell x = %" PRIu64 ", y = %" PRIu64, user_x(dialect, fault->x),
              user_y(dialect, &hearing->problem.tiling.board, fault->y));
    if (hearing->answer.is_overlong)
        writer_string(writer, ": over 1 MiB of white space in one run\n");
    else
        WRITE(writer, ": %s\n%s", fault->cause.text, fault->picture);
}

static Verdict reach_verdict(Hearing *hearing, Reader *problems, Writer *writer, Error *error)
{
    if (!judge_all(hearing, problems, error))
        return NO_VERDICT;
    const bool has_extra = !hearing->is_wrong && !judge_end(&hearing->judge);
    if (!decoder_is_sound(&hearing->answer.decoder, error))
        return NO_VERDICT;

    const uint64_t cases = problems->cases_read;
    if (!hearing->is_wrong && !has_extra) {
        WRITE(writer, "ok %" PRIu64 " case%s, %s\n", cases, cases == 1 ? "" : "s",
              problems->dialect->is_exact ? "exactly as expected" : "right by the rules");
        return VERDICT_OK;
    }
    write_fault(hearing, has_extra ? "after" : "in", writer);
    if (hearing->is_wrong)
        write_hints(&hearing->start, &hearing->statement, hearing->problem.case_number == cases,
                    writer);
    return VERDICT_WRONG;
}

Verdict check_answer(Reader *problems, const Decoder *answer, Progress *progress, Writer *writer,
                     Error *error)
{
    Hearing *hearing = allocate(sizeof *hearing, error);
    if (!hearing)
        return NO_VERDICT;
    hearing->answer.decoder = *answer;
    hearing->answer.line = 1;
    hearing->judge = (Judge){.dialect = problems->dialect,
                             .problem = &hearing->problem,
                             .answer = &hearing->answer,
                             .printer = &hearing->printer,
                             .progress = progress,
                             .fault = &hearing->fault,
                             .error = error};
    const Verdict verdict = reach_verdict(hearing, problems, writer, error);
    release(hearing);
    return verdict;
}
