/* Runs the recursion with one slip in it, and sees whether that run could print a given board.
 *
 * We compare only which cells each call marks, and not the numbers that it gives them. So neither
 * the order of the quadrants matters, nor whether the centre piece is placed first. */
#include "cause/finder.h"

/* One call of the recursion. */
typedef struct {
    CallSquare square;
    Point hole;
    size_t number;
    bool seems_to_have_hole[QUADRANTS];
} ReplayedCall;

/* ---- What the slip changes ---- */

/* The values among which a slip chooses. See Choice. */
typedef struct {
    Point right, far_edge, other_cell;
} Candidates;

static Point choose_one(Choice choice, Candidates among)
{
    const Point right = among.right;
    switch (choice) {
    case ONE_LESS:
        return (Point){right.x - 1, right.y - 1};
    case ONE_MORE:
        return (Point){right.x + 1, right.y + 1};
    case FAR_EDGE:
        return among.far_edge;
    case OTHER_CELL:
        return among.other_cell;
    case OTHER_AXIS:
        return (Point){right.y, right.x};
    case AS_IT_SHOULD:
        break;
    }
    return right;
}

static Point choose_point(const Slip *slip, Candidates among)
{
    return (Point){choose_one(slip->x, among).x, choose_one(slip->y, among).y};
}

/* Whether the slip is of this kind, and is in the code that the call runs for this quadrant. */
static bool slips_in(const Slip *slip, SlipKind kind, const ReplayedCall *call, TfCorner quadrant)
{
    if (slip->kind != kind)
        return false;
    if (!slip->is_in_every_quadrant && slip->quadrant != quadrant)
        return false;
    if (slip->when == IN_ONE_BRANCH)
        return call->seems_to_have_hole[slip->branch];
    const When branch = call->seems_to_have_hole[quadrant] ? WITH_HOLE : WITHOUT_HOLE;
    return slip->when == ALWAYS || slip->when == branch;
}

/* The cell that a quadrant lacks: the missing cell, or the one that the centre piece takes. */
static Point right_cell(const ReplayedCall *call, TfCorner quadrant)
{
    return call->seems_to_have_hole[quadrant] ? call->hole : centre_cell(call->square, quadrant);
}

/* The cell that the slip uses in its place. */
static Point slipped_cell(const Slip *slip, const ReplayedCall *call, TfCorner quadrant)
{
    const CallSquare square = call->square;
    const Point far_corner = {square.start.x + (long)tf_corner_x(quadrant) * (square.side - 1),
                              square.start.y + (long)tf_corner_y(quadrant) * (square.side - 1)};
    const Point other =
        call->seems_to_have_hole[quadrant] ? centre_cell(square, quadrant) : call->hole;
    return choose_point(slip, (Candidates){right_cell(call, quadrant), far_corner, other});
}

/* The quadrant in which a wrong comparison finds the missing cell. */
static TfCorner slipped_quadrant(const Slip *slip, const ReplayedCall *call)
{
    const Point middle = middle_of(call->square);
    const Point half = {call->square.side / 2, call->square.side / 2};
    const Point compared = choose_point(slip, (Candidates){middle, half, middle});
    const Point swapped = {call->hole.y, call->hole.x};
    const bool swaps_both = slip->x == OTHER_AXIS && slip->y == OTHER_AXIS;
    return quadrant_of(swaps_both ? swapped : call->hole, compared);
}

/* ---- The recursion ---- */

/* Notes that the slip made a difference in this call, unless it did so in one as large. */
static void note_effect(Replay *replay, const ReplayedCall *call, Point right, Point taken)
{
    Effect *effect = &replay->effect;
    if (call->square.side <= effect->square.side)
        return;
    *effect = (Effect){.square = call->square, .right = right, .taken = taken};
    memcpy(effect->seems_to_have_hole, call->seems_to_have_hole, sizeof call->seems_to_have_hole);
}

static void store_cell(Replay *replay, const ReplayedCall *call, Point cell)
{
    if (cell.x < 0 || cell.y < 0 || replay->store_count == MOST_STORES)
        return;
    if (!tf_window_holds(&replay->window, (uint64_t)cell.x, (uint64_t)cell.y))
        return;
    if (label_at(replay->read, cell) == NO_ID && !is_same_point(cell, replay->hole))
        replay->is_ruled_out = true;
    replay->stores[replay->store_count++] = (Store){cell, call->number % MOST_STORES};
}

