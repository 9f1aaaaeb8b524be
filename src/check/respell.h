/* Looks for a spelling under which a wrong case would pass. */
#ifndef CHECK_RESPELL_H
#define CHECK_RESPELL_H

#include "check/trial.h"
#include "io/message.h"

/* What the labels of an inspected tiling tell about its spelling. */
typedef struct {
    bool has_tiling, has_numbers, has_codes;
    const Label *letters; /* or NULL */
    Codes codes;
    FirstNumber first;
    uint64_t largest_number;
    Text hole_mark;
} Clues;

Clues find_clues(const Inspection *inspection);

/* Changes the call's spelling to one that passes, if it finds one. --read loose comes last. */
bool respell(Trial *trial, const Clues *clues, Call *call);

/* Adds the options that turn the spelling of one call into that of another. */
void say_respelling(Message *words, const Call *from, const Call *to);

#endif
