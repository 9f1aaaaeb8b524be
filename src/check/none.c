/*  */
#include "check/check.h"

const char *const read_mode_names[] = {[READ_STRICT] = "strict",
                                       [READ_LINES] = "lines",
                                       [READ_TOKENS] = "tokens",
                                       [READ_LOOSE] = "loose",
                                       NULL};