/* Runs the four tests that ask whether a quadrant has the missing cell. */
static void test_quadrants(Replay *replay, ReplayedCall *call)
{
    const TfCorner holed = quadrant_of(call->hole, middle_of(call->square));
    bool is_mistaken = false;
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++) {
        TfCorner found = holed;
        if (slips_in(replay->slip, COMPARISON_WRONG, call, quadrant))
            found = slipped_quadrant(replay->slip, call);
        call->seems_to_have_hole[quadrant] = found == quadrant;
        if ((found == quadrant) != (holed == quadrant))
            is_mistaken = true;
    }
    if (is_mistaken)
        note_effect(replay, call, call->hole, call->hole);
}

static void mark_centre_cell(Replay *replay, const ReplayedCall *call, TfCorner quadrant)
{
    const Slip *slip = replay->slip;
    const Point centre = centre_cell(call->square, quadrant);
    if (slip->kind == CENTRE_MISSING || slips_in(slip, STORE_MISSING, call, quadrant)) {
        note_effect(replay, call, centre, centre);
        return;
    }
    Point marked = centre;
    if (slips_in(slip, STORE_MISPLACED, call, quadrant))
        marked = slipped_cell(slip, call, quadrant);
    if (!is_same_point(marked, centre))
        note_effect(replay, call, centre, marked);
    store_cell(replay, call, marked);
}

static long nearest_in_range(long value, long least, long most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

static Point nearest_cell(Point point, CallSquare square)
{
    const Point start = square.start;
    return (Point){nearest_in_range(point.x, start.x, start.x + square.side - 1),
                   nearest_in_range(point.y, start.y, start.y + square.side - 1)};
}

/* If a call gets a missing cell outside its square, its tests lead to the nearest cell inside. But
 * a base case that covers "every cell but the missing one" then covers that cell too. */
static Point cell_left_free(const Slip *slip, Point hole, CallSquare square)
{
    const Point nearest = nearest_cell(hole, square);
    const bool is_outside = !is_same_point(nearest, hole);
    return is_outside && slip->has_own_base_case ? NO_CELL : nearest;
}

static void replay_square(Replay *replay, CallSquare square, Point hole);

static void call_for_quadrant(Replay *replay, const ReplayedCall *call, TfCorner quadrant)
{
    const Slip *slip = replay->slip;
    const CallSquare right_square = quadrant_square(call->square, quadrant);
    const Point right_hole = right_cell(call, quadrant);
    if (slips_in(slip, CALL_MISSING, call, quadrant)) {
        note_effect(replay, call, right_hole, right_hole);
        return;
    }

    CallSquare square = right_square;
    Point hole = right_hole;
    if (slips_in(slip, CALL_MISPLACED, call, quadrant))
        square.start =
            choose_point(slip, (Candidates){square.start, square.start, call->square.start});
    if (slips_in(slip, HOLE_WRONG, call, quadrant))
        hole = slipped_cell(slip, call, quadrant);

    const Point taken = cell_left_free(slip, hole, right_square);
    const bool has_right_start = is_same_point(square.start, right_square.start);
    const bool has_right_hole =
        is_same_point(taken, cell_left_free(slip, right_hole, right_square));
    if (!has_right_start || !has_right_hole)
        note_effect(replay, call, right_hole, taken);
    replay_square(replay, square, hole);
}

static void cover_all_but_hole(Replay *replay, const ReplayedCall *call)
{
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++) {
        const Point cell = centre_cell(call->square, corner);
        if (!is_same_point(cell, call->hole))
            store_cell(replay, call, cell);
    }
}

/* A wrong call can mark cells outside its square, but none further away than its side. */
static bool can_reach_window(CallSquare square, const TfWindow *window)
{
    const Point start = square.start;
    if (start.x + square.side < (long)window->x || start.y + square.side < (long)window->y)
        return false;
    return start.x - square.side <= (long)(window->x + window->width) &&
           start.y - square.side <= (long)(window->y + window->height);
}

