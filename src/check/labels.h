/* A grid's text, read into a number for each cell. */
#ifndef TILEFRACT_CHECK_LABELS_H
#define TILEFRACT_CHECK_LABELS_H

#include "check/judge.h"

/* A label is the number itself, a letter's byte, or a shape plus 1. This is the hole's, which is
 * only ever read where the problem has its hole. */
enum { NO_LABEL = 0 };

typedef struct {
    Judge *judge;
    Joints joints;
    LabelRange range;
    bool is_tight; /* letters or codes with nothing between them, not even blanks */
} LabelReader;

void labels_open(LabelReader *reader, Judge *judge);
bool labels_read_row(const LabelReader *reader, uint64_t y, uint32_t *labels);

/* The label as the answer spells it, safe to show. Returns `text`. */
const char *label_text(const Dialect *dialect, uint32_t label, char text[QUOTE_SIZE]);

#endif
