/* Finds the slip in a program from the wrong board that it printed.
 *
 * The recursion has only one tiling, and students make the same few slips. So we run the recursion
 * ourselves, once with each slip planted in it, and see which runs would print this board. We
 * compare only which cells each call writes. So neither the order of the quadrants matters, nor
 * whether the centre piece is placed first.
 *
 * If no planted slip fits, we walk the right tiling beside the wrong board and look for the largest
 * call that plainly went wrong. If two different causes fit, we name none. */
#include "cause/cause.h"

enum {
    WINDOW_SIDE = 32, /* runs are compared only here, so their cost does not grow with the board */
    WINDOW_CELLS = WINDOW_SIDE * WINDOW_SIDE,
    MOST_WRITES = 4 * WINDOW_CELLS,
    MOST_HOLES = 64,
    EVERY_QUADRANT = 4
};

/* ---- The slips ---- */

/* What a program uses for one coordinate of a cell, in place of the right value. */
typedef enum { AS_IT_SHOULD, ONE_LESS, ONE_MORE, FAR_EDGE, OTHER_CELL, OTHER_AXIS } Choice;

/* In which calls a slip is made. Many programs have one branch for each case. */
typedef enum { ALWAYS, WITHOUT_HOLE, WITH_HOLE } When;

/* How a program tiles a square of side 2. With a base case of its own, it has no slip there. */
typedef enum {
    BY_RECURSION,
    ALL_BUT_HOLE,
    ALL_EMPTY_CELLS,
    BY_RIGHT_COMPARISON,
    BASE_COUNT
} BaseCase;

typedef struct {
    SlipKind kind;
    unsigned weight; /* how usual it is */
    When when;
    Choice x, y;
    bool has_twin; /* a store and its call share the slip, or the comparisons are a chain of else-if
                    */
    unsigned quadrant;
    BaseCase base;
} Slip;

typedef struct {
    size_t count;
    Slip list[MOST_SLIPS];
} Slips;

/* Adds the slip for each base case, and for each quadrant unless it has EVERY_QUADRANT. */
static void add_slip(Slips *slips, Slip slip)
{
    static const unsigned base_weights[BASE_COUNT] = {4, 2, 1, 1};
    const unsigned last = slip.quadrant == EVERY_QUADRANT ? EVERY_QUADRANT : TF_BOTTOM_RIGHT;
    for (unsigned quadrant = slip.quadrant; quadrant <= last; quadrant++)
        for (BaseCase base = BY_RECURSION;
             base < (slip.kind >= INPUT_SWAPPED || slip.kind == STOPS_EARLY ? 1 : BASE_COUNT);
             base++) {
            Slip *added = &slips->list[slips->count++];
            *added = slip;
            added->quadrant = quadrant;
            added->base = base;
            added->weight *= base_weights[base];
        }
}

