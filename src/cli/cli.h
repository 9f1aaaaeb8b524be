/* The command line. Its words are sorted into a command, options and operands. Those are
 * combined with a preset and the defaults into settings, and then the command runs. Each file
 * below calls only those above it. */
#ifndef TILEFRACT_CLI_H
#define TILEFRACT_CLI_H

#include "grade/grade.h"
#include "source/source.h"

/* ---- Settings and options ---- */

/* What a command line asks for, once its options, the output's ending, a preset and the defaults
 * have been combined. */

/* The kinds of work that a command can do. Each is a bit, so that an option can list several. */
typedef enum {
    JOB_NONE = 0,
    JOB_SOLVE = 1 << 0,
    JOB_CHECK = 1 << 1,
    JOB_INSPECT = 1 << 2,
    JOB_GEN = 1 << 3,
    JOB_SOURCE = 1 << 4,
    JOB_SOURCE_CHECK = 1 << 5,
    JOB_TEST = 1 << 6
} Job;

typedef struct {
    Job job;
    Judge judge;
    Look look;

    bool has_size;       /* among the options */
    bool has_operands;   /* they are the fields of one case */
    Statement statement; /* the case that either of those gives */

    const char *preset;
    const char *output, *draw; /* paths, or NULL */
    bool shows_progress, counts_triangles;
    uint64_t seed, rounds, timeout;
    Protocol protocol;
} Settings;

/* The case on the command line, or NULL if cases are to be read. */
static inline const Statement *given_case(const Settings *settings)
{
    return settings->has_size || settings->has_operands ? &settings->statement : NULL;
}

typedef struct Option Option;

/* A kind of value, such as a number, a text or one of some choices. */
typedef struct {
    /* Stores the value in `member`, which is the option's part of the settings. */
    bool (*parse)(const Option *option, const char *text, void *member, const Settings *settings,
                  Error *error);

    /* NULL, or the name of the choice at `index`, with NULL past the last. A choice that these
     * settings cannot take has the name "". */
    const char *(*choice)(const Option *option, size_t index, const Settings *settings);

    /* NULL, or a function that gives the stored value as a user would type it. */
    void (*show)(const Option *option, const void *member, Message *text);
    bool is_free_text; /* it may hold any bytes */
} ValueType;

/* Help lists the options group by group, in this order. */
typedef enum {
    GROUP_PROBLEM,
    GROUP_LOOK,
    GROUP_CHECK,
    GROUP_OTHER,
    GROUP_INPUT,
    GROUP_STYLE,
    GROUP_COUNT
} Group;

struct Option {
    const char *name, *other_name; /* with their dashes */
    const char *value_name;        /* for --help; NULL for a flag, or for choices */
    const char *help;
    const char *figure_help; /* NULL, or other words for a figure */

    /* How its value is read, and where it goes. */
    const ValueType *type;
    const char *member_name;
    size_t offset;
    const char *const *choices; /* for choice_type: by the enum's values, and then NULL */
    uint64_t least, most;       /* for numbers */

    /* The value when nobody gives one, if that is not all zeros. The function may return NULL. */
    const char *fallback;
    const char *(*fallback_for)(const Settings *settings);

    /* NULL, or a function that is given the settings with the value stored. It returns why the
     * option cannot apply, or NULL if it can. */
    const char *(*conflict)(const Settings *settings);

    const Subject *subject; /* NULL if it serves both */
    Group group;
    unsigned jobs; /* of the commands that take it; 0 for all */

    unsigned formats;        /* the format must have one of these features; 0 for any */
    unsigned preset_formats; /* the same for a preset's value, if that is stricter */
    char letter;             /* the short form, or 0 */
    bool describes_answer;   /* so --read loose cannot take it */
};

/* Help shows these options once, under `judges`, and not for each command. */
static inline bool describes_judge(const Option *option)
{
    return option->group == GROUP_INPUT || option->group == GROUP_STYLE;
}

/* ---- nearest.c ---- */

