/* What the files of this folder share. */
#ifndef TILEFRACT_CHECKER_H
#define TILEFRACT_CHECKER_H

#include "check/check.h"

/* ---- answer.c ---- */

enum {
    ANSWER_END = -1,
    USUAL_REWIND = 8 << 20 /* a case of this many bytes can be read again */
};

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
    bool has_allowed_blanks; /* the judge itself prints blanks, from the offset below */
    uint64_t allowed_blanks;
    bool has_used_end; /* the end has stood in for a newline */

    /* The start of the case. */
    AnswerPlace mark;
    bool has_mark;     /* it is still in the buffer */
    bool is_pinned;    /* the mark must stay, so a full buffer counts as the end of the answer */
    bool is_cut_short; /* that has happened since the last rewind */
} Answer;

/* `decoder` must have read nothing yet. Close the answer even if this fails. */
bool answer_open(Answer *answer, const Decoder *decoder, ReadMode read, Error *error);
void answer_close(Answer *answer);

/* Makes sure that a case of this many bytes can be read again. */
bool answer_reserve(Answer *answer, size_t size, Error *error);

/* Reads on until the byte `ahead` of the cursor is in the buffer. False if there is none. */
bool answer_fill(Answer *answer, size_t ahead);

static inline int answer_peek(Answer *answer, size_t ahead)
{
    if (answer->at + ahead >= answer->end && !answer_fill(answer, ahead))
        return ANSWER_END;
    return (unsigned char)answer->bytes[answer->at + ahead];
}

/* Under READ_TOKENS a newline is a blank like any other, here and below. */
static inline void answer_skip_blanks(Answer *answer)
{
    for (int next = answer_peek(answer, 0); is_white(next); next = answer_peek(answer, 0)) {
        if (next == '\n' && answer->read != READ_TOKENS)
            break;
        if (next == '\n')
            answer->line++;
        answer->at++;
    }
}

/* Whether white space or the end comes next. */
static inline bool answer_at_gap(Answer *answer)
{
    const int next = answer_peek(answer, 0);
    return is_white(next) || next == ANSWER_END;
}

/* Whether white space is on either side of the cursor. */
static inline bool answer_beside_gap(Answer *answer)
{
    if (answer_at_gap(answer))
        return true;
    const int last = answer->at > 0 ? answer->bytes[answer->at - 1] : 0;
    return is_blank(last) || (last == '\n' && answer->read == READ_TOKENS);
}

static inline bool answer_at_line_start(const Answer *answer)
{
    return answer->at == 0 || answer->bytes[answer->at - 1] == '\n';
}

/* Whether only blanks are left on the line, and whether only white space is left at all. */
bool answer_at_line_end(Answer *answer);
bool answer_at_end(Answer *answer);

/* Moves past the line's end, if only blanks are left. The answer's end is as good as a newline. */
bool answer_take_line_end(Answer *answer);

/* The judge prints a blank here, so even READ_STRICT lets the line end in some. */
void answer_allow_blanks(Answer *answer);

static inline bool answer_allows_blanks_at(const Answer *answer, size_t at)
{
    return answer->has_allowed_blanks && answer->allowed_blanks == answer->dropped + at;
}

/* Stops at the start of a line, before its indentation. READ_STRICT skips nothing. */
void answer_skip_empty_lines(Answer *answer);

/* Skips up to `most` bytes of white space, which do not count towards the limit on one run. */
void answer_skip_free_space(Answer *answer, uint64_t most);

static inline AnswerPlace answer_place(const Answer *answer)
{
    return (AnswerPlace){answer->dropped + answer->at, answer->line};
}

/* The place must still be in the buffer. */
void answer_go_to(Answer *answer, AnswerPlace place);

void answer_set_mark(Answer *answer);

/* Goes back to the mark, and pins it. False if it has left the buffer. */
bool answer_rewind(Answer *answer);

/* Whether the answer's cells or fields are words: that is, whether --sep is white space. */
bool has_words_as_cells(const Judge *judge);