static void list_slips(Slips *slips)
{
    /* clang-format off */
    static const Slip singles[] = {
        {.kind = CALL_MISSING, .weight = 16},
        {.kind = CALL_MISSING, .weight = 16, .when = WITHOUT_HOLE},
        {.kind = CALL_MISSING, .weight = 16, .when = WITH_HOLE},
        {.kind = CALL_MISSING, .weight = 8, .when = WITHOUT_HOLE, .has_twin = true},
        {.kind = CALL_MISPLACED, .weight = 4, .x = OTHER_CELL},
        {.kind = CALL_MISPLACED, .weight = 4, .y = OTHER_CELL},
        {.kind = CALL_MISPLACED, .weight = 2, .when = WITHOUT_HOLE, .x = OTHER_CELL},
        {.kind = CALL_MISPLACED, .weight = 2, .when = WITHOUT_HOLE, .y = OTHER_CELL},
        {.kind = STOPS_EARLY, .weight = 16, .quadrant = EVERY_QUADRANT},
        {.kind = HOLE_WRONG, .weight = 8, .when = WITHOUT_HOLE, .x = OTHER_AXIS, .y = OTHER_AXIS},
        {.kind = HOLE_WRONG, .weight = 4, .when = WITH_HOLE, .x = OTHER_AXIS, .y = OTHER_AXIS},
        {.kind = HOLE_WRONG, .weight = 4, .when = WITH_HOLE, .x = OTHER_CELL, .y = OTHER_CELL},
        {.kind = STORE_MISSING, .weight = 16},
        {.kind = STORE_MISPLACED, .weight = 4, .x = OTHER_AXIS, .y = OTHER_AXIS},
        {.kind = CENTRE_MISSING, .weight = 8, .quadrant = EVERY_QUADRANT},
        {.kind = COMPARISON_WRONG, .weight = 4, .x = OTHER_AXIS, .y = OTHER_AXIS, .quadrant = EVERY_QUADRANT},
        {.kind = COMPARISON_WRONG, .weight = 4, .x = FAR_EDGE, .y = FAR_EDGE, .quadrant = EVERY_QUADRANT},
        {.kind = COMPARISON_WRONG, .weight = 4, .x = FAR_EDGE, .quadrant = EVERY_QUADRANT},
        {.kind = COMPARISON_WRONG, .weight = 4, .y = FAR_EDGE, .quadrant = EVERY_QUADRANT},
        {.kind = INPUT_SWAPPED, .weight = 64, .x = OTHER_AXIS, .y = OTHER_AXIS, .quadrant = EVERY_QUADRANT},
        {.kind = INPUT_SHIFTED, .weight = 24, .x = ONE_LESS, .y = ONE_LESS, .quadrant = EVERY_QUADRANT},
        {.kind = INPUT_SHIFTED, .weight = 24, .x = ONE_MORE, .y = ONE_MORE, .quadrant = EVERY_QUADRANT},
        {.kind = INPUT_FLIPPED, .weight = 12, .y = FAR_EDGE, .quadrant = EVERY_QUADRANT}};
    /* clang-format on */
    slips->count = 0;
    for (size_t index = 0; index < COUNT_OF(singles); index++)
        add_slip(slips, singles[index]);
    for (unsigned pair = 1; pair < OTHER_AXIS * OTHER_AXIS; pair++) {
        const Choice x = (Choice)(pair % OTHER_AXIS);
        const Choice y = (Choice)(pair / OTHER_AXIS);
        const bool is_usual = x == AS_IT_SHOULD || y == AS_IT_SHOULD || x == y;
        add_slip(slips, (Slip){HOLE_WRONG, is_usual ? 8 : 2, WITHOUT_HOLE, x, y, false, 0, 0});
        if (x > ONE_MORE || y > ONE_MORE)
            continue;
        add_slip(slips, (Slip){STORE_MISPLACED, is_usual ? 6 : 2, ALWAYS, x, y, false, 0, 0});
        add_slip(slips, (Slip){STORE_MISPLACED, 2, ALWAYS, x, y, true, 0, 0});
        if (!is_usual)
            continue;
        add_slip(slips, (Slip){COMPARISON_WRONG, 16, ALWAYS, x, y, false, EVERY_QUADRANT, 0});
        add_slip(slips, (Slip){COMPARISON_WRONG, 3, ALWAYS, x, y, false, 0, 0});
        add_slip(slips, (Slip){COMPARISON_WRONG, 2, ALWAYS, x, y, true, 0, 0});
    }
}

/* ---- Running the recursion with a slip in it ---- */

/* A wrong call may get a cell that is off the board, so these can be negative. */
typedef struct {
    long x, y;
} Point;

typedef struct {
    const ReadBoard *read;
    TfWindow window;
    Slip slip;
    Point hole;
    bool is_hole_given;
    bool is_ruled_out;    /* it has written a cell that the board has empty */
    bool has_usual_order; /* each cell shows the label that we would have written last */
    size_t calls, writes;
    uint16_t cells[MOST_WRITES], writers[MOST_WRITES];
    Cause cause; /* at the largest call where the slip made a difference */
} SlipRun;

/* The label of a cell. The missing cell has none, whatever it shows. */
static LabelId label_at(const ReadBoard *read, uint64_t x, uint64_t y)
{
    const size_t cell = (size_t)(y * read->board.width + x);
    return read->cells[cell] == TF_HOLE ? NO_ID : read->ids[cell];
}

static bool is_same_point(Point one, Point other)
{
    return one.x == other.x && one.y == other.y;
}

