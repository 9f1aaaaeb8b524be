/* Scores one habit of a program that tiles a board.
 *
 * We ask for a 4 by 4 board, with pairs of numbers from 1 to 3 for the missing cell. All nine pairs
 * are on that board, whether the program counts from 0 or from 1. Then we see which meaning of the
 * two numbers fits its boards best. */
#include "grade/learning.h"

enum {
    PROBE_K = 2,
    PROBE_SIDE = 4,
    PROBE_PIECES = 5,
    PAIRS = 9,
    TELLING_PAIRS = 3, /* the first three tell all meanings apart, and change each number alone */
    MEANINGS = 8
};

static const uint64_t pairs[PAIRS][2] = {{1, 1}, {1, 2}, {3, 1}, {2, 1}, {2, 2},
                                         {1, 3}, {2, 3}, {3, 2}, {3, 3}};

typedef struct {
    bool is_row_first;
    Coordinates coordinates;
} Meaning;

/* The likelier ones come first. */
static const Meaning cell_meanings[MEANINGS] = {
    {true, {0, ORIGIN_TOP}},     {false, {0, ORIGIN_TOP}},    {true, {1, ORIGIN_TOP}},
    {false, {1, ORIGIN_TOP}},    {false, {0, ORIGIN_BOTTOM}}, {true, {0, ORIGIN_BOTTOM}},
    {false, {1, ORIGIN_BOTTOM}}, {true, {1, ORIGIN_BOTTOM}}};

/* How well the boards fit one meaning. */
typedef struct {
    size_t pieces;      /* that are where the recursion puts them */
    size_t empty_holes; /* boards that have no piece on the missing cell */
    size_t right_answers;
} Fit;

/* What the probes of one habit have shown. */
typedef struct {
    size_t probes, boards, tilings; /* a tiling is a board that is right in itself */
    bool has_board[PAIRS];
    uint64_t prints[PAIRS];
    TfBoard holes[PAIRS];
    bool is_list;
    Fit fits[MEANINGS];
    Evidence evidence[MEANINGS]; /* which slips would explain the boards, under each meaning */
} Tally;

/* ---- One probe ---- */

static bool is_mostly_empty(const ReadBoard *read)
{
    return 2 * read->uncovered_count > read_board_area(read);
}

/* The board of the latest probe, if it has this side. A row too many or too few is a common slip,
 * so that counts too. */
static const ReadBoard *board_of_side(const Learning *learning, uint64_t side)
{
    const Reading *reading = &learning->probe->inspection.reading;
    const ReadBoard *read = &reading->read;
    if (reading->is_figure || !read->ids)
        return NULL;
    /* A few odd lines are read at the size that we asked for, but they do not show that size. */
    const bool is_odd_list = read->faulty_count > 0 && reading->listed != side * side / PIECE_CELLS;
    const bool is_made_up = read->is_list ? is_odd_list : reading->ragged_count > 0;
    if (is_made_up && is_mostly_empty(read))
        return NULL;
    return within_one(read->board.width, side) && within_one(read->board.height, side) ? read
                                                                                       : NULL;
}

static Fit fit_for_hole(const Reading *reading, Cell hole)
{
    const ReadBoard *read = &reading->read;
    const size_t cell = index_on_board(&read->board, hole);
    const bool is_shown_missing = read->cells[cell] == TF_HOLE;
    const bool is_empty = is_shown_missing || (read->ids[cell] == NO_ID && !is_mostly_empty(read));
    return (Fit){.pieces = pieces_in_place(read, PROBE_SIDE, hole),
                 .empty_holes = is_empty ? 1 : 0,
                 .right_answers = is_shown_missing && reading->finding == FOUND_RIGHT ? 1 : 0};
}

/* An empty missing cell says as much as two pieces. */
static size_t points_of(Fit fit)
{
    return fit.pieces + 2 * fit.empty_holes;
}

static void add_fit(Fit *sum, const Reading *reading, const Meaning *meaning,
                    const uint64_t numbers[2])
{
    const uint64_t row = meaning->is_row_first ? numbers[0] : numbers[1];
    const uint64_t column = meaning->is_row_first ? numbers[1] : numbers[0];
    const Cell hole = {board_x(meaning->coordinates, column),
                       board_y(meaning->coordinates, PROBE_SIDE, row)};
    Fit fit = fit_for_hole(reading, hole);
    /* A list does not say which of its own numbers is the row. */
    if (reading->read.is_list) {
        const Fit turned = fit_for_hole(reading, (Cell){hole.y, hole.x});
        if (points_of(turned) > points_of(fit))
            fit = turned;
    }
    sum->pieces += fit.pieces;
    sum->empty_holes += fit.empty_holes;
    sum->right_answers += fit.right_answers;
}

