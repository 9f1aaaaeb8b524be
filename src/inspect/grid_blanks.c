/* Reads an unfinished board of the given size, whose empty cells are blanks. Its rows have few
 * words, so only the place of a word in its line shows the column:
 *     2 2
 *     2 X 1
 *       1 1   */
#include "inspect/grid.h"

enum {
    WIDEST_BLANK_CELL = 8, /* bytes */
    LINES_AFTER_BLANKS = 8 /* of text, under the board */
};

/* Whether the line holds nothing but numbers, short labels and blanks. */
static bool has_only_labels(const Page *page, Line line)
{
    const Rows words = {.page = page, .cut = AT_BLANKS};
    const Row row = {.start = line.start, .end = line.end};
    for (Word word = skip_words(&words, &row, 0); next_word(&words, &row, &word);)
        if (word.length > 2 && !id_is_number(word_id(&words, word)))
            return false;
    return true;
}

/* An empty line is no row, but a line of blanks is one. */
static bool may_be_blank_row(const Page *page, size_t index)
{
    const Line line = page->lines[index];
    return page->text[line.start] != '\n' && has_only_labels(page, line);
}

/* Puts the words of a line into the row at `y`. With a pitch of 0, tabs end the cells. Returns
 * false if they do not stand in such columns. */
static bool place_words(ReadBoard *read, const Page *page, Line line, size_t y, size_t pitch)
{
    const Rows words = {.page = page, .cut = pitch == 1 ? INTO_CHARACTERS : AT_BLANKS};
    const Row row = {.start = line.start, .end = line.end};
    const size_t width = (size_t)read->board.width;
    size_t tabs = 0;
    size_t at = line.start;
    for (Word word = skip_words(&words, &row, 0); next_word(&words, &row, &word);) {
        for (; at < word.start; at++)
            tabs += page->text[at] == '\t';
        if (word.length == 0)
            continue;
        const size_t x = pitch == 0 ? tabs : (word.start - line.start) / pitch;
        if (x >= width || read->lengths[y * width + x] > 0)
            return false;
        set_label(read, y * width + x, word);
    }
    return true;
}

static bool try_pitch(Reading *best, const Page *page, size_t top, size_t pitch)
{
    const Wanted *wanted = page->wanted;
    const size_t height = (size_t)wanted->height;
    Reading reading = {.start = page->lines[top].start, .end = page->lines[top + height - 1].end};
    ReadBoard *read = &reading.read;
    if (!read_board_open(read, wanted->width, height, page->text, page->error))
        return false;
    bool is_in_columns = true;
    for (size_t y = 0; is_in_columns && y < height; y++)
        is_in_columns = place_words(read, page, page->lines[top + y], y, pitch);
    if (is_in_columns)
        judge_labels(&reading, wanted);
    /* One whole piece shows that the columns are the right ones. */
    const bool has_piece = reading.fit * (double)read_board_area(read) > 2;
    keep_reading(best, &reading, has_piece && reading.fit > best->fit);
    return true;
}

bool read_blank_cells(Reading *reading, const Page *page)
{
    const size_t height = (size_t)page->wanted->height;
    size_t end = page->count;
    for (size_t tried = 0; height > 0 && end >= height && tried <= LINES_AFTER_BLANKS; tried++) {
        size_t top = end;
        while (top > 0 && may_be_blank_row(page, top - 1))
            top--;
        for (size_t pitch = 0; end - top == height && pitch <= WIDEST_BLANK_CELL; pitch++)
            if (!try_pitch(reading, page, top, pitch))
                return false;
        if (top == 0 || reading->finding != FOUND_NOTHING)
            break;
        end = top - 1;
    }
    return true;
}
