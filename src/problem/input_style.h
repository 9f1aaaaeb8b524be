/* How the input spells its problems. */
#ifndef TILEFRACT_PROBLEM_INPUT_STYLE_H
#define TILEFRACT_PROBLEM_INPUT_STYLE_H

#include "problem/coordinates.h"
#include "problem/motif.h"

/* The numbers that can stand in a case. Boards have those before FIELD_N, and figures the rest. */
typedef enum {
    FIELD_K,
    FIELD_SIDE,
    FIELD_W,
    FIELD_H,
    FIELD_X,
    FIELD_Y,
    FIELD_N,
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

#endif