static void add_evidence_for(Evidence *evidence, const Inspection *probe, const Meaning *meaning,
                             const uint64_t numbers[2])
{
    Inspection meant = *probe;
    meant.wanted.has_hole = true;
    meant.wanted.hole_y = meaning->is_row_first ? numbers[0] : numbers[1];
    meant.wanted.hole_x = meaning->is_row_first ? numbers[1] : numbers[0];
    meant.wanted.coordinates = meaning->coordinates;
    add_output(evidence, &meant);
}

static void count_probe(Tally *tally, const Learning *learning)
{
    const size_t pair = tally->probes++;
    const Reading *reading = &learning->probe->inspection.reading;
    const ReadBoard *read = board_of_side(learning, PROBE_SIDE);
    if (!read)
        return;
    tally->boards++;
    tally->has_board[pair] = true;
    tally->holes[pair] = read->board;
    tally->prints[pair] = fingerprint(learning);
    /* A damaged list can be read as a grid three cells wide, but hardly the other way round. */
    tally->is_list = tally->is_list || read->is_list;
    if (reading->finding == FOUND_RIGHT)
        tally->tilings++;
    if (read->board.width < PROBE_SIDE || read->board.height < PROBE_SIDE)
        return;
    for (size_t index = 0; index < MEANINGS; index++) {
        add_fit(&tally->fits[index], reading, &cell_meanings[index], pairs[pair]);
        add_evidence_for(&tally->evidence[index], &learning->probe->inspection,
                         &cell_meanings[index], pairs[pair]);
    }
}

/* ---- What the probes show together ---- */

/* Few programs count rows from the bottom. So that meaning must fit well, and not merely best. */
static size_t best_meaning(const Tally *tally)
{
    size_t best = 0;
    for (size_t index = 1; index < MEANINGS; index++) {
        const Fit fit = tally->fits[index];
        const bool is_credible = cell_meanings[index].coordinates.origin == ORIGIN_TOP ||
                                 3 * fit.empty_holes >= 2 * tally->boards;
        /* A list fits as well with its row and column swapped. */
        if (tally->is_list && !cell_meanings[index].is_row_first)
            continue;
        if (is_credible && points_of(fit) > points_of(tally->fits[best]))
            best = index;
    }
    return best;
}

/* A faulty comparison can look as if a program counted in another way. So of the meanings under
 * which one slip explains all the boards, we take the one that fits best. MEANINGS if there is
 * none. */
static size_t meaning_with_slip(const Tally *tally)
{
    size_t best = MEANINGS;
    for (size_t index = 0; index < MEANINGS && tally->tilings < tally->boards; index++) {
        if (!has_suspect(&tally->evidence[index]))
            continue;
        const bool is_usual = cell_meanings[index].coordinates.origin == ORIGIN_TOP;
        if (best == MEANINGS ||
            (is_usual && points_of(tally->fits[index]) > points_of(tally->fits[best])))
            best = index;
    }
    return best;
}

/* Whether a slip explains the wrong boards under just one meaning that counts from the top. */
static bool has_one_usual_meaning(const Tally *tally)
{
    size_t count = 0;
    for (size_t index = 0; index < MEANINGS; index++)
        if (cell_meanings[index].coordinates.origin == ORIGIN_TOP &&
            has_suspect(&tally->evidence[index]))
            count++;
    return count == 1 && tally->tilings < tally->boards;
}

/* Whether most boards leave this meaning's cell empty, and no other meaning fits as well. */
static bool is_sure_meaning(const Tally *tally, size_t best)
{
    for (size_t index = 0; index < MEANINGS; index++) {
        const bool is_rival =
            index != best && (cell_meanings[index].is_row_first || !tally->is_list);
        if (is_rival && points_of(tally->fits[index]) >= points_of(tally->fits[best]))
            return false;
    }
    return tally->boards >= TELLING_PAIRS && 3 * tally->fits[best].empty_holes >= 2 * tally->boards;
}

/* Whether two boards differ whose pairs differ only in this number: the first (0) or second (1). */
static bool changes_with(const Tally *tally, size_t number)
{
    const size_t other_number = 1 - number;
    for (size_t one = 0; one < tally->probes; one++)
        for (size_t other = 0; other < one; other++)
            if (tally->has_board[one] && tally->has_board[other] &&
                pairs[one][other_number] == pairs[other][other_number] &&
                tally->prints[one] != tally->prints[other])
                return true;
    return false;
}

