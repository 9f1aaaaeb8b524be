/* Reads a board that is printed as a grid of labels. There are three steps.
 *
 * 1. Cut each line into words. There are four ways to cut, and each is a reader of its own.
 * 2. Find a block: the last rows that have the same count of words and stand together.
 * 3. Try a few fixed readings of the block, such as with a prompt before its first row or without
 *    its row numbers. The rules judge each one.
 *
 * Steps 1 and 2 never ask whether a tiling is right. A reading counts only if it leaves out no line
 * that may belong to it, so a damaged board never passes as a smaller one. */
#include "inspect/reader.h"

#include <ctype.h>

enum {
    MOST_RAGGED_ROWS = 3, /* one after another, inside a block */
    SMALL_BLOCK = 8,
    BLOCKS_TRIED = 1 << 13, /* from the end of the text; a file that is no text has very many */
    WIDEST_MARGIN = 32,     /* words before or after the cells of each row */
    WIDEST_COLUMN = 5
};

/* ---- 1. Words ---- */

typedef enum { AT_PUNCTUATION, AT_BLANKS, INTO_CHARACTERS, INTO_COLUMNS } WordCut;

/* A line that has words. */
typedef struct {
    uint32_t start, end;
    uint32_t count; /* its words */
    uint32_t gap;   /* the empty lines and rules just before it */
    uint32_t shift; /* how much narrower its first column is than the others */
} Row;

typedef struct {
    const Page *page;
    WordCut cut;
    size_t column_width;
    Row *list;
    size_t count;
} Rows;

typedef struct {
    size_t start, length;
    size_t next; /* where the search for the next word starts */
} Word;

/* The length of the separator at the start of the bytes, or 0. */
static inline size_t separator_length(const char *bytes, WordCut cut)
{
    if (is_digit(bytes[0]) || bytes[0] == '\0')
        return 0;
    if (is_white(bytes[0]) || cut == AT_BLANKS)
        return is_white(bytes[0]);
    if ((uint8_t)bytes[0] < FIRST_GLYPH)
        return strchr(",;|'\"[](){}", bytes[0]) != NULL;
    const bool draws_box = bytes[0] == '\xE2' && (bytes[1] == '\x94' || bytes[1] == '\x95');
    return draws_box && utf8_is_follower(bytes[2]) ? 3 : wide_separator_length(bytes);
}

/* A character, or a column without its blanks. Either may be blank. */
static void take_fixed_word(const Rows *rows, const Row *row, Word *word)
{
    const char *text = rows->page->text;
    uint32_t point = 0;
    size_t start = word->next;
    size_t length = rows->column_width - (start == row->start ? row->shift : 0);
    if (rows->cut == INTO_CHARACTERS && text[start] == '-' && text[start + 1] == '1')
        length = 2;
    else if (rows->cut == INTO_CHARACTERS)
        length = (size_t)larger(1, utf8_read(text + start, row->end - start, &point));
    size_t end = word->next = at_most(start + length, row->end);
    while (start < end && is_white(text[start]))
        start++;
    while (start < end && is_white(text[end - 1]))
        end--;
    word->start = start;
    word->length = end - start;
}

/* Moves on to the row's next word. Returns false if there is none. */
static inline bool next_word(const Rows *rows, const Row *row, Word *word)
{
    const char *text = rows->page->text;
    size_t at = word->next;
    if (rows->cut >= INTO_CHARACTERS) {
        if (at < row->end)
            take_fixed_word(rows, row, word);
        return at < row->end;
    }
    for (size_t skipped = 1; at < row->end && skipped > 0; at += skipped)
        skipped = separator_length(text + at, rows->cut);
    const size_t start = at;
    while (at < row->end && separator_length(text + at, rows->cut) == 0)
        at++;
    if (at > start)
        *word = (Word){start, at - start, at};
    return at > start;
}

/* The word before the one at `index`, from which next_word goes on. */
static Word before_word(const Rows *rows, const Row *row, size_t index)
{
    Word word = {row->start, 0, row->start};
    while (index > 0 && next_word(rows, row, &word))
        index--;
    return word;
}

static const char *word_text(const Rows *rows, Word word)
{
    return rows->page->text + word.start;
}

static LabelId word_id(const Rows *rows, Word word)
{
    return label_id(word_text(rows, word), word.length);
}

/* A rule is a line such as +---+ or ===== or a code fence. */
static bool is_rule(const char *text, Line line)
{
    bool has_run = false;
    for (size_t at = line.start; at < line.end; at++) {
        if (text[at] == '\0' || !strchr("+-=_*~`#:| \t", text[at]))
            return false;
        has_run = has_run || strncmp(text + at, "+--+", 4) == 0 ||
                  (!is_white(text[at]) && text[at] == text[at + 1] && text[at] == text[at + 2]);
    }
    return has_run;
}

