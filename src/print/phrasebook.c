#include "print/phrasebook.h"

#include <string.h>

enum {
    PHRASE_KEYS = 8,
    SHORT_PHRASE = 32,
    BATCH_KEYS = WRITER_ROOM / PHRASE_SIZE * PHRASE_KEYS,
    LAST_SLOT = (1 << PHRASE_SLOT_BITS) - 1
};

void phrasebook_open(Phrasebook *book, Speller spell, const void *context)
{
    book->spell = spell;
    book->context = context;
    book->count = 0;
    memset(book->slots, 0, sizeof book->slots);
}

/* The slot that holds these keys, or the free one where they belong. */
static inline uint16_t *find_slot(Phrasebook *book, uint64_t keys)
{
    /* Multiplying by 2^64 over the golden ratio mixes every key into the top bits. */
    size_t slot = (size_t)(keys * UINT64_C(0x9E3779B97F4A7C15) >> (64 - PHRASE_SLOT_BITS));
    while (book->slots[slot] != 0 && book->phrases[book->slots[slot]].keys != keys)
        slot = (slot + 1) & LAST_SLOT;
    return &book->slots[slot];
}

/* Copies known phrases, and returns how many keys that dealt with. */
static size_t write_known(Phrasebook *book, Writer *writer, const uint8_t *keys, size_t count)
{
    char *out = writer_cursor(writer);
    size_t done = 0;
    for (; done + PHRASE_KEYS <= count; done += PHRASE_KEYS) {
        uint64_t run = 0;
        memcpy(&run, keys + done, PHRASE_KEYS);
        const uint16_t place = *find_slot(book, run);
        if (place == 0)
            break;
        const Phrase *phrase = &book->phrases[place];
        const size_t length = phrase->length;
        memcpy(out, phrase->text, SHORT_PHRASE);
        if (length > SHORT_PHRASE)
            memcpy(out, phrase->text, PHRASE_SIZE);
        out += length;
    }
    writer_commit(writer, out);
    return done;
}

static void learn_phrase(Phrasebook *book, const uint8_t *keys, const char *text, size_t length)
{
    if (book->count == PHRASES - 1)
        phrasebook_open(book, book->spell, book->context);
    Phrase *phrase = &book->phrases[++book->count];
    memcpy(&phrase->keys, keys, PHRASE_KEYS);
    memcpy(phrase->text, text, length);
    phrase->length = length;
    *find_slot(book, phrase->keys) = book->count;
}

/* Spells up to one phrase key by key, and returns how many keys that was. */
static size_t write_new(Phrasebook *book, Writer *writer, const uint8_t *keys, size_t count)
{
    char *const start = writer_cursor(writer);
    char *out = start;
    size_t done = 0;
    for (; done < count && done < PHRASE_KEYS; done++)
        out = book->spell(book->context, keys[done], out);
    if (done == PHRASE_KEYS && out - start <= PHRASE_SIZE)
        learn_phrase(book, keys, start, (size_t)(out - start));
    writer_commit(writer, out);
    return done;
}

void phrasebook_write(Phrasebook *book, Writer *writer, const uint8_t *keys, size_t count)
{
    for (size_t done = 0; done < count;) {
        const size_t batch = at_most(count - done, BATCH_KEYS);
        const size_t known = write_known(book, writer, keys + done, batch);
        done += known;
        if (known < batch)
            done += write_new(book, writer, keys + done, batch - known);
    }
}
