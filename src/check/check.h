/* Judges an answer whose format is known, as an online judge would. */
#ifndef TILEFRACT_CHECK_H
#define TILEFRACT_CHECK_H

#include "inspect/inspect.h"
#include "solve/solve.h"

/* What a check accepts, and what can come of it. */

typedef enum { ACCEPT_ANY, ACCEPT_EXACT } Accept;

/* How much the white space of an answer matters, from most to least. */
typedef enum { READ_STRICT, READ_LINES, READ_TOKENS, READ_LOOSE } ReadMode;

/* By ReadMode, and then NULL. */
extern const char *const read_mode_names[];

typedef struct {
    Accept accept;
    ReadMode read;
    uint64_t max_number;
} CheckRules;

enum { MAX_NUMBER_BITS = 30 };

/* ---- answer.c ---- */

/* An answer's text under a cursor. It is untrusted, so it passes through one buffer of limited
 * size, and too long a run of white space ends it. */

typedef struct {
    uint64_t offset, line;
} AnswerPlace;

typedef struct {
    Decoder decoder;
    ReadMode read;
    char *bytes; /* bytes[end] is 0 */
    size_t capacity;
    size_t at, end;   /* the cursor, and the end of what has been read */
    uint64_t dropped; /* bytes that came before bytes[0] */
    uint64_t line;
    size_t space_run; /* white space just before `end` */
    bool is_overlong; /* it was cut off at too long a run of white space */

    /* For READ_STRICT. */
    uint64_t allowed_blanks; /* 1 more than the offset where the dialect's own blanks start */
    bool has_used_end;       /* the end has stood in for a newline */

    /* The start of the case. */
    AnswerPlace mark;
    bool has_mark;     /* it is still in the buffer */
    bool is_pinned;    /* to keep the mark, pretend that the answer ends when the buffer is full */
    bool is_cut_short; /* that has happened since the last rewind */
} Answer;

/* Reading a dialect's own texts and numbers in an answer. Each function that takes something
 * leaves the cursor at the first difference when it fails. */

static inline bool has_numbers(const OutputStyle *style)
{
    return format_has(style->format, FORMAT_LIST) || label_is(style->label, LABEL_NUMBERS);
}

/* Outlines and figures, where every space has its place. They have one right answer. */
static inline bool is_drawn(const Dialect *dialect)
{
    return !dialect->subject->is_board || format_has(dialect->output.format, FORMAT_DRAWING);
}

/* The numbers that may stand somewhere. Zeros fill a short one up to `digits`. */
typedef struct {
    uint64_t least, most;
    size_t digits;
} NumberRange;

/* The four codes, ready for reading. */
typedef struct {
    const Codes *codes;
    bool are_single; /* each is one byte */
} CodeReader;

CodeReader code_reader(const Codes *codes);

/* Whether one code is the start of another, so that only white space can show where it ends. */
bool codes_overlap(const Codes *codes);

/* The numbers that a grid may hold, or for letters their bytes. */
NumberRange label_range(const OutputStyle *style, const CheckRules *rules, const TfBoard *board);

/* Where an answer goes wrong, and how. A fault is only data: wording.c puts it into words. */

typedef enum {
    /* Something else should stand at the cursor. */
    WANTS_WORDS,     /* `wanted`, from --before or --after */
    WANTS_NONE,      /* `wanted`, from --none */
    WANTS_SEPARATOR, /* `wanted` */
    WANTS_LINE_END,
    WANTS_END,
    WANTS_LABEL,
    WANTS_HOLE_MARK,
    WANTS_ROW,
    WANTS_COLUMN,
    WANTS_CODE,
    WANTS_PIECE, /* one more after the first `number` */
    WANTS_EXACT, /* `wanted`, which is how the expected text goes on */
    MISPLACED_HOLE_MARK,
    DENIES_TILING,

    /* A grid's labels are no tiling. `nearby` has the labels. */
    NUMBER_REUSED,
    NUMBER_OUT_OF_TURN, /* `number` was due */
    SHAPE_INCOMPLETE,
    LABELS_NOT_AN_L,
    LETTERS_TOUCH,

    /* A list's pieces are no tiling. `nearby` has 1 for each covered cell. */
    TOO_FEW_PIECES, /* there are `number` */
    PIECE_OFF_BOARD,
    CELLS_NOT_AN_L,
    PIECE_ON_HOLE,
    PIECES_OVERLAP
} FaultKind;

