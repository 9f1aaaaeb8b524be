/* What the readers share. A reader looks for one layout in a text, and proposes the last board or
 * figure that it finds. It never decides what is right: pieces.c and compare.c hold the rules. Nor
 * does it decide whether that is more than chance: it asks evidence.c. */
#ifndef TILEFRACT_READER_H
#define TILEFRACT_READER_H

#include "inspect/inspect.h"

/* ---- text.c ---- */

/* A line, without its newline and without the blanks at its end. */
typedef struct {
    uint32_t start, end;
} Line;

static inline bool line_is_empty(Line line)
{
    return line.start == line.end;
}

/* The part of a text that a reader looks at. */
typedef struct {
    const char *text;
    size_t length, full_lines; /* of the whole text; its lines that are not empty */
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

static inline size_t line_length(const Characters *seen, size_t y)
{
    size_t length = y < seen->height ? seen->width : 0;
    while (length > 0 && character_at(seen, length - 1, y) == ' ')
        length--;
    return length;
}

/* ---- labels.c ---- */

/* Sets the finding and the fit of a reading whose board has its labels. */
void judge_labels(Reading *reading, const Wanted *wanted);

enum { INPUT_NUMBERS = 3 };

/* Whether two numbers are the row and the column of the wanted missing cell, in either order. */
bool repeats_hole(int64_t first, int64_t second, const Wanted *wanted);

/* Whether the numbers are those two, with k or the side before or after them. */
bool repeats_input(const int32_t numbers[INPUT_NUMBERS], const Wanted *wanted);

/* ---- inspect.c ---- */

/* Whether the user gave a size, and the reading has it. */
static inline bool has_given_size(const Reading *reading, const Wanted *wanted)
{
    const bool is_given = reading->is_figure ? wanted->size > 0 : wanted->width > 0;
    return is_given && has_wanted_size(reading, wanted);
}

/* Whether it is right, and also as wanted. */
bool reading_passes(const Reading *reading, const Wanted *wanted);

void reading_close(Reading *reading);

/* Keeps `other` in place of `best` if `is_better`, and closes the one that is not kept. */
void keep_reading(Reading *best, Reading *other, bool is_better);

/* ---- evidence.c ---- */

size_t cells_in(const Reading *reading);

/* Whether it is right, and too large to be so by chance. */
bool proves_itself(const Reading *reading);

/* Whether it is a 2 by 2 board whose piece is three zeros, as an empty array has them. */
bool may_be_untouched(const Reading *reading);

/* Sets the finding to FOUND_NOTHING unless the reading earns it. */
void weigh_evidence(Reading *reading, const Page *page);

/* How well a reading answers for the size that was given, from the worst to the best. */
typedef enum {
    NOT_THE_GIVEN_SIZE, /* also if none was given */
    REMARK_THAT_PASSES,
    BLOCK_OF_GIVEN_SIZE,
    RIGHT_AT_GIVEN_SIZE,
    WANTED_ANSWER
} Standing;

Standing standing_of(const Reading *reading, const Wanted *wanted);

/* Whether `reading` is the answer, and not `best`. Either may have found nothing. */
bool is_stronger(const Reading *reading, const Reading *best, const Page *page);

/* ---- The readers. Each gets a reading of all zeros, and returns false on an error. ---- */

bool read_grid(Reading *reading, const Page *page);        /* grid.c: labels between punctuation */
bool read_symbols(Reading *reading, const Page *page);     /* grid.c: labels between blanks */
bool read_tight_grid(Reading *reading, const Page *page);  /* grid.c: a character for each cell */
bool read_columns(Reading *reading, const Page *page);     /* grid_columns.c: numbers that touch */
bool read_blank_cells(Reading *reading, const Page *page); /* grid_blanks.c */
bool read_list(Reading *reading, const Page *page);        /* list.c */
bool read_outline(Reading *reading, const Page *page);     /* outline.c */
bool read_figure(Reading *reading, const Page *page);      /* figure.c */

/* ---- report.c ---- */

/* Makes one character safe to show. Returns `shown`. */
const char *show_cell(const Glyphs *glyphs, uint8_t cell, char shown[QUOTE_SIZE]);

/* ---- search.c ---- */

/* A figure may have this many characters for each cell of the largest board. */
enum { CHARACTERS_FOR_A_CELL = 4 };

static inline bool read_figure_fits(uint64_t width, uint64_t height)
{
    return read_board_fits(width / CHARACTERS_FOR_A_CELL + 1, height);
}

#define FIGURE_LIMIT "the limit is 2^24 characters, or size 11 for the totem"

/* Whether more than half of the figure's copies of its motif have no fault. */
bool most_copies_agree(const ReadFigure *figure);

/* Sets the finding and the fit of a reading whose figure has its lines. */
void judge_figure(Reading *reading, const Wanted *wanted);

/* ---- compare.c ---- */

/* Is given the line and the column in `seen` of a faulty character, and the right one. It returns
 * false to hear of no more. */
typedef bool (*FaultVisitor)(long y, size_t x, uint8_t expected, void *context);

/* Compares the text with the right figure, line by line. */
void visit_figure_faults(const ReadFigure *figure, FaultVisitor visit, void *context);

#endif
