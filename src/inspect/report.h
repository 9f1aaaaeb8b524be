/* The verdict on a board that was found, in words. */
#ifndef TILEFRACT_INSPECT_REPORT_H
#define TILEFRACT_INSPECT_REPORT_H

#include "inspect/inspection.h"
#include "io/io.h"

typedef struct {
    bool is_right;
    Message words; /* whole lines; the first starts with "ok " or "wrong answer " */
} Report;

/* The inspection must have a board. Afterwards its faulty cells are those to draw. Returns false
 * if there is no memory. */
bool report_on(Report *report, Inspection *inspection, const Wanted *wanted, Error *error);

#endif
