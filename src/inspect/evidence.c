/* Weighs what a reading proves against what it leaves unexplained.
 *
 * Three equal words in a corner are a right 2 by 2 board, and any four lines with numbers are a
 * wrong list. So the readers only propose. This file says whether a reading earns a verdict, and
 * which of two readings is the answer. */
#include "inspect/reader.h"

#include <ctype.h>

enum {
    SURE_CELLS = 16,       /* a right board of this size is no chance */
    SURE_FIGURE_SIZE = 3,  /* nor is a right figure of this size */
    LINES_FOR_A_PROOF = 4, /* of other text, for each whole piece and each line of a reading */
    PLAIN_LABEL = 2,       /* letters */
    LONG_WORD = 4,         /* bytes */
    FEWEST_LISTED = 4,     /* pieces, in a wrong list that nobody asked for */
    MOST_PLACES_FOR_A_PIECE = 5, /* on the board of such a list */
    FEWEST_INK = 7,              /* in a wrong figure that nobody asked for */
    FEWEST_FIGURE_LINES = 3
};

/* ---- What a reading proves ---- */

size_t cells_in(const Reading *reading)
{
    if (!reading->is_figure)
        return read_board_area(&reading->read);
    const ReadFigure *figure = &reading->figure;
    const size_t step = (size_t)larger(1, figure->step);
    return (figure->seen.width / step + 1) * figure->seen.height;
}

bool proves_itself(const Reading *reading)
{
    if (reading->finding != FOUND_RIGHT)
        return false;
    if (reading->is_figure)
        return reading->figure.size >= SURE_FIGURE_SIZE;
    return cells_in(reading) >= SURE_CELLS;
}

static size_t cells_in_pieces(const ReadBoard *read)
{
    const size_t missing = read->board.has_hole ? 1 : 0;
    const size_t others = read->faulty_count + read->uncovered_count + missing;
    return read_board_area(read) - at_most(others, read_board_area(read));
}

/* What the labels of a grid are like. Each member but the last counts cells. */
typedef struct {
    size_t touching;   /* with a neighbour of their label, or with a mark such as a dot */
    size_t unwritten;  /* with a mark that says that they were never covered, such as 0 */
    size_t unusual;    /* whose label is neither a number nor a letter or two */
    size_t long_words; /* that hold a long word and are in no piece */
    size_t drawn;      /* that hold a part of a picture, such as __ or ## */
    size_t bytes;      /* of all labels */
} LabelCounts;

static LabelCounts count_labels(const ReadBoard *read)
{
    LabelCounts counts = {.bytes = 0};
    for (size_t cell = 0; cell < read_board_area(read); cell++) {
        const size_t length = read->lengths[cell];
        const bool is_unwritten = read->ids[cell] == NO_ID && length > 0;
        counts.bytes += length;
        counts.unwritten += is_unwritten;
        counts.touching += is_unwritten || equal_neighbours(read, cell) > 0;
        if (read->ids[cell] < FIRST_WORD_ID || length == 0)
            continue;
        const unsigned char first = (unsigned char)read->text[read->starts[cell]];
        const bool is_garbage_number = is_digit(first) || (first == '-' && length > LONG_WORD);
        if (is_garbage_number)
            continue;
        counts.unusual += length > PLAIN_LABEL || !isalpha(first);
        counts.drawn += length > 1 && strchr("_#|=+", first) != NULL;
        counts.long_words += length >= LONG_WORD && !tf_cell_is_covered(read->cells[cell]);
    }
    return counts;
}

/* ---- What it leaves unexplained ---- */

static size_t lines_in(const Reading *reading, const Page *page)
{
    return (size_t)line_of_byte(page->text + reading->start, reading->end - reading->start);
}

/* Whether the rest of the text is no more than the prompts and remarks of a program. The more
 * pieces a reading has, the more lines may stand around it. */
static bool leaves_few_lines(const Reading *reading, const Page *page, size_t pieces)
{
    const size_t lines = lines_in(reading, page);
    return page->full_lines <= lines + LINES_FOR_A_PROOF * (lines + pieces);
}