enum { NEARBY_ROWS = 5, NEARBY_COLUMNS = 13 };

/* A copy of the cells around a fault. */
typedef struct {
    TfWindow window;
    uint64_t lines[NEARBY_ROWS]; /* where each row of a grid starts in the answer */
    uint32_t cells[NEARBY_ROWS][NEARBY_COLUMNS];
} Nearby;

typedef struct {
    FaultKind kind;
    AnswerPlace place;
    bool has_cell;
    uint64_t x, y; /* in the board's coordinates */
    uint64_t number;
    Text wanted;
    bool is_inside_word; /* for WANTS_EXACT: the start of the word has matched */
    Nearby nearby;
} Fault;

/* All that is at hand while one case is checked. */

typedef struct Expected Expected;

typedef struct {
    const Dialect *dialect;
    const CheckRules *rules;
    Problem problem;
    Answer *answer;
    Progress *progress;
    Error *error;
    Fault fault;        /* when the outcome is RESULT_NO */
    Text indent;        /* blanks that the text around cases puts before the next answer */
    Expected *expected; /* made by the first exact comparison, and kept for later cases */
} Checker;

/* ---- case.c ---- */

/* Which problems the checker takes: its limits, and dialects whose cells can be told apart. */

/* Fails unless a reader can tell where each cell of this board ends, and what it is. */
bool cells_are_distinct(const OutputStyle *style, const CheckRules *rules, const TfBoard *board,
                        Error *error);

/* ---- wrong.c ---- */

/* The first case that went wrong, kept so that it can be read again for hints and a drawing. */

typedef struct {
    Checker start; /* as it was when the case began */
    Statement statement;
    bool is_last;

    /* What inspect makes of the case. It has no board if the case is too large to hold. */
    CleanText text;
    Inspection inspection;
} WrongCase;

void wrong_case_close(WrongCase *wrong);

/* ---- hints.c ---- */

/* What the labels of an inspected tiling tell about its spelling. */

typedef struct {
    bool has_tiling, has_numbers, has_codes;
    const Label *letters; /* or NULL */
    Codes codes;
    FirstNumber first;
    uint64_t largest_number;
    Text hole_mark;
} Clues;

/* Checks a wrong case again, under a call with something changed. */

typedef struct {
    Dialect dialect;
    CheckRules rules;
    Statement statement;
} Idea;

/* Set the first two members. */
typedef struct {
    const WrongCase *wrong;
    Error *error;
    bool has_trouble;    /* then no later trial passes */
    uint64_t bytes_read; /* by all trials so far; there is a limit */
    Fault fault;         /* of the last trial */
} Trial;

/* Looks for a spelling under which a wrong case would pass. */

/* Changes the call's spelling to one that passes, if it finds one. --read loose comes last. */
bool respell(Trial *trial, const Clues *clues, Idea *call);

/* ---- check.c ---- */

/* Problems and an answer in, a verdict out. */

typedef struct {
    const Dialect *dialect;
    const CheckRules *rules;
    Reader *problems;
    Decoder answer; /* it has read nothing yet */
    bool wants_drawing;
    Progress *progress;
    Writer *writer; /* for the verdict; it is not flushed */
    Error *error;

    /* Starts as all zeros, and the caller closes it. If a drawing is wanted and the outcome is
     * RESULT_NO, its inspection has the board to draw, if there is one. */
    WrongCase wrong;
} CheckRun;

/* Checks the answer to every problem, and writes the verdict. */
Result check_answer(CheckRun *run);

#endif