/* "Did you mean": the known name that is nearest to a typed one. */

/* Set `typed`, and leave the rest zero. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while no name is near */
    size_t distance;
} Nearest;

void consider(Nearest *nearest, const char *name);

/* Adds the question to an error that is set already, if a name was near. Always false. */
bool fail_near(const Nearest *nearest, Error *error);

/* Whether the first `length` bytes of the word are this name, which may be NULL. */
static inline bool is_name(const char *name, const char *word, size_t length)
{
    return name && strlen(name) == length && memcmp(name, word, length) == 0;
}

/* ---- values.c ---- */

/* The kinds of value that an option can have. Each message names the option, the value and what
 * is allowed. */

/* Beside each is the type of the member that it stores. */
extern const ValueType flag_type;          /* bool */
extern const ValueType name_type;          /* const char * */
extern const ValueType number_type;        /* uint64_t */
extern const ValueType optional_type;      /* OptionalNumber */
extern const ValueType field_type;         /* Value */
extern const ValueType size_type;          /* Value: the width, with the height after it */
extern const ValueType sizes_type;         /* Sizes */
extern const ValueType window_type;        /* TfWindow */
extern const ValueType width_type;         /* int */
extern const ValueType first_type;         /* FirstNumber */
extern const ValueType text_type;          /* Text */
extern const ValueType character_type;     /* Text */
extern const ValueType numbered_text_type; /* Text, in which {} is the case's number */
extern const ValueType codes_type;         /* Codes */
extern const ValueType fields_type;        /* Fields */
extern const ValueType rule_type;          /* TfRule */
extern const ValueType motif_type;         /* Motif */
extern const ValueType choice_type;        /* an enum, or unsigned */
extern const ValueType steps_type;         /* TfSteps */
extern const ValueType format_type;        /* const Format * */
extern const ValueType label_type;         /* const Label * */
extern const ValueType colouring_type;     /* const Colouring * */

/* One number of the problem. Its range is judged later, as for a number from standard input. */
bool parse_field(const char *name, const char *text, Value *value, Error *error);

/* The table of formats for a board or for a figure. It ends in NULL. */
const Format *const *formats_of(const Settings *settings);

/* Adds the names of the formats that these settings can take and that have one of the features. */
void say_formats(Message *words, const Settings *settings, unsigned features);

/* ---- options.c ---- */

enum { MOST_OPTIONS = 64 };

/* Ends with a NULL name. Options are applied in this order, so each stands after those that decide
 * whether it applies. */
extern const Option option_table[];

/* The option with this exact name, which must exist. */
const Option *option_named(const char *name);

/* `subject` is NULL for either. */
bool subject_takes(const Subject *subject, const Option *option);
bool job_takes(Job job, const Subject *subject, const Option *option);

/* Adds a space and then the option, as it would be typed in a shell. */
void say_option(Message *words, const Option *option, const char *value);

/* Adds, in the same way, the options that turn one judge into another. */
void say_changes(Message *words, const Judge *from, const Judge *to);

bool takes_value(const Option *option);

/* ---- presets.c ---- */

/* Judges, as data. A preset is some ordinary options and nothing more. */

typedef struct {
    const char *name;
    const Subject *subject;
    const char *options;
    const char *check_options; /* what check adds */
    const char *gen_options;   /* what the judge sends; gen and source add these */
    const char *title;         /* of the problem, in English */
} Preset;

/* Ends with a NULL name. */
extern const Preset presets[];

/* NULL if there is none, or if the name is NULL. */
const Preset *preset_named(const char *name);

/* ---- commands.c ---- */

typedef struct {
    const char *summary; /* for the list of commands */
    const char *usage, *examples;
} HelpPage;

typedef enum {
    COMMAND_JOB,   /* it does its job */
    COMMAND_GROUP, /* its name needs one more word, as check does */
    COMMAND_JUDGES,
    COMMAND_HELP
} CommandKind;

