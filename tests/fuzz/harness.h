/* What the fuzz targets share. */
#ifndef TILEFRACT_FUZZ_HARNESS_H
#define TILEFRACT_FUZZ_HARNESS_H

#include <stdlib.h>

#include "cli/cli.h"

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
    const char *words[60];
    Arguments arguments;
    if (!split_words(line, words, COUNT(words)))
        return FAIL(error, "an open quote");
    return arguments_parse(&arguments, words, error) && make_settings(settings, &arguments, error);
}

static inline FILE *stream_of(const uint8_t *data, size_t size)
{
    FILE *stream = size > 0 ? fmemopen((void *)data, size, "r") : fopen("/dev/null", "r");
    insist(stream != NULL);
    return stream;
}

enum { LINE_SIZE = 2048 };

typedef struct {
    Result status;
    size_t length;
    char output[1 << 17]; /* writing more fails, as on a full disk */
    char errors[1 << 13];
} Run;

/* Runs the whole program on these bytes. */
static inline void run_on(const char *call, const uint8_t *data, size_t size, Run *result)
{
    char line[LINE_SIZE];
    const char *words[64];
    insist(strlen(call) < sizeof line &&
           split_words(memcpy(line, call, strlen(call) + 1), words, COUNT(words)));
    memset(result, 0, sizeof *result);
    Console console = {stream_of(data, size),
                       fmemopen(result->output, sizeof result->output - 1, "w"),
                       fmemopen(result->errors, sizeof result->errors - 1, "w")};
    insist(console.output && console.errors);
    result->status = run_tilefract(words, &console);
    insist(fclose(console.input) == 0 && fclose(console.errors) == 0);
    if (console.output)
        fclose(console.output);
    result->length = strlen(result->output);
}

#endif
