/* Puts a slip into words. Each says what happened, where, and what to look for in the program. It
 * speaks of the user's program, and counts cells as the user does. */
#include "cause/finder.h"

const char *const quadrant_names[SHAPES] = {"top left", "top right", "bottom left", "bottom right"};

/* A slip that was found, and the board in which it was. */
typedef struct {
    const Slip *slip;
    const Effect *effect;
    const Inspection *inspection;
} FoundSlip;

CellName user_cell(const Inspection *inspection, Point cell)
{
    return cell_name(inspection->wanted.coordinates, inspection->reading.read.board.height,
                     (uint64_t)cell.x, (uint64_t)cell.y);
}

/* Whether we know the call in which the slip showed, and the cell that it took is on the board. */
static bool has_cells_to_name(const FoundSlip *found)
{
    const long side = square_of_board(&found->inspection->reading.read).side;
    const Point taken = found->effect->taken;
    return found->effect->square.side > 0 && taken.x >= 0 && taken.x < side && taken.y >= 0 &&
           taken.y < side;
}

static void say_taken_cell(Message *words, const FoundSlip *found)
{
    const Effect *effect = found->effect;
    if (has_cells_to_name(found) && !is_same_point(effect->taken, effect->right))
        SAY(words, "%s", user_cell(found->inspection, effect->taken).text);
    else
        SAY(words, "another cell");
}

/* " of the 4 by 4 square that ...". For the whole board, or a square that is not sure, nothing. */
static void say_square(Message *words, const FoundSlip *found)
{
    const CallSquare square = found->effect->square;
    if (square.side > 0 && square.side < square_of_board(&found->inspection->reading.read).side)
        SAY(words, " of the %ld by %ld square that starts at %s", square.side, square.side,
            user_cell(found->inspection, square.start).text);
}

/* ---- The recursive calls ---- */

static void say_untiled(Message *words, const FoundSlip *found)
{
    SAY(words, "the %s quadrant", quadrant_names[found->slip->quadrant]);
    say_square(words, found);
    SAY(words,
        " is not tiled. Its recursive call is missing, or gets the start of another "
        "quadrant or a missing cell outside its own, or is in a branch that is not taken. If "
        "the call is right, check the place that it gives its piece");
}

static void say_wrong_hole(Message *words, const FoundSlip *found)
{
    const Effect *effect = found->effect;
    const bool covers_every_cell = is_same_point(effect->taken, NO_CELL);
    SAY(words, "the %s quadrant", quadrant_names[found->slip->quadrant]);
    say_square(words, found);
    SAY(words, " was tiled as if it lacked ");
    if (covers_every_cell)
        SAY(words, "no cell");
    else
        say_taken_cell(words, found);
    SAY(words, ". Its recursive call must get %s",
        found->slip->when == WITH_HOLE ? "the missing cell itself"
                                       : "the cell that the centre piece took");
    if (effect->square.side > 0)
        SAY(words, ": %s", user_cell(found->inspection, effect->right).text);
    SAY(words, ". Check that call, and the test that chooses its missing cell. ");
    if (covers_every_cell)
        SAY(words, "If both are right, check how a square of side 2 finds the cell to leave free");
    else
        SAY(words, "If each call searches for that cell, check the search");
}

/* ---- The tests for the quadrants ---- */

/* What must be compared to tell two quadrants apart. */
static const char *axes_between(TfCorner one, TfCorner other)
{
    if (tf_corner_y(one) == tf_corner_y(other))
        return "column is";
    return tf_corner_x(one) == tf_corner_x(other) ? "row is" : "row and column are";
}

/* Says what the tests made of the missing cell, and returns the comparison to check. */
static const char *say_mistaken_quadrant(Message *words, const Effect *effect, TfCorner right)
{
    for (TfCorner taken = TF_TOP_LEFT; taken <= TF_BOTTOM_RIGHT; taken++) {
        if (taken == right || !effect->seems_to_have_hole[taken])
            continue;
        SAY(words, "was taken to be in the %s one%s", quadrant_names[taken],
            effect->seems_to_have_hole[right] ? " too" : "");
        return axes_between(right, taken);
    }
    SAY(words, "the test for that quadrant said no");
    return "row and column are";
}