typedef struct {
    const char *name; /* all its words */
    CommandKind kind;
    Job job;
    const Subject *subject; /* NULL if it serves both */
    const HelpPage *page;
} Command;

/* Ends with a NULL name. The first is the group of all commands, whose name is empty. */
extern const Command command_table[];

/* If the command's name is the group's and one more word, that word. Otherwise NULL. */
const char *word_after(const Command *group, const Command *command);

/* ---- line.c ---- */

/* A command line sorted into its command, options and operands. No value is looked at yet. */

enum { MOST_OPERANDS = FIELD_COUNT };

typedef struct {
    const char *const *words;
    const Command *command;
    const char *values[MOST_OPTIONS]; /* by place in the table; the last one given, or NULL */
    const char *operands[MOST_OPERANDS];
    size_t operand_count;
    const char *const *program; /* for test: the rest of the words, from PROGRAM on; or NULL */
    bool asks_for_help;         /* with the command help */
} Arguments;

/* A flag's value is "". NULL if the option was not given. */
static inline const char *value_of(const Arguments *arguments, const Option *option)
{
    return arguments->values[option - option_table];
}

static inline const char *value_named(const Arguments *arguments, const char *name)
{
    return value_of(arguments, option_named(name));
}

/* An operand that names a file. One that was left out stands for standard input. */
static inline const char *path_operand(const Arguments *arguments, size_t index)
{
    return index < arguments->operand_count ? arguments->operands[index] : "-";
}

/* NULL takes the option away. */
static inline void set_value(Arguments *arguments, const Option *option, const char *value)
{
    arguments->values[option - option_table] = value;
}

/* The line that has these arguments. Options have their full names, in the table's order. */
Message command_line(const Arguments *arguments);

/* The line in the user's own words and order. */
Message typed_line(const Arguments *arguments);

/* The same, with this subject in place of the typed one. */
Message typed_line_for(const Arguments *arguments, const Subject *subject);

/* ---- parse.c ---- */

/* Splits a string of options into words, with a shell's quoting and none of its other powers. */

/* Rewrites `text` in place and points `words` into it, with a NULL after the last. Returns false
 * if a quote is left open, or the words and their NULL are more than `capacity`. */
bool split_quoted_words(char *text, const char **words, size_t capacity, Quoting quoting);

/* The same with the quotes of sh, which presets use on every system. */
bool split_words(char *text, const char **words, size_t capacity);

/* `words` ends with NULL and has no program name. On failure, what came before is filled in. */
bool arguments_parse(Arguments *arguments, const char *const *words, Error *error);

/* The subject of the command. If it serves both, that of its options, and by default boards. */
const Subject *subject_of(const Arguments *arguments);

/* Fails if the command is not whole, or if it does not take one of the options. It may
 * set `proposal` to a line that would mend that. */
bool arguments_suit_command(const Arguments *arguments, Message *proposal, Error *error);

/* Fails if there are more than `most` operands. `allowed` names those that there may be. */
bool operands_are_few(const Arguments *arguments, size_t most, const char *allowed, Error *error);

/* ---- settings.c ---- */

/* The settings point into the words of the arguments. On failure it may set `proposal` to a line
 * that would mend the mistake. Nobody has tried that line yet. */
bool settings_or_proposal(Settings *settings, const Arguments *arguments, Message *proposal,
                          Error *error);

/* ---- suggest.c ---- */

/* Adds "try:" and the line to an error that is set already, but only if its options are good. */
void suggest_line(const Message *line, Error *error);

/* Like settings_or_proposal, but a proposal that works becomes part of the error. */
bool make_settings(Settings *settings, const Arguments *arguments, Error *error);

/* Suggests options, if the operands are no files but a case, as in `check totem 3`. */
void suggest_case_as_options(const Settings *settings, const Arguments *arguments, Error *error);

/* ---- help.c ---- */

void write_help(Writer *writer, const Command *command);

/* ---- files.c ---- */

/* The three standard streams, the exit statuses, and where output goes. */

