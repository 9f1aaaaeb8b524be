/* Tries every slip on a board, and chooses among those that would print it. */
#include "cause/finder.h"

enum {
    MOST_HOLES = 64,
    EMPTY_HOLE_ODDS = 4, /* an empty cell is this much more likely to be the missing one */
    CLEAR_LEAD = 2       /* a cause must be this much more likely than any other */
};

bool has_recursive_board(const Inspection *inspection)
{
    const Reading *reading = &inspection->reading;
    const TfBoard *board = &reading->read.board;
    if (!has_verdict(inspection) || reading->is_figure || reading->ragged_count > 0)
        return false;
    const int k = tf_board_k(&(TfBoard){board->width, board->height, true, 0, 0});
    return k >= 1 && has_wanted_size(reading, &inspection->wanted);
}

/* ---- Where the missing cell may be ---- */

typedef struct {
    size_t count; /* it stops counting just past MOST_HOLES */
    Point list[MOST_HOLES + 1];
} Holes;

bool find_known_hole(const Inspection *inspection, Point *hole)
{
    const TfBoard *shown = &inspection->reading.read.board;
    const TfBoard wanted = with_wanted_hole(shown->width, shown->height, &inspection->wanted);
    const TfBoard *known = wanted.has_hole ? &wanted : shown;
    *hole = (Point){(long)known->hole_x, (long)known->hole_y};
    return known->has_hole;
}

/* Whether the square has a whole centre piece that leaves the missing cell to another quadrant. */
static bool centre_piece_rules_out(const ReadBoard *read, CallSquare square, TfCorner quadrant)
{
    const uint8_t cell = read->cells[index_of_point(read, centre_cell(square, quadrant))];
    return square.side > 2 && tf_cell_is_covered(cell) && tf_cell_corner(cell) == quadrant;
}

static bool is_empty_cell(const ReadBoard *read, Point cell)
{
    return label_at(read, cell) == NO_ID;
}

static bool is_spare_cell(const ReadBoard *read, Point cell)
{
    return !tf_cell_is_covered(read->cells[index_of_point(read, cell)]);
}

typedef bool (*CellTest)(const ReadBoard *read, Point cell);

/* On a small board it may be any cell. On a large one we take only the cells that pass the test,
 * and each whole centre piece tells which quadrant to look in. */
static void list_holes(Holes *holes, const ReadBoard *read, CallSquare square, CellTest passes)
{
    const bool is_small = read_board_area(read) <= MOST_HOLES;
    if (holes->count > MOST_HOLES)
        return;
    if (square.side == 1) {
        if (is_small || passes(read, square.start))
            holes->list[holes->count++] = square.start;
        return;
    }
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++)
        if (is_small || !centre_piece_rules_out(read, square, quadrant))
            list_holes(holes, read, quadrant_square(square, quadrant), passes);
}

static Holes possible_holes(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    Holes holes = {.count = 0};
    if (find_known_hole(inspection, &holes.list[0]))
        holes.count = 1;
    else
        list_holes(&holes, read, square_of_board(read), is_empty_cell);
    if (holes.count == 0)
        list_holes(&holes, read, square_of_board(read), is_spare_cell);
    return holes;
}

/* The likeliest cell is one that many calls have left free. It may be empty, or at least in no
 * piece. But a slip can write over the missing cell, and leave another cell empty. */
static unsigned points_of_hole(const ReadBoard *read, Point hole)
{
    enum { FOR_EACH_CALL = 2, FOR_EMPTY_CELL = 3, FOR_NO_PIECE = 3 };
    unsigned points = FOR_EACH_CALL * calls_that_leave_free(read, hole);
    if (is_empty_cell(read, hole))
        points += FOR_EMPTY_CELL;
    if (is_spare_cell(read, hole))
        points += FOR_NO_PIECE;
    return points;
}

Point likely_hole(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const Holes holes = possible_holes(inspection);
    Point best = holes.list[0];
    for (size_t index = 1; index < holes.count; index++)
        if (points_of_hole(read, holes.list[index]) > points_of_hole(read, best))
            best = holes.list[index];
    return best;
}

Cell likely_missing_cell(const Inspection *inspection)
{
    Point hole = {0, 0};
    if (!find_known_hole(inspection, &hole) && has_recursive_board(inspection))
        hole = likely_hole(inspection);
    return (Cell){(uint64_t)hole.x, (uint64_t)hole.y};
}