static void write_cell(SlipRun *run, Point cell, size_t call)
{
    const TfWindow *window = &run->window;
    if (!tf_window_holds(window, (uint64_t)cell.x, (uint64_t)cell.y) || run->writes == MOST_WRITES)
        return;
    run->is_ruled_out |= label_at(run->read, (uint64_t)cell.x, (uint64_t)cell.y) == NO_ID &&
                         !is_same_point(cell, run->hole);
    run->cells[run->writes] =
        (uint16_t)(((uint64_t)cell.y - window->y) * WINDOW_SIDE + ((uint64_t)cell.x - window->x));
    run->writers[run->writes++] = (uint16_t)(call % MOST_WRITES);
}

static void note_slip(SlipRun *run, Point corner, long side, Point right, Point taken)
{
    if ((uint64_t)side <= run->cause.square.width)
        return;
    run->cause.square =
        (TfWindow){(uint64_t)corner.x, (uint64_t)corner.y, (uint64_t)side, (uint64_t)side};
    run->cause.right = (Cell){(uint64_t)right.x, (uint64_t)right.y};
    run->cause.taken = (Cell){(uint64_t)taken.x, (uint64_t)taken.y};
}

static Point choose_point(const Slip *slip, Point right, Point far, Point other)
{
    const long xs[] = {right.x, right.x - 1, right.x + 1, far.x, other.x, right.y};
    const long ys[] = {right.y, right.y - 1, right.y + 1, far.y, other.y, right.x};
    return (Point){xs[slip->x], ys[slip->y]};
}

/* The cell of a square that is nearest to the point. */
static Point nearest_cell(Point point, Point corner, long side)
{
    const long x = point.x < corner.x ? corner.x : point.x;
    const long y = point.y < corner.y ? corner.y : point.y;
    return (Point){x < corner.x + side ? x : corner.x + side - 1,
                   y < corner.y + side ? y : corner.y + side - 1};
}

static unsigned quadrant_of(Point hole, Point middle)
{
    return (hole.x >= middle.x) + 2U * (hole.y >= middle.y);
}

/* The quadrants that the program takes to have the hole, as a bit for each. */
static unsigned believed_quadrants(const Slip *slip, Point hole, Point middle, long half)
{
    const unsigned right = 1U << quadrant_of(hole, middle);
    if (slip->kind != COMPARISON_WRONG)
        return right;
    const Point moved = choose_point(slip, middle, (Point){half, half}, middle);
    const unsigned wrong =
        1U << (slip->x == OTHER_AXIS ? quadrant_of((Point){hole.y, hole.x}, moved)
                                     : quadrant_of(hole, moved));
    if (slip->quadrant == EVERY_QUADRANT)
        return wrong;
    const unsigned believed = (right & ~(1U << slip->quadrant)) | (wrong & 1U << slip->quadrant);
    /* In a chain of else-if the first true test wins, and the last quadrant needs none. */
    const unsigned chain = believed | 1U << TF_BOTTOM_RIGHT;
    return slip->has_twin ? chain & (0U - chain) : believed;
}