static void list_rows(Rows *rows)
{
    const Page *page = rows->page;
    uint32_t gap = 0;
    for (const Line *line = page->lines; line < page->lines + page->count; line++) {
        Row row = {line->start, line->end, 0, gap, 0};
        const size_t length = line->end - line->start;
        /* After a prompt, columns are counted from the right. */
        if (rows->cut == INTO_COLUMNS && length > 0 &&
            !strchr(" -0123456789", page->text[row.start]) &&
            !is_digit(page->text[row.start + 1]) && !is_blank(page->text[row.start + 1]))
            row.shift =
                (uint32_t)((rows->column_width - length % rows->column_width) % rows->column_width);
        for (Word word = before_word(rows, &row, 0); next_word(rows, &row, &word);)
            row.count++;
        const bool is_kept = row.count > 0 && !is_rule(page->text, *line);
        gap = is_kept ? 0 : gap + 1;
        if (is_kept)
            rows->list[rows->count++] = row;
    }
}

/* ---- 2. Blocks ---- */

/* Whether the word ends as a prompt does, in : ? = > or a full-width colon. */
static bool ends_prompt(const Rows *rows, Word word)
{
    const char *end = word_text(rows, word) + word.length;
    return word.length > 1 && ((end[-1] != '\0' && strchr(":?=>", end[-1])) ||
                               (word.length > 3 && memcmp(end - 3, "\xEF\xBC\x9A", 3) == 0));
}

/* Digits, capitals, small letters, blanks and other signs are five classes of character. */
static int class_of(const Rows *rows, Word word)
{
    const unsigned char last =
        (unsigned char)word_text(rows, word)[word.length > 0 ? word.length - 1 : 0];
    return word.length == 0 ? 0 : is_digit(last) ? 1 : isupper(last) ? 2 : islower(last) ? 3 : 4;
}

/* Whether a word could be a label, where the row beside it has `other` in the same column. */
static bool may_be_label(const Rows *rows, Word word, Word other)
{
    const char *text = word_text(rows, word);
    const LabelId id = word_id(rows, word);
    if (id == NO_ID || id == word_id(rows, other))
        return word.length > 0 || other.length == 0 || rows->cut == INTO_COLUMNS;
    if (rows->cut >= INTO_CHARACTERS)
        return class_of(rows, word) == class_of(rows, other);
    const bool is_like_other =
        !id_is_number(word_id(rows, other)) && word.length + 1 - other.length <= 2;
    if (ends_prompt(rows, word))
        return is_like_other && ends_prompt(rows, other);
    return word.length <= 2 || is_digit(text[text[0] == '-']) || is_like_other;
}

/* How a row looks beside another. */
typedef struct {
    size_t strange; /* words that could be no label */
    size_t links;   /* words that have the same word above or below them */
    size_t pairs;   /* words that have the same word before them */
} Likeness;

/* Compares the words of `row` from the one at `skipped` on with those of `other`. */
static Likeness compare_rows(const Rows *rows, const Row *row, size_t skipped, const Row *other)
{
    Likeness likeness = {0, 0, 0};
    Word beside = before_word(rows, other, 0);
    LabelId last = NO_ID;
    bool last_is_strange = false;
    for (Word word = before_word(rows, row, skipped); next_word(rows, row, &word);) {
        const LabelId id = word_id(rows, word);
        const bool is_pair = id == last && id != NO_ID;
        const bool has_beside = next_word(rows, other, &beside);
        likeness.links += has_beside && id == word_id(rows, beside);
        likeness.pairs += is_pair;
        /* A label that stands twice side by side is no strange word, whatever it looks like. */
        likeness.strange -= is_pair && last_is_strange;
        last_is_strange = !is_pair && !may_be_label(rows, word, beside);
        likeness.strange += last_is_strange;
        last = id;
    }
    return likeness;
}

/* Whether those words are text, such as a prompt, and not a row of the same board as `other`. */
static bool is_text(const Rows *rows, const Row *row, size_t skipped, const Row *other)
{
    if (rows->cut != INTO_CHARACTERS &&
        row->start + strspn(rows->page->text + row->start, "0123456789 \t") >= row->end)
        return false;
    const Likeness likeness = compare_rows(rows, row, skipped, other);
    const size_t count = row->count - skipped;
    if (rows->cut < INTO_CHARACTERS)
        return likeness.strange >
               (2 * (likeness.links + likeness.pairs) >= count && count > 2 ? 1U : 0U);
    return 2 * likeness.strange > count || (rows->cut == INTO_CHARACTERS && likeness.strange > 0 &&
                                            count > 3 && likeness.links + likeness.pairs == 0);
}

/* Rows from `top` to `bottom`, of which the first and the last have `width` words. */
typedef struct {
    size_t top, bottom, width;
    size_t gap;           /* between its rows */
    size_t before, after; /* words of each row that stand outside the cells */
} Table;

static size_t table_height(const Table *table)
{
    return table->bottom - table->top + 1;
}

/* Grows a block upwards from its last row. */
static Table find_block(const Rows *rows, size_t bottom)
{
    const Row *list = rows->list;
    Table block = {bottom, bottom, list[bottom].count, list[bottom].gap, 0, 0};
    /* A line that stands further from the rows above than they do from each other is alone. */
    if (bottom > 1 && list[bottom - 1].gap < block.gap &&
        list[bottom - 2].count == list[bottom - 1].count)
        return block;
    if (bottom > 0 && is_text(rows, &list[bottom], 0, &list[bottom - 1]) &&
        !is_text(rows, &list[bottom - 1], 0, &list[bottom]))
        return block;
    size_t ragged = 0;
    for (size_t row = bottom; row-- > 0 && list[row + 1].gap <= block.gap;) {
        if (block.top - row > MOST_RAGGED_ROWS + 1 ||
            is_text(rows, &list[row], 0, &list[block.top]))
            break;
        if (list[row].count == block.width) {
            ragged += block.top - row - 1;
            block.top = row;
        }
    }
    if (table_height(&block) <= SMALL_BLOCK && 2 * ragged >= table_height(&block))
        block.top = bottom;
    return block;
}