/* ---- Setting up ---- */

/* Where a range of this length starts, if it has `middle` in its middle but stays within `whole`.
 */
static uint64_t start_around(uint64_t middle, uint64_t length, uint64_t whole)
{
    const uint64_t start = middle > length / 2 ? middle - length / 2 : 0;
    return smaller(start, whole - length);
}

TfWindow window_around(const TfBoard *board, Cell cell, uint64_t width, uint64_t height)
{
    TfWindow window = {0, 0, smaller(width, board->width), smaller(height, board->height)};
    window.x = start_around(cell.x, window.width, board->width);
    window.y = start_around(cell.y, window.height, board->height);
    return window;
}

/* Too large for the stack of some systems. */
typedef struct {
    Slips slips;
    Replay replay;
} Workspace;

/* The first cell that has no piece, and should have. On a right tiling, the missing cell. */
static size_t first_odd_cell(const ReadBoard *read)
{
    const size_t last = read_board_area(read) - 1;
    for (size_t cell = 0; cell < last; cell++) {
        if (tf_cell_is_covered(read->cells[cell]))
            continue;
        if (read->cells[cell] != TF_HOLE || is_tiled(read))
            return cell;
    }
    return last;
}

/* Returns NULL if there is no memory. */
static Workspace *new_workspace(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    Error ignored;
    Workspace *space = allocate(sizeof *space, &ignored);
    if (!space)
        return NULL;
    list_slips(&space->slips);
    const size_t odd = first_odd_cell(read);
    const Cell middle = {odd % read->board.width, odd / read->board.width};
    space->replay.read = read;
    space->replay.window = window_around(&read->board, middle, WINDOW_SIDE, WINDOW_SIDE);
    space->replay.is_hole_given = find_known_hole(inspection, &space->replay.hole);
    return space;
}

/* ---- Evidence ---- */

void add_output(Evidence *evidence, const Inspection *inspection)
{
    if (!has_suspect(evidence))
        return;
    /* No slip prints anything but a board of the right size. */
    Workspace *space = has_recursive_board(inspection) ? new_workspace(inspection) : NULL;
    const size_t count = space ? space->slips.count : 0;
    for (size_t index = 0; index < MOST_SLIPS; index++)
        if (!evidence->is_ruled_out[index])
            evidence->is_ruled_out[index] =
                index >= count || !could_print_board(&space->replay, &space->slips.list[index]);
    release(space);
}

static void label_piece(const CentrePiece *piece, void *context)
{
    ReadBoard *read = context;
    const LabelId label = (LabelId)(ID_OF_ZERO + 1 + index_of_point(read, piece->cells[0]));
    for (size_t index = 0; index < PIECE_CELLS; index++)
        read->ids[index_of_point(read, piece->cells[index])] = label;
}

/* We make the right board ourselves, since a judge does not keep the one that it has passed. */
void add_right_answer(Evidence *evidence, const TfBoard *board)
{
    Inspection right = {.reading = {.finding = FOUND_RIGHT}};
    ReadBoard *read = &right.reading.read;
    Error ignored;
    if (tf_board_k(board) < 1 || !read_board_fits(board->width, board->height))
        return;
    if (!read_board_open(read, board->width, board->height, "", &ignored)) {
        /* With no memory, nothing is proved. */
        for (size_t index = 0; index < MOST_SLIPS; index++)
            evidence->is_ruled_out[index] = true;
        return;
    }
    read->board = *board;
    const Point hole = {(long)board->hole_x, (long)board->hole_y};
    walk_recursion(read, square_of_board(read), hole, label_piece, read);
    find_pieces(read);
    add_output(evidence, &right);
    read_board_close(read);
}

bool has_suspect(const Evidence *evidence)
{
    for (size_t index = 0; index < MOST_SLIPS; index++)
        if (!evidence->is_ruled_out[index])
            return true;
    return false;
}

/* ---- Choosing ---- */

/* The likeliest slip so far. */
typedef struct {
    const Slip *slip; /* NULL while there is none */
    Effect effect;
    unsigned odds;
    bool has_two_places; /* comparisons in different calls would explain it */
    unsigned rival_odds; /* of the likeliest slip that is on another line of the program */
} Ranking;