static void say_comparison(Message *words, const FoundSlip *found)
{
    const Effect *effect = found->effect;
    if (effect->square.side == 0) {
        SAY(words, "the missing cell is put in the wrong quadrant when it lies beside the middle. "
                   "Check the comparisons that find its quadrant");
        return;
    }
    const TfCorner right = quadrant_of(effect->right, middle_of(effect->square));
    SAY(words, "the missing cell (%s)", user_cell(found->inspection, effect->right).text);
    say_square(words, found);
    SAY(words, " is in the %s quadrant, but ", quadrant_names[right]);
    const char *axes = say_mistaken_quadrant(words, effect, right);
    SAY(words,
        ". Check how its %s compared with the middle: the second half starts at start + half, so "
        "the tests are < and >=",
        axes);
}

/* ---- The centre piece ---- */

static void say_wrong_store(Message *words, const FoundSlip *found)
{
    SAY(words, "its cell in the %s quadrant", quadrant_names[found->slip->quadrant]);
    if (has_cells_to_name(found))
        SAY(words, " (%s)", user_cell(found->inspection, found->effect->right).text);
    say_square(words, found);
    if (found->slip->kind == STORE_MISSING) {
        SAY(words, " is never marked. Look for the line that gives that cell the piece's number");
        return;
    }
    SAY(words, " is not marked, but ");
    say_taken_cell(words, found);
    SAY(words, " is. Check the row and the column in the line that marks it");
}

/* ---- The input ---- */

static void say_input_slip(Message *words, const FoundSlip *found)
{
    const Coordinates coordinates = found->inspection->wanted.coordinates;
    if (found->slip->kind == INPUT_SWAPPED)
        SAY(words,
            "row and column are swapped. Check the order in which you read them and pass them on");
    else if (found->slip->kind == INPUT_FLIPPED)
        SAY(words, "rows are counted from the wrong end. The input counts them from the %s",
            coordinates.origin == ORIGIN_TOP ? "top" : "bottom");
    else
        SAY(words, "the row and the column are both 1 too %s. The input counts them from %u",
            found->slip->x == ONE_MORE ? "large" : "small", coordinates.base);
}

static void say_slip(Message *words, const FoundSlip *found)
{
    switch (found->slip->kind) {
    case CALL_MISSING:
    case CALL_MISPLACED:
        say_untiled(words, found);
        break;
    case STOPS_EARLY:
        SAY(words, "squares of side 2 get no piece. Your base case returns too soon: only a square "
                   "of side 1 needs none");
        break;
    case HOLE_WRONG:
        say_wrong_hole(words, found);
        break;
    case COMPARISON_WRONG:
        say_comparison(words, found);
        break;
    case STORE_MISSING:
    case STORE_MISPLACED:
        say_wrong_store(words, found);
        break;
    case CENTRE_MISSING:
        SAY(words,
            "no piece is placed where the four quadrants meet. Mark its three cells in each call");
        break;
    case INPUT_SWAPPED:
    case INPUT_SHIFTED:
    case INPUT_FLIPPED:
        say_input_slip(words, found);
        break;
    }
}

Cause cause_of_slip(const Slip *slip, const Effect *effect, const Inspection *inspection)
{
    Cause cause = {.kind = kind_of_slip(slip)};
    if (!slip->is_in_every_quadrant && slip->kind != COMPARISON_WRONG)
        cause.part = quadrant_names[slip->quadrant];
    if (cause.kind != CAUSE_INPUT)
        cause.square = window_of_square(effect->square);
    say_slip(&cause.words, &(FoundSlip){slip, effect, inspection});
    return cause;
}
