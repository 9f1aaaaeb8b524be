/* What the files that learn a program's input share. A probe is one run on a small input.
 *
 * Learning must work on a faulty program too, so it never needs a right answer. It asks whether the
 * outputs follow a way of reading: whether they have the size that it predicts, and change with the
 * missing cell. */
#ifndef TILEFRACT_LEARNING_H
#define TILEFRACT_LEARNING_H

#include "grade/grading.h"

/* ---- endings.c: what to show if there is no verdict ---- */

enum { MOST_ENDINGS = 8 };

/* One way in which runs have ended, with the first input that brought it. */
typedef struct {
    ProgramRun run;
    Complaint complaint;
    Input input;
    Message output; /* a few of its lines */
    bool is_long;   /* it has enough lines to be an answer */
} Ending;

typedef struct {
    size_t count;
    Ending list[MOST_ENDINGS];
} Endings;

void note_ending(Endings *endings, const Attempt *attempt);

/* The crash that is most likely the program's own fault, or NULL. */
Ending *likeliest_crash(Endings *endings);

/* Adds the few that tell the most to an error that is set already. */
void add_endings_to_error(const Endings *endings, Error *error);

/* ---- probe.c ---- */

typedef struct {
    Grading *grading;
    Attempt *probe; /* the latest */
    Endings endings;
    unsigned time_outs;
    bool hangs_with[CASES_NEGATIVE + 1]; /* the first probe of a habit with these cases did */
    bool cell_matters;                   /* the board changed with the numbers for the cell */
    bool cell_does_not_matter;           /* it followed the size, but not those numbers */
    Message unexplained_holes;           /* if its tilings are right, but for other cells */
} Learning;

/* After a few time-outs we run the program no more. Later probes then bring nothing. */
bool is_out_of_patience(const Learning *learning);

/* Runs the program on one case, and looks for the wanted answer in its output. */
bool run_probe(Learning *learning, const Way *way, TestCase test, Wanted wanted);

/* The same, for a square board of side 2^k, with these two numbers for the cell. They stand in the
 * input as they are, so the way must still count from 0 at the top, with the row first. */
bool probe_board(Learning *learning, const Way *way, unsigned k, const uint64_t numbers[2]);

/* Stands for the answer in the latest probe. Prompts and timing lines do not change it. */
uint64_t fingerprint(const Learning *learning);

/* ---- Scoring a habit ---- */

/* How well the outputs follow a way of reading. The search ends at a way that is PROVED. */
enum {
    NOT_FOLLOWED = 0,
    FOLLOWS_SIZE = 1,   /* wrong boards of the right size, which do not change with the cell */
    FOLLOWS_CELL = 2,   /* damaged boards, which do */
    FOLLOWS_FIGURE = 3, /* wrong figures of the right size */
    PROVED = 4
};

typedef struct {
    unsigned strength;
    double fit; /* decides between two of one strength, from 0 to 1 */
    Way way;
} Score;

/* Each gets a score whose way has the habit to try. It sets the rest, and the way's meaning. */
bool score_board_habit(Learning *learning, Score *score);  /* learn_board.c */
bool score_figure_habit(Learning *learning, Score *score); /* learn_figure.c */

/* Whether the output for the number 3 does. Then the habits of figures are tried first. */
bool looks_like_figure(const Inspection *inspection);

#endif
