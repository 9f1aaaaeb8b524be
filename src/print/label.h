/* The kinds of label that a piece can have. */
#ifndef TILEFRACT_PRINT_LABEL_H
#define TILEFRACT_PRINT_LABEL_H

#include <stdbool.h>

typedef enum { LABEL_CODES, LABEL_NUMBERS, LABEL_LETTERS } LabelKind;

typedef struct {
    const char *name;
    LabelKind kind;
    const char *hole_mark, *sep; /* the defaults */
    char uncovered;              /* what a cell shows before its piece is down */

    bool in_reading_order; /* numbers follow the reading order, and not the recursion */

    char first_letter, last_letter;
    int ordered_letters_k; /* up to this k, every piece has its own letter */
} Label;

extern const Label shape_label, order_label, scan_label, letter_label, capital_label;

/* Ends with NULL. */
extern const Label *const label_table[];

static inline bool label_is(const Label *label, LabelKind kind)
{
    return label && label->kind == kind;
}

static inline bool label_needs_recursion(const Label *label)
{
    return label_is(label, LABEL_NUMBERS) && !label->in_reading_order;
}

#endif
