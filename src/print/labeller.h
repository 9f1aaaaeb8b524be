/* Works out each piece's label, for the grid and for drawings alike. */
#ifndef TILEFRACT_PRINT_LABELLER_H
#define TILEFRACT_PRINT_LABELLER_H

#include "print/keys.h"
#include "print/numerals.h"
#include "print/printer.h"
#include "print/scan.h"

enum { LABEL_SIZE = NUMERAL_SIZE };
STATIC_ASSERT(every_label_fits,
              (int)LONGEST_CODE <= LABEL_SIZE && (int)MOST_FIRST_DIGITS <= LABEL_SIZE);

typedef struct {
    const OutputStyle *style;
    bool has_numbers;     /* labels follow from the pieces' numbers, and not from keys */
    unsigned band_extras; /* what the spans must hold */
    Scan scan;
    uint64_t numbers[SPAN_CELLS];
    uint8_t keys[SPAN_CELLS];
} Labeller;

/* For the printer's picture. Its style must have a label. */
bool labeller_open(Labeller *labeller, const Printer *printer);
void labeller_close(Labeller *labeller);

/* Both results last until the next call. A cell with no piece has the number 0. Spans must come
 * to labeller_numbers once each, in reading order. */
const uint8_t *labeller_keys(Labeller *labeller, const Span *span);
const uint64_t *labeller_numbers(Labeller *labeller, const Span *span);

/* Writes the label of a covered cell, and returns its length. With numbers, the key is not used;
 * and without them, the number is not. */
size_t labeller_spell(const Labeller *labeller, uint8_t key, uint64_t number,
                      char text[LABEL_SIZE]);

#endif