/* ---- 3. Readings ---- */

/* What a word counts as in 0, 1, 2 or in A, B, C or in 1:, 2:, 3: */
static long count_value(const Rows *rows, Word word)
{
    const char *text = word_text(rows, word);
    size_t at = 0;
    long value = 0;
    while (at < word.length && !is_digit(text[at]))
        at++;
    if (at == word.length)
        return word.length > 0 && word.length <= 2 ? toupper((unsigned char)text[0]) - 'A' : -2;
    for (; at < word.length && is_digit(text[at]) && value < MOST_READ_CELLS; at++)
        value = 10 * value + (text[at] - '0');
    return value;
}

/* Whether the row names the columns: its last `width` words count up from 0, 1 or A. */
static bool is_header(const Rows *rows, const Row *row, size_t width)
{
    if (row->count < width || width < 2)
        return false;
    Word word = before_word(rows, row, row->count - width + 1);
    const long first = count_value(rows, word);
    for (long due = first + 1; next_word(rows, row, &word); due++)
        if (count_value(rows, word) !=
            (rows->cut == INTO_CHARACTERS && is_digit(*word_text(rows, word)) ? due % 10 : due))
            return false;
    return first == 0 || first == 1;
}

/* Whether the row repeats the wanted missing cell, as a program does that shows its input. */
static bool is_echo(const Rows *rows, const Row *row)
{
    const Wanted *wanted = rows->page->wanted;
    const uint64_t first = word_id(rows, before_word(rows, row, 1)) - (uint64_t)ID_OF_ZERO;
    const uint64_t second = word_id(rows, before_word(rows, row, 2)) - (uint64_t)ID_OF_ZERO;
    return wanted->has_hole && row->count == 2 &&
           ((first == wanted->hole_x && second == wanted->hole_y) ||
            (first == wanted->hole_y && second == wanted->hole_x));
}

typedef enum { HOLDS_CELLS, HOLDS_MARGIN, HOLDS_LETTER } ColumnKind;

/* A column is a margin if it counts the rows, or has the same word in each, such as [INFO]. One
 * letter alone may be a part of such a word, but it may also be a label. */
static ColumnKind kind_of_column(const Rows *rows, const Table *table, size_t index,
                                 bool is_from_right)
{
    bool is_same = true;
    bool is_stamp = rows->cut < INTO_CHARACTERS; /* such as a time, in a log */
    long step = 0;
    size_t seen = 0;
    Word last = {0, 0, 0};

    /* A block of one row has the first row of its board above it, after a prompt. */
    const size_t top = table->top == table->bottom && table->top > 0 ? table->top - 1 : table->top;
    for (const Row *row = rows->list + top; row <= rows->list + table->bottom; row++) {
        if (row->count < table->width ||
            (table_height(table) > 2 &&
             (row == rows->list + top || row == rows->list + table->bottom) &&
             is_header(rows, row, table->width - 1)) ||
            (row->count > table->width && row >= rows->list + table->top))
            continue;

        const Word word = before_word(
            rows, row, is_from_right ? row->count - index : row->count - table->width + index + 1);
        /* A prompt may have run into the first word of all. */
        if (seen == 0 && index == 0 && table_height(table) > 2 && word.length > 4 &&
            word_id(rows, word) >= FIRST_WORD_ID && row == rows->list + top)
            continue;
        const long change = count_value(rows, word) - count_value(rows, last);
        is_same = is_same && (seen == 0 || word_id(rows, word) == word_id(rows, last));
        is_stamp = is_stamp && word.length > 4 && !id_is_number(word_id(rows, word)) &&
                   class_of(rows, word) == 1;
        step = seen == 1 && (change == 1 || change == -1) ? change : step == change ? step : 0;
        if (seen++ > 0 && !is_same && !is_stamp && step == 0)
            return HOLDS_CELLS;
        last = word;
    }
    const LabelId id = word_id(rows, last);
    if (seen < 2 || (is_same && (id_is_number(id) || (id == NO_ID && last.length > 0))))
        return HOLDS_CELLS;
    if (step != 0 && seen == 2 && table->width == 3 && last.length == 1 &&
        rows->page->wanted->width == 0)
        return HOLDS_CELLS;
    return is_same && last.length == 1 && isalpha((unsigned char)*word_text(rows, last))
               ? HOLDS_LETTER
               : HOLDS_MARGIN;
}

static size_t margin_width(const Rows *rows, const Table *table, bool is_from_right)
{
    size_t width = 0;
    for (size_t index = 0; index < WIDEST_MARGIN && table->before + index + 2 < table->width;
         index++) {
        const ColumnKind kind = kind_of_column(rows, table, index, is_from_right);
        if (kind == HOLDS_CELLS)
            break;
        width = kind == HOLDS_MARGIN ? index + 1 : width;
    }
    return width;
}