static bool is_constant(const Tally *tally)
{
    return tally->boards == tally->probes && !changes_with(tally, 0) && !changes_with(tally, 1);
}

static bool needs_more_pairs(const Tally *tally, const Attempt *latest)
{
    if (tally->probes == PAIRS)
        return false;
    /* A faulty program may crash for one cell and not for the next. */
    if (tally->boards == 0)
        return tally->probes == 1 && latest->run.end == RUN_CRASHED &&
               !latest->complaint.is_about_input;
    if (tally->probes != TELLING_PAIRS)
        return true;
    return tally->fits[best_meaning(tally)].right_answers < TELLING_PAIRS && !is_constant(tally);
}

static bool try_pairs(Learning *learning, const Way *way, Tally *tally)
{
    do {
        if (!probe_board(learning, way, PROBE_K, pairs[tally->probes]))
            return false;
        count_probe(tally, learning);
        if (tally->probes == 1 && learning->probe->run.end == RUN_TOO_SLOW)
            learning->hangs_with[way->habit.cases] = true;
    } while (needs_more_pairs(tally, learning->probe));
    return true;
}

/* ---- Further probes ---- */

/* What the other sizes have shown. */
typedef struct {
    bool follows_size;
    bool has_many_labels; /* a figure of 0 and 1 has only two */
} SizeProof;

static bool has_many_labels(const ReadBoard *read)
{
    LabelId second = read->ids[0];
    for (size_t cell = 0; cell < read_board_area(read); cell++) {
        const LabelId id = read->ids[cell];
        if (second == read->ids[0])
            second = id;
        if (id != read->ids[0] && id != second)
            return true;
    }
    return false;
}

/* The boards must have the predicted size at a second size too, or else one must be right. A
 * program that prints 4 by 4 for a larger size too does not read the size at all. */
static bool prove_size(Learning *learning, const Way *way, const Tally *tally, SizeProof *proof)
{
    if (!probe_board(learning, way, PROBE_K + 1, pairs[1]))
        return false;
    const ReadBoard *larger_board = board_of_side(learning, 2 * (uint64_t)PROBE_SIDE);
    const bool has_fixed_size = board_of_side(learning, PROBE_SIDE) != NULL;
    proof->has_many_labels = larger_board && has_many_labels(larger_board);
    proof->follows_size = larger_board || (tally->tilings > 0 && !has_fixed_size);
    if (proof->follows_size || has_fixed_size)
        return true;
    if (!probe_board(learning, way, PROBE_K - 1, pairs[0]))
        return false;
    proof->follows_size = board_of_side(learning, PROBE_SIDE / 2) != NULL;
    return true;
}

/* Runs the first pairs again. A program that picks a cell at random then prints another board. */
static bool find_chance(Learning *learning, const Way *way, const Tally *tally, bool *has_chance)
{
    *has_chance = false;
    for (size_t pair = 0; pair < TELLING_PAIRS && !*has_chance; pair++) {
        if (!probe_board(learning, way, PROBE_K, pairs[pair]))
            return false;
        *has_chance = tally->has_board[pair] && fingerprint(learning) != tally->prints[pair];
    }
    return true;
}

/* The latest probe must have had the size alone. A program that reads sizes to the end of its input
 * takes the numbers for the cell as more sizes. Its output then changes, but starts the same. */
static bool find_same_start(Learning *learning, const Way *way, bool *starts_same)
{
    Inspection alone = learning->probe->inspection;
    learning->probe->inspection = (Inspection){.text = {NULL, 0, false}};
    Way with_cell = *way;
    with_cell.habit.order = SIZE_THEN_CELL;
    bool is_ok = true;
    *starts_same = has_verdict(&alone);
    for (size_t pair = 0; pair < TELLING_PAIRS && is_ok && *starts_same; pair++) {
        is_ok = probe_board(learning, &with_cell, PROBE_K, pairs[pair]);
        const WholeText *text = &learning->probe->inspection.text;
        *starts_same = is_ok && text->length >= alone.reading.end && text->bytes &&
                       memcmp(text->bytes, alone.text.bytes, alone.reading.end) == 0;
    }
    inspection_close(&alone);
    return is_ok;
}

/* ---- The score ---- */

static void take_meaning(Way *way, const Meaning *meaning)
{
    Field *cell = way->judge.input.fields.list + (way->habit.order == CELL_THEN_SIZE ? 0 : 1);
    cell[0] = meaning->is_row_first ? FIELD_Y : FIELD_X;
    cell[1] = meaning->is_row_first ? FIELD_X : FIELD_Y;
    way->judge.input.coordinates = meaning->coordinates;
}

