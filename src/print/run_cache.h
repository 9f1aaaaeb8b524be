/* Turns one-byte keys into text, eight at a time. A tiling repeats itself so much that a few
 * hundred runs of eight keys make up all of it, so each run is spelled once and then copied. */
#ifndef TILEFRACT_PRINT_RUN_CACHE_H
#define TILEFRACT_PRINT_RUN_CACHE_H

#include "io/io.h"

enum {
    RUN_KEYS = 8,
    KEY_TEXT_SIZE = WRITER_ROOM / RUN_KEYS, /* the most that a speller may write or overwrite */
    RUN_TEXT_SIZE = 112,                    /* a run with longer text is not kept */
    CACHED_RUNS = 1 << 11,
    RUN_SLOT_BITS = 13
};

/* Writes the text of one key and returns its end. */
typedef char *(*Speller)(const void *context, uint8_t key, char *out);

typedef struct {
    uint64_t keys;
    size_t length;
    char text[RUN_TEXT_SIZE];
} CachedRun;

/* Starts as all zeros. */
typedef struct {
    Speller spell;
    const void *context;
    uint16_t count;
    uint16_t slots[1 << RUN_SLOT_BITS]; /* a hash table of places in `runs`; 0 is free */
    CachedRun runs[CACHED_RUNS];
} RunCache;

/* Forgets all runs. Call it again whenever the speller would spell a key in a new way. */
void run_cache_open(RunCache *cache, Speller spell, const void *context);

void run_cache_write(RunCache *cache, Writer *writer, const uint8_t *keys, size_t count);

#endif
