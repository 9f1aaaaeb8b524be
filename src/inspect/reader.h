/* What the readers share. A reader looks for one layout in a text, and proposes the last board or
 * figure that it finds. It never decides what is right: pieces.c and figure.c hold the rules. */
#ifndef TILEFRACT_READER_H
#define TILEFRACT_READER_H

#include "inspect/inspect.h"

/* ---- text.c ---- */

/* A line, without its newline and without the blanks at its end. */
typedef struct {
    uint32_t start, end;
} Line;

/* The part of a text that a reader looks at. */
typedef struct {
    const char *text;
    Line *lines;
    size_t count;
    const Wanted *wanted;
    Error *error;
} Page;

/* Sets the page's lines, which the caller releases. With `cuts_lists`, each inner list of a text
 * such as [[1, 1], [1, 0]] is a line of its own. */
bool cut_into_lines(Page *page, size_t start, size_t end, bool cuts_lists);

/* The line of the text, from 1, that holds this byte. */
uint64_t line_of_byte(const char *text, size_t offset);

/* Loads `count` lines, the first of them from the byte `start` on. The caller releases `cells`,
 * which stays NULL if they are too many to hold. */
bool load_characters(Characters *seen, const Page *page, const Line *lines, size_t count,
                     size_t start);

static inline size_t common_divisor(size_t one, size_t other)
{
    return other == 0 ? one : common_divisor(other, one % other);
}

/* A blank, for any place outside the lines. */
static inline uint8_t character_at(const Characters *seen, size_t x, size_t y)
{
    return x < seen->width && y < seen->height ? seen->cells[y * seen->width + x] : ' ';
}

static inline size_t line_length(const Characters *seen, size_t y)
{
    size_t length = y < seen->height ? seen->width : 0;
    while (length > 0 && character_at(seen, length - 1, y) == ' ')
        length--;
    return length;
}

/* ---- board.c ---- */

/* NO_ID is for a blank, and for words such as null that say that a cell is empty. A number has
 * ID_OF_ZERO plus its value, so 03 is 3. Any other label has a hash, from FIRST_WORD_ID on. */
enum { NO_ID = 0, ID_OF_ZERO = 1 << 29, FIRST_WORD_ID = INT32_MAX };

LabelId label_id(const char *label, size_t length);

static inline bool id_is_number(LabelId id)
{
    return id != NO_ID && id < FIRST_WORD_ID;
}

/* ---- pieces.c ---- */

/* The wanted missing cell, on a board of this size. The result has none if it would be outside. */
TfBoard with_wanted_hole(uint64_t width, uint64_t height, const Wanted *wanted);

/* Finds the pieces from the labels. If the board has no missing cell yet, it looks for one. */
void find_pieces(ReadBoard *read);

/* Sets the finding and the fit of a reading whose board has its labels. */
void judge_labels(Reading *reading, const Wanted *wanted);

enum { ASSIGNMENTS = 4 * 3 * 2 };

/* Gives four labels to the four shapes, in one of the ASSIGNMENTS ways. */
void assign_shapes(const LabelId common[SHAPES], unsigned way, LabelId by_shape[SHAPES]);

/* How many of a cell's four neighbours have its label. */
unsigned equal_neighbours(const ReadBoard *read, size_t cell);

static inline bool is_tiled(const ReadBoard *read)
{
    return read->faulty_count + read->uncovered_count + read->lost_pieces == 0;
}

/* ---- inspect.c ---- */

bool has_wanted_size(const Reading *reading, const Wanted *wanted);
bool is_wanted_figure(const ReadFigure *figure, const Wanted *wanted); /* by rule and motif */
void reading_close(Reading *reading);

/* Keeps `other` in place of `best` if `is_better`, and closes the one that is not kept. */
void keep_reading(Reading *best, Reading *other, bool is_better);

/* ---- The readers. Each gets a reading of all zeros, and returns false on an error. ---- */

bool read_grid(Reading *reading, const Page *page);       /* grid.c: labels between punctuation */
bool read_symbols(Reading *reading, const Page *page);    /* grid.c: labels between blanks */
bool read_tight_grid(Reading *reading, const Page *page); /* grid.c: a character for each cell */
bool read_columns(Reading *reading, const Page *page);    /* grid.c: numbers that touch */
bool read_list(Reading *reading, const Page *page);       /* list.c */
bool read_outline(Reading *reading, const Page *page);    /* outline.c */
bool read_figure(Reading *reading, const Page *page);     /* figure.c */

/* ---- figure.c ---- */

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

/* Is given the line and the column in `seen` of a faulty character, and the right one. It returns
 * false to hear of no more. */
typedef bool (*FaultVisitor)(long y, size_t x, uint8_t expected, void *context);

/* Compares the text with the right figure, line by line. */
void visit_figure_faults(const ReadFigure *figure, FaultVisitor visit, void *context);

/* Lists where the copies of the figure of this size go in the next size, and returns their count.
 */
size_t list_copies(const TfFigure *figure, unsigned size, Cell places[TF_MAX_RULE * TF_MAX_RULE]);

/* ---- copies.c ---- */

Cause find_figure_cause(const Inspection *inspection);

#endif
