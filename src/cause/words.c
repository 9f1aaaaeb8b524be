/* Puts a cause into words. Each says what happened, where, and what to look for in the program. It
 * speaks of the user's program and counts cells as the user does. */
#include "cause/cause.h"

const char *const quadrant_names[] = {"top left", "top right", "bottom left", "bottom right", NULL};

static const char *kind_of(SlipKind slip)
{
    /* Each kind is named by the last slip that belongs to it. */
    static const struct {
        SlipKind last;
        const char *name;
    } kinds[] = {{NO_SLIP, ""},
                 {STOPS_EARLY, "not tiled"},
                 {HOLE_WRONG, "wrong hole"},
                 {COMPARISON_WRONG, "wrong quadrant"},
                 {CENTRE_MISSING, "centre piece"},
                 {LABELS_RUN_OUT, "numbering"},
                 {INPUT_SIZE, "input"},
                 {NUL_FOR_BLANK, "layout"},
                 {COPY_MOVED, "copy"},
                 {EDGE_MISSING, "whole figure"}};
    size_t index = 0;
    while (index + 1 < COUNT_OF(kinds) && kinds[index].last < slip)
        index++;
    return kinds[index].name;
}

bool is_same_cause(const Cause *one, const Cause *other)
{
    return kind_of(one->slip) == kind_of(other->slip) &&
           strcmp(one->part ? one->part : "", other->part ? other->part : "") == 0;
}

static CellName user_cell(const Inspection *inspection, Cell cell)
{
    return cell_name(inspection->wanted.coordinates, inspection->reading.read.board.height, cell.x,
                     cell.y);
}

/* " of the 4 by 4 square at ...". For the whole board, or a square that is not sure, nothing. */
static Message square_words(const Cause *cause, const Inspection *inspection, const char *before)
{
    const TfWindow *square = &cause->square;
    Message words = {0};
    if (square->width > 0 && square->width < inspection->reading.read.board.width)
        SAY(&words, " %s the %" PRIu64 " by %" PRIu64 " square that starts at %s", before,
            square->width, square->width, user_cell(inspection, (Cell){square->x, square->y}).text);
    return words;
}

static void say_comparison(Message *words, const Cause *cause, const Inspection *inspection)
{

    const unsigned right = (unsigned)cause->down;
    unsigned taken = 0;
    while (taken < 4 && (taken == right || !((unsigned long)cause->across >> taken & 1)))
        taken++;
    SAY(words, "the missing cell");
    if (cause->square.width == 0) {
        SAY(words, " is put in the wrong quadrant when it lies beside the middle. Check the "
                   "comparisons that find its quadrant");
        return;
    }
    SAY(words, " (%s)%s is in the %s quadrant, but ", user_cell(inspection, cause->right).text,
        square_words(cause, inspection, "of").text, quadrant_names[right]);
    if (taken == 4)
        SAY(words, "the test for that quadrant said no");
    else
        SAY(words, "was taken to be in the %s one%s", quadrant_names[taken],
            (unsigned long)cause->across >> right & 1 ? " too" : "");
    const unsigned axes = taken == 4 ? 3 : taken ^ right;
    SAY(words,
        ". Check how its %s compared with the middle: the second half starts at start + half, so "
        "the tests are < and >=",
        axes == 1   ? "column is"
        : axes == 2 ? "row is"
                    : "row and column are");
}

static void say_call(Message *words, const Cause *cause, const Inspection *inspection)
{
    const Message square = square_words(cause, inspection, "of");
    const bool has_cells =
        cause->square.width > 0 && is_on_board(&inspection->reading.read.board, cause->taken);
    const bool is_moved =
        has_cells && (cause->taken.x != cause->right.x || cause->taken.y != cause->right.y);
    const CellName right = user_cell(inspection, cause->right);
    const CellName taken = user_cell(inspection, cause->taken);
    const Cell middle = {cause->square.x + cause->square.width / 2,
                         cause->square.y + cause->square.width / 2};
    const bool is_at_centre = middle.x - cause->right.x <= 1 && middle.y - cause->right.y <= 1;
    if (cause->slip == CALL_MISSING || cause->slip == CALL_MISPLACED) {
        SAY(words, "the %s quadrant%s is never tiled. %s", cause->part, square.text,
            cause->slip == CALL_MISSING
                ? "Look for its recursive call, both when it has the missing cell and when it does "
                  "not"
                : "Its recursive call gets the top row or the left column of another quadrant");
    } else if (cause->slip == HOLE_WRONG) {
        SAY(words,
            "the %s quadrant%s was tiled as if it lacked %s. Its recursive call must get %s%s%s",
            cause->part, square.text, is_moved ? taken.text : "another cell",
            !has_cells || is_at_centre ? "the cell that the centre piece took"
                                       : "the missing cell itself",
            has_cells ? ": " : "", has_cells ? right.text : "");
    } else {
        SAY(words, "its cell in the %s quadrant%s%s%s%s is ", cause->part, has_cells ? " (" : "",
            has_cells ? right.text : "", has_cells ? ")" : "", square.text);
        if (cause->slip == STORE_MISSING)
            SAY(words, "never marked. Look for the line that gives that cell the piece's number");
        else
            SAY(words,
                "not marked, but %s is. Check the row and the column in the line that marks it",
                is_moved ? taken.text : "another cell");
    }
}

