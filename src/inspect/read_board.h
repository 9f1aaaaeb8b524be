/* A board that was read from somebody's answer, whole in memory. */
#ifndef TILEFRACT_INSPECT_READ_BOARD_H
#define TILEFRACT_INSPECT_READ_BOARD_H

#include "print/print.h"

enum { READ_BOARD_BITS = 22, MOST_READ_CELLS = 1 << READ_BOARD_BITS };

/* A label's key. Two labels are the same exactly when their keys are. */
typedef uint64_t Key;

/* The keys of a cell that the answer leaves out, and of one that it shows as a blank. */
enum { NO_KEY = 0, BLANK_KEY = 1 };

/* Numbers compare by value, so 03 is 3. */
Key key_of(const char *label, size_t length);
bool key_is_number(Key key);
int64_t key_number(Key key);

/* Each array has an entry for every cell, row by row. */
typedef struct {
    TfBoard board;
    const char *text; /* NULL if the labels are the numbers in `starts` */
    Key *keys;
    uint32_t *starts; /* where each label is in the text */
    uint8_t *lengths;
    uint8_t *cells; /* as in tilefract/board.h, or FAULTY_CELL */
    char spelled[16];
} ReadBoard;

/* Where the labels are numbers, these two stand for a cell with no piece, and with several. */
enum { NO_PIECE = 0, MANY_PIECES = INT32_MAX };

static inline bool read_board_fits(uint64_t width, uint64_t height)
{
    return width <= MOST_READ_CELLS / height;
}

/* The same, with a message if it does not. */
bool read_board_is_allowed(uint64_t width, uint64_t height, Error *error);

static inline size_t read_board_area(const ReadBoard *read)
{
    return (size_t)(read->board.width * read->board.height);
}

/* Makes a board whose cells are all faulty and have no label. Fails if it is too large. Closing
 * is safe on a board that is all zeros, or closed already. */
bool read_board_open(ReadBoard *read, uint64_t width, uint64_t height, const char *text,
                     Error *error);
void read_board_close(ReadBoard *read);

/* Gives a cell the label that stands at this place in the text. */
void read_board_label(ReadBoard *read, size_t cell, size_t start, size_t length);

size_t count_faulty(const ReadBoard *read);

/* The picture points into the board. */
Picture read_board_picture(ReadBoard *read);

#endif
