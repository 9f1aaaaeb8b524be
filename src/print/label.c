#include "print/label.h"

#include <stddef.h>

const Label shape_label = {
    .name = "shape", .kind = LABEL_CODES, .hole_mark = "7", .sep = " ", .uncovered = '.'};

const Label order_label = {
    .name = "order", .kind = LABEL_NUMBERS, .hole_mark = "0", .sep = " ", .uncovered = '.'};

const Label scan_label = {.name = "scan",
                          .kind = LABEL_NUMBERS,
                          .hole_mark = "0",
                          .sep = " ",
                          .uncovered = '.',
                          .in_reading_order = true};

/* k = 3 has 21 pieces. One size up there are too many for the alphabet. */
const Label letter_label = {.name = "letter",
                            .kind = LABEL_LETTERS,
                            .hole_mark = "b",
                            .sep = "",
                            .uncovered = 'a',
                            .first_letter = 'c',
                            .last_letter = 'z',
                            .ordered_letters_k = 3};

const Label capital_label = {.name = "capital",
                             .kind = LABEL_LETTERS,
                             .hole_mark = "#",
                             .sep = "",
                             .uncovered = '.',
                             .first_letter = 'A',
                             .last_letter = 'Z'};

const Label *const label_table[] = {&shape_label,  &order_label,   &scan_label,
                                    &letter_label, &capital_label, NULL};
