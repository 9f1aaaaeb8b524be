/* Finds the cells that a program never covered, which still hold the 0 or -1 of its array. */
#include "tiling/tiling.h"

/* Whether the zeros on the board are what its array held at the start, and not a label. They are
 * a label in a numbering from 0, and among a few labels that are used again and again. `hole` is
 * the missing cell, or the area if that is not known. */
static bool zeros_are_unwritten(const ReadBoard *read, size_t hole)
{
    const size_t area = read_board_area(read);
    const size_t width = (size_t)read->board.width;
    size_t zeros = 0;
    size_t others = 0;
    size_t last_zero = 0;
    size_t mark = hole;
    LabelId least = FIRST_WORD_ID;
    LabelId most = ID_OF_ZERO;
    for (size_t cell = 0; cell < area; cell++) {
        const LabelId id = read->ids[cell];
        if (id == ID_OF_ZERO) {
            zeros++;
            last_zero = cell;
        } else if (id > ID_OF_ZERO && id_is_number(id) && cell != hole) {
            others++;
            least = (LabelId)smaller(least, id);
            most = (LabelId)larger(most, id);
        } else if (hole == area) {
            mark = cell;
        }
    }
    if (others < PIECE_CELLS)
        return zeros > PIECE_CELLS; /* with three, they are the one piece of a 2 by 2 board */
    const size_t pieces = area / PIECE_CELLS;
    const size_t range = most - least + 1;
    const bool has_many_zeros = zeros > PIECE_CELLS + 1;
    /* A counter gives each piece its own number, and leaves few numbers out. */
    const bool is_counted = range >= others / PIECE_CELLS &&
                            (range <= pieces || (has_many_zeros && most > ID_OF_ZERO + 9));
    if (!is_counted || zeros < PIECE_CELLS)
        return false;
    if (has_many_zeros || most - ID_OF_ZERO >= pieces)
        return true;

    /* The numbers are 0, 1, 2 and so on, once each. But if piece 1 is at the centre, the program
     * counts from 1, unless it first tiles the quadrant that has the missing cell. */
    const size_t half = width / 2;
    if (width != read->board.height || width < 4)
        return false;
    const LabelId *centre = read->ids + (half - 1) * width + half - 1;
    const LabelId one = ID_OF_ZERO + 1;
    const bool starts_at_centre = (centre[0] == one) + (centre[1] == one) + (centre[width] == one) +
                                      (centre[width + 1] == one) ==
                                  PIECE_CELLS;
    const bool is_beside_hole = zeros == PIECE_CELLS &&
                                mark % width / half == last_zero % width / half &&
                                mark / width / half == last_zero / width / half;
    return starts_at_centre && !is_beside_hole;
}

/* Takes the label from each cell that was never covered. */
void forget_unwritten(ReadBoard *read, size_t hole)
{
    const size_t area = read_board_area(read);
    size_t zeros = 0;
    size_t minus_ones = 0;
    size_t lower = 0;
    for (size_t cell = 0; cell < area; cell++) {
        zeros += read->ids[cell] == ID_OF_ZERO;
        minus_ones += read->ids[cell] == ID_OF_ZERO - 1;
        lower += read->ids[cell] != NO_ID && read->ids[cell] < ID_OF_ZERO - 1;
    }
    const bool forgets_zeros = zeros > 1 && zeros_are_unwritten(read, hole);
    const bool forgets_minus_ones = minus_ones > 1 && lower < PIECE_CELLS;
    for (size_t cell = 0; (forgets_zeros || forgets_minus_ones) && cell < area; cell++)
        if (read->ids[cell] == ID_OF_ZERO ? forgets_zeros
                                          : read->ids[cell] == ID_OF_ZERO - 1 && forgets_minus_ones)
            read->ids[cell] = NO_ID;
}
