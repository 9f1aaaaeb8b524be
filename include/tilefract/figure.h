/* A figure that is made of copies of itself. See grid.h for who owns what.
 *
 * Size 1 is the motif, a small block of cells. Each further size lays out copies of the size
 * before it, by a rule. With the motif X and the rule {"#.#", ".#.", "#.#"}, size 2 is:
 *
 *     X X
 *      X
 *     X X
 */
#ifndef TILEFRACT_FIGURE_H
#define TILEFRACT_FIGURE_H

#include "tilefract/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TF_MAX_RULE = 8,         /* a rule has at most this many rows and columns */
    TF_FIGURE_SIDE_BITS = 62 /* a figure's side is at most 2^62 */
};

/* Each row is a string, with # for a copy and . for a gap. A shorter row is centred. The rule
 * must have two places or more. */
typedef struct {
    unsigned row_count;
    char rows[TF_MAX_RULE][TF_MAX_RULE + 1];
} TfRule;

typedef struct {
    TfRule rule;
    const uint8_t *motif; /* row by row; a space is an empty cell */
    size_t motif_width, motif_height;
} TfFigure;

/* The length of the rule's longest row. */
unsigned tf_rule_columns(const TfRule *rule);

/* Sizes run from 1 to this. */
unsigned tf_figure_largest_size(const TfFigure *figure);

/* If the rule centres a row by half a copy, a motif of odd width gains an empty column on its
 * right. The width counts that column. */
uint64_t tf_figure_width(const TfFigure *figure, unsigned size);
uint64_t tf_figure_height(const TfFigure *figure, unsigned size);

/* Fills the grid's window, and visits only the copies that meet it. */
void tf_figure_fill(const TfFigure *figure, unsigned size, const TfGrid *grid);

/* The fast path. Draws the figure of this size into `cells`, which must have room for it, and
 * returns a figure that has it as its motif. Size 1 of the result is `size` of the original, and
 * so on up. Filling it copies long rows, where the original would copy many short ones. */
TfFigure tf_figure_enlarge(const TfFigure *figure, unsigned size, uint8_t *cells);

#ifdef __cplusplus
}
#endif

#endif