static void tile_with_slip(SlipRun *run, Point corner, long side, Point hole)
{
    const TfWindow *window = &run->window;
    const bool is_near = corner.x - side <= (long)(window->x + window->width) &&
                         corner.x + side >= (long)window->x &&
                         corner.y - side <= (long)(window->y + window->height) &&
                         corner.y + side >= (long)window->y;
    const BaseCase base = side == 2 ? run->slip.base : BY_RECURSION;
    const Slip slip = base == BY_RECURSION ? run->slip : (Slip){.kind = NO_SLIP};
    if (side == 2 && slip.kind == STOPS_EARLY)
        note_slip(run, corner, side, hole, hole);
    if (side == 1 || !is_near || run->is_ruled_out || (side == 2 && slip.kind == STOPS_EARLY))
        return;

    const long half = side / 2;
    const Point middle = {corner.x + half, corner.y + half};
    const size_t call = run->calls++;
    const unsigned believed = believed_quadrants(&slip, hole, middle, half);
    if (believed != 1U << quadrant_of(hole, middle) && (uint64_t)side > run->cause.square.width) {
        note_slip(run, corner, side, hole, hole);
        run->cause.across = (long)believed;
        run->cause.down = (long)quadrant_of(hole, middle);
    }
    for (unsigned quadrant = 0; quadrant < 4; quadrant++) {
        const Point step = {quadrant % 2, quadrant / 2};
        const Point start = {corner.x + step.x * half, corner.y + step.y * half};
        const Point centre = {middle.x - 1 + step.x, middle.y - 1 + step.y};
        const Point far = {corner.x + step.x * (side - 1), corner.y + step.y * (side - 1)};
        const bool has_hole = base == ALL_BUT_HOLE
                                  ? is_same_point(centre, hole)
                                  : base != ALL_EMPTY_CELLS && (believed >> quadrant & 1);
        const bool slips = (slip.quadrant == quadrant || slip.kind == CENTRE_MISSING) &&
                           slip.when != (has_hole ? WITHOUT_HOLE : WITH_HOLE);
        const SlipKind kind = slips ? slip.kind : NO_SLIP;

        const Point right = has_hole ? hole : centre;
        const Point chosen = choose_point(&slip, right, far, has_hole ? centre : hole);
        const bool stores = kind != STORE_MISSING && kind != CENTRE_MISSING &&
                            !(kind == CALL_MISSING && slip.has_twin);
        if (!has_hole && stores)
            write_cell(run, kind == STORE_MISPLACED ? chosen : centre, call);
        if (!has_hole && (!stores || (kind == STORE_MISPLACED && !is_same_point(chosen, centre))))
            note_slip(run, corner, side, centre, chosen);

        const Point passed =
            kind == HOLE_WRONG || (kind == STORE_MISPLACED && slip.has_twin && !has_hole) ? chosen
                                                                                          : right;
        const Point called =
            kind == CALL_MISPLACED ? choose_point(&slip, start, start, corner) : start;
        if (kind == CALL_MISSING || !is_same_point(called, start) ||
            (kind == HOLE_WRONG &&
             !is_same_point(nearest_cell(passed, start, half), nearest_cell(right, start, half))))
            note_slip(run, corner, side, right, nearest_cell(passed, start, half));
        if (kind != CALL_MISSING)
            tile_with_slip(run, called, half, passed);
    }
}

/* Whether the writes of the run explain the board. All cells that one call alone wrote must have
 * one label. A cell that several calls wrote may have the label of any of them. */
static bool explains_board(SlipRun *run)
{
    uint8_t counts[WINDOW_CELLS] = {0};
    bool is_explained[WINDOW_CELLS] = {false};
    bool has_last_label[WINDOW_CELLS] = {false};
    LabelId labels[MOST_WRITES];
    const TfWindow *window = &run->window;
    memset(labels, 0, at_most(run->calls, MOST_WRITES) * sizeof *labels);
    for (size_t index = 0; index < run->writes; index++)
        counts[run->cells[index]] = counts[run->cells[index]] == 0 ? 1 : 2;
    for (unsigned count = 1; count <= 2; count++)
        for (size_t index = 0; index < run->writes; index++) {
            const size_t cell = run->cells[index];
            const LabelId id =
                label_at(run->read, window->x + cell % WINDOW_SIDE, window->y + cell / WINDOW_SIDE);
            LabelId *label = &labels[run->writers[index]];
            *label = count == 1 && counts[cell] == 1 && *label == NO_ID ? id : *label;
            has_last_label[cell] = *label == NO_ID || *label == id;
            is_explained[cell] |= counts[cell] == count && has_last_label[cell];
        }
    for (uint64_t y = window->y; y < window->y + window->height; y++)
        for (uint64_t x = window->x; x < window->x + window->width; x++) {
            const size_t cell = (size_t)((y - window->y) * WINDOW_SIDE + x - window->x);
            const bool is_empty = label_at(run->read, x, y) == NO_ID;
            const bool is_the_hole = is_same_point((Point){(long)x, (long)y}, run->hole);
            run->has_usual_order &= counts[cell] == 0 || has_last_label[cell];
            /* A list even tells how many pieces cover each cell. */
            if (!run->read->text &&
                counts[cell] != run->read->lengths[y * run->read->board.width + x])
                return false;
            if (counts[cell] == 0 ? !is_empty && !(is_the_hole && run->is_hole_given)
                                  : !is_explained[cell] && !(is_the_hole && is_empty))
                return false;
        }
    return true;
}

