/* What the files of this folder share. A test has four steps:
 *
 *     run     start the program on one input      program.c, build.c, attempt.c
 *     learn   find out how it takes its input     learn.c and its neighbours
 *     try     run it on every size                plan.c, grade.c, cases.c
 *     report  say what was seen                   report.c, show.c, endings.c
 */
#ifndef TILEFRACT_GRADING_H
#define TILEFRACT_GRADING_H

#include "grade/grade.h"

/* ---- shell.c: the only file that knows a shell ---- */

enum {
    SCRATCH_PATH_SIZE = 1024,
    BLOCK_BYTES = 512 /* the shell counts the size of a file in these */
};

typedef enum {
    INPUT_FILE,
    OUTPUT_FILE,
    ERRORS_FILE,
    STATUS_FILE,
    INTERRUPTED_FILE,
    SCRATCH_FILES
} ScratchFile;

/* A program, and a private folder for its input and output. Set the first three members. */
typedef struct {
    const char *const *words; /* its name and its arguments, and then NULL */
    FILE *progress;           /* opening sets it to NULL unless it is a terminal */
    Error *error;
    unsigned long runs;
    bool is_interrupted; /* the user pressed Ctrl-C during the latest run */
    char folder[SCRATCH_PATH_SIZE];
    char paths[SCRATCH_FILES][SCRATCH_PATH_SIZE + sizeof "/interrupted"];
    Writer writer;
} Program;

/* Each number has at most 20 digits, and one byte after it. */
enum { INPUT_SIZE = (4 * MOST_CASES + 1) * 21 + 1 };

/* What a program gets in one run. */
typedef struct {
    char text[INPUT_SIZE]; /* on its standard input */
    char arguments[64];    /* numbers with spaces between them, after its own arguments */
} Input;

typedef struct {
    uint64_t seconds, bytes;
} Limits;

typedef enum { RUN_ENDED, RUN_CRASHED, RUN_TOO_SLOW, RUN_FLOODED } RunEnd;

typedef struct {
    RunEnd end;
    long status;
    double seconds; /* whole ones, so it may be nearly one too many or too few */
} ProgramRun;

/* A failure that takes this long, such as a program that fills all memory, is not tried again. */
enum { SLOW_RUN_SECONDS = 2 };

/* Whether we had to stop it. Its output is then not whole. */
static inline bool was_stopped(const ProgramRun *run)
{
    return run->end == RUN_TOO_SLOW || run->end == RUN_FLOODED;
}

typedef struct {
    bool is_windows;                            /* a run has no limits there */
    const char *unquotable;                     /* the characters that no word may hold */
    const char *folder_variable, *usual_folder; /* for scratch files */
    char path_separator;
} Shell;

extern const Shell shell;

bool shell_can_start(Program *program, const char *name);

/* Whether standard error is a terminal. */
bool shell_has_terminal(Program *program);

/* Fails if the folder's name is taken. Removing takes all that is in it too. */
bool shell_make_folder(Program *program);
void shell_remove_folder(Program *program);

/* Runs a command with the scratch files for its input and output. */
bool shell_run(Program *program, const char *const *words, const Input *input, Limits limits,
               ProgramRun *run);

/* ---- program.c ---- */

/* Makes the folder. Close the program in any case. If the user has pressed Ctrl-C, closing ends
 * tilefract too. */
bool program_open(Program *program);
void program_close(Program *program);

bool is_readable_file(const char *path);

/* Fails, with the way to mend that, if the program cannot be started. */
bool program_can_start(Program *program);

/* Runs a command, which may be the program's own. Its output is then in the scratch files. */
bool program_run(Program *program, const char *const *words, const Input *input, Limits limits,
                 ProgramRun *run);

bool write_scratch_file(const Program *program, const char *path, const char *text);

/* Opens a scratch file to read. The caller closes the decoder's stream. */
bool open_scratch_file(const Program *program, ScratchFile file, Decoder *decoder);

/* The caller releases the text's bytes, even after an error. */
bool read_scratch_file(const Program *program, ScratchFile file, WholeText *text);

/* ---- input.c ---- */

typedef enum { SIZE_THEN_CELL, CELL_THEN_SIZE, SIZE_ALONE, CELL_ALONE } NumberOrder;

