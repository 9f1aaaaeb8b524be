#include "print/run_cache.h"

#include <string.h>

#include "io/io.h"

enum {
    SHORT_RUN = 32,
    BATCH_KEYS = WRITER_ROOM / RUN_TEXT_SIZE * RUN_KEYS,
    LAST_SLOT = (1 << RUN_SLOT_BITS) - 1
};

STATIC_ASSERT(a_slot_is_always_free, (int)CACHED_RUNS < LAST_SLOT);

void run_cache_open(RunCache *cache, Speller spell, const void *context)
{
    cache->spell = spell;
    cache->context = context;
    if (cache->count > 0)
        memset(cache->slots, 0, sizeof cache->slots);
    cache->count = 0;
}

/* The slot that holds these keys, or the free one where they belong. */
static inline uint16_t *find_slot(RunCache *cache, uint64_t keys)
{
    size_t slot = hash_number(keys, RUN_SLOT_BITS);
    while (cache->slots[slot] != 0 && cache->runs[cache->slots[slot]].keys != keys)
        slot = (slot + 1) & LAST_SLOT;
    return &cache->slots[slot];
}

/* Copies runs while they are in the cache. Returns how many keys that dealt with. */
static size_t write_known(RunCache *cache, Writer *writer, const uint8_t *keys, size_t count)
{
    char *out = writer_cursor(writer);
    size_t done = 0;
    for (; done + RUN_KEYS <= count; done += RUN_KEYS) {
        uint64_t packed = 0;
        memcpy(&packed, keys + done, RUN_KEYS);
        const uint16_t place = *find_slot(cache, packed);
        if (place == 0)
            break;
        /* A copy of a fixed size is far quicker than one of the exact length. */
        const CachedRun *run = &cache->runs[place];
        const size_t length = run->length;
        memcpy(out, run->text, SHORT_RUN);
        if (length > SHORT_RUN)
            memcpy(out, run->text, RUN_TEXT_SIZE);
        out += length;
    }
    writer_commit(writer, out);
    return done;
}

static void remember(RunCache *cache, const uint8_t *keys, const char *text, size_t length)
{
    if (cache->count == CACHED_RUNS - 1)
        run_cache_open(cache, cache->spell, cache->context);
    CachedRun *run = &cache->runs[++cache->count];
    memcpy(&run->keys, keys, RUN_KEYS);
    memcpy(run->text, text, length);
    run->length = length;
    *find_slot(cache, run->keys) = cache->count;
}

/* Spells up to one run key by key. Returns how many keys that was. */
static size_t write_new(RunCache *cache, Writer *writer, const uint8_t *keys, size_t count)
{
    char *const start = writer_cursor(writer);
    char *out = start;
    size_t done = 0;
    for (; done < count && done < RUN_KEYS; done++)
        out = cache->spell(cache->context, keys[done], out);
    if (done == RUN_KEYS && out - start <= RUN_TEXT_SIZE)
        remember(cache, keys, start, (size_t)(out - start));
    writer_commit(writer, out);
    return done;
}

void run_cache_write(RunCache *cache, Writer *writer, const uint8_t *keys, size_t count)
{
    for (size_t done = 0; done < count;) {
        const size_t batch = at_most(count - done, BATCH_KEYS);
        const size_t known = write_known(cache, writer, keys + done, batch);
        done += known;
        if (known < batch)
            done += write_new(cache, writer, keys + done, batch - known);
    }
}
