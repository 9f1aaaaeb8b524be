/* The last candidate of a block: a whole board on one line. */
#include "inspect/grid.h"

typedef struct {
    size_t first, count;
} WordRun;

/* The longest run of words in the row that are numbers, or are short and no prompt. */
static WordRun longest_run_of_labels(const Rows *rows, const Row *row)
{
    WordRun longest = {0, 0};
    WordRun run = {0, 0};
    for (Word word = skip_words(rows, row, 0); next_word(rows, row, &word);) {
        const bool is_label = word.length <= 2 ? word.length > 0 && !ends_prompt(rows, word)
                                               : word_id(rows, word) < FIRST_WORD_ID;
        if (is_label)
            run.count++;
        else
            run = (WordRun){.first = run.first + run.count + 1, .count = 0};
        if (run.count > longest.count)
            longest = run;
    }
    return longest;
}

/* The board that `count` labels of this row fill. Its width is 0 if there is none. Four labels are
 * often there by chance, so they need the wanted size, or a text that has nothing else. */
static TfBoard board_on_line(const Rows *rows, const Row *row, size_t count)
{
    const Wanted *wanted = rows->page->wanted;
    const TfBoard none = {.width = 0};
    const bool is_usual_cut = rows->cut == AT_PUNCTUATION;
    if (is_size_given(rows) && wanted->width * wanted->height == count) {
        const TfBoard given = {.width = wanted->width, .height = wanted->height};
        return count > 4 || is_usual_cut ? given : none;
    }

    size_t side = 0;
    while (side * side < count)
        side++;
    const bool is_alone = rows->count == 1 && count == row->count && is_usual_cut;
    const size_t least_side = is_alone ? 2 : 4;
    if (side * side != count || side < least_side || count > MOST_READ_CELLS)
        return none;
    return (TfBoard){.width = side, .height = side};
}

/* For a program that forgets its newlines:   2 2 3 3 2 0 1 3 4 1 1 5 4 4 5 5 */
bool try_one_line(Reading *best, const Rows *rows, const Row *row)
{
    const double least_fit = 0.6; /* of a wrong board; with less, it may be any line of numbers */
    const Page *page = rows->page;
    const WordRun run = longest_run_of_labels(rows, row);
    const TfBoard board = board_on_line(rows, row, run.count);
    if (board.width == 0)
        return true;

    Reading reading = {.start = row->start, .end = row->end};
    if (!read_board_open(&reading.read, board.width, board.height, page->text, page->error))
        return false;
    Word word = skip_words(rows, row, run.first);
    for (size_t cell = 0; cell < run.count && next_word(rows, row, &word); cell++)
        set_label(&reading.read, cell, word);
    judge_labels(&reading, page->wanted);
    reading.lacks_newlines = board.height > 1;

    weigh_evidence(&reading, page);
    const bool is_better =
        reading.finding == FOUND_RIGHT && merit(&reading, page->wanted) > merit(best, page->wanted);
    const bool is_only_guess = best->finding == FOUND_NOTHING && reading.fit > least_fit;
    keep_reading(best, &reading, is_better || is_only_guess);
    return true;
}