/* "2 / 1 3", "2 / 1 / 3" or "2 1 3", where a / is a line break. */
typedef enum { CELL_ON_OWN_LINE, EACH_ON_OWN_LINE, ALL_ON_ONE_LINE } LineBreaks;

/* How a program takes its numbers. All zeros is the usual habit, and the one of every judge. */
typedef struct {
    Cases cases;
    NumberOrder order;
    LineBreaks breaks;
    bool has_commas, by_arguments;
} Habit;

static inline bool starts_with_cell(const Habit *habit)
{
    return habit->order == CELL_THEN_SIZE || habit->order == CELL_ALONE;
}

/* A way of reading: a habit, and what the numbers mean. */
typedef struct {
    Habit habit;
    Judge judge; /* its fields and its cases agree with the habit */
    bool ignores_input;
    bool ignores_cell; /* its missing cell does not come from its input */
    KnownLayout layout;
    bool expects_usual_codes; /* as in Wanted */
    bool is_guess;     /* its answers are too damaged to show for sure what its numbers mean */
    bool needs_ending; /* it was seen to read cases up to the closing 0, or negative number */
    const char *known_problem; /* NULL, or the preset whose figure we take it to attempt */
    const char *near_problem;  /* NULL, or one that has another motif or another kind of size */
} Way;

/* Makes the way's habit this one. `size` is the field for the size, such as FIELD_K. */
void take_habit(Way *way, const Habit *habit, Field size);

void take_cases(Way *way, Cases cases);

/* `spare` is any writer that is not in use. */
void make_input(Input *input, const TestInput *cases, const Way *way, Writer *spare);

/* Such as: On the input "2 / 1 1" */
void say_given_input(Message *words, const Input *input);

/* Such as: k, then the row and column from 1 */
void say_way(Message *words, const Way *way);

/* ---- lines.c. A WholeText here may be a part of another, with no NUL after it. ---- */

/* The newlines among these bytes. */
uint64_t count_lines(const char *text, size_t length);
size_t count_filled_lines(const WholeText *text);
bool is_blank_text(const WholeText *text);

/* Takes the first line off `rest`, without the blanks at its end. False if there is none. */
bool take_line(WholeText *rest, WholeText *line);

/* The text from this line on, counted from 0; and from the last few lines that are not empty. */
WholeText text_from_line(const WholeText *text, uint64_t first);
WholeText final_lines(const WholeText *text, size_t count);

/* The line with blanks for its tabs, cut to these columns and safe to show. Returns `shown`. */
const char *show_line(char shown[QUOTE_SIZE], const WholeText *line, size_t columns);

/* Add the first or the last lines that are not empty, indented. The first returns what is left. */
WholeText say_some_lines(Message *words, const WholeText *text, size_t count);
void say_final_lines(Message *words, const WholeText *text, size_t count);

/* ---- java.c ---- */

enum { JAVA_NAME_SIZE = 256 };

typedef struct {
    char file[JAVA_NAME_SIZE];       /* the name that javac demands, such as Main.java */
    char main_class[JAVA_NAME_SIZE]; /* with its package, such as homework.Main */
} JavaNames;

JavaNames find_java_names(const char *text);

/* ---- build.c ---- */

enum { MOST_COMMAND_WORDS = 128, BUILD_PATH_SIZE = SCRATCH_PATH_SIZE + JAVA_NAME_SIZE + 1 };

typedef struct Language Language;

typedef struct {
    size_t count;
    const char *list[MOST_COMMAND_WORDS + 1];
    char tool[SCRATCH_PATH_SIZE]; /* the words of CC or CXX are kept here */
} CommandWords;

/* A program that was given as its source. Starts as all zeros. */
typedef struct {
    const Language *language; /* NULL if the program is no source file */
    const char *name;         /* as the user gave it */
    const char *built_name;   /* of the file that was built, without its folder */
    WholeText text;
    char path[BUILD_PATH_SIZE], built_path[BUILD_PATH_SIZE];
    bool is_sanitized; /* it was built again, with the sanitizers */
    JavaNames java;
    CommandWords run;
} SourceFile;

typedef struct Grading Grading;

/* Builds the program if it is a source file, and then makes sure that it can be started. */
bool prepare_program(Grading *grading);

/* ---- errors.c ---- */

enum { EXCEPTION_SIZE = 64 };

