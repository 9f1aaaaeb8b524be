/* Problems: how the input states them, and how they are read and tested. A case is one board or
 * one figure to solve. */
#ifndef TILEFRACT_PROBLEM_H
#define TILEFRACT_PROBLEM_H

#include "io/io.h"
#include "tilefract/board.h"
#include "tilefract/figure.h"

/* ---- text.c ---- */

/* A TEXT from the command line, with its escapes worked out. */

enum {
    TEXT_LIMIT = 256,
    NUMBERED_TEXT_SIZE = TEXT_LIMIT / 2 * 20 + 1, /* all of it {}, and numbers of 20 digits */
    CASE_NUMBER = '\0',                           /* stands for {}: no argument can hold a NUL */
    TEXT_SOURCE_SIZE = 2 * TEXT_LIMIT + 1,
    QUICK_COPY = 8
};

typedef struct {
    char bytes[TEXT_LIMIT + 1];
    size_t length;
    bool is_given;
} Text;

/* With `is_numbered`, {} becomes CASE_NUMBER. `option` is for the message. */
bool text_parse(Text *text, const char *source, bool is_numbered, const char *option, Error *error);

/* A text of these bytes, or of the first TEXT_LIMIT of them. */
Text text_from(const char *bytes, size_t length);

/* A text that nobody gave. */
Text text_default(const char *string);

/* Writes the text as it would be typed, with its escapes. Returns `source`. */
const char *text_source(const Text *text, char source[TEXT_SOURCE_SIZE]);

bool text_equals(const Text *one, const Text *other);

/* The text without the white space at its ends. */
Text text_trimmed(const Text *text);

/* Writes the text as a string with the case's number filled in, and returns its length. */
size_t text_number(const Text *text, uint64_t case_number, char out[NUMBERED_TEXT_SIZE]);

/* Returns the end of the copy. It always overwrites QUICK_COPY bytes at least, because a copy of
 * a fixed size is far quicker. */
static inline char *text_copy(char *out, const Text *text)
{
    const size_t length = text->length;
    memcpy(out, text->bytes, QUICK_COPY);
    if (length > QUICK_COPY)
        memcpy(out, text->bytes, length);
    return out + length;
}

/* ---- motif.c ---- */

/* A figure's motif and rule, as the user writes them. */

enum {
    MOTIF_SIDE = 64,
    FIRST_GLYPH = 128, /* a cell below this is an ASCII character, and any other is a glyph */
    GLYPH_COUNT = 128
};

/* The characters of a motif that need more than one byte, each as a string. */
typedef struct {
    size_t count;
    char texts[GLYPH_COUNT][UTF8_LONGEST + 1];
} Glyphs;

typedef struct {
    size_t width, height;
    uint8_t cells[MOTIF_SIDE * MOTIF_SIDE];
    Glyphs glyphs;
} Motif;

/* `source` is the value of --motif, and of --rule. */
bool motif_parse(Motif *motif, const char *source, Error *error);
bool rule_parse(TfRule *rule, const char *source, Error *error);

/* The other way: the value of the option that gives this motif or rule. `source` must be empty. */
const char *motif_source(const Motif *motif, Message *source);
const char *rule_source(const TfRule *rule, Message *source);

/* The cell for one character. If that is not ASCII and is new, it is added to the glyphs. */
uint8_t cell_for_character(Glyphs *glyphs, const char *character, size_t length);
const char *character_of_cell(const Glyphs *glyphs, uint8_t cell, char text[UTF8_LONGEST + 1]);

/* The name of the rule at this place in the list of named rules, or NULL past its end. */
const char *rule_name(size_t index);

const Motif *totem_motif(void);
bool are_same_rule(const TfRule *one, const TfRule *other);
bool are_same_motif(const Motif *one, const Motif *other);
bool rule_is_triangle(const TfRule *rule);
bool figure_is_totem(const TfFigure *figure);

/* ---- read.c ---- */

/* How the user counts columns and rows. Inside the program both count from 0 at the top left. */

typedef enum { ORIGIN_TOP, ORIGIN_BOTTOM } Origin;

typedef struct {
    unsigned base; /* 0 or 1 */
    Origin origin;
} Coordinates;

/* From the board's coordinates to the user's. */
static inline uint64_t user_x(Coordinates coordinates, uint64_t x)
{
    return x + coordinates.base;
}

static inline uint64_t user_y(Coordinates coordinates, uint64_t height, uint64_t y)
{
    return (coordinates.origin == ORIGIN_BOTTOM ? height - 1 - y : y) + coordinates.base;
}

/* And back. A coordinate off the board stays off it: where it would be negative, as column 0 is
 * with a base of 1, the unsigned result is larger than any side. */
static inline uint64_t board_x(Coordinates coordinates, uint64_t x)
{
    return x - coordinates.base;
}

static inline uint64_t board_y(Coordinates coordinates, uint64_t height, uint64_t y)
{
    const uint64_t from_zero = y - coordinates.base;
    return coordinates.origin == ORIGIN_BOTTOM ? height - 1 - from_zero : from_zero;
}

static inline bool is_hole(const TfBoard *board, uint64_t x, uint64_t y)
{
    return board->has_hole && x == board->hole_x && y == board->hole_y;
}

typedef struct {
    char text[64];
} CellName;

/* "row R, column C", in the user's coordinates. Judges disagree on what x and y mean. */
CellName cell_name(Coordinates coordinates, uint64_t height, uint64_t x, uint64_t y);