static void replay_square(Replay *replay, CallSquare square, Point hole)
{
    if (square.side == 1 || replay->is_ruled_out || !can_reach_window(square, &replay->window))
        return;
    ReplayedCall call = {.square = square, .hole = hole, .number = replay->call_count++};
    if (square.side == 2 && replay->slip->kind == STOPS_EARLY) {
        note_effect(replay, &call, hole, hole);
        return;
    }
    if (square.side == 2 && replay->slip->has_own_base_case) {
        cover_all_but_hole(replay, &call);
        return;
    }
    test_quadrants(replay, &call);
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++) {
        if (!call.seems_to_have_hole[quadrant])
            mark_centre_cell(replay, &call, quadrant);
        call_for_quadrant(replay, &call, quadrant);
    }
}

/* ---- Comparing the run with the board ---- */

enum { SEVERAL_STORES = 2 };

/* What the run did to each cell of the window. */
typedef struct {
    uint8_t stores[WINDOW_CELLS];    /* 0, 1 or SEVERAL_STORES */
    bool is_explained[WINDOW_CELLS]; /* it shows the label of a call that marked it */
} Marks;

static size_t place_in_window(const TfWindow *window, Point cell)
{
    return (size_t)(cell.y - (long)window->y) * WINDOW_SIDE + (size_t)(cell.x - (long)window->x);
}

static void count_stores(const Replay *replay, Marks *marks)
{
    for (size_t index = 0; index < replay->store_count; index++) {
        const size_t place = place_in_window(&replay->window, replay->stores[index].cell);
        if (marks->stores[place] < SEVERAL_STORES)
            marks->stores[place]++;
    }
}

/* A call's label is the one in the first cell that no other call marked. If it has no such cell,
 * its label could be any. */
static void explain_labels(const Replay *replay, Marks *marks)
{
    LabelId call_labels[MOST_STORES] = {NO_ID};
    const Store *end = replay->stores + replay->store_count;
    for (const Store *store = replay->stores; store < end; store++) {
        const size_t place = place_in_window(&replay->window, store->cell);
        if (marks->stores[place] == 1 && call_labels[store->call] == NO_ID)
            call_labels[store->call] = label_at(replay->read, store->cell);
    }
    for (const Store *store = replay->stores; store < end; store++) {
        const LabelId label = call_labels[store->call];
        if (label == NO_ID || label == label_at(replay->read, store->cell))
            marks->is_explained[place_in_window(&replay->window, store->cell)] = true;
    }
}

static bool explains_cell(const Replay *replay, const Marks *marks, Point cell)
{
    const ReadBoard *read = replay->read;
    const size_t place = place_in_window(&replay->window, cell);
    const bool is_empty = label_at(read, cell) == NO_ID;
    const bool is_the_hole = is_same_point(cell, replay->hole);

    /* A list even tells how many pieces cover each cell. */
    if (read->is_list && marks->stores[place] != read->covers[index_of_point(read, cell)])
        return false;
    /* The program may put any mark on the missing cell, before the recursion or after it. */
    if (marks->stores[place] == 0)
        return is_empty || (is_the_hole && replay->is_hole_given);
    return marks->is_explained[place] || (is_the_hole && is_empty);
}

static bool explains_board(const Replay *replay)
{
    const TfWindow *window = &replay->window;
    Marks marks = {{0}, {false}};
    count_stores(replay, &marks);
    explain_labels(replay, &marks);
    for (uint64_t y = window->y; y < window->y + window->height; y++)
        for (uint64_t x = window->x; x < window->x + window->width; x++)
            if (!explains_cell(replay, &marks, (Point){(long)x, (long)y}))
                return false;
    return true;
}

bool could_print_board(Replay *replay, const Slip *slip)
{
    /* Only a call with a wrong start can put a whole piece off the board. */
    if (replay->read->lost_pieces > 0 && slip->kind != CALL_MISPLACED)
        return false;
    const CallSquare board = square_of_board(replay->read);
    Point hole = replay->hole;
    replay->slip = slip;
    replay->is_ruled_out = false;
    replay->call_count = 0;
    replay->store_count = 0;
    replay->effect = (Effect){.square = {.side = 0}};
    if (kind_of_slip(slip) == CAUSE_INPUT) {
        const Point flipped = {hole.x, board.side - 1 - hole.y};
        hole = choose_point(slip, (Candidates){hole, flipped, hole});
        if (!is_same_point(hole, replay->hole))
            replay->effect = (Effect){.square = board, .right = replay->hole, .taken = hole};
    }
    replay_square(replay, board, hole);
    return !replay->is_ruled_out && explains_board(replay);
}