/* What a program wrote on standard error. */
typedef struct {
    Message lines;                  /* a few of them, safe to show */
    bool names_source;              /* they are FILE:NUMBER with the error, and that line's text */
    unsigned long line;             /* that NUMBER */
    bool may_be_harmless;           /* that line is at fault, but need not be why the run failed */
    char exception[EXCEPTION_SIZE]; /* such as TypeError, or empty */
    bool is_about_index;            /* the error is an index outside its array */
    bool has_negative_index;        /* and so no larger array would help */
    bool is_about_depth;            /* the error is a full stack */
    bool is_repeated_call;          /* and that line is the call that has filled it */
    bool is_about_input;            /* it comes from input or arguments that it cannot read */
} Complaint;

static inline bool blames_line(const Complaint *complaint)
{
    return complaint->names_source && !complaint->may_be_harmless;
}

/* Who wrote the text. */
typedef enum { FROM_PROGRAM, FROM_COMPILER, FROM_SANITIZER } Complainer;

bool read_complaint(const Grading *grading, Complainer from, Complaint *complaint);

/* What to check in a program that has crashed with this complaint. */
const char *crash_advice(const Complaint *complaint);

/* build.c: builds C and C++ again with the sanitizers, and runs that on the input. If they name a
 * line, that replaces the complaint. */
bool ask_sanitizers(Grading *grading, const Input *input, Limits limits, Complaint *complaint);

/* ---- settle.c ---- */

/* Inspects the text again, if it got no verdict and a size would help. */
bool settle_doubt(Inspection *inspection, Error *error);

/* ---- tables.c ---- */

/* Lines in a row that have the same count of numbers. Empty lines may stand between them. */
typedef struct {
    size_t width, rows;
} NumberTable;

/* The side of a square of numbers, such as 6 lines in a row with 6 numbers. 0 if there is none. */
size_t side_of_square(const WholeText *text);

/* Finds the last table of numbers that is about as large as a board of side 4, 8, 16 and so on.
 * Returns that side, or 0 if there is none. */
uint64_t side_of_last_table(const WholeText *text);

/* The last of the tables that have the most numbers. */
NumberTable largest_table(const WholeText *text);

enum { NUMBERS_OF_A_PIECE = 3 }; /* its elbow and its shape */

typedef struct {
    size_t count;
    size_t first, its_numbers; /* the first of them, counted from 1 */
} OddLines;

/* In a list that has three numbers for a piece, finds the lines of more or fewer:
 *     1 4 3
 *     4 1 22 2 4      a newline is missing */
OddLines find_odd_lines(const WholeText *text);

/* ---- attempt.c ---- */

/* One run of the program, and what came of it. Starts as all zeros. */
typedef struct {
    TestInput cases;
    Input input;
    ProgramRun run;
    Complaint complaint;
    Inspection inspection;
    bool passes;
    Message verdict;  /* as check or inspect gives it */
    WholeText output; /* only if it does not pass */
} Attempt;

/* Frees what it holds, and keeps its cases. */
void clear_attempt(Attempt *attempt);

/* Moves all that `from` holds into `to`. */
void move_attempt(Attempt *to, Attempt *from);

void set_one_case(Attempt *attempt, TestCase test);

/* The answer that a case should get. */
Wanted wanted_for_case(const Way *way, const TestCase *test);

/* The limits for a run on these cases. */
Limits usual_limits(const Grading *grading, const TestInput *cases);

/* Run the program on the attempt's input as it stands, or on its cases. */
bool run_on_input(Grading *grading, Limits limits, Attempt *attempt);
bool run_attempt(Grading *grading, const Way *way, Limits limits, Attempt *attempt);

/* Judges its output as inspect does, but leaves out the first `skipped_lines` lines. */
bool inspect_attempt(Grading *grading, Wanted wanted, uint64_t skipped_lines, Attempt *attempt);

/* Runs the program and judges its output, in the way that was learned or given. */
bool make_attempt(Grading *grading, Limits limits, Attempt *attempt);

/* Asks the sanitizers about an attempt that has failed. */
bool find_faulty_line(Grading *grading, Attempt *failure);

/* Whether it ended by itself and printed something, but no answer can be read in that. */
bool is_unreadable(const Attempt *attempt);