/* How many words at the start of the table's first row are a prompt. */
static size_t prompt_words(const Rows *rows, const Table *table)
{
    const Row *row = &rows->list[table->top];
    const size_t extra = row->count > table->width ? row->count - table->width : 0;
    const Word last = before_word(rows, row, extra);
    const bool may_be_cell = id_is_number(word_id(rows, last)) || word_id(rows, last) == NO_ID ||
                             (last.length == 1 && isalnum((unsigned char)*word_text(rows, last)));
    return extra > 0 && (!may_be_cell || last.length == 0 || is_text(rows, row, 0, row + 1)) ? extra
                                                                                             : 0;
}

static void set_label(ReadBoard *read, size_t cell, Word word)
{
    read->ids[cell] = label_id(read->text + word.start, word.length);
    read->starts[cell] = (uint32_t)word.start;
    read->lengths[cell] = (uint8_t)at_most(word.length, UINT8_MAX);
}

/* The row at `y` has `count` cells, which are too few, and the row at `full` has them all. Moves
 * cells to the right wherever the text has room for a blank cell. Returns how many blanks that is.
 */
static size_t make_room_for_blanks(ReadBoard *read, size_t y, size_t count, size_t full,
                                   const Row *row, const Row *full_row)
{
    const size_t width = (size_t)read->board.width;
    const uint32_t *model = read->starts + full * width;
    const uint32_t *starts = read->starts + y * width;
    const uint8_t *lengths = read->lengths + y * width;
    size_t narrowest = SIZE_MAX;
    for (size_t x = 1; x < width; x++)
        narrowest =
            at_most(model[x] - model[x - 1] - read->lengths[full * width + x - 1], narrowest);
    const size_t pitch = (size_t)larger(1, (model[width - 1] - model[0] + width / 2) / (width - 1));
    size_t blanks = 0;
    while (count + blanks < width && blanks < WIDEST_MARGIN) {
        /* Take the widest gap that is left. A gap counts from the cell before, blank or not. */
        size_t widest = narrowest;
        size_t place = width;
        for (size_t x = 0; x < count + blanks; x++) {
            const size_t before = x > 0 ? starts[x - 1] + lengths[x - 1]
                                        : row->start + (model[0] - full_row->start) - narrowest;
            if (starts[x] > before + widest && before + widest < (size_t)LONGEST_TEXT + width) {
                widest = starts[x] - before;
                place = x;
            }
        }
        if (place == width)
            break;
        const size_t cell = y * width + place;
        const size_t moved = count + blanks++ - place;
        const uint32_t blank_end = (uint32_t)(starts[place] - widest + at_most(pitch, widest));
        memmove(read->ids + cell + 1, read->ids + cell, moved * sizeof *read->ids);
        memmove(read->starts + cell + 1, read->starts + cell, moved * sizeof *read->starts);
        memmove(read->lengths + cell + 1, read->lengths + cell, moved);
        set_label(read, cell, (Word){blank_end, 0, 0});
    }
    return blanks;
}

/* A prompt may run into the first cell with no space between, as in n=3. Then that cell has the
 * label of a neighbour at its end.  */
static void cut_prompt(const Rows *rows, ReadBoard *read, Word first)
{
    const size_t neighbours[] = {1, (size_t)read->board.width};
    for (size_t index = 0; index < COUNT_OF(neighbours) && !id_is_number(read->ids[0]); index++) {
        const size_t length =
            neighbours[index] < read_board_area(read) ? read->lengths[neighbours[index]] : 0;
        const Word ending = {first.start + first.length - length, length, 0};
        if (length > 0 && length < first.length &&
            word_id(rows, ending) == read->ids[neighbours[index]] &&
            !isalnum((unsigned char)word_text(rows, ending)[-1]) &&
            word_text(rows, ending)[-1] != '-')
            set_label(read, 0, ending);
    }
}

static bool load_table(Reading *reading, const Rows *rows, const Table *table)
{
    ReadBoard *read = &reading->read;
    const size_t width = table->width - table->before - table->after;
    const size_t height = table_height(table);
    const Row *top = &rows->list[table->top];
    const size_t prompt = prompt_words(rows, table);
    if (!read_board_open(read, width, height, rows->page->text, rows->page->error))
        return false;
    reading->start = top->start;
    reading->end = top[height - 1].end;
    size_t full = height - 1;
    while (full > 0 && top[full].count != table->width)
        full--;
    for (size_t y = 0; y < height; y++) {
        Word word = before_word(rows, top + y, table->before + (y == 0 ? prompt : 0));
        for (size_t x = 0; x < width && next_word(rows, top + y, &word); x++)
            set_label(read, y * width + x, word);
    }
    cut_prompt(rows, read, before_word(rows, top, table->before + prompt + 1));
    for (size_t y = 0; y < height; y++) {
        const size_t outside = table->before + table->after + (y == 0 ? prompt : 0);
        size_t count = (size_t)larger(top[y].count, outside + 1) - outside;
        if (count < width && rows->cut < INTO_CHARACTERS && top[full].count == table->width)
            count += make_room_for_blanks(read, y, count, full, top + y, top + full);
        if (count != width && reading->ragged_count == 0) {
            reading->ragged_start = top[y].start;
            reading->ragged_count = count;
        }
    }
    judge_labels(reading, rows->page->wanted);
    /* If the first row is too short, the prompt's last word must not pass for the missing cell. */
    const Word first = {read->starts[0], read->lengths[0], 0};
    if (ends_prompt(rows, first) &&
        !is_white(read->text[at_most(first.start + first.length + 1, top->end)])) {
        reading->finding = FOUND_WRONG;
        reading->ragged_start = top->start;
        reading->ragged_count = width - 1;
    }
    return true;
}