static bool could_print_board(SlipRun *run, const Slip *slip)
{
    const long side = (long)run->read->board.width;
    const Point flipped = {run->hole.x, side - 1 - run->hole.y};
    const Point hole =
        slip->kind >= INPUT_SWAPPED ? choose_point(slip, run->hole, flipped, run->hole) : run->hole;
    run->slip = *slip;
    run->is_ruled_out = false;
    run->has_usual_order = true;
    run->calls = run->writes = 0;
    run->cause =
        (Cause){.slip = slip->kind,
                .part = slip->kind == COMPARISON_WRONG ? NULL : quadrant_names[slip->quadrant]};
    tile_with_slip(run, (Point){0, 0}, side, hole);
    if (slip->kind >= INPUT_SWAPPED) {
        run->cause.across = hole.x - run->hole.x;
        run->cause.taken = (Cell){(uint64_t)hole.x, (uint64_t)hole.y};
    }
    return !run->is_ruled_out && explains_board(run);
}

/* ---- Where the missing cell may be ---- */

typedef struct {
    size_t count; /* it stops counting just past MOST_HOLES */
    Point list[MOST_HOLES + 1];
} Holes;

/* On a small board it may be any cell. On a large one we take only the empty cells, and each whole
 * centre piece tells which quadrant to look in. */
static void list_holes(Holes *holes, const ReadBoard *read, Point corner, long side)
{
    const long half = side / 2;
    const bool is_large = read_board_area(read) > MOST_HOLES;
    if (side == 1 && holes->count <= MOST_HOLES &&
        (!is_large || label_at(read, (uint64_t)corner.x, (uint64_t)corner.y) == NO_ID))
        holes->list[holes->count++] = corner;
    if (side == 1 || holes->count > MOST_HOLES)
        return;
    const size_t box =
        (size_t)(corner.y + half - 1) * (size_t)read->board.width + (size_t)(corner.x + half - 1);
    const uint8_t cell = read->cells[box + (tf_cell_is_covered(read->cells[box]) &&
                                                    tf_cell_corner(read->cells[box]) == TF_TOP_LEFT
                                                ? 0
                                                : 1)];
    const bool is_whole = tf_cell_is_covered(cell) &&
                          tf_cell_corner(cell) == tf_first_corner(tf_cell_shape(cell)) &&
                          is_large && side > 2;
    for (unsigned quadrant = 0; quadrant < 4; quadrant++)
        if (!is_whole || quadrant == tf_cell_shape(cell))
            list_holes(holes, read,
                       (Point){corner.x + quadrant % 2 * half, corner.y + quadrant / 2 * half},
                       half);
}

/* Sets up a run on the part of the board around its first fault, and lists the possible holes. */
static void prepare_run(SlipRun *run, Holes *holes, const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const uint64_t side = read->board.width;
    const TfBoard wanted = with_wanted_hole(side, side, &inspection->wanted);
    const TfBoard *holed = wanted.has_hole ? &wanted : &read->board;
    size_t first = 0;
    while (first + 1 < read_board_area(read) &&
           tf_cell_is_covered(read->cells[first]) +
               (read->cells[first] == TF_HOLE && !is_tiled(read)))
        first++;
    const uint64_t width = smaller(side, WINDOW_SIDE);
    run->read = read;
    run->window = (TfWindow){smaller(larger(first % side, width / 2) - width / 2, side - width),
                             smaller(larger(first / side, width / 2) - width / 2, side - width),
                             width, width};
    run->is_hole_given = holed->has_hole;
    run->hole = holes->list[0] = (Point){(long)holed->hole_x, (long)holed->hole_y};
    holes->count = holed->has_hole ? 1 : 0;
    if (!holed->has_hole)
        list_holes(holes, read, (Point){0, 0}, (long)side);
}

/* ---- Walking the right tiling beside the board ---- */

typedef struct {
    const ReadBoard *read;
    uint64_t side;
    Cause cause;            /* at the largest call that went wrong */
    uint64_t largest_wrong; /* the side of that call's square */
    size_t empty_cells, whole_pieces, split_pieces, split_leaves, three_way_pieces;
    size_t label_count; /* it stops counting at MOST_HOLES */
    LabelId labels[MOST_HOLES];
    LabelId largest_label;
} Walk;

/* Counts the cells of a square that have a label, up to `most`. */
static size_t count_labels(const ReadBoard *read, uint64_t left, uint64_t top, uint64_t side,
                           size_t most)
{
    size_t count = 0;
    for (uint64_t cell = 0; cell < side * side && count < most; cell++)
        count += label_at(read, left + cell % side, top + cell / side) != NO_ID;
    return count;
}

