/* Which part of a picture is shown, and how it is drawn. None of this changes an answer. */
#ifndef TILEFRACT_PRINT_LOOK_H
#define TILEFRACT_PRINT_LOOK_H

#include "tilefract/board.h"

typedef struct Colouring Colouring;

typedef struct {
    bool is_given;
    uint64_t number;
} OptionalNumber;

typedef struct {
    TfWindow window; /* its width is 0 for the whole picture */
    TfSteps steps;
    OptionalNumber frame;
    OptionalNumber scale;
    const Colouring *colouring; /* NULL for a format without colours */
    bool has_rulers;
} Look;

/* Whether every frame is shown, and not one frame or the finished picture alone. */
static inline bool shows_all_frames(const Look *look)
{
    return look->steps != TF_STEPS_NONE && !look->frame.is_given;
}

#endif