static bool has_label(const Rows *rows, const Row *row, LabelId id)
{
    for (Word word = before_word(rows, row, 0); next_word(rows, row, &word);)
        if (word_id(rows, word) == id)
            return true;
    return false;
}

/* Whether the row has the label that the board shows in its missing cell. */
static bool has_hole_label(const Rows *rows, const Row *row, const ReadBoard *read)
{
    const size_t cell = (size_t)(read->board.hole_y * read->board.width + read->board.hole_x);
    return read->board.has_hole &&
           has_label(rows, row, label_id(read->text + read->starts[cell], read->lengths[cell]));
}

/* Whether the row may have the rest of a piece, of which the board has one cell that only looks
 * like the missing one. The usual marks for a missing cell are no such label. */
static bool may_finish_hole(const Rows *rows, const Row *row, const ReadBoard *read)
{
    const size_t cell = (size_t)(read->board.hole_y * read->board.width + read->board.hole_x);
    return read->ids[cell] > ID_OF_ZERO && !strchr("#X", read->text[read->starts[cell]]) &&
           has_hole_label(rows, row, read);
}

/* Whether the size of the board is sure, so that a line of another length is no part of it. That is
 * so for the wanted size, and for a square. But any four signs may look like a 2 by 2 board. */
static bool has_sure_size(const Reading *reading, const Wanted *wanted)
{
    const ReadBoard *read = &reading->read;
    if (wanted->width > 0 && has_wanted_size(reading, wanted))
        return true;
    const bool has_numbers = id_is_number(read->ids[0]) + id_is_number(read->ids[1]) > 0 &&
                             reading->ragged_count == 0 &&
                             !memchr(read->lengths, 0, read_board_area(read));
    return read->board.width == read->board.height && (read->board.width > 2 || has_numbers);
}

/* Whether a row just above or below the table may be a part of its board. */
static bool may_belong(const Rows *rows, const Table *table, const Row *row, const Reading *reading)
{
    const Wanted *wanted = rows->page->wanted;
    const TfBoard *board = &reading->read.board;
    const bool is_above = row < rows->list + table->top;
    const Row *inner = rows->list + (is_above ? table->top + 1 : table->bottom);
    if ((is_above ? row[1].gap : row->gap) > table->gap ||
        (is_above && (prompt_words(rows, table) > 0 || is_echo(rows, row))))
        return false;
    if (is_header(rows, row, (size_t)board->width) && (board->width > 2 || table->before > 0))
        return false;
    if (row->count != table->width && has_sure_size(reading, wanted)) {
        /* It is still a row if it is one cell off, has a piece, and more rows follow it. */
        const size_t beyond = (size_t)(row - rows->list) + (is_above ? SIZE_MAX : 1);
        const bool is_inside =
            beyond < rows->count && rows->list[beyond].count >= table->width && row->count > 2 &&
            row->count + 1 - table->width <= 2 && compare_rows(rows, row, 0, inner).pairs > 0 &&
            compare_rows(rows, rows->list + beyond, rows->list[beyond].count - table->width, inner)
                    .strange <= 1;
        return is_inside ||
               (wanted->width == 0 && board->hole_y == (is_above ? 0 : board->height - 1) &&
                may_finish_hole(rows, row, &reading->read));
    }
    const LabelId piece = reading->read.ids[board->hole_x == 0];
    if (!is_text(rows, row, 0, inner) || (board->width == 2 && !has_sure_size(reading, wanted) &&
                                          board->height == 2 && has_label(rows, row, piece)))
        return true;
    /* A line with one strange word may still hold pieces, and so may the end of a prompt's line. */
    const size_t prompt = is_above && row->count > table->width ? row->count - table->width : 0;
    const Likeness rest = compare_rows(rows, row, prompt, inner);
    return rest.strange <= 1 && rest.links + rest.pairs > 0 && (prompt > 0 || rest.pairs > 0);
}

/* Whether the table stands straight under another board of its size: one with the same mark for the
 * missing cell, or an empty one. */
static bool is_stacked(const Rows *rows, const Table *block, const Table *table,
                       const Reading *reading)
{
    const size_t height = table_height(table);
    const Row *top = rows->list + table->top;
    const size_t first = block->top + is_header(rows, rows->list + block->top,
                                                (size_t)larger(3, reading->read.board.width));
    if (table->top < first + height || (table->top - first) % height != 0 ||
        read_board_area(&reading->read) % PIECE_CELLS != 1)
        return false;
    if (reading->finding != FOUND_RIGHT)
        return height > 2 || table->top == first + height || rows->page->wanted->width > 0;
    bool has_mark = false;
    bool is_empty = true;
    for (const Row *row = top - height; row < top; row++) {
        has_mark = has_mark || has_hole_label(rows, row, &reading->read);
        is_empty =
            is_empty && compare_rows(rows, row, 0, top - 1).links + (height > 2) >= row->count;
    }
    return (has_mark || is_empty) && !may_finish_hole(rows, top - 1, &reading->read);
}