typedef struct {
    FILE *input;
    FILE *output; /* NULL once it has been closed */
    FILE *errors;
} Console;

/* Prints the error's line, and for a usage error the way to the command's help. */
void console_report(const Console *console, const char *command, const Error *error);

typedef struct Output Output;

/* Set the first three, with a NULL path for the console's output. */
struct Output {
    Console *console;
    const char *path;
    Error *error;
    FILE *stream;
    bool (*open)(Output *output); /* NULL, or another way to open it */
};

/* Does nothing if it is open already. */
bool output_open(Output *output);

/* Opens it on a stream that nothing has been done with. */
void output_adopt(Output *output, FILE *stream);

/* A Sink whose context is an Output. It opens that if need be. */
bool output_write(void *context, const char *bytes, size_t count);

/* Closes it if it is open. `is_ok` says whether all is well so far, and so does the result:
 * an earlier error is not overwritten. */
bool output_close(Output *output, bool is_ok);

/* Sets the error to "cannot VERB FILE", with the reason from errno. Always false. */
bool fail_output(const Output *output, const char *verb);

/* A writer to the console's output, for commands that print a little text. */
typedef struct {
    Output output;
    Writer writer;
} TextOutput;

void text_output_open(TextOutput *text, Console *console, Error *error);

/* What is still in the writer is dropped unless `is_ok`. */
Result text_output_close(TextOutput *text, bool is_ok);

/* Opens a file, or for "-" takes standard input. Closing is safe after a failure too. */
bool open_input(Decoder *input, const char *path, const Console *console, Error *error);
void close_input(const Decoder *input);

/* ISO C cannot tell whether a path and a stream are one file. If their bytes differ, they are not.
 */
bool may_be_same_file(const char *path, FILE *input);

/* Fails if the output cannot take this format's bytes as they are. */
bool can_take_format(const Output *output, const Format *format);

/* ---- printing.c ---- */

/* All that it takes to solve one judge's problems and print them. */
typedef struct {
    const Judge *judge;
    const Look *look;
    void *solver;
    Printer *printer;
} Workshop;

/* `progress` may be NULL. Errors go to the output's. Close the workshop after a failure too. */
bool workshop_open(Workshop *workshop, const Judge *judge, const Look *look, Output *output,
                   Progress *progress);
void workshop_close(Workshop *workshop);

/* The problem must have an answer. The picture lasts until the next call. */
Picture workshop_solve(Workshop *workshop, const Problem *problem);

/* Writes the text, with the case's number in place of {}. */
void write_numbered(Writer *writer, const Text *text, uint64_t case_number);

/* Prints the picture that the printer has taken, with the text around it. */
bool print_case(Printer *printer, uint64_t case_number);

/* Prints a board that was read in. It opens the output if need be, and does not close it. */
bool print_read_board(ReadBoard *read, const OutputStyle *style, const Look *look, Output *output);

/* ---- solve.c ---- */

/* The commands board and totem: answer each case as it arrives. */

/* Returns RESULT_ERROR with the error set, for its caller to report. */
Result run_solve(const Settings *settings, Console *console, Error *error);

/* The same, to an output that may be open already. It is left for the caller to close. */
Result solve_cases(const Settings *settings, Output *output);

/* ---- play.c ---- */

/* The settings must hold a case. */
Result run_play(const Settings *settings, Console *console, Error *error);

/* ---- check.c, inspect.c, test.c, gen.c, source.c and judges.c: a command each ---- */

/* Returns RESULT_ERROR with the error set, for its caller to report. */
typedef Result Runner(const Settings *settings, const Arguments *arguments, Console *console,
                      Error *error);

Runner run_check, run_inspect, run_test, run_gen, run_source;
Result run_judges(const Arguments *arguments, Console *console, Error *error);

/* ---- dispatch.c ---- */

/* The whole program. `words` ends with NULL and has no program name. It reports its own errors. */
Result run_tilefract(const char *const *words, Console *console);

#endif