/* Takes the words of --before, --after or --none. Only READ_STRICT minds where the lines break.
 * Returns NULL, or on failure the part of `words` that is left. */
const char *take_words(Answer *answer, const char *words);

/* Takes a hole mark or a separator. Its line breaks must be there, and blanks around it may. */
bool take_text(Answer *answer, const Text *text);

/* Follows the blanks at the end of some text, one byte of it at a time. */
void note_indent(Text *indent, char byte);

/* What stands between cells, or at the end of a line. */
typedef struct {
    Text text;
    bool is_gap; /* only blanks: any amount will do, but there must be some */
} Separator;

typedef struct {
    Separator sep, eol;
    Separator last_eol; /* without its empty lines, where those do not matter after a case */
} Separators;

void separators_make(Separators *separators, const OutputStyle *style, ReadMode read);

static inline bool take_separator(Answer *answer, const Separator *separator)
{
    /* If the hole mark ends in a blank, the cursor is already past the gap. So look on both sides.
     */
    return separator->is_gap ? answer_beside_gap(answer) : take_text(answer, &separator->text);
}

static inline bool take_number(Answer *answer, const NumberRange *range, uint64_t *number)
{
    answer_peek(answer, MOST_FIRST_DIGITS);
    const size_t length = number_in_range(answer->bytes + answer->at, range, number);
    answer->at += length;
    return length > 0;
}

/* Takes the longest code that stands at the cursor. */
bool take_long_code(Answer *answer, const Codes *codes, TfCorner *shape);

static inline bool take_code(Answer *answer, const CodeReader *reader, TfCorner *shape)
{
    if (!reader->are_single)
        return take_long_code(answer, reader->codes, shape);
    /* A processor cannot guess which shape comes next, so this has no branch. At most one of the
     * comparisons is 1, so the sum is the place of the code that matches, or 0 if none does. */
    const char(*words)[LONGEST_CODE + 1] = reader->codes->words;
    const int next = answer_peek(answer, 0);
    *shape =
        (TfCorner)((next == words[1][0]) + 2 * (next == words[2][0]) + 3 * (next == words[3][0]));
    const bool is_code = next == words[*shape][0];
    answer->at += is_code;
    return is_code;
}

/* ---- Faults. A fault is only data, and report.c puts it into words. ---- */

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
    WANTS_PIECE, /* one more than `pieces_listed` */
    WANTS_EXACT, /* `wanted`, which is how the expected text goes on */
    MISPLACED_HOLE_MARK,
    DENIES_TILING,

    /* A grid's labels are no tiling. `nearby` has the labels. */
    NUMBER_REUSED,
    NUMBER_OUT_OF_TURN, /* it is not `number_due` */
    SHAPE_INCOMPLETE,
    LABELS_NOT_AN_L,
    LETTERS_TOUCH,

    /* A list's pieces are no tiling. `nearby` has 1 for each covered cell. */
    TOO_FEW_PIECES, /* there are only `pieces_listed` */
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
    uint64_t x, y;          /* in the board's coordinates */
    uint64_t pieces_listed; /* in a list, before the fault */
    uint64_t number_due;    /* in a grid, for the next piece in reading order */
    Text wanted;
    bool is_inside_word; /* for WANTS_EXACT: the start of the word has matched */
    Nearby nearby;
} Fault;

typedef struct Expected Expected;

/* All that is at hand while one case is checked. A copy that is made before the case is read lets
 * the same case be checked again. */
typedef struct {
    const Judge *judge;
    Statement statement;
    Problem problem;
    bool is_last; /* no case follows this one */
    Answer *answer;
    Progress *progress;
    Error *error;
    Fault fault;        /* set when the answer is wrong */
    Text indent;        /* blanks that the text around cases puts before the next answer */
    Expected *expected; /* made by the first exact comparison, and kept for later cases */
} Checker;

/* Starts a fault at the cursor. Returns false, so that a reader can return its result. */
static inline bool fault_here(Fault *fault, const Answer *answer, FaultKind kind)
{
    fault->kind = kind;
    fault->place = answer_place(answer);
    fault->has_cell = false;
    return false;
}