static bool leaves_out_rows(const Rows *rows, const Table *block, const Table *table,
                            const Reading *reading)
{
    const Row *list = rows->list;
    return (table->top > 0 && may_belong(rows, table, list + table->top - 1, reading) &&
            !is_stacked(rows, block, table, reading)) ||
           (table->bottom + 1 < rows->count &&
            may_belong(rows, table, list + table->bottom + 1, reading));
}

/* Whether a wrong table is plainly meant as a board, and is not a table of other things. */
static bool is_plainly_board(const Rows *rows, const Table *table, const Reading *reading)
{
    const ReadBoard *read = &reading->read;
    const size_t area = read_board_area(read);
    size_t touching = 0;
    size_t ragged = 0;
    size_t long_words = 0;
    for (size_t cell = 0; cell < area; cell++) {
        touching += equal_neighbours(read, cell) > 0 ||
                    (read->ids[cell] == NO_ID && read->lengths[cell] > 0);
        long_words += read->ids[cell] >= FIRST_WORD_ID && read->lengths[cell] > 3 &&
                      !tf_cell_is_covered(read->cells[cell]);
    }
    for (size_t row = table->top + 1; row <= table->bottom; row++)
        ragged += rows->list[row].count != table->width;
    const TfBoard *board = &read->board;
    const Wanted *wanted = rows->page->wanted;
    if (4 * long_words > area)
        return false;
    if (wanted->width > 0 && has_wanted_size(reading, wanted))
        return rows->cut == AT_PUNCTUATION || 2 * touching > area;
    if (2 * ragged > board->height)
        return false;
    if (wanted->width > 0 && board->width - wanted->width + 1 <= 2 &&
        board->height - wanted->height + 1 <= 2 && 2 * touching > area)
        return true;
    if (tf_board_k(&(TfBoard){board->width, board->height, true, 0, 0}) >= 2 &&
        4 * ragged <= board->height)
        return (rows->cut == AT_PUNCTUATION ? 4 : 2) * touching >= area;
    return smaller(board->width, board->height) > 2 && reading->fit >= 0.5 && 2 * touching > area;
}

/* Of two wrong readings, prefer the wanted size, then a square, and then the better fit. A whole
 * square that is wrong also settles any doubt about a part of it. */
static double merit(const Reading *reading, const Wanted *wanted)
{
    static const double least[] = {[FOUND_NOTHING] = 0, [FOUND_DOUBT] = 4, [FOUND_RIGHT] = 20};
    const TfBoard *board = &reading->read.board;
    if (reading->finding != FOUND_WRONG)
        return least[reading->finding] +
               (reading->finding == FOUND_RIGHT && has_wanted_size(reading, wanted));
    const int square = board->width != board->height ? 0 : reading->ragged_count > 0 ? 1 : 4;
    return 1 + reading->fit + square + 8 * (wanted->width > 0 && has_wanted_size(reading, wanted));
}

static bool try_table(Reading *best, const Rows *rows, const Table *block, const Table *table)
{
    const Wanted *wanted = rows->page->wanted;
    Reading reading = {.finding = FOUND_DOUBT,
                       .fit = 1,
                       .start = rows->list[table->top].start,
                       .end = rows->list[table->bottom].end};
    if (!read_board_fits(table->width, table_height(table))) {
        reading.doubt = "the board is too large to inspect: the limit is 2^22 (4194304) cells";
        keep_reading(best, &reading, best->finding == FOUND_NOTHING);
        return true;
    }
    if (!load_table(&reading, rows, table))
        return false;
    const bool leaves_out = leaves_out_rows(rows, block, table, &reading);
    if (leaves_out && reading.finding == FOUND_RIGHT && wanted->width == 0) {
        reading.finding = FOUND_DOUBT;
        reading.doubt = "these lines are a right tiling, but a line beside them may be a part of "
                        "the board: give the size with -k or --size";
    } else if (leaves_out ||
               (reading.finding == FOUND_WRONG && !is_plainly_board(rows, table, &reading))) {
        reading.finding = FOUND_NOTHING;
    }
    keep_reading(best, &reading, merit(&reading, wanted) > merit(best, wanted));
    return true;
}

static bool is_settled(const Reading *best, const Rows *rows)
{
    return best->finding == FOUND_RIGHT && has_wanted_size(best, rows->page->wanted);
}