/* Looks at one call. `ids` are the labels of the cells that its centre piece should have. */
static void judge_call(Walk *walk, const TfPiece *piece, const Cell cells[PIECE_CELLS],
                       const LabelId ids[PIECE_CELLS])
{
    const uint64_t side = walk->side >> piece->depth;
    const uint64_t half = side / 2;
    Cause cause = {.square = {piece->x + 1 - half, piece->y + 1 - half, side, side}};
    unsigned empty = 0;
    for (unsigned quadrant = 0; quadrant < 4 && half > 1; quadrant++)
        if (count_labels(walk->read, cause.square.x + quadrant % 2 * half,
                         cause.square.y + quadrant / 2 * half, half, 2) < 2) {
            cause.part = quadrant_names[quadrant];
            empty++;
        }
    if (empty == 1) {
        cause.slip = CALL_MISSING;
    } else if (empty == 4 && ids[0] != NO_ID) {
        cause =
            (Cause){.slip = STOPS_EARLY, .square = {cause.square.x, cause.square.y, half, half}};
    } else if (empty == 0 && ids[0] == ids[1] && ids[1] == ids[2] && ids[0] != NO_ID) {
        return;
    }
    for (size_t odd = 0; empty == 0 && odd < PIECE_CELLS; odd++) {
        const LabelId other = ids[(odd + 1) % PIECE_CELLS];
        const size_t cell = (size_t)(cells[odd].y * walk->read->board.width + cells[odd].x);
        if (other == NO_ID || other != ids[(odd + 2) % PIECE_CELLS] || ids[odd] == other)
            continue;
        cause.part = quadrant_names[cells[odd].x - piece->x + 2 * (cells[odd].y - piece->y)];
        cause.right = cause.taken = cells[odd];
        /* A call whose missing cell is outside its square may cover all four cells of a box. */
        const bool is_covered_again =
            (tf_cell_is_covered(walk->read->cells[cell]) && walk->read->uncovered_count > 0) ||
            ids[odd] == label_at(walk->read, cells[odd].x ^ 1, cells[odd].y ^ 1);
        cause.slip = ids[odd] == NO_ID              ? STORE_MISSING
                     : half > 1 && is_covered_again ? HOLE_WRONG
                                                    : NO_SLIP;
    }
    walk->cause = cause;
    walk->largest_wrong = side;
}

static bool walk_beside(const TfPiece *pieces, size_t count, void *context)
{
    Walk *walk = context;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++) {
        Cell cells[PIECE_CELLS];
        LabelId ids[PIECE_CELLS] = {0};
        for (unsigned corner = 0, index = 0; corner < 4; corner++)
            if (corner != piece->shape) {
                cells[index] = (Cell){piece->x + corner % 2, piece->y + corner / 2};
                ids[index] = label_at(walk->read, cells[index].x, cells[index].y);
                walk->largest_label = (LabelId)larger(walk->largest_label, ids[index]);
                walk->empty_cells += ids[index++] == NO_ID;
            }
        const uint64_t side = walk->side >> piece->depth;
        const bool is_split = ids[0] != ids[1] || ids[1] != ids[2];
        walk->whole_pieces += !is_split && ids[0] != NO_ID;
        walk->split_pieces += is_split;
        walk->split_leaves += is_split && side == 2;
        walk->three_way_pieces += ids[0] != ids[1] && ids[1] != ids[2] && ids[0] != ids[2];
        size_t known = 0;
        while (known < walk->label_count && walk->labels[known] != ids[0])
            known++;
        if (known == walk->label_count && known < MOST_HOLES)
            walk->labels[walk->label_count++] = ids[0];
        if (side > walk->largest_wrong)
            judge_call(walk, piece, cells, ids);
    }
    return true;
}

static void walk_board_with_hole(Walk *walk, const ReadBoard *read, uint64_t side, Point hole)
{
    TfTiling tiling;
    *walk = (Walk){.read = read, .side = side};
    tf_board_tile(&tiling, &(TfBoard){side, side, true, (uint64_t)hole.x, (uint64_t)hole.y});
    tf_board_walk(&tiling, NULL, &(TfWindow){0, 0, side, side}, walk_beside, walk);
}

