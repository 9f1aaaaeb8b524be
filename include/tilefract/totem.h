/* The Sierpinski totem. See grid.h for who owns what.
 *
 *      /\      Size 1 is the triangle on the left.
 *     /__\     Each further size is one copy of the last above two.
 */
#ifndef TILEFRACT_TOTEM_H
#define TILEFRACT_TOTEM_H

#include <assert.h>

#include "tilefract/figure.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TF_MAX_TOTEM = 61, /* sizes run from 1 to this */
    TF_COUNT_SIZE = 32 /* holds any count of triangles in decimal, with its NUL */
};

static inline uint64_t tf_totem_width(unsigned size)
{
    assert(size <= TF_MAX_TOTEM);
    return (uint64_t)2 << size;
}

static inline uint64_t tf_totem_height(unsigned size)
{
    assert(size <= TF_MAX_TOTEM);
    return (uint64_t)1 << size;
}

/* The totem's rule and motif, for the functions of figure.h. */
TfFigure tf_totem_figure(void);

/* Fills the grid's window with the totem's characters. */
void tf_totem_fill(unsigned size, const TfGrid *grid);

typedef enum {
    TF_SMALL_TRIANGLES,    /* the smallest upright ones */
    TF_UPRIGHT_TRIANGLES,  /* of any size */
    TF_INVERTED_TRIANGLES, /* of any size */
    TF_ALL_TRIANGLES
} TfTriangles;

/* A count in decimal, because the largest needs 97 bits. */
typedef struct {
    char digits[TF_COUNT_SIZE];
} TfCount;

TfCount tf_totem_count(unsigned size, TfTriangles kind);

#ifdef __cplusplus
}
#endif

#endif
