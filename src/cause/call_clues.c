/* A clue for a wrong board of the right size: the call of the recursion at which it differs from
 * the right tiling, and what to check there. */
#include "cause/finder.h"

typedef struct {
    const ReadBoard *read;
    bool is_wrong[QUADRANTS]; /* of the whole board: some piece in it is not in place */
    bool has_call;
    CentrePiece call; /* the first of the largest calls whose piece is not in place */
} Differences;

/* A piece of a list is there even if another one covers a part of it too. Any cell that is not
 * covered twice tells which piece lies on it. */
static bool is_listed(const CentrePiece *piece, const ReadBoard *read)
{
    for (size_t index = 0; index < PIECE_CELLS; index++) {
        const size_t cell = index_of_point(read, piece->cells[index]);
        const TfCorner corner = quadrant_of(piece->cells[index], middle_of(piece->square));
        if (read->covers[cell] != COVERED_TWICE)
            return read->cells[cell] == tf_cell(piece->shape, corner);
    }
    return true;
}

/* A 0 is mostly an empty cell. But a counter from 0 gives it to the centre piece, and then gives 1
 * to the centre piece of the top left quadrant:
 *     X 1 2 2
 *     1 1 0 2
 *     3 0 0 4 */
static bool counts_from_zero(const ReadBoard *read)
{
    const CallSquare board = square_of_board(read);
    if (read->is_list || board.side == 2)
        return false;
    const CallSquare top_left = quadrant_square(board, TF_TOP_LEFT);
    unsigned zeros = 0;
    unsigned ones = 0;
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        if (printed_label(read, index_of_point(read, centre_cell(board, corner))) == ID_OF_ZERO)
            zeros++;
        if (label_at(read, centre_cell(top_left, corner)) == ID_OF_ZERO + 1)
            ones++;
    }
    /* The slip may have taken one cell from each. */
    return zeros >= PIECE_CELLS - 1 && ones >= PIECE_CELLS - 1;
}

static CentrePiece with_printed_labels(CentrePiece piece, const ReadBoard *read)
{
    for (size_t index = 0; index < PIECE_CELLS; index++)
        piece.labels[index] = printed_label(read, index_of_point(read, piece.cells[index]));
    return piece;
}

static void note_difference(const CentrePiece *seen, void *context)
{
    Differences *found = context;
    const ReadBoard *read = found->read;
    const CallSquare board = square_of_board(read);
    const bool is_first_call = seen->square.side == board.side;
    const bool is_piece_zero = is_first_call && counts_from_zero(read);
    const CentrePiece piece = is_piece_zero ? with_printed_labels(*seen, read) : *seen;
    const bool is_right = read->is_list ? is_listed(&piece, read) : is_in_place(&piece);
    if (is_right)
        return;
    if (!is_first_call)
        found->is_wrong[quadrant_of(piece.square.start, middle_of(board))] = true;
    if (!found->has_call || piece.square.side > found->call.square.side)
        found->call = piece;
    found->has_call = true;
}

static Differences find_differences(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const CallSquare board = square_of_board(read);
    Differences found = {.read = read};
    walk_recursion(read, board, likely_hole(inspection), note_difference, &found);
    return found;
}

/* A loop such as `for (r = top; r < side; r++)` is right only where the square starts at 0. */
static bool is_right_only_at_start(const Differences found[], size_t count)
{
    bool is_wrong[QUADRANTS] = {false};
    for (size_t index = 0; index < count; index++)
        for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++)
            is_wrong[quadrant] = is_wrong[quadrant] || found[index].is_wrong[quadrant];
    return !is_wrong[TF_TOP_LEFT] && is_wrong[TF_BOTTOM_RIGHT] &&
           (is_wrong[TF_TOP_RIGHT] || is_wrong[TF_BOTTOM_LEFT]);
}

/* The one cell of the piece that lacks the label of the other two. PIECE_CELLS if there is none. */
static size_t odd_cell(const CentrePiece *piece)
{
    for (size_t odd = 0; odd < PIECE_CELLS; odd++) {
        const LabelId next = piece->labels[(odd + 1) % PIECE_CELLS];
        if (next != NO_ID && next == piece->labels[(odd + 2) % PIECE_CELLS])
            return odd;
    }
    return PIECE_CELLS;
}

/* Whether the piece has the one centre cell that it should leave free, in place of its odd cell. */
static bool is_turned(const CentrePiece *call, size_t odd, const ReadBoard *read)
{
    const LabelId label = call->labels[(odd + 1) % PIECE_CELLS];
    return !read->has_shapes && label_at(read, centre_cell(call->square, call->shape)) == label;
}

