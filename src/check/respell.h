/* Looks for a spelling under which a wrong case would pass. */
#ifndef TILEFRACT_CHECK_RESPELL_H
#define TILEFRACT_CHECK_RESPELL_H

#include "check/clues.h"
#include "check/trial.h"
#include "io/io.h"

/* Changes the call's spelling to one that passes, if it finds one. --read loose comes last. */
bool respell(Trial *trial, const Clues *clues, Idea *call);

/* Adds the options that turn the spelling of one call into that of another. */
void say_respelling(Message *words, const Idea *from, const Idea *to);

#endif
