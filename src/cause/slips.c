/* The slips that we know. A kind of slip earns its place by being common in real programs. */
#include "cause/finder.h"

#include <assert.h>

/* The odds of a slip. They matter only where one board is all that we have. */
enum { RARE = 2, UNUSUAL = 4, USUAL = 8, COMMON = 16, COMMONEST = 64 };

/* These are made in the code for one quadrant, which may be any of the four. */
static const Slip quadrant_slips[] = {
    {.kind = CALL_MISSING, .odds = COMMON},
    {.kind = CALL_MISSING, .odds = COMMON, .when = WITHOUT_HOLE},
    {.kind = CALL_MISSING, .odds = COMMON, .when = WITH_HOLE},
    {.kind = CALL_MISPLACED, .odds = UNUSUAL, .x = OTHER_CELL},
    {.kind = CALL_MISPLACED, .odds = UNUSUAL, .y = OTHER_CELL},
    {.kind = CALL_MISPLACED, .odds = RARE, .x = OTHER_CELL, .when = WITHOUT_HOLE},
    {.kind = CALL_MISPLACED, .odds = RARE, .y = OTHER_CELL, .when = WITHOUT_HOLE},
    {.kind = HOLE_WRONG, .odds = USUAL, .x = OTHER_AXIS, .y = OTHER_AXIS, .when = WITHOUT_HOLE},
    {.kind = HOLE_WRONG, .odds = UNUSUAL, .x = OTHER_AXIS, .y = OTHER_AXIS, .when = WITH_HOLE},
    {.kind = HOLE_WRONG, .odds = UNUSUAL, .x = OTHER_CELL, .y = OTHER_CELL, .when = WITH_HOLE},
    {.kind = COMPARISON_WRONG, .odds = UNUSUAL, .x = OTHER_AXIS},
    {.kind = COMPARISON_WRONG, .odds = UNUSUAL, .y = OTHER_AXIS},
    {.kind = STORE_MISSING, .odds = COMMON},
    {.kind = STORE_MISPLACED, .odds = UNUSUAL, .x = OTHER_AXIS, .y = OTHER_AXIS}};

/* These are made in the branch for one place of the missing cell, and there for another quadrant.
 */
static const Slip branch_slips[] = {{.kind = CALL_MISSING, .odds = UNUSUAL},
                                    {.kind = CALL_MISPLACED, .odds = RARE, .x = OTHER_CELL},
                                    {.kind = CALL_MISPLACED, .odds = RARE, .y = OTHER_CELL},
                                    {.kind = STORE_MISSING, .odds = UNUSUAL}};

/* These are made in code that all four quadrants share. */
static const Slip shared_slips[] = {
    {.kind = STOPS_EARLY, .odds = COMMON},
    {.kind = CENTRE_MISSING, .odds = USUAL},
    {.kind = COMPARISON_WRONG, .odds = UNUSUAL, .x = OTHER_AXIS, .y = OTHER_AXIS},
    {.kind = COMPARISON_WRONG, .odds = UNUSUAL, .x = FAR_EDGE, .y = FAR_EDGE},
    {.kind = COMPARISON_WRONG, .odds = UNUSUAL, .x = FAR_EDGE},
    {.kind = COMPARISON_WRONG, .odds = UNUSUAL, .y = FAR_EDGE},
    {.kind = INPUT_SWAPPED, .odds = COMMONEST, .x = OTHER_AXIS, .y = OTHER_AXIS},
    {.kind = INPUT_SHIFTED, .odds = COMMON, .x = ONE_LESS, .y = ONE_LESS},
    {.kind = INPUT_SHIFTED, .odds = COMMON, .x = ONE_MORE, .y = ONE_MORE},
    {.kind = INPUT_FLIPPED, .odds = USUAL, .y = FAR_EDGE}};

CauseKind kind_of_slip(const Slip *slip)
{
    static const CauseKind kinds[] = {[CALL_MISSING] = CAUSE_NOT_TILED,
                                      [CALL_MISPLACED] = CAUSE_NOT_TILED,
                                      [STOPS_EARLY] = CAUSE_NOT_TILED,
                                      [HOLE_WRONG] = CAUSE_WRONG_HOLE,
                                      [COMPARISON_WRONG] = CAUSE_WRONG_QUADRANT,
                                      [STORE_MISSING] = CAUSE_CENTRE_PIECE,
                                      [STORE_MISPLACED] = CAUSE_CENTRE_PIECE,
                                      [CENTRE_MISSING] = CAUSE_CENTRE_PIECE,
                                      [INPUT_SWAPPED] = CAUSE_INPUT,
                                      [INPUT_SHIFTED] = CAUSE_INPUT,
                                      [INPUT_FLIPPED] = CAUSE_INPUT};
    return kinds[slip->kind];
}