/* Whether so many visible bytes are at least half of the text. */
static bool is_half_of_text(size_t bytes, const Page *page)
{
    size_t visible = 0;
    for (size_t at = 0; at < page->length && visible <= 2 * bytes; at++)
        visible += !is_white(page->text[at]);
    return visible <= 2 * bytes;
}

/* ---- Whether a reading earns its verdict ---- */

/* Whether a wrong grid, which does not have a given size, is plainly an attempt at a tiling. */
static bool is_attempt_at_grid(const Reading *reading, const LabelCounts *counts, const Page *page)
{
    const Wanted *wanted = page->wanted;
    const TfBoard *board = &reading->read.board;
    const size_t area = cells_in(reading);
    /* The missing cell may be drawn, but more than that is a picture:   |__   |
     *                                                                   |__|__| */
    if (counts->drawn > 1)
        return false;
    /* It may have one row or column too many or too few, as for -k 1:   1 0
     *                                                                   1 1
     *                                                                   2 2 */
    const bool is_near_given = wanted->width > 0 && within_one(board->width, wanted->width) &&
                               within_one(board->height, wanted->height);
    if (is_near_given && 2 * counts->touching > area && counts->unusual <= 1)
        return true;
    if (smaller(board->width, board->height) <= 2)
        return false;
    const size_t in_place = area - reading->read.faulty_count - reading->read.uncovered_count;
    if (2 * in_place >= area)
        return true;

    /* With fewer pieces, its side must be 4, 8, 16 and so on. Then cells that were never covered
     * count as well. Or else it must be most of the text, and show some parts of pieces:
     *     1 1 2 3
     *     8 9 9 2 */
    const TfBoard holed = {.width = board->width, .height = board->height, .has_hole = true};
    if (tf_board_k(&holed) < 2)
        return false;
    if (2 * (in_place + counts->unwritten) >= area)
        return true;
    const size_t touching = reading->has_unusual_cut ? area / 2 : area / 4;
    const bool shows_parts = counts->touching >= touching && reading->ragged_count == 0;
    return shows_parts && 2 * lines_in(reading, page) >= page->full_lines;
}

static bool grid_earns_verdict(const Reading *reading, const Page *page)
{
    const size_t area = cells_in(reading);
    const bool is_wrong = reading->finding == FOUND_WRONG;
    const LabelCounts counts = count_labels(&reading->read);
    /* Remarks are not boards:   Row: 1
     *                           Col: 1 */
    if (is_wrong && 4 * counts.long_words > area)
        return false;
    /* At the given size, even these are a board:   1 2
     *                                              3 4
     * But any word can be cut into cells, so then most of them must have an equal neighbour. */
    if (has_given_size(reading, page->wanted))
        return !is_wrong || !reading->has_unusual_cut || 2 * counts.touching > area;
    /* Where the text is long enough for the given size, four words are only a scrap of it. */
    const bool has_room = page->wanted->height > 2 && page->count > page->wanted->height;
    const LabelId *ids = reading->read.ids;
    if (has_room && area == BOX_CELLS && !id_is_number(ids[0]) && !id_is_number(ids[1]))
        return false;
    if (is_wrong && !is_attempt_at_grid(reading, &counts, page))
        return false;

    /* The numbers of one line can make a small board by chance, as these three cells do:
     *     (2, 2), (2, 3), (3, 3)
     * So that line must be most of the text. */
    if (area < SURE_CELLS && lines_in(reading, page) == 1)
        return is_half_of_text(reading->end - reading->start, page);
    /* Words and signs repeat in any text, so they prove less than numbers:   tea tea
     *                                                                        tea milk */
    if (2 * counts.unusual > area)
        return is_half_of_text(counts.bytes, page);
    return leaves_few_lines(reading, page, cells_in_pieces(&reading->read) / PIECE_CELLS);
}

/* Whether a list has just as many lines as its board has pieces. One line could be anything. */
static bool has_line_for_each_piece(const Reading *reading)
{
    return reading->listed > 1 && reading->listed == cells_in(reading) / PIECE_CELLS;
}

