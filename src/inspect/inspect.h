/* Finds the board or the figure in the output of any program, and judges it. */
#ifndef TILEFRACT_INSPECT_H
#define TILEFRACT_INSPECT_H

#include "tiling/tiling.h"

/* ---- text.c ---- */

enum { LONGEST_TEXT = 1 << 26 };

/* The whole output of a program. Every line ends in \n alone, and colour codes are gone. */
typedef struct {
    char *bytes; /* with a NUL after the last */
    size_t length;
    bool is_too_long; /* it has more than LONGEST_TEXT bytes, and was not read to its end */
} WholeText;

/* The caller releases `bytes`, even after an error. */
bool whole_text_read(WholeText *text, Decoder *decoder, Error *error);

/* Does the same cleaning to bytes that came from elsewhere. A NUL must follow them. */
void whole_text_clean(WholeText *text);

#define LAST_LINES_INDENT "  "

/* Adds the last lines that are not empty, each indented on a line of its own and safe to show. */
void say_last_lines(Message *words, const WholeText *text, size_t count);

/* ---- inspect.c ---- */

typedef enum { BOARD_OR_FIGURE, BOARD_ALONE, FIGURE_ALONE } WantedKind;

/* What other outputs of the same program have shown. A known list most likely has the row first. */
typedef enum { ANY_LAYOUT, NO_LIST, LIST_ALONE } KnownLayout;

/* What the text should hold. All zeros asks for nothing. */
typedef struct {
    WantedKind kind;
    uint64_t width, height; /* of a board; 0 for any */
    bool has_hole;
    uint64_t hole_x, hole_y; /* as the user counts them */
    Coordinates coordinates;
    KnownLayout layout;
    bool expects_usual_codes; /* in a list: no right one has shown any but Luogu's */
    unsigned size;            /* of a figure; 0 for any */
    const TfRule *rule;       /* NULL for any, here and below */
    const Motif *motif;
    SizeUnit unit; /* in which a report gives the size of a figure */
    uint64_t rows; /* of that figure; needed only for UNIT_ROWS */
} Wanted;

/* Asks for the board or the figure that answers this problem. */
Wanted wanted_answer(const Problem *problem, const InputStyle *input);

/* Fails, naming the limit, if the answer to this problem is too large to inspect. */
bool answer_fits_inspection(const Problem *problem, Error *error);

/* Some lines of text, with one byte for each character and blanks after each line's end. */
typedef struct {
    uint8_t *cells;
    size_t width, height;
    Glyphs glyphs;
} Characters;

/* A blank, for any place outside the lines. */
static inline uint8_t character_at(const Characters *seen, size_t x, size_t y)
{
    return x < seen->width && y < seen->height ? seen->cells[y * seen->width + x] : ' ';
}

/* A figure that was read, and the right figure that is nearest to it. */
typedef struct {
    Characters seen;
    bool has_prompt; /* the first line had one, which is left out */
    uint8_t gap;     /* the character that stands for a blank */
    size_t step;     /* from one cell to the next, in characters */
    TfRule rule;
    Motif motif;
    bool has_own_motif; /* nobody named it, and it was taken from the text */
    unsigned size;
    size_t ink; /* the characters that are not blank */
    long top;   /* the line of `seen` where the right figure starts; negative if above the first */
    size_t faulty_count;
    bool has_nul;
} ReadFigure;

typedef enum { FOUND_NOTHING, FOUND_DOUBT, FOUND_WRONG, FOUND_RIGHT } Finding;

/* What a reader makes of a text. FOUND_RIGHT means right in itself, even if it is not as wanted. */
typedef struct {
    Finding finding;
    const char *doubt; /* for FOUND_DOUBT: what was seen, and what would settle it */
    const char *note;  /* NULL, or how the text was read */
    size_t start, end; /* in the text */
    double fit;        /* how much of it is as it should be, from 0 to 1 */

    bool is_figure;
    ReadFigure figure;
    ReadBoard read;
    bool has_unusual_cut; /* the cells of a grid are not the words between punctuation */
    size_t listed;        /* the lines of a list that hold a piece */
    unsigned list_base;   /* whether its rows and columns are counted from 0 or from 1 */
    bool has_own_codes;   /* for its shapes: they are not Luogu's */
    bool skips_lines;     /* other lines of numbers stand between them */
    bool may_be_remark;   /* a list is one line, with words or with the numbers of the input */
    bool runs_together;   /* the doubt is that numbers are wider than their columns */
    bool hides_hole;      /* the doubt is that any of four cells with one label may be missing */
    bool hole_has_label;  /* the missing cell shows that of a piece that it touches */
    bool lacks_newlines;  /* all its rows are on one line */
    size_t ragged_start, ragged_count; /* the first row of another length; the count is 0 if none */
} Reading;

/* Starts as all zeros. */
typedef struct {
    WholeText text;
    Wanted wanted;
    Reading reading;
} Inspection;

/* Reads the inspection's text, which must be set, as must what is wanted. Finding nothing is no
 * error. Close the inspection in any case. */
bool inspect_text(Inspection *inspection, Error *error);
void inspection_close(Inspection *inspection);

static inline bool has_verdict(const Inspection *inspection)
{
    const Finding finding = inspection->reading.finding;
    return finding == FOUND_WRONG || finding == FOUND_RIGHT;
}

bool has_wanted_size(const Reading *reading, const Wanted *wanted);
bool is_wanted_figure(const ReadFigure *figure, const Wanted *wanted); /* by rule and motif */

/* Whether it is right, and also as wanted. */
bool inspection_passes(const Inspection *inspection);

/* For the drawing of a right tiling with another missing cell. The wanted cell becomes faulty, and
 * the other one uncovered. */
void show_wanted_hole(Inspection *inspection);

/* ---- labels.c ---- */

/* The wanted missing cell, on a board of this size. The result has none if it would be outside. */
TfBoard with_wanted_hole(uint64_t width, uint64_t height, const Wanted *wanted);

/* ---- search.c ---- */

static inline TfFigure right_figure(const ReadFigure *figure)
{
    return (TfFigure){figure->rule, figure->motif.cells, figure->motif.width, figure->motif.height};
}

/* The cell that the text shows at this place. A gap and a NUL count as blanks. */
static inline uint8_t seen_cell(const ReadFigure *figure, size_t x, size_t y)
{
    const uint8_t character = character_at(&figure->seen, x * figure->step, y);
    return character == figure->gap || character == '\0' ? ' ' : character;
}

/* Lists where the copies of a figure of this size go in the next size. Returns their count. */
size_t list_copies(const TfFigure *figure, unsigned size, Cell places[TF_MAX_RULE * TF_MAX_RULE]);

/* ---- compare.c ---- */

/* The column, in cells, and the line of the first character that differs from the right figure. */
Cell first_faulty_cell(const ReadFigure *figure);

/* ---- report.c ---- */

/* Adds whole lines. The first starts with "ok " or "wrong answer ". There must be a verdict. */
bool say_verdict(Message *words, const Inspection *inspection, Error *error);

/* The size of the figure that was read, and of the wanted one, in the problem's own numbers. */
Message seen_size_words(const Inspection *inspection);
Message wanted_size_words(const Wanted *wanted);

/* Adds why there is no verdict, with no newline. */
void say_no_verdict(Message *words, const Inspection *inspection);

/* ---- marks.c ---- */

/* Writes a figure's own text, with a ^ under each faulty character. */
void write_marked_figure(Writer *writer, const ReadFigure *figure);

#endif