static void note_unexplained_holes(Learning *learning, const Tally *tally)
{
    Message *words = &learning->unexplained_holes;
    *words = (Message){0};
    SAY(words, "Its tilings are right, but their missing cell is not the one in the input, under "
               "any usual way of counting. From 0 at the top left:\n");
    for (size_t pair = 0; pair < TELLING_PAIRS; pair++)
        if (tally->holes[pair].has_hole)
            SAY(words,
                "  for %" PRIu64 " %" PRIu64 " it lacks row %" PRIu64 ", column %" PRIu64 "\n",
                pairs[pair][0], pairs[pair][1], tally->holes[pair].hole_y,
                tally->holes[pair].hole_x);
}

/* For a program whose boards do not come from the numbers for the cell. If they are right tilings,
 * it must also do without those numbers. One that needs them and ignores them is not right. */
static void score_own_cell(Learning *learning, const Tally *tally, SizeProof proof, Score *score)
{
    const bool has_tiling = tally->tilings > 0;
    const bool has_cell = score->way.habit.order != SIZE_ALONE;
    /* A program that wants no comma stops reading there, and so never sees the cell. */
    if (score->way.habit.has_commas)
        return;
    if (learning->cell_matters || (!has_tiling && !proof.has_many_labels))
        return;
    learning->cell_does_not_matter = true;
    score->way.ignores_cell = true;
    score->fit = has_cell ? 0 : 1;
    if (!has_tiling)
        score->strength = FOLLOWS_SIZE;
    else if (has_cell)
        note_unexplained_holes(learning, tally);
    else
        score->strength = PROVED;
}

/* For a program whose boards change with those numbers, but follow no meaning for sure. */
static void score_damaged(Learning *learning, const Tally *tally, Fit fit, Score *score)
{
    /* A meaning that we do not know can agree with one that we know on a diagonal, but no more. */
    if (tally->tilings == tally->boards && fit.right_answers <= TELLING_PAIRS) {
        note_unexplained_holes(learning, tally);
    } else if (changes_with(tally, 0) && changes_with(tally, 1)) {
        score->strength = FOLLOWS_CELL;
        score->way.is_guess = true;
    }
}

/* A program that reads a cell may also print a board when it gets none. So we must have seen that
 * the numbers for a cell make no difference. But one that counts its arguments refuses more. */
static bool score_size_alone(Learning *learning, const Tally *tally, SizeProof proof, Score *score)
{
    const Way *way = &score->way;
    bool is_own =
        learning->cell_does_not_matter || (way->habit.by_arguments && !learning->cell_matters);
    if (!is_own && (!probe_board(learning, way, PROBE_K, pairs[0]) ||
                    !find_same_start(learning, way, &is_own)))
        return false;
    if (!is_own)
        return true;
    learning->cell_matters = false;
    score_own_cell(learning, tally, proof, score);
    return true;
}

static bool score_with_cell(Learning *learning, const Tally *tally, SizeProof proof, Score *score)
{
    size_t best = best_meaning(tally);
    const bool is_sure = is_sure_meaning(tally, best);
    const size_t with_slip = meaning_with_slip(tally);
    if (!is_sure && with_slip < MEANINGS)
        best = with_slip;
    bool has_chance = false;
    if (!is_sure && !is_constant(tally) && !find_chance(learning, &score->way, tally, &has_chance))
        return false;
    if (has_chance || is_constant(tally)) {
        score_own_cell(learning, tally, proof, score);
        return true;
    }
    learning->cell_matters = true;
    if (is_sure)
        score->strength = PROVED;
    else
        score_damaged(learning, tally, tally->fits[best], score);
    if (has_one_usual_meaning(tally))
        score->way.is_guess = false;
    score->fit = (double)tally->fits[best].pieces / (PAIRS * PROBE_PIECES);
    take_meaning(&score->way, &cell_meanings[best]);
    return true;
}

bool score_board_habit(Learning *learning, Score *score)
{
    Tally tally = {.probes = 0};
    SizeProof proof = {false, false};
    if (!try_pairs(learning, &score->way, &tally))
        return false;
    if (tally.boards > 0 && !prove_size(learning, &score->way, &tally, &proof))
        return false;
    if (!proof.follows_size)
        return true;
    score->way.layout = tally.is_list ? LIST_ALONE : NO_LIST;
    if (score->way.habit.order == SIZE_ALONE)
        return score_size_alone(learning, &tally, proof, score);
    return score_with_cell(learning, &tally, proof, score);
}