static bool list_earns_verdict(const Reading *reading, const Page *page)
{
    const TfBoard *board = &reading->read.board;
    const size_t places = cells_in(reading) / PIECE_CELLS;
    const size_t whole = cells_in_pieces(&reading->read) / PIECE_CELLS;
    if (has_given_size(reading, page->wanted)) {
        /* A line or two of numbers could be anything, and so could a table of which few fit:
         *     1 4 1        such as of k, the cells
         *     2 16 5       and the pieces
         * One line is enough if the program is known to print lists. */
        const double least_fit = 0.25;
        const size_t fewest_on_small_board = page->wanted->layout == LIST_ALONE ? 1 : 2;
        const size_t fewest =
            places < SURE_CELLS ? at_most(places, fewest_on_small_board) : FEWEST_LISTED - 1;
        if (has_line_for_each_piece(reading) && !reading->skips_lines)
            return true;
        return reading->listed >= fewest && reading->fit >= least_fit;
    }
    if (reading->finding == FOUND_RIGHT)
        return reading->listed >= FEWEST_LISTED - 1 && leaves_few_lines(reading, page, whole);

    /* It must be a good part of a square board, and most of its cells must be in whole pieces. */
    if (board->width != board->height || reading->listed < FEWEST_LISTED || reading->skips_lines)
        return false;
    if (MOST_PLACES_FOR_A_PIECE * reading->listed < places)
        return false;
    const bool most_are_whole = 2 * cells_in_pieces(&reading->read) > PIECE_CELLS * reading->listed;
    return most_are_whole && leaves_few_lines(reading, page, whole);
}

static bool figure_earns_verdict(const Reading *reading, const Page *page)
{
    const ReadFigure *figure = &reading->figure;
    const bool is_asked_for = page->wanted->kind == FIGURE_ALONE;
    const bool is_right = reading->finding == FOUND_RIGHT;
    if (figure->has_own_motif && !is_right && !most_copies_agree(figure))
        return false;
    /* A table of one number is a board with a stuck counter, and no wrong figure of blocks:
     *     1 1 1 1
     *     1 1 1 1 */
    const Motif *motif = &figure->motif;
    const bool is_block_of_digits = motif->height > 1 && is_digit((char)motif->cells[0]);
    if (figure->has_own_motif && !is_right && is_block_of_digits)
        return false;
    /* A few characters are near to some figure by chance, and so are the ends of two lines:
     *     ***      is an ornament,
     *     **       and no wrong figure */
    const bool is_tiny = figure->ink < FEWEST_INK || figure->seen.height < FEWEST_FIGURE_LINES;
    if (figure->has_own_motif && is_tiny && !is_asked_for)
        return is_right && !figure->has_prompt && leaves_few_lines(reading, page, 0);
    return is_asked_for || leaves_few_lines(reading, page, 0);
}

static bool earns_verdict(const Reading *reading, const Page *page)
{
    if (proves_itself(reading))
        return true;
    if (reading->is_figure)
        return figure_earns_verdict(reading, page);
    if (reading->read.is_list)
        return list_earns_verdict(reading, page);
    return grid_earns_verdict(reading, page);
}

void weigh_evidence(Reading *reading, const Page *page)
{
    if (reading->finding != FOUND_NOTHING && !earns_verdict(reading, page))
        reading->finding = FOUND_NOTHING;
}

/* ---- Which of two readings is the answer ---- */

/* The array of the smallest board is a right tiling before any work is done:   0 0
 *                                                                              0 X */
bool may_be_untouched(const Reading *reading)
{
    if (reading->is_figure || cells_in(reading) != BOX_CELLS)
        return false;
    const size_t piece_cell = hole_cell(&reading->read) == 0 ? 1 : 0;
    return reading->read.ids[piece_cell] == ID_OF_ZERO;
}

/* A wrong figure, or a list of another length, does not show its size. It was only judged at the
 * given one. Nor do two short lines, unless they are full rows of numbers:   n = 2 size 2 */
static bool shows_its_size(const Reading *reading)
{
    if (reading->is_figure)
        return false;
    if (reading->read.is_list)
        return has_line_for_each_piece(reading);
    if (cells_in(reading) != BOX_CELLS)
        return true;
    size_t numbers = 0;
    for (size_t cell = 0; cell < BOX_CELLS; cell++)
        numbers += reading->read.ids[cell] < FIRST_WORD_ID;
    return numbers >= PIECE_CELLS && reading->ragged_count == 0;
}

