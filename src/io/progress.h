/* One line, rewritten about once a second, that says how far a case has come. */
#ifndef TILEFRACT_IO_PROGRESS_H
#define TILEFRACT_IO_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

/* Set `stream`, or leave it NULL for silence, and leave the rest zero. */
typedef struct {
    FILE *stream;
    uint64_t case_number; /* 0 when no line is under way */
    time_t started, last_shown;
    int shown_length;
} Progress;

void progress_begin(Progress *progress, uint64_t case_number);

/* `fraction` runs from 0 to 1. Cheap enough to call for every row. */
void progress_update(Progress *progress, double fraction);

/* The time that the rest will take at the same speed. `fraction` must be above 0. */
double seconds_left(double seconds_spent, double fraction);

/* Ends the line, so that a message can follow. */
void progress_end(Progress *progress, bool is_complete);

#endif
