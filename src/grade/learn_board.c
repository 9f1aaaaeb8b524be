/* Scores one habit of a program that tiles a board. We ask for a 4 by 4 board with several missing
 * cells, and then for another size. */
#include "grade/learning.h"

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

static bool try_pairs(Learning *learning, const Way *way, unsigned k, Tally *tally)
{
    tally->side = (uint64_t)1 << k;
    do {
        if (!probe_board(learning, way, k, probe_pairs[tally->probes]))
            return false;
        count_probe(tally, learning);
        if (tally->probes == 1 && learning->probe->run.end == RUN_TOO_SLOW)
            note_hang(learning, &way->habit);
    } while (needs_more_pairs(tally, learning->probe));
    return true;
}

/* ---- Further probes ---- */

/* What the other sizes have shown. */
typedef struct {
    bool follows_size;
    bool has_grid;
    bool has_many_labels; /* in a grid; a figure of 0 and 1 has only two */
} SizeProof;

static bool has_many_labels(const ReadBoard *read)
{
    LabelId second = read->ids[0];
    for (size_t cell = 0; cell < read_board_area(read); cell++) {
        const LabelId id = read->ids[cell];
        /* A row that is too short has no label in its last cells. */
        if (read->lengths[cell] == 0)
            continue;
        if (second == read->ids[0])
            second = id;
        if (id != read->ids[0] && id != second)
            return true;
    }
    return false;
}

/* The boards must have the predicted size at a second size too, or else one must be right. A
 * program that prints 4 by 4 for a larger size too must print less for a smaller one. It may be
 * written for k up to 2, as for Baekjoon 14600. */
static bool prove_size(Learning *learning, const Way *way, const Tally *tally, SizeProof *proof)
{
    if (!probe_board(learning, way, PROBE_K + 1, probe_pairs[1]))
        return false;
    const ReadBoard *larger_board = board_of_side(learning, 2 * (uint64_t)PROBE_SIDE);
    const bool has_fixed_size = board_of_side(learning, PROBE_SIDE) != NULL;
    proof->has_grid = larger_board && !larger_board->is_list;
    proof->has_many_labels = proof->has_grid && has_many_labels(larger_board);
    proof->follows_size = larger_board || (tally->tilings > 0 && !has_fixed_size);
    if (proof->follows_size)
        return true;
    if (!probe_board(learning, way, PROBE_K - 1, probe_pairs[0]))
        return false;
    /* One and the same text can hold a block of each size. */
    const bool is_shorter = learning->probe->inspection.text.length < tally->first_length;
    proof->follows_size = is_shorter && board_of_side(learning, PROBE_SIDE / 2) != NULL;
    return true;
}

/* Runs the first pairs again. A program that picks a cell at random then prints another board. */
static bool find_chance(Learning *learning, const Way *way, const Tally *tally, bool *has_chance)
{
    *has_chance = false;
    for (size_t pair = 0; pair < TELLING_PAIRS && !*has_chance; pair++) {
        if (!probe_board(learning, way, PROBE_K, probe_pairs[pair]))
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
        is_ok = probe_board(learning, &with_cell, PROBE_K, probe_pairs[pair]);
        const WholeText *text = &learning->probe->inspection.text;
        *starts_same = is_ok && text->length >= alone.reading.end && text->bytes &&
                       memcmp(text->bytes, alone.text.bytes, alone.reading.end) == 0;
    }
    inspection_close(&alone);
    return is_ok;
}

/* ---- The score ---- */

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
                probe_pairs[pair][0], probe_pairs[pair][1], tally->holes[pair].hole_y,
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
    if (learning->cell_use == CELL_MATTERS || (!has_tiling && !proof.has_many_labels))
        return;
    learning->cell_use = CELL_IS_IGNORED;
    score->way.ignores_cell = true;
    /* A slip may hide the cell that a program does read, and without one it would use garbage. So
     * only a right tiling shows that it is better given no cell at all. */
    const bool is_safest_input = has_tiling ? !has_cell : has_cell;
    score->fit = is_safest_input ? 1 : 0;
    score->way.is_guess = !has_tiling && !has_cell;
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
    bool is_own = learning->cell_use == CELL_IS_IGNORED;
    if (learning->cell_use == CELL_USE_UNKNOWN && way->habit.by_arguments)
        is_own = true;
    if (!is_own && (!probe_board(learning, way, PROBE_K, probe_pairs[0]) ||
                    !find_same_start(learning, way, &is_own)))
        return false;
    if (!is_own)
        return true;
    /* The changes that we saw were only further answers, to the numbers that we meant as a cell. */
    if (learning->cell_use == CELL_MATTERS)
        learning->cell_use = CELL_USE_UNKNOWN;
    score_own_cell(learning, tally, proof, score);
    return true;
}

static bool score_with_cell(Learning *learning, const Tally *tally, SizeProof proof, Score *score)
{
    /* A program that wants no comma stops reading there, and so never sees the second number. */
    if (score->way.habit.has_commas && !changes_with(tally, 1))
        return true;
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
    learning->cell_use = CELL_MATTERS;
    if (is_sure)
        score->strength = PROVED;
    else
        score_damaged(learning, tally, tally->fits[best], score);
    if (has_one_usual_meaning(tally))
        score->way.is_guess = false;
    score->fit = (double)tally->fits[best].pieces / (PAIRS * PROBE_SIDE * PROBE_SIDE);
    take_meaning(&score->way, best);
    return true;
}

/* With one size alone there is less to go by, so the meaning must be sure. */
static bool score_cell_alone(Learning *learning, Score *score)
{
    Tally tally = {.probes = 0};
    if (learning->fixed_k == 0)
        return true;
    if (!try_pairs(learning, &score->way, learning->fixed_k, &tally))
        return false;
    const size_t best = best_meaning(&tally);
    if (!is_sure_meaning(&tally, best))
        return true;
    score->strength = PROVED;
    score->way.layout = tally.is_list ? LIST_ALONE : NO_LIST;
    score->way.judge.input.sizes = (Sizes){true, learning->fixed_k, learning->fixed_k};
    take_meaning(&score->way, best);
    return true;
}

bool score_board_habit(Learning *learning, Score *score)
{
    if (score->way.habit.order == CELL_ALONE)
        return score_cell_alone(learning, score);
    Tally tally = {.probes = 0};
    SizeProof proof = {.follows_size = false};
    if (!try_pairs(learning, &score->way, PROBE_K, &tally))
        return false;
    if (tally.has_larger_tiling)
        return true;
    if (tally.boards > 0 && !prove_size(learning, &score->way, &tally, &proof))
        return false;
    if (!proof.follows_size)
        return true;
    /* Rows that lack their fourth cell look like a list. The larger board shows that they are none,
     * so we read them again. */
    if (tally.is_list && proof.has_grid) {
        score->way.layout = NO_LIST;
        tally = (Tally){.probes = 0};
        if (!try_pairs(learning, &score->way, PROBE_K, &tally))
            return false;
    }
    if (tally.boards == 0)
        return true;
    const bool is_ok = score->way.habit.order == SIZE_ALONE
                           ? score_size_alone(learning, &tally, proof, score)
                           : score_with_cell(learning, &tally, proof, score);
    /* This comes last, since all probes that are compared must be read in the same way. */
    score->way.layout = tally.is_list ? LIST_ALONE : NO_LIST;
    score->way.expects_usual_codes = tally.is_list && !tally.has_own_codes;
    return is_ok;
}