Standing standing_of(const Reading *reading, const Wanted *wanted)
{
    if (reading->finding == FOUND_NOTHING || !has_given_size(reading, wanted))
        return NOT_THE_GIVEN_SIZE;
    if (reading->finding != FOUND_RIGHT)
        return shows_its_size(reading) ? BLOCK_OF_GIVEN_SIZE : NOT_THE_GIVEN_SIZE;
    if (reading->may_be_remark)
        return reading_passes(reading, wanted) ? REMARK_THAT_PASSES : NOT_THE_GIVEN_SIZE;
    if (may_be_untouched(reading))
        return BLOCK_OF_GIVEN_SIZE;
    return reading_passes(reading, wanted) ? WANTED_ANSWER : RIGHT_AT_GIVEN_SIZE;
}

/* What each line of a reading is worth. A line of a right 2 by 2 board is worth 1. */
static double worth_of_line(const Reading *reading)
{
    const double least_when_wrong = 0.4;
    const double just_below_a_board = 0.99;
    const double beyond_chance = 1.25;
    if (reading->finding == FOUND_WRONG)
        return least_when_wrong + (1 - least_when_wrong) * reading->fit;
    /* The smallest board can look like the smallest corner figure. Then it is a board:
     *     #A
     *     AA */
    const Characters *seen = &reading->figure.seen;
    if (reading->is_figure && seen->height <= 2 && seen->width <= 3)
        return just_below_a_board;
    /* Four labels easily make a right board by chance:
     *      /\  /\      a wrong totem, whose top can
     *     /__\/__\     pass for three equal labels */
    const bool may_be_chance = reading->finding == FOUND_RIGHT && cells_in(reading) <= BOX_CELLS;
    return may_be_chance ? 1 : beyond_chance;
}

/* About how many lines of the text a reading explains. */
static double weight_of(const Reading *reading, const Page *page)
{
    const size_t lines = reading->read.is_list ? reading->listed : lines_in(reading, page);
    return (double)lines * worth_of_line(reading);
}

/* The cells that the text shows. A list shows only those of its pieces. */
static size_t cells_shown(const Reading *reading)
{
    return reading->read.is_list ? PIECE_CELLS * reading->listed : cells_in(reading);
}

/* A wrong list may be only the trace of the calls that made the better grid below it. */
static bool follows_its_trace(const Reading *later, const Reading *earlier)
{
    const bool is_grid = !later->is_figure && !later->read.is_list;
    const bool follows_wrong_list = earlier->read.is_list && earlier->finding == FOUND_WRONG;
    return is_grid && follows_wrong_list && later->fit > earlier->fit;
}

/* The later of two readings wins, unless it is small and may be a remark:
 *     4 4 5 5      the last row of a board
 *     ***          an ornament, or a small figure
 * Against what proves itself, a wrong list or an unusual cut never wins. It may be a trace of
 * calls, or a picture of the same board. */
static bool later_wins(const Reading *later, const Reading *earlier)
{
    if (proves_itself(later))
        return true;
    const bool may_be_trace = later->read.is_list && !earlier->read.is_list;
    if (proves_itself(earlier) && (may_be_trace || later->has_unusual_cut))
        return false;
    /* Such a grid may lack a row or a column, so over half of the cells is enough. */
    if (follows_its_trace(later, earlier))
        return 2 * cells_shown(later) > cells_shown(earlier);
    return cells_shown(later) >= cells_shown(earlier);
}

bool is_stronger(const Reading *reading, const Reading *best, const Page *page)
{
    if (reading->finding == FOUND_NOTHING || best->finding == FOUND_NOTHING)
        return reading->finding != FOUND_NOTHING;
    const Standing standing = standing_of(reading, page->wanted);
    const Standing best_standing = standing_of(best, page->wanted);
    if (standing != best_standing)
        return standing > best_standing;

    const bool share_lines = reading->start < best->end && best->start < reading->end;
    if (share_lines && proves_itself(reading) != proves_itself(best) &&
        cells_in(reading) == cells_in(best))
        return proves_itself(reading);
    if (share_lines)
        return weight_of(reading, page) > weight_of(best, page);
    if (reading->start > best->start)
        return later_wins(reading, best);
    return !later_wins(best, reading);
}
