/* Stage 1 of the grid reader: cuts each line into words. */
#include "inspect/grid.h"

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
bool next_word(const Rows *rows, const Row *row, Word *word)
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
Word before_word(const Rows *rows, const Row *row, size_t index)
{
    Word word = {row->start, 0, row->start};
    while (index > 0 && next_word(rows, row, &word))
        index--;
    return word;
}

const char *word_text(const Rows *rows, Word word)
{
    return rows->page->text + word.start;
}

LabelId word_id(const Rows *rows, Word word)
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

void list_rows(Rows *rows)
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
