/* Trouble, as a message for the user. A function that can fail takes an Error, fills it in and
 * returns false. */
#ifndef TILEFRACT_IO_ERROR_H
#define TILEFRACT_IO_ERROR_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { ERROR_SIZE = 2048 };

typedef struct {
    char text[ERROR_SIZE];
    bool is_usage; /* the call itself is wrong, so the report points to --help */
} Error;

/* `length` is what snprintf returned. A message that was cut short ends in three dots. */
static inline bool error_finish(Error *error, bool is_usage, int length)
{
    if (length >= ERROR_SIZE)
        memcpy(error->text + ERROR_SIZE - sizeof "...", "...", sizeof "...");
    error->is_usage = is_usage;
    return false;
}

/* Macros, so that the compiler checks each format against its arguments. Both are false. */
#define FAIL(error, ...)                                                                           \
    error_finish(error, false, snprintf((error)->text, ERROR_SIZE, __VA_ARGS__))
#define FAIL_USAGE(error, ...)                                                                     \
    error_finish(error, true, snprintf((error)->text, ERROR_SIZE, __VA_ARGS__))

#endif