/* Adds the cell to a fault that has been started. It returns false too. */
static inline bool fault_cell(Fault *fault, uint64_t x, uint64_t y)
{
    fault->has_cell = true;
    fault->x = x;
    fault->y = y;
    return false;
}

/* The cells of the board that lie within these distances of the fault's cell. */
static inline TfWindow cells_around(const Fault *fault, const TfBoard *board, uint64_t across,
                                    uint64_t down)
{
    const uint64_t left = fault->x > across ? fault->x - across : 0;
    const uint64_t top = fault->y > down ? fault->y - down : 0;
    const TfWindow around = {left, top, fault->x + across + 1 - left, fault->y + down + 1 - top};
    return tf_window_overlap(&around, &(TfWindow){0, 0, board->width, board->height});
}

/* Takes the separator, or starts a fault and returns false. */
static inline bool read_separator(Checker *checker, const Separator *separator)
{
    if (take_separator(checker->answer, separator))
        return true;
    checker->fault.wanted = separator->text;
    return fault_here(&checker->fault, checker->answer, WANTS_SEPARATOR);
}

/* ---- grid.c ---- */

/* A label is read as 1 more than its number, its letter's byte or its shape. That leaves 0 for
 * the missing cell, whose mark is accepted only where the problem has it. */
enum { NO_LABEL = 0 };

static inline uint32_t label_of_value(uint64_t value)
{
    return (uint32_t)value + 1;
}

static inline uint32_t value_of_label(uint32_t label)
{
    return label - 1;
}

Result prove_grid(Checker *checker);

/* ---- list.c ---- */

/* One line of a list, read into the three cells of its piece. */

typedef struct {
    Checker *checker;
    Separators separators;
    NumberRange columns, rows;
    CodeReader codes;
} ListReader;

void list_reader_open(ListReader *reader, Checker *checker);

/* Reads up to the end of the line, and not that. The first cell is on the board, but an arm of the
 * piece may not be. Returns false with the checker's fault set. */
bool list_read_piece(const ListReader *reader, Cell cells[PIECE_CELLS]);

Result prove_list(Checker *checker);

/* ---- exact.c ---- */

/* --accept exact: the printer runs into a sink that compares its text with the answer's. */

Result compare_exactly(Checker *checker);

/* Frees what the comparisons have kept. */
void forget_expected(Checker *checker);

/* Whether the amount of white space between two words does not matter. */
static inline bool compares_by_words(const Judge *judge)
{
    return has_words_as_cells(judge) || judge->rules.read == READ_TOKENS;
}

/* ---- case.c ---- */

/* Makes the problem, and fails if it cannot be checked. */
bool validate_for_check(Problem *problem, const Judge *judge, const Statement *statement,
                        Error *error);

/* The checker's problem must have passed validate_for_check. */
Result check_case(Checker *checker);

/* Checks that nothing is left after the last case. */
Result check_end(Checker *checker);

/* Passes over --before and whatever else stands before the tiling. False if it is not there. */
bool read_opening(Checker *checker);

/* ---- wrong.c ---- */

/* If inspect can take this board, makes sure that the answer can hold all its text. */
bool reserve_for_board(Answer *answer, const TfBoard *board, Error *error);

/* Fills in the check's text and inspection. In this file and the next, `start` is the checker as it
 * was before it read the wrong case. The functions return false on an error. */
bool inspect_wrong_case(Check *check, const Checker *start);

/* Makes the inspection's board ready to draw. If there is none, it writes a line that says why. */
bool prepare_drawing(Check *check, const Checker *start, const Fault *fault);

/* ---- hints.c ---- */

/* Writes a line for each change of options under which the case would pass. */
bool write_hints(const Check *check, const Checker *start, size_t *count);

/* Writes a hint if the answer's line ends or its encoding are the cause. */
void write_encoding_hint(Answer *answer, Writer *writer);

/* ---- report.c ---- */

/* Writes the line that starts with "wrong answer", and then a view of the place. The fault's
 * text must still be in the answer's buffer. */
void write_fault(const Checker *checker, Writer *writer);

#endif