/* Tries the block with and without the rows at its two ends, and as the last of several boards. */
static bool try_ends(Reading *best, const Rows *rows, const Table *block)
{
    const Row *list = rows->list;
    const size_t width = block->width - block->before - block->after;
    const size_t height =
        rows->page->wanted->width == width ? (size_t)rows->page->wanted->height : width;
    const size_t bottoms[] = {block->bottom, block->bottom + 1, block->bottom - 1};
    for (size_t end = 0; end < COUNT_OF(bottoms); end++) {
        const size_t bottom = bottoms[end];
        const size_t tops[] = {block->top - 1, block->top, bottom + 1 - height, block->top + 1};
        if (bottom >= rows->count || (bottom > block->bottom && (list[bottom].gap > block->gap &&
                                                                 block->top < block->bottom)))
            continue;
        if (bottom > block->bottom &&
            (list[bottom].count > block->width + 1 ||
             compare_rows(rows, list + bottom, 0, list + block->bottom).strange > 1))
            continue;
        for (size_t start = 0; start < COUNT_OF(tops) && !is_settled(best, rows); start++) {
            Table table = *block;
            table.top = tops[start];
            table.bottom = bottom;
            const bool has_usual_height = table.top == tops[2];
            if (table.top >= bottom || (start == 2 && tops[1] + 1 - table.top <= 2))
                continue;
            /* Only the usual height may reach far above the block, over rows of the same width. */
            size_t row = (size_t)smaller(block->top, bottom);
            while (row > table.top + 1 && list[row - 1].count == block->width)
                row--;
            if (row > table.top + 1 ||
                (!has_usual_height && table.top < block->top && list[block->top].gap > block->gap))
                continue;
            const size_t prompt = prompt_words(rows, &table);
            if (table.top < block->top &&
                (list[table.top].count + 1 < block->width ||
                 compare_rows(rows, list + table.top, prompt, list + table.top + 1).strange >
                     (rows->cut < INTO_CHARACTERS ? 1 : block->width / 2)))
                continue;
            if (!try_table(best, rows, block, &table))
                return false;
        }
    }
    return true;
}

/* Reads a whole board from one row: the longest run of words there that may be labels. */
static bool try_one_line(Reading *best, const Rows *rows, const Row *row)
{
    const Wanted *wanted = rows->page->wanted;
    size_t first = 0;
    size_t count = 0;
    size_t run = 0;
    size_t index = 0;
    for (Word word = before_word(rows, row, 0); next_word(rows, row, &word); index++) {
        const bool is_label = word.length <= 2 ? word.length > 0 && !ends_prompt(rows, word)
                                               : word_id(rows, word) < FIRST_WORD_ID;
        run = is_label ? run + 1 : 0;
        first = run > count ? index + 1 - run : first;
        count = (size_t)larger(count, run);
    }
    size_t side = 0;
    while ((side + 1) * (side + 1) <= count)
        side++;
    const bool is_wanted = wanted->width > 0 && wanted->width * wanted->height == count;
    const bool is_alone = rows->count == 1 && count == row->count && rows->cut == AT_PUNCTUATION;
    if (!(is_wanted && (count > 4 || rows->cut == AT_PUNCTUATION)) &&
        (side * side != count || side < (is_alone ? 2 : 4) || count > MOST_READ_CELLS))
        return true;
    Reading reading = {.start = row->start, .end = row->end};
    if (!read_board_open(&reading.read, is_wanted ? wanted->width : side,
                         is_wanted ? wanted->height : side, rows->page->text, rows->page->error))
        return false;
    Word word = before_word(rows, row, first);
    for (size_t cell = 0; cell < count && next_word(rows, row, &word); cell++)
        set_label(&reading.read, cell, word);
    judge_labels(&reading, wanted);
    keep_reading(best, &reading,
                 reading.finding == FOUND_RIGHT ||
                     (best->finding == FOUND_NOTHING && reading.fit > 0.6));
    return true;
}

static bool read_block(Reading *reading, const Rows *rows, Table block)
{
    const Row *last = rows->list + block.bottom;
    /* One wide row is the start of a board only if it shares a label with a row beside it. */
    bool is_table = block.top < block.bottom || block.width == 2;
    if (!is_table && block.top > 0)
        is_table =
            compare_rows(rows, last - 1,
                         last[-1].count > last->count ? last[-1].count - last->count : 0, last)
                    .links +
                compare_rows(rows, last, 0, last).pairs >
            0;
    if (!is_table && block.bottom + 1 < rows->count)
        is_table = compare_rows(rows, last + 1, 0, last).links > 0;
    is_table = is_table && block.width > 1;
    if (is_table && !try_ends(reading, rows, &block))
        return false;
    if (is_table && !is_settled(reading, rows)) {
        block.before = margin_width(rows, &block, false);
        block.after = margin_width(rows, &block, true);
        /* Any two lines of text may have four words in the right places. */
        const size_t margins = block.before + block.after;
        const bool is_chance = block.width - margins == 2 && rows->page->wanted->width == 0 &&
                               (margins > 2 || rows->cut != AT_PUNCTUATION);
        if (margins > 0 && !is_chance && !try_ends(reading, rows, &block))
            return false;
    }
    const bool may_be_line = table_height(&block) <= 2 || reading->finding == FOUND_NOTHING;
    return reading->finding == FOUND_RIGHT || !may_be_line || rows->cut == INTO_COLUMNS ||
           try_one_line(reading, rows, last);
}

