/* One line of a list, read into the three cells of its piece. */
#ifndef TILEFRACT_CHECK_LIST_READER_H
#define TILEFRACT_CHECK_LIST_READER_H

#include "check/checker.h"

enum { PIECE_CELLS = 3 };

typedef struct {
    uint64_t x, y;
} Cell;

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

/* Three different cells of one 2 by 2 box are an L. */
bool cells_form_l(const Cell cells[PIECE_CELLS]);

static inline bool is_on_board(const TfBoard *board, Cell cell)
{
    return cell.x < board->width && cell.y < board->height;
}

#endif
