/* A grid repeats itself, so most of its text can be copied from text that was written before.
 *
 * We cut the cells into stretches of at most 256. A wide row gives many stretches, and narrow rows
 * share one. So a stretch has about the same size on a board of any shape:
 *
 *     600 cells wide:  each row is three stretches, of 256, 256 and 88 cells
 *      30 cells wide:  8 rows are one stretch
 *       2 cells wide:  128 rows are one stretch
 *
 * The format writes a new stretch in its usual way, and we keep a copy of the bytes. When the same
 * stretch comes again, we write that copy. This happens often. Most of a square board is made of
 * just four different squares of side 256, and the rows of a rectangle repeat after six. */
#include "print/print.h"

enum { LAST_STRETCH_SLOT = (1 << STRETCH_SLOT_BITS) - 1, FACT_BITS = 12 };

/* Keeping a text takes time too, which two copies of it win back. A cache that fills up with fewer
 * copies than that rests for a while. That happens on a square of side 1024, for example. */
enum { COPIES_THAT_PAY = 2, CELLS_IN_A_REST = 1 << 21 };

STATIC_ASSERT(a_stretch_slot_is_always_free, (int)KEPT_STRETCHES < LAST_STRETCH_SLOT);
STATIC_ASSERT(a_fact_fits_its_bits, (int)STRETCH_CELLS < 1 << FACT_BITS);

static void forget_stretches(StretchCache *cache)
{
    if (cache->count > 0)
        memset(cache->slots, 0, sizeof cache->slots);
    cache->count = 0;
    cache->bytes_used = 0;
    cache->copies = 0;
}

void stretch_cache_open(StretchCache *cache, RowWriter write_row, void *context, bool uses_places)
{
    cache->write_row = write_row;
    cache->context = context;
    cache->uses_places = uses_places;
    forget_stretches(cache);
}

static size_t span_cell_count(const Span *span)
{
    return span->length * span->rows;
}

/* Packs into one number all the facts that the text depends on, apart from the cells. */
static uint64_t facts_of(const StretchCache *cache, const Span *stretch)
{
    uint64_t facts = stretch->length;
    facts = (facts << FACT_BITS) + stretch->rows;
    facts = (facts << FACT_BITS) + stretch->ends_row;
    if (cache->uses_places) {
        facts = (facts << FACT_BITS) + stretch->x % PLACE_PERIOD;
        facts = (facts << FACT_BITS) + stretch->y % PLACE_PERIOD;
    }
    return facts;
}

/* Adds up the cells, eight at a time. It then adds up those sums, so that the order counts too:
 * a, b, c gives a + (a + b) + (a + b + c). */
static uint64_t checksum_of(const uint8_t *cells, size_t count)
{
    uint64_t sum = 0;
    uint64_t sum_of_sums = 0;
    size_t done = 0;
    for (; done + sizeof sum <= count; done += sizeof sum) {
        uint64_t eight_cells = 0;
        memcpy(&eight_cells, cells + done, sizeof eight_cells);
        sum += eight_cells;
        sum_of_sums += sum;
    }
    for (; done < count; done++) {
        sum += cells[done];
        sum_of_sums += sum;
    }
    return sum_of_sums;
}

/* The slot that holds this stretch, or the free one where it belongs. */
static uint16_t *find_stretch(StretchCache *cache, const Span *stretch)
{
    const size_t count = span_cell_count(stretch);
    const uint64_t facts = facts_of(cache, stretch);
    size_t slot = hash_number(facts + checksum_of(stretch->cells, count), STRETCH_SLOT_BITS);
    while (cache->slots[slot] != 0) {
        const KeptStretch *kept = &cache->kept[cache->slots[slot]];
        if (kept->facts == facts && memcmp(kept->cells, stretch->cells, count) == 0)
            break;
        slot = (slot + 1) & LAST_STRETCH_SLOT;
    }
    return &cache->slots[slot];
}

/* Copies bytes into the cache, which must have room. Returns where they are now. */
static const char *keep_bytes(StretchCache *cache, const void *bytes, size_t count)
{
    char *copy = cache->bytes + cache->bytes_used;
    memcpy(copy, bytes, count);
    cache->bytes_used += count;
    return copy;
}

static void write_each_row(const StretchCache *cache, Writer *writer, const Span *span)
{
    Span row = *span;
    row.rows = 1;
    for (size_t done = 0; done < span->rows; done++) {
        cache->write_row(cache->context, writer, &row);
        row.cells += row.length;
        row.y++;
    }
}

/* Has the format write the stretch, and keeps the text in the free slot if it can. */
static void write_new_stretch(StretchCache *cache, Writer *writer, const Span *stretch,
                              uint16_t *slot)
{
    const char *text = writer_cursor(writer);
    const uint64_t sent_before = writer->sent;
    write_each_row(cache, writer, stretch);
    /* If the writer filled up meanwhile, the start of the text has left it. */
    if (writer->sent != sent_before)
        return;

    const size_t length = (size_t)(writer_cursor(writer) - text);
    const size_t count = span_cell_count(stretch);
    if (cache->count == KEPT_STRETCHES || cache->bytes_used + count + length > KEPT_BYTES) {
        const bool has_paid = cache->copies >= (uint64_t)COPIES_THAT_PAY * cache->count;
        cache->resting_cells = has_paid ? 0 : CELLS_IN_A_REST;
        forget_stretches(cache);
        return;
    }
    cache->count++;
    *slot = cache->count;
    KeptStretch *kept = &cache->kept[cache->count];
    kept->facts = facts_of(cache, stretch);
    kept->cells = keep_bytes(cache, stretch->cells, count);
    kept->text = keep_bytes(cache, text, length);
    kept->length = length;
}

static void write_stretch(StretchCache *cache, Writer *writer, const Span *stretch)
{
    uint16_t *slot = find_stretch(cache, stretch);
    if (*slot == 0) {
        write_new_stretch(cache, writer, stretch, slot);
        return;
    }
    const KeptStretch *kept = &cache->kept[*slot];
    writer_put(writer, kept->text, kept->length);
    cache->copies++;
}

void stretch_cache_write(StretchCache *cache, Writer *writer, const Span *span)
{
    if (cache->resting_cells > 0) {
        cache->resting_cells -= at_most(cache->resting_cells, span_cell_count(span));
        write_each_row(cache, writer, span);
        return;
    }
    const size_t length = span->length;
    const size_t rows_at_once = length < STRETCH_CELLS ? STRETCH_CELLS / length : 1;
    for (size_t row = 0; row < span->rows; row += rows_at_once)
        for (size_t column = 0; column < length; column += STRETCH_CELLS) {
            const bool is_last = length - column <= STRETCH_CELLS;
            const Span stretch = {.x = span->x + column,
                                  .y = span->y + row,
                                  .length = is_last ? length - column : STRETCH_CELLS,
                                  .rows = at_most(span->rows - row, rows_at_once),
                                  .ends_row = is_last && span->ends_row,
                                  .cells = span->cells + row * length + column};
            write_stretch(cache, writer, &stretch);
        }
}