/* The slip in the labels, if every cell has one, and how sure that is. */
static Cause numbering_cause(const Walk *walk, unsigned *weight)
{
    const TfBoard *board = &walk->read->board;
    const size_t pieces = read_board_area(walk->read) / PIECE_CELLS;
    Cause cause = {.across = (long)walk->label_count, .down = (long)pieces};
    if (walk->empty_cells > 0 || !walk->read->text || is_tiled(walk->read))
        return cause;
    *weight = walk->three_way_pieces > 0 || walk->split_pieces == 0 ? 16384 : 72;
    if (walk->split_pieces == 0)
        cause.slip = (uint64_t)1 << smaller(walk->label_count, TF_MAX_K) <= board->width
                         ? NUMBER_NOT_ADVANCED
                         : LABELS_RUN_OUT;
    else if (walk->cause.slip == HOLE_WRONG && walk->three_way_pieces == 0)
        *weight = 0;
    else if (walk->split_leaves == 0 && !walk->read->has_shapes)
        cause = (Cause){.slip = NUMBER_READ_LATE, .square = walk->cause.square};
    else if (walk->three_way_pieces == pieces && id_is_number(walk->largest_label) &&
             walk->largest_label >= ID_OF_ZERO + 2 * pieces)
        cause.slip = NUMBER_FOR_EACH_CELL;
    return cause;
}

/* ---- Choosing ---- */

/* The likeliest cause so far, and how likely the best different one is. */
typedef struct {
    Cause best;
    unsigned weight, rival_weight;
} Ranking;

static void rank_cause(Ranking *ranking, const Cause *cause, unsigned weight, bool has_many_holes)
{
    if (cause->slip == NO_SLIP)
        return;
    const Cause old = ranking->best;
    const bool is_same = is_same_cause(&old, cause);
    if (!is_same)
        ranking->rival_weight =
            (unsigned)larger(ranking->rival_weight, smaller(weight, ranking->weight));
    if (weight > ranking->weight)
        ranking->best = *cause;
    /* If the missing cell is not known, we name only a place that is the same wherever it is. */
    if (is_same && has_many_holes && weight == ranking->weight &&
        (memcmp(&old.square, &cause->square, sizeof old.square) != 0 ||
         memcmp(&old.right, &cause->right, sizeof old.right) != 0))
        ranking->best.square.width = 0;
    ranking->weight = (unsigned)larger(ranking->weight, weight);
}

static Cause find_slip(const Inspection *inspection, const Evidence *evidence, SlipRun *run,
                       const Slips *slips)
{
    const ReadBoard *read = &inspection->reading.read;
    Holes holes;
    Ranking ranking = {.weight = 0};
    Walk walk;
    prepare_run(run, &holes, inspection);
    for (size_t hole = 0; hole < holes.count && holes.count <= MOST_HOLES; hole++)
        for (size_t index = 0; index < slips->count; index++) {
            const Slip *slip = &slips->list[index];
            /* On one 2 by 2 board, a wrong hole has too many explanations. */
            const bool is_possible = evidence ? evidence->matches[index] == evidence->boards
                                     : slip->kind < INPUT_SWAPPED
                                         ? read->board.width > 2 || !is_tiled(read)
                                         : read->board.width > 2 && inspection->wanted.has_hole;
            run->hole = holes.list[hole];
            /* A cell that looks empty is more likely to be the missing one. */
            const unsigned hole_weight =
                run->is_hole_given ||
                        label_at(read, (uint64_t)run->hole.x, (uint64_t)run->hole.y) == NO_ID
                    ? 4
                    : 1;
            if (is_possible && could_print_board(run, slip) &&
                (run->cause.square.width > 0 || slip->kind >= INPUT_SWAPPED))
                rank_cause(&ranking, &run->cause,
                           slip->weight * (run->has_usual_order ? 3 : 1) * hole_weight,
                           holes.count > 1);
        }

    /* With one empty cell, that is the missing one. */
    const uint8_t *empty = memchr(read->cells, TF_UNCOVERED, read_board_area(read));
    const bool has_one_empty = !run->is_hole_given && read->uncovered_count == 1 && empty;
    const long cell = has_one_empty ? (long)(empty - read->cells) : 0;
    walk_board_with_hole(
        &walk, read, read->board.width,
        has_one_empty ? (Point){cell % (long)read->board.width, cell / (long)read->board.width}
                      : holes.list[0]);
    unsigned weight = 0;
    const Cause numbering = numbering_cause(&walk, &weight);
    rank_cause(&ranking, &numbering, weight, false);
    const Cause none = {.slip = NO_SLIP};
    if (ranking.weight > 0)
        return ranking.weight >= 2 * ranking.rival_weight ? ranking.best : none;
    const bool needs_hole = walk.cause.slip != CALL_MISSING && walk.cause.slip != STOPS_EARLY;
    return is_tiled(read) || (needs_hole && !run->is_hole_given) ? none : walk.cause;
}

