/* Judging one case. Functions here return false both for a wrong answer, with the fault filled in,
 * and for trouble of the checker's own, with `has_trouble` and the error set. */
#ifndef TILEFRACT_CHECK_JUDGE_H
#define TILEFRACT_CHECK_JUDGE_H

#include "check/fault.h"
#include "check/spelling.h"
#include "print/printer.h"

typedef struct {
    const Dialect *dialect;
    const Problem *problem;
    Answer *answer;
    Printer *printer;
    Progress *progress;
    Fault *fault;
    Error *error;
    bool has_trouble;
    Text indent; /* blanks that the text around cases puts before the next answer */
} Judge;

/* Poses the problem, and fails if the checker cannot take it. */
bool judge_pose(Problem *problem, const Dialect *dialect, const Statement *statement, Error *error);

/* A case with the text around it. */
bool judge_case(Judge *judge);

/* Whether nothing but white space is left. */
bool judge_end(Judge *judge);

/* Writes a line for each single change to the call under which the case would pass. `start` is the
 * judge as it was when the answer's mark was set. */
void write_hints(const Judge *start, const Statement *statement, bool is_last, Writer *writer);

/* ---- The three ways to judge what lies between --before and --after ---- */

bool prove_grid(Judge *judge);
bool prove_list(Judge *judge);
bool compare_exactly(Judge *judge);

/* ---- For those three ---- */

/* Zeroed memory, or NULL as trouble. */
void *judge_allocate(Judge *judge, size_t size);

typedef struct {
    uint32_t least, greatest;
} LabelRange;

/* The numbers that a grid may hold, or for letters the bytes. Shapes go by their codes. */
LabelRange label_range(const Dialect *dialect, const TfBoard *board);

/* Starts a fault at the cursor, and draws the text there. */
void fault_in_text(Judge *judge);

/* The fault "expected WANTED, found" whatever is at the cursor. Always false. */
bool fault_expecting(Judge *judge, const char *wanted);

/* The same for a separator or the end of a line. */
bool fault_expecting_joint(Judge *judge, const Joint *joint);

static inline bool is_hole(const TfBoard *board, uint64_t x, uint64_t y)
{
    return board->has_hole && x == board->hole_x && y == board->hole_y;
}

static inline bool bit_is_set(const uint8_t *bits, uint64_t index)
{
    return bits[index / 8] >> index % 8 & 1;
}

static inline void set_bit(uint8_t *bits, uint64_t index)
{
    bits[index / 8] |= (uint8_t)(1U << index % 8);
}

#endif