/* Finds the last board, or the last one of the wanted size. */
static bool read_blocks(Reading *best, const Page *page, WordCut cut, size_t column_width)
{
    Rows rows = {page, cut, column_width, allocate((page->count + 1) * sizeof(Row), page->error),
                 0};
    bool is_ok = rows.list != NULL;
    if (is_ok)
        list_rows(&rows);
    Table last_table = {0};
    for (size_t end = rows.count, tried = 0; is_ok && end > 0 && tried < BLOCKS_TRIED; tried++) {
        const Table block = find_block(&rows, end - 1);
        Reading reading = {.finding = FOUND_NOTHING};
        is_ok = read_block(&reading, &rows, block);
        const TfBoard board = reading.read.board;
        const bool is_last =
            reading.finding != FOUND_NOTHING && has_wanted_size(&reading, page->wanted);
        const bool has_twin =
            last_table.width == board.width && table_height(&last_table) == board.height;
        if (reading.finding == FOUND_RIGHT && has_twin) {
            reading.finding = FOUND_DOUBT;
            reading.doubt = "these lines are a right tiling, but a later table of their size is "
                            "none: inspect one of them alone";
        } else if (reading.finding == FOUND_WRONG &&
                   reading.fit * (double)(board.width * board.height) < 2 &&
                   reading.read.faulty_count < PIECE_CELLS &&
                   rows.count - end >= larger(board.height, 4)) {
            reading.finding = FOUND_DOUBT;
            reading.doubt = "these lines are an empty board, and no board can be read in what "
                            "follows: use check with a format";
        }
        if (reading.finding == FOUND_NOTHING && block.top < block.bottom && last_table.width == 0)
            last_table = block;
        keep_reading(best, &reading, is_last || best->finding == FOUND_NOTHING);
        end = is_last ? 0 : block.top;
    }
    release(rows.list);
    return is_ok;
}

bool read_grid(Reading *reading, const Page *page)
{
    /* Only here are brackets punctuation, so only here can they end a row. */
    Page rows = *page;
    const size_t start = page->lines[0].start;
    const size_t end = page->lines[page->count - 1].end;
    if (!memchr(page->text + start, '[', end - start) &&
        !memchr(page->text + start, '(', end - start) &&
        !memchr(page->text + start, '{', end - start))
        return read_blocks(reading, page, AT_PUNCTUATION, 0);
    const bool is_ok =
        cut_into_lines(&rows, start, end, true) && read_blocks(reading, &rows, AT_PUNCTUATION, 0);
    release(rows.lines);
    return is_ok;
}

bool read_symbols(Reading *reading, const Page *page)
{
    return read_blocks(reading, page, AT_BLANKS, 0);
}

bool read_tight_grid(Reading *reading, const Page *page)
{
    return read_blocks(reading, page, INTO_CHARACTERS, 0);
}

/* ---- Columns ---- */

/* The longest run of digits in a line that has little else than digits and blanks, or 0. */
static size_t longest_number(const char *text, Line line)
{
    size_t longest = 0;
    size_t run = 0;
    size_t others = 0;
    for (size_t at = line.start; at < line.end; at++) {
        run = is_digit(text[at]) ? run + 1 : 0;
        longest = (size_t)larger(longest, run);
        others += run == 0 && text[at] != ' ';
    }
    return others <= 2 ? longest : 0;
}

/* Numbers that are wider than their columns make long runs of digits, in lines whose lengths
 * differ. Nobody can tell where such numbers end. */
static void find_overflow(Reading *reading, const Page *page)
{
    size_t end = page->count;
    while (end > 0 && longest_number(page->text, page->lines[end - 1]) < 5)
        end--;
    size_t start = end;
    while (start > 0 && longest_number(page->text, page->lines[start - 1]) > 0)
        start--;
    const size_t height = end - start;
    size_t long_runs = 0;
    size_t changes = 0;
    for (const Line *line = page->lines + start; line < page->lines + end; line++) {
        long_runs += longest_number(page->text, *line) > digit_count(height * height) + 2;
        changes +=
            line > page->lines + start && line->end - line->start != line[-1].end - line[-1].start;
    }
    Reading overflow = {.finding = FOUND_DOUBT,
                        .fit = 1,
                        .runs_together = true,
                        .doubt = "the numbers run together, since some are wider than their "
                                 "columns: print a space after each"};
    if (height < 7 || 2 * long_runs < height || changes < 3)
        return;
    overflow.start = page->lines[start].start;
    overflow.end = page->lines[end - 1].end;
    keep_reading(reading, &overflow, true);
}

bool read_columns(Reading *best, const Page *page)
{
    bool has_touching = false;
    for (size_t line = 0; line < page->count && !has_touching; line++)
        has_touching = longest_number(page->text, page->lines[line]) > 2;
    for (size_t width = 2; has_touching && width <= WIDEST_COLUMN && best->finding != FOUND_RIGHT;
         width++) {
        Reading reading = {.finding = FOUND_NOTHING};
        const bool is_ok = read_blocks(&reading, page, INTO_COLUMNS, width);
        /* Any few digits can be cut into a tiny board. */
        if (reading.read.ids && read_board_area(&reading.read) < 16 && page->wanted->width == 0)
            reading.finding = FOUND_NOTHING;
        keep_reading(best, &reading, merit(&reading, page->wanted) > merit(best, page->wanted));
        if (!is_ok)
            return false;
    }
    if (has_touching && best->finding != FOUND_RIGHT)
        find_overflow(best, page);
    return true;
}