static bool is_recursive_side(uint64_t side)
{
    return side > 1 && (side & (side - 1)) == 0;
}

/* The cause for a board that does not have the wanted size, or is no square of side 2^k. */
static Cause find_size_cause(const Inspection *inspection)
{
    const Reading *reading = &inspection->reading;
    const TfBoard *board = &reading->read.board;
    uint64_t side = inspection->wanted.width;
    if (side == 0)
        side = is_recursive_side(board->width)    ? board->width
               : is_recursive_side(board->height) ? board->height
                                                  : board->width - 1;
    const Cause cause = {.across = (long)board->width - (long)side,
                         .down = (long)board->height - (long)side};
    if (!is_recursive_side(side) ||
        (inspection->wanted.height != side && inspection->wanted.width > 0) ||
        reading->ragged_count > 0)
        return cause;
    if (reading->finding == FOUND_RIGHT && board->width == board->height)
        return (Cause){.slip = INPUT_SIZE, .across = (long)board->width, .down = (long)side};
    if (cause.across * cause.across > 1 || cause.down * cause.down > 1 || !reading->read.text ||
        (inspection->wanted.width == 0 && (side < 8 && cause.across <= 0 && cause.down <= 0)))
        return cause;
    return (Cause){.slip = SIDE_OFF_BY_ONE, .across = cause.across, .down = cause.down};
}

static bool has_recursive_board(const Inspection *inspection)
{
    const Reading *reading = &inspection->reading;
    return has_verdict(inspection) && !reading->is_figure &&
           is_recursive_side(reading->read.board.width) &&
           reading->read.board.width == reading->read.board.height &&
           has_wanted_size(reading, &inspection->wanted) && reading->ragged_count == 0;
}

/* Too large for the stack of some systems. */
typedef struct {
    Slips slips;
    SlipRun run;
} Workspace;

static Workspace *new_workspace(void)
{
    Error ignored;
    Workspace *space = allocate(sizeof *space, &ignored);
    if (space)
        list_slips(&space->slips);
    return space;
}

void add_evidence(Evidence *evidence, const Inspection *inspection)
{
    Workspace *space = has_recursive_board(inspection) ? new_workspace() : NULL;
    Holes holes;
    if (!space)
        return;
    prepare_run(&space->run, &holes, inspection);
    for (size_t index = 0; index < space->slips.count; index++)
        if (evidence->matches[index] == evidence->boards)
            evidence->matches[index] += could_print_board(&space->run, &space->slips.list[index]);
    evidence->boards++;
    release(space);
}

bool has_suspect(const Evidence *evidence)
{
    for (size_t index = 0; index < MOST_SLIPS; index++)
        if (evidence->matches[index] == evidence->boards)
            return true;
    return false;
}

size_t pieces_in_place(const ReadBoard *read, uint64_t side, Cell hole)
{
    Walk walk;
    walk_board_with_hole(&walk, read, side, (Point){(long)hole.x, (long)hole.y});
    return walk.whole_pieces + (label_at(read, hole.x, hole.y) == NO_ID ? 2 : 0);
}

Cause find_cause(const Inspection *inspection, const Evidence *evidence)
{
    const Reading *reading = &inspection->reading;
    Cause cause = {.slip = reading->runs_together ? NUMBERS_RUN_TOGETHER : NO_SLIP};
    if (!has_verdict(inspection))
        return cause;
    if (reading->is_figure)
        return find_figure_cause(inspection);
    if (!has_recursive_board(inspection))
        return find_size_cause(inspection);
    Workspace *space = new_workspace();
    if (space)
        cause = find_slip(inspection, evidence, &space->run, &space->slips);
    release(space);
    return cause;
}
