/* Finds what the two numbers for the missing cell mean to a program.
 *
 * It gets pairs of numbers from 1 to 3. All nine pairs are on a 4 by 4 board, whether the program
 * counts from 0 or from 1. Then we see which meaning fits its boards best. */
#include "grade/learning.h"

const uint64_t probe_pairs[PAIRS][2] = {{1, 1}, {1, 2}, {3, 1}, {2, 1}, {2, 2},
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

/* ---- One probe ---- */

const ReadBoard *board_of_side(const Learning *learning, uint64_t side)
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

/* Whether the cell shows -1 or a word, and too few others do for that to be a piece's label. */
static bool has_own_mark(const ReadBoard *read, size_t cell)
{
    if (read->is_list)
        return false;
    const LabelId label = printed_label(read, cell);
    if (label != ID_OF_MINUS_ONE && label < FIRST_WORD_ID)
        return false;
    size_t count = 0;
    for (size_t other = 0; other < read_board_area(read); other++)
        if (printed_label(read, other) == label)
            count++;
    return count < PIECE_CELLS;
}

static Fit fit_for_hole(const Reading *reading, uint64_t side, Cell hole)
{
    const ReadBoard *read = &reading->read;
    const size_t cell = index_on_board(&read->board, hole);
    const bool is_shown_missing = read->cells[cell] == TF_HOLE;
    const bool is_empty = is_shown_missing || (read->ids[cell] == NO_ID && !is_mostly_empty(read));
    return (Fit){.pieces = pieces_in_place(read, side, hole),
                 .empty_holes = is_empty ? 1 : 0,
                 .marked_holes = has_own_mark(read, cell) ? 1 : 0,
                 .right_answers = is_shown_missing && reading->finding == FOUND_RIGHT ? 1 : 0};
}

/* An empty missing cell says as much as two pieces, and so does the base of a list. A mark
 * says the most, since a program puts it there before the recursion can go wrong. */
static size_t points_of(Fit fit)
{
    enum { FOR_EMPTY_CELL_OR_BASE = 2, FOR_MARK = 8 };
    return fit.pieces + FOR_EMPTY_CELL_OR_BASE * (fit.empty_holes + fit.same_bases) +
           FOR_MARK * fit.marked_holes;
}

static void add_fit(Fit *sum, const Reading *reading, uint64_t side, const Meaning *meaning,
                    const uint64_t numbers[2])
{
    const uint64_t row = meaning->is_row_first ? numbers[0] : numbers[1];
    const uint64_t column = meaning->is_row_first ? numbers[1] : numbers[0];
    const Cell hole = {board_x(meaning->coordinates, column),
                       board_y(meaning->coordinates, side, row)};
    Fit fit = fit_for_hole(reading, side, hole);
    /* A list does not say which of its own numbers is the row. */
    if (reading->read.is_list) {
        const Fit turned = fit_for_hole(reading, side, (Cell){hole.y, hole.x});
        if (points_of(turned) > points_of(fit))
            fit = turned;
        if (reading->list_base == meaning->coordinates.base)
            sum->same_bases++;
    }
    sum->pieces += fit.pieces;
    sum->empty_holes += fit.empty_holes;
    sum->marked_holes += fit.marked_holes;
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

void count_probe(Tally *tally, const Learning *learning)
{
    const size_t pair = tally->probes++;
    const Reading *reading = &learning->probe->inspection.reading;
    const ReadBoard *read = board_of_side(learning, tally->side);
    if (pair == 0)
        tally->first_length = learning->probe->inspection.text.length;
    if (width_of_tiling(learning) >= 2 * tally->side)
        tally->has_larger_tiling = true;
    if (!read)
        return;
    tally->boards++;
    tally->has_board[pair] = true;
    tally->holes[pair] = read->board;
    tally->prints[pair] = fingerprint(learning);
    /* A damaged list can be read as a grid three cells wide, but hardly the other way round. */
    tally->is_list = tally->is_list || read->is_list;
    if (reading->finding == FOUND_RIGHT) {
        tally->tilings++;
        tally->has_own_codes = tally->has_own_codes || reading->has_own_codes;
    }
    if (read->board.width < tally->side || read->board.height < tally->side)
        return;
    for (size_t index = 0; index < MEANINGS; index++) {
        add_fit(&tally->fits[index], reading, tally->side, &cell_meanings[index],
                probe_pairs[pair]);
        add_evidence_for(&tally->evidence[index], &learning->probe->inspection,
                         &cell_meanings[index], probe_pairs[pair]);
    }
}

/* ---- What the probes show together ---- */

static bool is_credible(const Tally *tally, size_t index)
{
    const Meaning *meaning = &cell_meanings[index];
    const Fit fit = tally->fits[index];
    /* A list fits as well with its row and column swapped. */
    if (tally->is_list && !meaning->is_row_first)
        return false;
    /* Only right answers can show that a program reads from 0 and lists from 1. The reverse does
     * not hold: a damaged list that counts from 1 often fits from 0 as well. */
    const bool has_other_base = tally->is_list && 2 * fit.same_bases < tally->boards;
    const bool reads_from_zero = meaning->coordinates.base == 0;
    const bool is_proved = fit.right_answers >= TELLING_PAIRS;
    if (has_other_base && reads_from_zero && !is_proved)
        return false;
    if (meaning->coordinates.origin == ORIGIN_TOP)
        return true;
    /* Few programs count rows from the bottom, so the missing cell must be seen in that place. */
    const bool is_often_empty = 2 * fit.empty_holes > tally->boards;
    const bool is_marked_twice = fit.marked_holes > 1;
    return is_often_empty || is_marked_twice;
}

size_t best_meaning(const Tally *tally)
{
    size_t best = 0;
    for (size_t index = 1; index < MEANINGS; index++) {
        const bool fits_better = points_of(tally->fits[index]) > points_of(tally->fits[best]);
        if (is_credible(tally, index) && (fits_better || !is_credible(tally, best)))
            best = index;
    }
    return best;
}

size_t meaning_with_slip(const Tally *tally)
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

bool has_one_usual_meaning(const Tally *tally)
{
    size_t count = 0;
    for (size_t index = 0; index < MEANINGS; index++)
        if (cell_meanings[index].coordinates.origin == ORIGIN_TOP &&
            has_suspect(&tally->evidence[index]))
            count++;
    return count == 1 && tally->tilings < tally->boards;
}

bool is_sure_meaning(const Tally *tally, size_t best)
{
    for (size_t index = 0; index < MEANINGS; index++) {
        const bool is_rival =
            index != best && (cell_meanings[index].is_row_first || !tally->is_list);
        if (is_rival && points_of(tally->fits[index]) >= points_of(tally->fits[best]))
            return false;
    }
    return tally->boards >= TELLING_PAIRS && 3 * tally->fits[best].empty_holes >= 2 * tally->boards;
}

bool changes_with(const Tally *tally, size_t number)
{
    const size_t other_number = 1 - number;
    for (size_t one = 0; one < tally->probes; one++)
        for (size_t other = 0; other < one; other++)
            if (tally->has_board[one] && tally->has_board[other] &&
                probe_pairs[one][other_number] == probe_pairs[other][other_number] &&
                tally->prints[one] != tally->prints[other])
                return true;
    return false;
}

bool is_constant(const Tally *tally)
{
    return tally->boards == tally->probes && !changes_with(tally, 0) && !changes_with(tally, 1);
}

void take_meaning(Way *way, size_t index)
{
    const Meaning *meaning = &cell_meanings[index];
    Field *cell = way->judge.input.fields.list + (starts_with_cell(&way->habit) ? 0 : 1);
    cell[0] = meaning->is_row_first ? FIELD_Y : FIELD_X;
    cell[1] = meaning->is_row_first ? FIELD_X : FIELD_Y;
    way->judge.input.coordinates = meaning->coordinates;
}