static void say_odd_cell(Message *words, const CentrePiece *call, size_t odd,
                         const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const char *quadrant = quadrant_names[quadrant_of(call->cells[odd], middle_of(call->square))];
    SAY(words, " lacks its %s cell (%s), ", quadrant, user_cell(inspection, call->cells[odd]).text);
    if (is_turned(call, odd, read))
        SAY(words,
            "and has one in the %s quadrant, which it should leave free. Print the missing cell "
            "that this call gets, the quadrant that it finds for it, and the cells that it marks.",
            quadrant_names[call->shape]);
    else if (call->labels[odd] == NO_ID)
        SAY(words, "which is empty. Print that call's arguments, and the cells that it marks.");
    else if (call->square.side == 2)
        SAY(words,
            "which has another label. Print each cell as it is marked: which call marks it, with "
            "which number, and are that call's arguments right?");
    else
        SAY(words,
            "which has another label. Print each cell as it is marked: does this call mark it, "
            "with its own number, and does a later one mark it again? The call for the %s quadrant "
            "must get it as its missing cell, and find it.",
            quadrant);
}

/* Names the piece of the call for this square, and marks a smaller square in the drawing. */
static void say_piece_of(Cause *clue, CallSquare square, const Inspection *inspection)
{
    Message *words = &clue->words;
    SAY(words, "the %spiece of the ", square.side > 2 ? "centre " : "");
    if (square.side == square_of_board(&inspection->reading.read).side) {
        SAY(words, "whole board");
        return;
    }
    SAY(words, "%ld by %ld square at %s", square.side, square.side,
        user_cell(inspection, square.start).text);
    clue->square = window_of_square(square);
}

/* The first call may get the wrong cell, or any later call may lose it. */
static void say_lost_hole(Cause *clue, const Differences *found, const Inspection *inspection)
{
    SAY(&clue->words, "the board is tiled for another missing cell");
    if (found->has_call) {
        SAY(&clue->words, ", and ");
        say_piece_of(clue, found->call.square, inspection);
        SAY(&clue->words, " is not in its place");
    }
    SAY(&clue->words, ". Print the missing cell that each call gets, and the quadrant that it "
                      "finds for it: where is it first wrong?");
}

static unsigned count_empty_cells(const CentrePiece *piece)
{
    unsigned count = 0;
    for (size_t index = 0; index < PIECE_CELLS; index++)
        if (piece->labels[index] == NO_ID)
            count++;
    return count;
}

/* For a piece of which no two cells have one label. */
static void say_not_there(Message *words, const CentrePiece *call)
{
    const unsigned empty = count_empty_cells(call);
    if (empty == 0)
        SAY(words, " is not there: its three cells have three labels. Print each cell as it is "
                   "marked. If this call marks all three, does its number change in between? If a "
                   "later call marks them again, which missing cell does that call get or find?");
    else
        SAY(words,
            " is not there: %u of its 3 cells %s empty. Print that call's arguments. Then check "
            "the test that chooses the cells to mark, and the row and the column of each.",
            empty, empty == 1 ? "is" : "are");
}

/* A line of the list may be at the piece's place and give another shape, so we name its cells. */
static void say_not_listed(Message *words, const CentrePiece *call, const Inspection *inspection)
{
    SAY(words,
        " should cover %s; %s; and %s. No line of the list covers just those. That call lacks a "
        "cell in its %s quadrant. Print its arguments: does it take the branch for that quadrant, "
        "and does that branch print the right place and shape?",
        user_cell(inspection, call->cells[0]).text, user_cell(inspection, call->cells[1]).text,
        user_cell(inspection, call->cells[2]).text, quadrant_names[call->shape]);
}

static void say_wrong_piece(Cause *clue, const CentrePiece *call, const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const size_t odd = odd_cell(call);
    Message *words = &clue->words;
    say_piece_of(clue, call->square, inspection);
    if (read->is_list)
        say_not_listed(words, call, inspection);
    else if (odd == PIECE_CELLS)
        say_not_there(words, call);
    else
        say_odd_cell(words, call, odd, inspection);
}

static void say_wrong_call(Cause *clue, const CentrePiece *call, const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    say_wrong_piece(clue, call, inspection);
    /* The whole board has no start to add, but a later call may mark over its piece. */
    const bool is_first_call = call->square.side == square_of_board(read).side;
    const bool may_be_marked_over = !read->is_list && count_empty_cells(call) == 0;
    if (read->board.width > 2 && (!is_first_call || may_be_marked_over))
        SAY(&clue->words, " Does each loop and each middle add the square's start?");
}

