#include "check/check.h"

#include <inttypes.h>

#include "check/judge.h"
#include "io/system.h"

typedef struct {
    Judge judge;
    Judge start; /* the judge as it was when the last case judged began */
    Statement statement;
    Problem problem;
    Fault fault;
    bool is_wrong;
    Printer printer;
    Answer answer;
} Session;

static void judge_next(Session *session, const Statement *statement, const Problem *problem)
{
    session->statement = *statement;
    session->problem = *problem;
    session->start = session->judge;
    answer_set_mark(&session->answer);
    progress_begin(session->judge.progress, problem->case_number);
    session->is_wrong = !judge_case(&session->judge);
}

/* Problems are read to their end even after a wrong case, since a bad one must not be taken for
 * the answer's fault. Returns false on trouble. */
static bool judge_all(Session *session, Reader *problems, Error *error)
{
    for (;;) {
        Statement statement;
        Problem problem;
        const ReadResult result = reader_next(problems, &statement, error);
        if (result != READ_CASE)
            return result == READ_END;
        if (!judge_pose(&problem, problems->dialect, &statement, error))
            return false;
        if (!session->is_wrong)
            judge_next(session, &statement, &problem);
        if (session->judge.has_trouble)
            return false;
    }
}

static void write_fault(const Session *session, const char *place, Writer *writer)
{
    const Fault *fault = &session->fault;
    const Dialect *dialect = session->judge.dialect;
    WRITE(writer, "wrong answer %s case %" PRIu64 ", line %" PRIu64, place,
          session->problem.case_number, fault->line);
    if (fault->has_cell)
        WRITE(writer, ", cell x = %" PRIu64 ", y = %" PRIu64, user_x(dialect, fault->x),
              user_y(dialect, &session->problem.tiling.board, fault->y));
    if (session->answer.is_overlong)
        writer_string(writer, ": over 1 MiB of white space in one run\n");
    else
        WRITE(writer, ": %s\n%s", fault->cause.text, fault->picture);
}

static Verdict reach_verdict(Session *session, Reader *problems, Writer *writer, Error *error)
{
    if (!judge_all(session, problems, error))
        return NO_VERDICT;
    const bool has_extra = !session->is_wrong && !judge_end(&session->judge);
    if (!decoder_is_sound(&session->answer.decoder, error))
        return NO_VERDICT;

    const uint64_t cases = problems->cases_read;
    if (!session->is_wrong && !has_extra) {
        WRITE(writer, "ok %" PRIu64 " case%s, %s\n", cases, cases == 1 ? "" : "s",
              problems->dialect->is_exact ? "exactly as expected" : "right by the rules");
        return VERDICT_OK;
    }
    write_fault(session, has_extra ? "after" : "in", writer);
    if (session->is_wrong)
        write_hints(&session->start, &session->statement, session->problem.case_number == cases,
                    writer);
    return VERDICT_WRONG;
}

Verdict check_answer(Reader *problems, const Decoder *answer, Progress *progress, Writer *writer,
                     Error *error)
{
    Session *session = allocate(sizeof *session, error);
    if (!session)
        return NO_VERDICT;
    session->answer.decoder = *answer;
    session->answer.line = 1;
    session->judge = (Judge){.dialect = problems->dialect,
                             .problem = &session->problem,
                             .answer = &session->answer,
                             .printer = &session->printer,
                             .progress = progress,
                             .fault = &session->fault,
                             .error = error};
    const Verdict verdict = reach_verdict(session, problems, writer, error);
    release(session);
    return verdict;
}