/* How the input states its problems. */

/* The numbers that can stand in a case. Boards have those before FIELD_N, and figures the rest. */
typedef enum {
    FIELD_K,
    FIELD_SIDE,
    FIELD_W,
    FIELD_H,
    FIELD_X,
    FIELD_Y,
    FIELD_N,
    FIELD_LEVEL,
    FIELD_ROWS,
    FIELD_COUNT
} Field;

extern const char *const field_names[FIELD_COUNT];

typedef struct {
    size_t count;
    Field list[FIELD_COUNT];
    bool ends_line[FIELD_COUNT]; /* by place in the list; reading ignores it */
} Fields;

typedef enum { CASES_EOF, CASES_COUNT, CASES_ZERO, CASES_NEGATIVE } Cases;

/* The range of k, of n, or of a rectangle's sides. */
typedef struct {
    bool is_given;
    uint64_t least, most;
} Sizes;

typedef struct {
    Fields fields;
    Cases cases;
    Sizes sizes;
    Coordinates coordinates; /* of the missing cell */
    TfRule rule;             /* for figures */
    Motif motif;
} InputStyle;

static inline bool has_field(const Fields *fields, Field field)
{
    for (size_t index = 0; index < fields->count; index++)
        if (fields->list[index] == field)
            return true;
    return false;
}

/* The result points into `input`. */
static inline TfFigure input_figure(const InputStyle *input)
{
    return (TfFigure){input->rule, input->motif.cells, input->motif.width, input->motif.height};
}

/* A case as it was stated: the user's numbers, not yet looked at. */

/* Stands for a number that is negative or needs more than 64 bits. No range takes it. */
#define OUT_OF_RANGE UINT64_MAX

enum { VALUE_TEXT_SIZE = 48 };

/* Where something stands in the input. For a value from the command line it is all zeros. */
typedef struct {
    const char *file; /* NULL for standard input */
    uint64_t line;
} Place;

typedef struct {
    bool is_given;
    uint64_t number;
    Place place;
    const char *name;           /* its field, or its option */
    char text[VALUE_TEXT_SIZE]; /* as it was written, cut short if it is long */
} Value;

typedef struct {
    uint64_t case_number;
    Place place; /* of its first number */
    Value values[FIELD_COUNT];
} Statement;

/* Reads `length` ASCII digits, at least one. False if they are not all digits. */
bool parse_decimal(const char *digits, size_t length, uint64_t *number);

/* Marks the value as given, and keeps its name and its text, which must be plain ASCII. */
void value_describe(Value *value, const char *name, const char *text, size_t length);

/* Puts the file and the line before an error that is set already. Always false. */
bool fail_at(Place place, Error *error);

/* The numbers of a problem, one at a time, however they were typed. */

/* Set the decoder, and leave the rest zero. */
typedef struct {
    Decoder decoder;
    uint64_t newlines;  /* passed so far */
    uint64_t last_line; /* of the last number; 0 before the first */
} Scanner;

/* Whether the bytes start with a no-break or ideographic space, or a full-width ( ) , or ;
 * Returns its length, or 0. They must be followed by a NUL, at the latest. */
size_t wide_separator_length(const char *bytes);

/* The cases of a run: the one given on the command line, or those of an input stream. */

typedef struct {
    const InputStyle *input;
    const Statement *given;
    Scanner scanner;
    uint64_t cases_read;
    Value count;
} Reader;

/* Call this before anything else is done with a stream of problems. */
void reader_prepare(const InputStyle *input, FILE *stream);

/* With `given`, that is the only case. Otherwise cases come from `stream`, whose `name` is NULL for
 * standard input. */
void reader_open(Reader *reader, const InputStyle *input, const Statement *given, FILE *stream,
                 const char *name);

/* "No" means that there are no more cases. */
Result reader_next(Reader *reader, Statement *statement, Error *error);

/* The size of the input if it is a file. It is 0 if somebody may be waiting for each answer. */
static inline long reader_file_size(const Reader *reader)
{
    return reader->scanner.decoder.file_size;
}

/* ---- validate.c ---- */

/* The number by which a problem gives the size of a figure. */
typedef enum { UNIT_SIZE, UNIT_LEVEL, UNIT_ROWS } SizeUnit;

SizeUnit size_unit(const Fields *fields);

/* For the carpet of size 3, which has 9 rows: "size 3", "level 2" or "9 rows". */
Message figure_size_words(SizeUnit unit, unsigned size, uint64_t rows);

/* A case whose numbers are in range, in the board's own coordinates. */

typedef struct {
    uint64_t case_number;
    Place place;
    TfBoard board;             /* for a figure, only the width and the height are set */
    TfTileability tileability; /* a figure always has TF_TILEABLE */
    unsigned figure_size;
} Problem;

/* Both fail on a value that is out of range. A board with no tiling is a good problem, and its
 * answer is no. */
bool board_validate(Problem *problem, const InputStyle *input, const Statement *statement,
                    Error *error);
bool figure_validate(Problem *problem, const InputStyle *input, const Statement *statement,
                     Error *error);

/* The sizes that a judge sends: --sizes, or the default for these fields. */
Sizes sizes_or_default(const InputStyle *input);

/* Puts into words why the board has no tiling. Always false. */
bool fail_no_tiling(const Problem *problem, Coordinates coordinates, Error *error);

#endif