/* "crashed", "ran out of time" and so on. */
const char *run_end_words(RunEnd end);

/* ---- cases.c ---- */

/* The row and the column are as they stand in the input. */
TestCase case_with_cell(const Way *way, uint64_t size, uint64_t row, uint64_t column);

/* Gives the program a large case and then a small one, in one input, and then the other way round.
 * `*answers_both` tells whether the second answer came. If it did, the attempt has its verdict. */
bool try_two_cases(Grading *grading, const Way *way, Attempt *attempt, bool *answers_both);

/* Whether the program asks again when it gets this size, and then answers a smaller or larger one.
 */
bool find_if_refused(Grading *grading, uint64_t size, bool *is_refused);

/* Cuts a failing input of many cases down to one, or to two in a row, if those fail too. */
bool shrink_failure(Grading *grading, Attempt *failure, Attempt *spare);

/* ---- learn.c ---- */

/* Sets the grading's way. Fails, with what was seen, if the outputs follow no way of reading. */
bool learn_way(Grading *grading);

/* ---- plan.c ---- */

/* An input that is yet to be run. */
typedef struct {
    uint64_t size, seed;
} Planned;

uint64_t size_of_input(const TestInput *input, const Judge *judge);
bool make_plan(Grading *grading);

/* ---- grade.c ---- */

enum { KEPT_FAILURES = MOST_WRONG_ANSWERS, KEPT_PASSES = 64 };

/* The attempts at one size. */
typedef struct {
    uint64_t size;
    size_t tried, failed;
    double failing_seconds;
    size_t tried_in[SHAPES], failed_in[SHAPES]; /* by the quadrant that had the missing cell */
    size_t pass_count;
    TfBoard passes[KEPT_PASSES];
    size_t kept;
    Attempt failures[KEPT_FAILURES];
} SizeRecord;

struct Grading {
    const Test *test;
    Error *error;
    Program program;
    SourceFile source;
    Way way;

    Planned *plan;
    size_t count, next;

    Attempt attempt; /* the latest */
    SizeRecord record, next_size;
    Evidence evidence; /* from the first size that fails, and the next ones */
    size_t passed;     /* inputs */
    bool has_passed_input;
    Input passed_input; /* the first */
    bool has_passed_size;
    uint64_t passed_size;     /* the largest */
    const char *why_left_out; /* NULL, or why size 1 does not count */
    const char *board_note;   /* NULL, or what inspect noted of a board that passed */
    bool hole_had_label;      /* in such a board */
    bool refuses_size;        /* it asks for another, at the size of the record */
    long odd_status;          /* the last that was not 0, of a run that passed */
};

static inline bool is_loose(const Grading *grading)
{
    return grading->way.judge.rules.read == READ_LOOSE;
}

/* Runs the inputs of the plan's next size. With `few`, it runs only some of them. */
bool try_next_size(Grading *grading, SizeRecord *record, bool few);
void clear_record(SizeRecord *record);

static inline bool has_next_size(const Grading *grading)
{
    return grading->next < grading->count;
}

/* ---- failure.c ---- */

/* Looks for the cause of the failures in the grading's record, and reports on one of them. */
Result report_failure(Grading *grading);

/* ---- reach.c ---- */

enum { REACH_SECONDS = 2 };

/* Gives a program that has passed one input at each larger size. If one fails, `*has_failed` is
 * set, and that is the grading's latest attempt. */
bool try_reach(Grading *grading, bool *has_failed);

/* ---- show.c ---- */

/* Writes what the program printed, and a right answer. It ends the line that names the input. */
bool show_failure(Grading *grading, Attempt *failure);

/* ---- report.c ---- */

/* In the problem's own numbers: "k = 3", "size 4", "level 3" or "27 rows". */
Message size_words(const Judge *judge, uint64_t size);

/* The grade comes from the grading's record, and the rest from this one failure. */
bool write_failure(Grading *grading, Attempt *failure, const Cause *cause);

/* `limit` is NULL, or the attempt at a larger size that failed. */
void write_success(const Grading *grading, const Attempt *limit);

/* For a program that ignores its input. The attempt is the grading's latest. */
bool write_only_output(Grading *grading);

/* Sets the error for an output in which no answer can be read. Always false. */
bool fail_unreadable(const Grading *grading, const Attempt *attempt);

#endif
