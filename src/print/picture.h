/* What the printer prints: a size, a way to fill a window, and a way to walk the pieces.
 * The cells may come from a solver, from a figure, or from a board that was read in. */
#ifndef TILEFRACT_PRINT_PICTURE_H
#define TILEFRACT_PRINT_PICTURE_H

#include "problem/problem.h"
#include "tilefract/board.h"

/* Two more cells that have no piece, beside TF_HOLE and TF_UNCOVERED. */
enum { OFF_BOARD = 10, FAULTY_CELL = 15 };

typedef struct Picture Picture;

struct Picture {
    uint64_t width, height;
    void *source; /* for the functions below */
    void (*fill)(const Picture *picture, const TfGrid *grid);

    /* The levels of the recursion: k for a board, n for a figure, or TF_NOT_RECURSIVE. */
    int levels;

    /* For --steps and --frame. Frames count from 1, and frame 0 is a board with no piece yet. */
    uint64_t frame_count;
    bool frames_grow; /* each frame has a size of its own, and there is no frame 0 */
    void (*go_to_frame)(Picture *picture, uint64_t frame);

    /* For a board. Its cells are those of tilefract/board.h, and `walk` is as tf_board_walk. */
    const TfBoard *board;
    bool (*walk)(const Picture *picture, const TfWindow *window, TfPieceVisitor visit,
                 void *context);
    uint64_t (*first_frame_with)(const Picture *picture, const TfPiece *piece);

    /* For a board that was read in: the bytes that the answer has in a cell. They are untrusted,
     * and last until the next call. */
    const char *(*own_label)(const Picture *picture, uint64_t x, uint64_t y, size_t *length);

    /* For a figure. Its cells are characters. */
    const Glyphs *glyphs;
    bool is_totem;
};

static inline TfWindow whole_picture(const Picture *picture)
{
    return (TfWindow){0, 0, picture->width, picture->height};
}

#endif
