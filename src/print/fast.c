/* Ways to write many cells quickly. Each gives the same bytes as writing the cells one by one. */
#include "print/print.h"

/* ---- Numbers ---- */

STATIC_ASSERT(any_head_fits, HEAD_SIZE + TAIL_DIGITS >= NUMERAL_SIZE);

char *field_write(char *out, const char *bytes, size_t length, size_t width)
{
    for (; width > length; width--)
        *out++ = ' ';
    for (size_t index = 0; index < length; index++)
        *out++ = bytes[index];
    return out;
}

char *numeral_write(char *out, uint64_t number, size_t digits)
{
    char *const end = out + larger(digits, digit_count(number));
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

static void format_tails(Numerals *numerals)
{
    char pairs[100][2];
    for (unsigned pair = 0; pair < 100; pair++)
        numeral_write(pairs[pair], pair, 2);
    for (size_t upper = 0; upper < 100; upper++)
        for (size_t lower = 0; lower < 100; lower++) {
            memcpy(numerals->tails[100 * upper + lower], pairs[upper], 2);
            memcpy(numerals->tails[100 * upper + lower] + 2, pairs[lower], 2);
        }
}

static void format_head(const Numerals *numerals, Head *head, uint64_t number)
{
    char digits[NUMERAL_SIZE];
    const size_t length = (size_t)(numeral_write(digits, number / TAILS, 0) - digits);
    const size_t width = numerals->width > TAIL_DIGITS ? numerals->width - TAIL_DIGITS : 0;
    head->first = number - number % TAILS;
    head->length = (size_t)(field_write(head->text, digits, length, width) - head->text);
}

static void reset_heads(Numerals *numerals, size_t width)
{
    if (numerals->is_ready)
        memset(numerals->heads, 0, sizeof numerals->heads);
    else
        format_tails(numerals);
    numerals->is_ready = true;
    numerals->width = width;
    /* Left as zeros, the first entry would seem to hold the numbers that have no head. */
    format_head(numerals, &numerals->heads[0], (uint64_t)TAILS * HEADS);
}

static Head *head_for(Numerals *numerals, uint64_t number)
{
    return &numerals->heads[number / TAILS % HEADS];
}

size_t numerals_write(Numerals *numerals, Writer *writer, const uint64_t *numbers, size_t count,
                      size_t width, const OutputStyle *style)
{
    const Text *sep = &style->sep;
    if (style->first.digits > TAIL_DIGITS + 1 || width > HEAD_SIZE + TAIL_DIGITS ||
        sep->length > QUICK_COPY)
        return 0;
    if (!numerals->is_ready || numerals->width != width)
        reset_heads(numerals, width);
    if (numbers[0] - head_for(numerals, numbers[0])->first >= TAILS)
        format_head(numerals, head_for(numerals, numbers[0]), numbers[0]);

    char separator[QUICK_COPY];
    memcpy(separator, sep->bytes, QUICK_COPY);
    const size_t after_head = TAIL_DIGITS + sep->length;
    const size_t most = at_most(count, WRITER_ROOM / (NUMERAL_SIZE + QUICK_COPY));
    char *out = writer_cursor(writer);
    size_t done = 0;
    for (; done < most; done++) {
        const Head *head = head_for(numerals, numbers[done]);
        const uint64_t tail = numbers[done] - head->first;
        if (tail >= TAILS)
            break;
        char *const head_end = out + head->length;
        memcpy(out, head->text, HEAD_SIZE);
        memcpy(head_end, numerals->tails[tail], TAIL_DIGITS);
        memcpy(head_end + TAIL_DIGITS, separator, QUICK_COPY);
        out = head_end + after_head;
    }
    writer_commit(writer, out);
    return done;
}

/* ---- Coordinates ---- */

STATIC_ASSERT(a_short_ending_fits, (int)LONGEST_CODE + QUICK_COPY <= SHORT_FIELD);

void coordinate_cache_open(CoordinateCache *cache, const OutputStyle *style, uint64_t height)
{
    for (size_t shape = 0; !cache->style && style->eol.length <= QUICK_COPY && shape < SHAPES;
         shape++) {
        const char *code = style->codes.words[shape];
        char *text = cache->endings[shape].text;
        cache->endings[shape].length =
            (size_t)(text_copy(field_write(text, code, strlen(code), 0), &style->eol) - text);
    }
    /* Counted from the bottom, a row's number depends on the board's height. */
    if (cache->height != height)
        memset(cache->known[AXIS_ROW], 0,
               at_most(cache->height, KNOWN_COORDINATES) * sizeof(KnownText));
    cache->height = height;
    cache->style = style;
}

char *new_coordinate_write(CoordinateCache *cache, Axis axis, uint64_t position, char *out)
{
    const OutputStyle *style = cache->style;
    const uint64_t number = axis == AXIS_ROW ? user_y(style->coordinates, cache->height, position)
                                             : user_x(style->coordinates, position);
    char *end = text_copy(numeral_write(out, number, 0), &style->sep);
    if (end - out <= SHORT_FIELD) {
        KnownText *known = &cache->known[axis][position % KNOWN_COORDINATES];
        known->tag = position + 1;
        known->length = (size_t)(end - out);
        memcpy(known->text, out, SHORT_FIELD);
    }
    return end;
}

size_t known_elbows_write(const CoordinateCache *cache, Writer *writer, const TfPiece *pieces,
                          size_t count)
{
    const bool row_first = cache->style->axes == AXES_YX;
    const size_t most =
        cache->endings[0].length > 0 ? at_most(count, WRITER_ROOM / (3 * SHORT_FIELD)) : 0;
    const TfPiece *piece = pieces;
    char *out = writer_cursor(writer);
    for (; piece < pieces + most; piece++) {
        const TfCorner shape = piece->shape;
        const uint64_t x = piece->x + tf_corner_x(tf_elbow(shape));
        const uint64_t y = piece->y + tf_corner_y(tf_elbow(shape));
        const KnownText *column = &cache->known[AXIS_COLUMN][x % KNOWN_COORDINATES];
        const KnownText *row = &cache->known[AXIS_ROW][y % KNOWN_COORDINATES];
        if (column->tag != x + 1 || row->tag != y + 1)
            break;
        out = copy_known(out, row_first ? row : column);
        out = copy_known(out, row_first ? column : row);
        out = copy_known(out, &cache->endings[shape]);
    }
    writer_commit(writer, out);
    return (size_t)(piece - pieces);
}

/* ---- Letters ---- */

STATIC_ASSERT(a_span_of_letters_fits, (int)SPAN_CELLS <= WRITER_ROOM);

bool letters_write(Writer *writer, const uint8_t *keys, size_t count, size_t width,
                   const OutputStyle *style)
{
    if (style->label->kind != LABEL_LETTERS || width > 1 || style->sep.length > 0)
        return false;
    const char first = style->label->first_letter;
    char *restrict out = writer_cursor(writer);
    uint8_t has_bare_cell = 0;
    for (size_t index = 0; index < count; index++) {
        out[index] = (char)(first + (char)key_extra(keys[index]));
        has_bare_cell |= way_to_gap(key_cell(keys[index])) == 0;
    }
    writer_commit(writer, has_bare_cell ? out : out + count);
    return !has_bare_cell;
}

/* ---- Runs of symbols ---- */

enum {
    SHORT_RUN = 32,
    BATCH_SYMBOLS = WRITER_ROOM / RUN_TEXT_SIZE * RUN_SYMBOLS,
    LAST_SLOT = (1 << RUN_SLOT_BITS) - 1
};

STATIC_ASSERT(a_slot_is_always_free, (int)CACHED_RUNS < LAST_SLOT);

void run_cache_open(RunCache *cache, SymbolFormatter format_symbol, const void *context)
{
    cache->format_symbol = format_symbol;
    cache->context = context;
    if (cache->count > 0)
        memset(cache->slots, 0, sizeof cache->slots);
    cache->count = 0;
}

/* The slot that holds these symbols, or the free one where they belong. */
static inline uint16_t *find_slot(RunCache *cache, uint64_t symbols)
{
    size_t slot = hash_number(symbols, RUN_SLOT_BITS);
    while (cache->slots[slot] != 0 && cache->runs[cache->slots[slot]].symbols != symbols)
        slot = (slot + 1) & LAST_SLOT;
    return &cache->slots[slot];
}

/* Copies runs while they are in the cache. Returns how many symbols that dealt with. */
static size_t write_known(RunCache *cache, Writer *writer, const uint8_t *symbols, size_t count)
{
    char *out = writer_cursor(writer);
    size_t done = 0;
    for (; done + RUN_SYMBOLS <= count; done += RUN_SYMBOLS) {
        uint64_t packed = 0;
        memcpy(&packed, symbols + done, RUN_SYMBOLS);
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

static void remember(RunCache *cache, const uint8_t *symbols, const char *text, size_t length)
{
    if (cache->count == CACHED_RUNS - 1)
        run_cache_open(cache, cache->format_symbol, cache->context);
    CachedRun *run = &cache->runs[++cache->count];
    memcpy(&run->symbols, symbols, RUN_SYMBOLS);
    memcpy(run->text, text, length);
    run->length = length;
    *find_slot(cache, run->symbols) = cache->count;
}

/* Writes up to one run symbol by symbol. Returns how many symbols that was. */
static size_t write_new(RunCache *cache, Writer *writer, const uint8_t *symbols, size_t count)
{
    char *const start = writer_cursor(writer);
    char *out = start;
    size_t done = 0;
    for (; done < count && done < RUN_SYMBOLS; done++)
        out = cache->format_symbol(cache->context, symbols[done], out);
    if (done == RUN_SYMBOLS && out - start <= RUN_TEXT_SIZE)
        remember(cache, symbols, start, (size_t)(out - start));
    writer_commit(writer, out);
    return done;
}

void run_cache_write(RunCache *cache, Writer *writer, const uint8_t *symbols, size_t count)
{
    for (size_t done = 0; done < count;) {
        const size_t batch = at_most(count - done, BATCH_SYMBOLS);
        const size_t known = write_known(cache, writer, symbols + done, batch);
        done += known;
        if (known < batch)
            done += write_new(cache, writer, symbols + done, batch - known);
    }
}