/* Other slips may spare the top left quadrant too, so we also name a call to look at. */
static void say_right_at_start(Cause *clue, const Differences *found, size_t boards,
                               const Inspection *inspection)
{
    SAY(&clue->words,
        "the pieces inside the top left quadrant are right%s, and others are not. Does each loop "
        "and each middle add the square's start? Is a variable shared between calls? If that is "
        "not it: ",
        boards > 1 ? " in all the boards that we compared" : "");
    say_wrong_piece(clue, &found->call, inspection);
}

/* The answer whose largest wrong call is the largest of all. */
static size_t most_telling_answer(const Differences found[], size_t count)
{
    size_t best = 0;
    long largest = 0;
    for (size_t index = 0; index < count; index++)
        if (found[index].has_call && found[index].call.square.side > largest) {
            largest = found[index].call.square.side;
            best = index;
        }
    return best;
}

/* With so few pieces, the program may have tiled a smaller board. */
static bool is_short_list(const Reading *reading)
{
    return reading->read.is_list && 2 * reading->listed < pieces_needed(&reading->read);
}

static void say_short_list(Message *words, const Reading *reading)
{
    SAY(words,
        "the list has %lu piece%s, and this board needs %lu. Check the size that the first call "
        "gets (2^k is 1 << k), the size at which the recursion stops, and that each call finds a "
        "quadrant for its missing cell",
        (unsigned long)reading->listed, plural((unsigned long)reading->listed),
        (unsigned long)pieces_needed(&reading->read));
}

/* If most pieces lie off the board, the few that are on it cannot show which call is wrong. */
static bool is_mostly_off_board(const ReadBoard *read)
{
    const bool has_lost_several = read->lost_pieces > 1; /* a 2 by 2 board has only one */
    const bool has_lost_most = 2 * read->lost_pieces > pieces_needed(read);
    return has_lost_several && has_lost_most;
}

static void say_lost_pieces(Message *words, const ReadBoard *read)
{
    SAY(words,
        "%lu pieces lie off the board. Print the start and the size that each call gets, and the "
        "middle that it works out. If those are right, check the numbers that it prints",
        (unsigned long)read->lost_pieces);
}

/* The first call has no start to add. If its piece is turned, it has lost the missing cell. */
static bool is_first_piece_turned(const Differences *found)
{
    const CentrePiece *call = &found->call;
    if (call->square.side < square_of_board(found->read).side || found->read->is_list)
        return false;
    const size_t odd = odd_cell(call);
    return odd < PIECE_CELLS && is_turned(call, odd, found->read);
}

/* For a wrong answer in which the piece of every call is in its place. */
static void say_surplus(Message *words, const ReadBoard *read)
{
    if (read->is_list)
        SAY(words, "every cell is covered, but the list has too many pieces. Is a call made "
                   "twice? Does each call get half the size? Does a square of side 1 still "
                   "print a piece?");
    else
        SAY(words,
            "the three cells of each piece have one label, but so have some cells "
            "beside them. Does a piece cover the missing cell, since the test for that cell fails? "
            "If not, check the label that each piece gets, and that every quadrant gets its call");
}

/* Which piece is right depends on the missing cell, so the clue says if that is only a guess. */
static void say_supposed_hole(Message *words, const Inspection *inspection)
{
    Point hole;
    if (!find_known_hole(inspection, &hole))
        SAY(words, "if the missing cell is %s, ",
            user_cell(inspection, likely_hole(inspection)).text);
}

void find_recursion_clue(Cause *clue, const WrongAnswers *answers, size_t *shown)
{
    Differences found[MOST_WRONG_ANSWERS] = {{.read = NULL}};
    for (size_t index = 0; index < answers->count; index++)
        found[index] = find_differences(answers->list[index]);
    *shown = most_telling_answer(found, answers->count);
    const Differences *best = &found[*shown];
    const Inspection *inspection = answers->list[*shown];
    const ReadBoard *read = &inspection->reading.read;
    if (is_short_list(&inspection->reading)) {
        say_short_list(&clue->words, &inspection->reading);
        return;
    }
    if (is_mostly_off_board(read)) {
        say_lost_pieces(&clue->words, read);
        return;
    }
    say_supposed_hole(&clue->words, inspection);
    if (is_tiled(read))
        say_lost_hole(clue, best, inspection);
    else if (!best->has_call)
        say_surplus(&clue->words, read);
    else if (is_right_only_at_start(found, answers->count) && !is_first_piece_turned(best))
        say_right_at_start(clue, best, answers->count, inspection);
    else
        say_wrong_call(clue, &best->call, inspection);
}
