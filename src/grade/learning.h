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
    Message output;    /* a few of its lines */
    bool is_long;      /* it has enough lines to be an answer */
    const char *doubt; /* NULL, or why inspect cannot judge them */
} Ending;

typedef struct {
    size_t count;
    Ending list[MOST_ENDINGS];
    bool has_run_without_crash, has_run_that_ended, has_output;
} Endings;

void note_ending(Endings *endings, const Attempt *attempt);

/* The crash that is most likely the program's own fault, or NULL. */
Ending *likeliest_crash(Endings *endings);

/* Of the runs that ended by themselves and printed something, the first long one, or else the
 * first. NULL if there is none. */
const Ending *likeliest_answer(const Endings *endings);

/* Adds the few that tell the most to an error that is set already. */
void add_endings_to_error(const Endings *endings, Error *error);

/* ---- probe.c ---- */

/* How well the outputs follow a way of reading. The search ends at a way that is PROVED. */
enum {
    NOT_FOLLOWED = 0,   /* what a score starts with, and keeps if nothing is found */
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

/* What the program does with the two numbers for the missing cell. */
typedef enum {
    CELL_USE_UNKNOWN,
    CELL_MATTERS,   /* its board changed with them */
    CELL_IS_IGNORED /* its board followed the size, but not them */
} CellUse;

typedef struct {
    Grading *grading;
    Attempt *probe; /* the latest */
    Endings endings;
    Endings fair_endings; /* of a run that printed the characters of a known figure */
    Message figure_clue;  /* what is wrong in that run, if it was meant for that figure */
    bool has_right_board; /* some probe has printed one, of a side over 2 */
    Way right_board_way;  /* of the first such probe */
    unsigned time_outs;
    unsigned fixed_k;                    /* not 0 if all inputs have brought a board of side 2^k */
    bool hangs_with[CASES_NEGATIVE + 1]; /* the first probe of a habit with these cases did */
    bool hangs_with_arguments;           /* or that of a habit with no input did */
    CellUse cell_use;
    bool has_tried_known_figures;
    Score known_figure;        /* the result of that */
    Message unexplained_holes; /* if its tilings are right, but for other cells */
} Learning;

/* After a few time-outs we run the program no more. Later probes then bring nothing. */
bool is_out_of_patience(const Learning *learning);

/* After the first probe of a habit has run out of time, we try no other that would hang alike. */
void note_hang(Learning *learning, const Habit *habit);
bool would_hang(const Learning *learning, const Habit *habit);

/* Runs the program on one case, and looks for the wanted answer in its output. */
bool run_probe(Learning *learning, const Way *way, TestCase test, Wanted wanted);

/* The same, for a square board of side 2^k, with these two numbers for the cell. They stand in the
 * input as they are, so the way must still count from 0 at the top, with the row first. */
bool probe_board(Learning *learning, const Way *way, unsigned k, const uint64_t numbers[2]);

/* Whether the latest probe has printed a figure, right or wrong. */
bool has_figure(const Learning *learning);

/* The width of the latest probe's board if that is right in itself, or else 0. */
uint64_t width_of_tiling(const Learning *learning);

/* Stands for the answer in the latest probe. Prompts and timing lines do not change it. */
uint64_t fingerprint(const Learning *learning);

/* ---- suppose.c ---- */

/* Keeps the latest probe, and what is wrong in it if it was meant for this preset. */
void suppose_figure(Learning *learning, const char *preset);

/* Runs the program again on the input of this ending, and adds the clue for a board in its output.
 */
bool suppose_board(Learning *learning, const Ending *ending, Limits limits, Message *words);

/* Adds a clue if its tilings are right, but have other sides than any habit predicts. */
bool suppose_k(Learning *learning, Message *words);

/* ---- unlearned.c ---- */

/* Sets the error, with what was seen. Always false. */
bool fail_to_learn(Learning *learning);

/* ---- meanings.c ---- */

enum {
    PROBE_K = 2,
    PROBE_SIDE = 4,
    PAIRS = 9,
    TELLING_PAIRS = 3, /* the first three tell all meanings apart, and change each number alone */
    MEANINGS = 8
};

extern const uint64_t probe_pairs[PAIRS][2];

/* How well the boards fit one meaning. */
typedef struct {
    size_t pieces;       /* that are where the recursion puts them */
    size_t empty_holes;  /* boards that have no piece on the missing cell */
    size_t marked_holes; /* boards that have a mark such as -1 or X on it */
    size_t right_answers;
    size_t same_bases; /* lists that count from the same number as the input would */
} Fit;

/* What the probes of one habit have shown. */
typedef struct {
    uint64_t side;                  /* of the boards that we ask for */
    size_t probes, boards, tilings; /* a tiling is a board that is right in itself */
    bool has_larger_tiling;         /* so the size does not come from where we put it */
    size_t first_length;            /* of the output for the first pair, in bytes */
    bool has_board[PAIRS];
    uint64_t prints[PAIRS];
    TfBoard holes[PAIRS];
    bool is_list;
    bool has_own_codes; /* in a list that was right */
    Fit fits[MEANINGS];
    Evidence evidence[MEANINGS]; /* which slips would explain the boards, under each meaning */
} Tally;

/* The board of the latest probe, if it has this side. A row too many or too few is a common slip,
 * so that counts too. */
const ReadBoard *board_of_side(const Learning *learning, uint64_t side);

void count_probe(Tally *tally, const Learning *learning);

/* Few programs count rows from the bottom, or read from 0 and list from 1. So such a meaning must
 * fit well, and not merely best. */
size_t best_meaning(const Tally *tally);

/* A faulty comparison can look as if a program counted in another way. So of the meanings under
 * which one slip explains all the boards, we take the one that fits best. MEANINGS if there is
 * none. */
size_t meaning_with_slip(const Tally *tally);

/* Whether a slip explains the wrong boards under just one meaning that counts from the top. */
bool has_one_usual_meaning(const Tally *tally);

/* Whether most boards leave this meaning's cell empty, and no other meaning fits as well. */
bool is_sure_meaning(const Tally *tally, size_t best);

/* Whether two boards differ whose pairs differ only in this number: the first (0) or second (1). */
bool changes_with(const Tally *tally, size_t number);

bool is_constant(const Tally *tally);

void take_meaning(Way *way, size_t index);

/* ---- Scoring a habit ---- */

/* Each gets a score whose way has the habit to try. It sets the rest, and the way's meaning. */
bool score_board_habit(Learning *learning, Score *score);   /* learn_board.c */
bool score_figure_habit(Learning *learning, Score *score);  /* learn_figure.c */
bool score_known_figures(Learning *learning, Score *score); /* learn_known.c */

/* Sets the near problem of a way that was learned for a figure. */
bool find_near_problem(Way *way, Error *error);

/* Whether the output has about so many rows or fewer, and little else than stars. */
bool draws_rows_of_stars(const Inspection *inspection, uint64_t rows);

/* Whether the output for 3 rows has the tip or the base of this triangle, however damaged:
 *       *      and not of      ***
 *      * *      a carpet       * *
 *     *****                    *** */
bool shows_star_triangle(const Inspection *inspection);

/* The figure of 3 rows that is doubled. It is one copy of its motif, so it shows no rule. */
extern const char star_triangle_motif[];

/* Whether the output for the number 3 does. Then the habits of figures are tried first. */
bool looks_like_figure(const Inspection *inspection);

#endif
