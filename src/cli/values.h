/* The grammar of option values. Each message names the option, the value and what is allowed. */
#ifndef TILEFRACT_CLI_VALUES_H
#define TILEFRACT_CLI_VALUES_H

#include "cli/options.h"
#include "problem/problem.h"

enum { CHOICES_SIZE = 96, EVERY_CHOICE = 0xFF };

/* Writes the option's choices that have a bit in `allowed` as "a, b or c". Returns `list`. */
const char *list_choices(OptionId id, unsigned allowed, char list[CHOICES_SIZE]);

bool parse_choice(OptionId id, const char *text, unsigned allowed, unsigned *choice, Error *error);
bool parse_bounded(OptionId id, const char *text, uint64_t least, uint64_t most, uint64_t *number,
                   Error *error);

/* One number of the problem. Its range is judged later, as for a number from standard input. */
bool parse_value(OptionId id, const char *text, Value *value, Error *error);

bool parse_size(const char *text, Statement *statement, Error *error);
bool parse_window(const char *text, TfWindow *window, Error *error);
bool parse_fields(const char *text, Dialect *dialect, Error *error);
bool parse_codes(const char *text, char codes[SHAPES], Error *error);
bool parse_width(const char *text, int *width, Error *error);

/* The format that a file's ending asks for, or GRID. */
Format format_of_ending(const char *path);

#endif