/* Whether the report would send the student to the same line of the program for both. */
static bool is_same_line(const Slip *one, const Slip *other)
{
    if (kind_of_slip(one) != kind_of_slip(other))
        return false;
    /* The words for a wrong comparison serve all four tests. */
    if (one->kind == COMPARISON_WRONG)
        return true;
    return one->is_in_every_quadrant == other->is_in_every_quadrant &&
           one->quadrant == other->quadrant;
}

static bool is_same_place(const Effect *one, const Effect *other)
{
    return is_same_point(one->square.start, other->square.start) &&
           one->square.side == other->square.side && is_same_point(one->right, other->right);
}

/* Takes in one more slip that could have printed the board. Of it and the best so far, the less
 * likely one becomes a rival, unless both are on the same line. */
static void rank_slip(Ranking *ranking, const Replay *replay, unsigned odds)
{
    const bool is_rival = ranking->slip && !is_same_line(ranking->slip, replay->slip);
    if (is_rival)
        ranking->rival_odds = (unsigned)larger(ranking->rival_odds, smaller(odds, ranking->odds));
    const bool is_other_comparison = ranking->slip && !is_rival &&
                                     replay->slip->kind == COMPARISON_WRONG &&
                                     !is_same_place(&ranking->effect, &replay->effect);
    if (is_other_comparison)
        ranking->has_two_places = true;
    if (odds > ranking->odds) {
        ranking->slip = replay->slip;
        ranking->effect = replay->effect;
        ranking->odds = odds;
        return;
    }
    /* If the missing cell is not known, we name only a place that is the same wherever it is. */
    const bool is_tie = !is_rival && odds == ranking->odds;
    if (is_tie && !replay->is_hole_given && !is_same_place(&ranking->effect, &replay->effect))
        ranking->effect.square.side = 0;
}

/* Whether one board alone can speak for this slip. */
static bool can_show_in_one_board(const Slip *slip, const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    /* A right 2 by 2 tiling for another missing cell has too many explanations. */
    const bool is_tiny = read->board.width == 2;
    if (kind_of_slip(slip) == CAUSE_INPUT)
        return !is_tiny && inspection->wanted.has_hole;
    return !is_tiny || !is_tiled(read);
}

/* Tries every slip with the missing cell that the replay has now. */
static void rank_slips(Ranking *ranking, Workspace *space, const Inspection *inspection,
                       const Evidence *evidence)
{
    Replay *replay = &space->replay;
    const bool is_likely_hole = replay->is_hole_given || is_empty_cell(replay->read, replay->hole);
    for (size_t index = 0; index < space->slips.count; index++) {
        const Slip *slip = &space->slips.list[index];
        const bool is_possible =
            evidence ? !evidence->is_ruled_out[index] : can_show_in_one_board(slip, inspection);
        if (is_possible && could_print_board(replay, slip) && replay->effect.square.side > 0)
            rank_slip(ranking, replay, is_likely_hole ? EMPTY_HOLE_ODDS * slip->odds : slip->odds);
    }
}

/* A replay does not compare the labels of different calls, so too many would fit such a board. */
static bool has_only_shared_labels(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    if (is_tiled(read))
        return false;
    const size_t in_place =
        pieces_in_place(read, read->board.width, likely_missing_cell(inspection));
    return in_place == pieces_needed(read);
}

Cause find_slip(const Inspection *inspection, const Evidence *evidence)
{
    Cause cause = {.kind = NO_CAUSE};
    const Holes holes = possible_holes(inspection);
    Workspace *space = holes.count <= MOST_HOLES ? new_workspace(inspection) : NULL;
    if (!space)
        return cause;
    Ranking ranking = {.slip = NULL};
    for (size_t index = 0; index < holes.count; index++) {
        space->replay.hole = holes.list[index];
        rank_slips(&ranking, space, inspection, evidence);
    }
    const bool has_clear_lead =
        evidence ? ranking.rival_odds == 0 : ranking.odds >= CLEAR_LEAD * ranking.rival_odds;
    if (ranking.slip && has_clear_lead && !has_only_shared_labels(inspection)) {
        if (ranking.has_two_places && ranking.slip->kind == COMPARISON_WRONG)
            ranking.effect.square.side = 0;
        cause = cause_of_slip(ranking.slip, &ranking.effect, inspection);
        cause.is_probable = evidence == NULL;
    }
    release(space);
    return cause;
}