/* Adds the slip for a program with no base case of its own, and for one that has. The second
 * style is about half as usual. */
static void add_slip(Slips *slips, Slip slip)
{
    assert(slips->count + 2 <= MOST_SLIPS);
    slips->list[slips->count++] = slip;
    if (slip.kind == STOPS_EARLY || kind_of_slip(&slip) == CAUSE_INPUT)
        return;
    slip.has_own_base_case = true;
    slip.odds /= 2;
    slips->list[slips->count++] = slip;
}

static void add_for_each_quadrant(Slips *slips, Slip slip)
{
    for (slip.quadrant = TF_TOP_LEFT; slip.quadrant <= TF_BOTTOM_RIGHT; slip.quadrant++)
        add_slip(slips, slip);
}

static void add_for_each_branch(Slips *slips, Slip slip)
{
    slip.when = IN_ONE_BRANCH;
    for (slip.branch = TF_TOP_LEFT; slip.branch <= TF_BOTTOM_RIGHT; slip.branch++)
        for (slip.quadrant = TF_TOP_LEFT; slip.quadrant <= TF_BOTTOM_RIGHT; slip.quadrant++)
            if (slip.quadrant != slip.branch)
                add_slip(slips, slip);
}

static void add_shared(Slips *slips, Slip slip)
{
    slip.is_in_every_quadrant = true;
    add_slip(slips, slip);
}

static bool is_off_by_one_at_most(Choice choice)
{
    return choice == AS_IT_SHOULD || choice == ONE_LESS || choice == ONE_MORE;
}

/* Adds the slips that use these two values for a cell. */
static void add_wrong_cell(Slips *slips, Choice x, Choice y)
{
    /* Two different mistakes in one cell are rare. */
    const bool is_one_mistake = x == AS_IT_SHOULD || y == AS_IT_SHOULD || x == y;
    const unsigned odds = is_one_mistake ? USUAL : RARE;
    add_for_each_quadrant(
        slips, (Slip){.kind = HOLE_WRONG, .odds = odds, .x = x, .y = y, .when = WITHOUT_HOLE});
    if (is_one_mistake)
        add_for_each_branch(slips, (Slip){.kind = HOLE_WRONG, .odds = RARE, .x = x, .y = y});
    if (!is_off_by_one_at_most(x) || !is_off_by_one_at_most(y))
        return;
    add_for_each_quadrant(slips, (Slip){.kind = STORE_MISPLACED, .odds = odds, .x = x, .y = y});
    if (!is_one_mistake)
        return;
    add_for_each_branch(slips, (Slip){.kind = STORE_MISPLACED, .odds = RARE, .x = x, .y = y});
    add_shared(slips, (Slip){.kind = COMPARISON_WRONG, .odds = COMMON, .x = x, .y = y});
    add_for_each_quadrant(slips, (Slip){.kind = COMPARISON_WRONG, .odds = UNUSUAL, .x = x, .y = y});
}

void list_slips(Slips *slips)
{
    static const Choice choices[] = {AS_IT_SHOULD, ONE_LESS, ONE_MORE, FAR_EDGE, OTHER_CELL};
    slips->count = 0;
    for (size_t index = 0; index < COUNT_OF(quadrant_slips); index++)
        add_for_each_quadrant(slips, quadrant_slips[index]);
    for (size_t index = 0; index < COUNT_OF(branch_slips); index++)
        add_for_each_branch(slips, branch_slips[index]);
    for (size_t index = 0; index < COUNT_OF(shared_slips); index++)
        add_shared(slips, shared_slips[index]);
    for (size_t y = 0; y < COUNT_OF(choices); y++)
        for (size_t x = 0; x < COUNT_OF(choices); x++)
            if (choices[x] != AS_IT_SHOULD || choices[y] != AS_IT_SHOULD)
                add_wrong_cell(slips, choices[x], choices[y]);
}
