/* What the fuzz targets share. */
#ifndef TILEFRACT_FUZZ_HARNESS_H
#define TILEFRACT_FUZZ_HARNESS_H

#include <stdlib.h>

#include "cli/settings.h"
#include "cli/words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define COUNT(array) (sizeof(array) / sizeof *(array))

static inline void insist(bool condition)
{
    if (!condition)
        abort();
}

/* A message is one line, with no control bytes. */
static inline void insist_plain(const char *text, size_t length, bool may_break)
{
    for (size_t index = 0; index < length; index++)
        insist(((uint8_t)text[index] >= ' ' && text[index] != 0x7F) ||
               (may_break && text[index] == '\n'));
}

/* The settings point into `line`. */
static inline bool settings_from(char *line, Settings *settings, Error *error)
{
    const char *words[64];
    Arguments arguments;
    return (split_words(line, words, COUNT(words)) || FAIL(error, "unsplit")) &&
           arguments_parse(&arguments, words, error) && settings_make(settings, &arguments, error);
}

static inline FILE *stream_of(const uint8_t *data, size_t size)
{
    FILE *stream = size > 0 ? fmemopen((void *)data, size, "r") : fopen("/dev/null", "r");
    insist(stream != NULL);
    return stream;
}

#endif
