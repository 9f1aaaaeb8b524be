/* Turns one-byte keys into text, eight at a time. A tiling repeats itself so much that a few
 * hundred runs of eight keys make up all of it, so each run is spelled once and then copied. */
#ifndef TILEFRACT_PRINT_PHRASEBOOK_H
#define TILEFRACT_PRINT_PHRASEBOOK_H

#include <stdint.h>

#include "io/writer.h"

enum {
    GLYPH_SIZE = 528, /* the most that a speller may write: two TEXTs, and room to scribble */
    PHRASE_SIZE = 112,
    PHRASES = 1 << 11,
    PHRASE_SLOT_BITS = 13
};

/* Writes the text of one key and returns its end. */
typedef char *(*Speller)(const void *context, uint8_t key, char *out);

typedef struct {
    uint64_t keys;
    size_t length;
    char text[PHRASE_SIZE];
} Phrase;

typedef struct {
    Speller spell;
    const void *context;
    uint16_t count;
    uint16_t slots[1 << PHRASE_SLOT_BITS]; /* a hash table of places in `phrases`; 0 is free */
    Phrase phrases[PHRASES];
} Phrasebook;

void phrasebook_open(Phrasebook *book, Speller spell, const void *context);
void phrasebook_write(Phrasebook *book, Writer *writer, const uint8_t *keys, size_t count);

#endif