static void say_input_slip(Message *words, const Cause *cause, const Inspection *inspection)
{
    const unsigned base = inspection->wanted.coordinates.base;
    if (is_on_board(&inspection->reading.read.board, cause->taken))
        SAY(words, "the tiling is right for %s, so ", user_cell(inspection, cause->taken).text);
    if (cause->slip == INPUT_SWAPPED)
        SAY(words,
            "row and column are swapped. Check the order in which you read them and pass them on");
    else if (cause->slip == INPUT_FLIPPED)
        SAY(words, "rows are counted from the wrong end. The input counts them from the %s",
            inspection->wanted.coordinates.origin == ORIGIN_TOP ? "top" : "bottom");
    else
        SAY(words, "the row and the column are both 1 too %s. The input counts them from %u",
            cause->across > 0 ? "large" : "small", base);
}

static void say_side(Message *words, const Cause *cause)
{
    if (cause->across != 0)
        SAY(words, "each row has a cell too %s%s", cause->across > 0 ? "many" : "few",
            cause->down != 0 ? ", and " : "");
    if (cause->down != 0)
        SAY(words, "there is a row too %s", cause->down > 0 ? "many" : "few");
    SAY(words, ". Check where the loops that print the board start and end");
}

static void say_moved_copy(Message *words, const Cause *cause)
{
    const long amounts[] = {cause->across, cause->down};
    static const char *const directions[2][2] = {{"left", "right"}, {"up", "down"}};
    SAY(words, "the %s copy is", cause->part);
    for (size_t axis = 0; axis < 2; axis++) {
        const long amount = amounts[axis] < 0 ? -amounts[axis] : amounts[axis];
        if (amount > 0 && cause->grows)
            SAY(words, " %sits own %s", amount == 1 ? "half " : "", axis == 0 ? "width" : "height");
        else if (amount > 0)
            SAY(words, "%s %ld %s%s", axis == 1 && cause->across ? " and" : "", amount,
                axis == 0 ? "column" : "row", plural((unsigned long)amount));
        if (amount > 0)
            SAY(words, " too far %s", directions[axis][amounts[axis] > 0]);
    }
    SAY(words, ", from size 2. Check the position that its recursive call gets");
}

/* The causes that have fixed words, or NULL. */
static const char *fixed_words(SlipKind slip)
{
    static const char *const texts[EDGE_MISSING + 1] = {
        [CENTRE_MISSING] =
            "no piece is placed where the four quadrants meet. Mark its three cells in each call",
        [NUMBER_READ_LATE] =
            "every piece is in place, but the cells of a centre piece have different numbers. The "
            "recursive calls change the counter, so copy it to a local variable before them",
        [NUMBER_FOR_EACH_CELL] =
            "every piece is in place, but each cell has its own number. Advance the counter once "
            "for a piece, and keep that number in a local variable",
        [NUMBER_NOT_ADVANCED] =
            "every piece is in place, but pieces that touch have the same number. Advance the "
            "counter for each piece, and share one counter between all calls",
        [NUMBERS_RUN_TOGETHER] = "the numbers run together, since they are wider than their "
                                 "columns. Print a space after each, or make the columns wider",
        [NUL_FOR_BLANK] =
            "NUL bytes stand for blanks. Fill your array with ' ' before you draw on it",
        [OTHER_MOTIF] = "every copy is in place, but the smallest figure has other characters. "
                        "Check your base case",
        [MIRRORED] = "it is mirrored. Check the characters in your base case, and the direction of "
                     "your columns",
        [UPSIDE_DOWN] = "it is upside down. Print the rows in the other order"};
    return texts[slip];
}

static void say_amount(Message *words, const Cause *cause)
{
    if (cause->slip == STOPS_EARLY)
        SAY(words,
            "squares of side %" PRIu64
            " get no piece. Your base case returns too soon: only a square of side 1 needs none",
            larger(2, cause->square.width));
    else if (cause->slip == LABELS_RUN_OUT)
        SAY(words,
            "every piece is in place, but labels are used again, and some pieces that touch share "
            "one. Give each of the %ld pieces its own number",
            cause->down);
    else if (cause->slip == INPUT_SIZE)
        SAY(words,
            "the tiling is right, but its side is %ld and not %ld. Check whether the input gives "
            "the side or k, where the side is 2^k",
            cause->across, cause->down);
    else if (cause->slip == OTHER_SIZE)
        SAY(words, "this is size %ld, not %ld. Check the size at which your base case stops",
            cause->across, cause->down);
    else if (cause->slip == INDENTED)
        SAY(words, "it is indented by %ld. Start to print at the first column that you draw on",
            cause->across);
    else if (cause->slip == EDGE_MISSING)
        SAY(words, "its %s is missing. Check where the loop that prints it starts and ends",
            cause->part);
    else
        SAY(words,
            "the %s copy is missing, from size 2. Look for its recursive call, and the position "
            "that it gets",
            cause->part);
}

void say_cause(Message *words, const Cause *cause, Inspection *inspection)
{
    const SlipKind slip = cause->slip;
    if (slip == NO_SLIP)
        return;
    inspection->reading.read.marked = cause->square;
    SAY(words, "cause: %s: ", kind_of(slip));
    if (fixed_words(slip))
        SAY(words, "%s", fixed_words(slip));
    else if (slip == COMPARISON_WRONG)
        say_comparison(words, cause, inspection);
    else if (slip <= STORE_MISPLACED && slip != STOPS_EARLY)
        say_call(words, cause, inspection);
    else if (slip >= INPUT_SWAPPED && slip <= INPUT_FLIPPED)
        say_input_slip(words, cause, inspection);
    else if (slip == SIDE_OFF_BY_ONE)
        say_side(words, cause);
    else if (slip == COPY_MOVED)
        say_moved_copy(words, cause);
    else
        say_amount(words, cause);
    SAY(words, "\n");
}

void say_own_cause(Message *words, Inspection *inspection)
{
    const Cause cause = find_cause(inspection, NULL);
    say_cause(words, &cause, inspection);
}
