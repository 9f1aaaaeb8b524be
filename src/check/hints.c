/* Hints: the wrong case is judged again, each time with one thing changed in the call. */
#include "check/judge.h"

/* Stand for codes not yet guessed. A guess is only reported once it has passed with digits. */
static const char unknown_codes[SHAPES] = {1, 2, 3, 4};

typedef struct {
    const Judge *start;
    bool is_last;
    int stumbled_on; /* the answer's byte at the last trial's fault */
} Trial;

static bool would_pass(Trial *trial, const Dialect *dialect, const Statement *statement)
{
    Fault fault = {.byte = ANSWER_END};
    Error error;
    Problem problem;
    Progress silence = {0};
    Judge judge = *trial->start;
    judge.dialect = dialect;
    judge.problem = &problem;
    judge.fault = &fault;
    judge.error = &error;
    judge.progress = &silence;
    const bool passes = judge_pose(&problem, dialect, statement, &error) &&
                        answer_rewind(judge.answer) && judge_case(&judge) &&
                        (!trial->is_last || judge_end(&judge));
    trial->stumbled_on = fault.byte;
    return passes && !judge.answer->is_cut_short && !judge.answer->is_overlong;
}

/* Shapes that the answer never uses get any digits that are left, their old ones if possible. */
static bool complete_codes(Trial *trial, Dialect *dialect, const Statement *statement)
{
    const char *old = trial->start->dialect->codes;
    for (size_t shape = 0; shape < SHAPES; shape++) {
        const char candidates[] = {old[shape], old[0], old[1], old[2], old[3]};
        for (size_t index = 0; !is_digit(dialect->codes[shape]); index++)
            if (!memchr(dialect->codes, candidates[index], SHAPES))
                dialect->codes[shape] = candidates[index];
    }
    return would_pass(trial, dialect, statement);
}

/* Wherever the answer stumbles on a new digit, tries it as each shape that has none. That takes
 * at most 65 trials, where all the ways to choose four digits would take 5040. */
static bool guess_codes(Trial *trial, Dialect *dialect, const Statement *statement)
{
    if (would_pass(trial, dialect, statement))
        return complete_codes(trial, dialect, statement);
    const int digit = trial->stumbled_on;
    if (!is_digit(digit) || memchr(dialect->codes, digit, SHAPES))
        return false;
    for (size_t shape = 0; shape < SHAPES; shape++) {
        Dialect guess = *dialect;
        guess.codes[shape] = (char)digit;
        if (!is_digit(dialect->codes[shape]) && guess_codes(trial, &guess, statement)) {
            *dialect = guess;
            return true;
        }
    }
    return false;
}

void write_hints(const Judge *start, const Statement *statement, bool is_last, Writer *writer)
{
    static const char opening[] = "hint: this case would pass with";
    const Dialect *dialect = start->dialect;
    Trial trial = {start, is_last, ANSWER_END};
    if (dialect->subject != BOARD)
        return;

    Statement swapped = *statement;
    swapped.values[FIELD_X] = statement->values[FIELD_Y];
    swapped.values[FIELD_Y] = statement->values[FIELD_X];
    if (would_pass(&trial, dialect, &swapped))
        WRITE(writer, "%s x and y swapped: x is the column, and y the row\n", opening);

    Dialect other = *dialect;
    other.base = 1 - dialect->base;
    if (would_pass(&trial, &other, statement))
        WRITE(writer, "%s --base %u: it counts coordinates from %u\n", opening, other.base,
              other.base);

    other = *dialect;
    other.counts_from_bottom = !dialect->counts_from_bottom;
    const char *origin = other.counts_from_bottom ? "bottom" : "top";
    if (would_pass(&trial, &other, statement))
        WRITE(writer, "%s --origin %s: it counts rows from the %s\n", opening, origin, origin);

    other = *dialect;
    other.puts_row_first = !dialect->puts_row_first;
    if (format_is_list(dialect->format) && would_pass(&trial, &other, statement))
        WRITE(writer, "%s --axes %s first\n", opening,
              other.puts_row_first ? "yx: it puts the row" : "xy: it puts the column");

    other = *dialect;
    memcpy(other.codes, unknown_codes, SHAPES);
    const bool has_codes =
        dialect->format == PIECES || (dialect->format == GRID && dialect->label == SHAPE);
    if (has_codes && guess_codes(&trial, &other, statement))
        WRITE(writer, "%s --codes %.4s: it numbers the shapes another way\n", opening, other.codes);
}
