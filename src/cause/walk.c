/* Walks the right tiling beside a board that was read, one call of the recursion at a time. */
#include "cause/finder.h"

static CentrePiece centre_piece(const ReadBoard *read, CallSquare square, Point hole)
{
    CentrePiece piece = {.square = square, .shape = quadrant_of(hole, middle_of(square))};
    size_t count = 0;
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++) {
        if (quadrant == piece.shape)
            continue;
        piece.cells[count] = centre_cell(square, quadrant);
        piece.labels[count] = label_at(read, piece.cells[count]);
        count++;
    }
    return piece;
}

void walk_recursion(const ReadBoard *read, CallSquare square, Point hole, CentreVisitor visit,
                    void *context)
{
    const CentrePiece piece = centre_piece(read, square, hole);
    visit(&piece, context);
    if (square.side <= 2)
        return;
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++) {
        const Point lacked = quadrant == piece.shape ? hole : centre_cell(square, quadrant);
        walk_recursion(read, quadrant_square(square, quadrant), lacked, visit, context);
    }
}

bool is_in_place(const CentrePiece *piece)
{
    const LabelId *labels = piece->labels;
    return labels[0] != NO_ID && labels[0] == labels[1] && labels[1] == labels[2];
}

unsigned calls_that_leave_free(const ReadBoard *read, Point hole)
{
    unsigned count = 0;
    CallSquare square = square_of_board(read);
    while (square.side > 1) {
        const CentrePiece piece = centre_piece(read, square, hole);
        if (is_in_place(&piece))
            count++;
        square = quadrant_square(square, piece.shape);
    }
    return count;
}

static void count_piece_in_place(const CentrePiece *piece, void *context)
{
    size_t *count = context;
    if (is_in_place(piece))
        ++*count;
}

size_t pieces_in_place(const ReadBoard *read, uint64_t side, Cell hole)
{
    const Point missing = {(long)hole.x, (long)hole.y};
    size_t count = 0;
    walk_recursion(read, (CallSquare){{0, 0}, (long)side}, missing, count_piece_in_place, &count);
    return count;
}
