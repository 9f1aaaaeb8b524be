/* The frames that show the recursion at work. */
#include <assert.h>

#include "core/recursion.h"

/* There is one square above 2 by 2 for each piece of a board half the size. */
static uint64_t splits_in_square(unsigned k)
{
    return pieces_in_square(k - 1);
}

/* Returns the number of the centre piece of one of those squares. `split` counts the squares from
 * 0, in placement order. Each turn of the loop goes down into the quadrant that holds it. */
static uint64_t split_piece_number(unsigned k, uint64_t split)
{
    uint64_t number = 1;
    for (; split > 0 && k > 2; k--) {
        const uint64_t quadrant = (split - 1) / splits_in_square(k - 1);
        split = (split - 1) % splits_in_square(k - 1);
        number += 1 + quadrant * pieces_in_square(k - 1);
    }
    return number;
}

uint64_t tf_frame_count(unsigned k, TfSteps steps)
{
    if (k == 0 || steps == TF_STEPS_NONE)
        return 1;
    assert(k <= TF_MAX_NUMBERED_K);
    if (steps == TF_STEPS_SPLIT)
        return splits_in_square(k) + 1;
    return steps == TF_STEPS_PIECE ? pieces_in_square(k) : k;
}

TfStage tf_frame_stage(unsigned k, TfSteps steps, uint64_t frame)
{
    TfStage stage = {UINT64_MAX, TF_MAX_K};
    if (frame + 1 >= tf_frame_count(k, steps))
        return stage;
    if (steps == TF_STEPS_LEVEL)
        stage.last_depth = (unsigned)frame;
    else
        stage.last_number = steps == TF_STEPS_PIECE ? frame + 1 : split_piece_number(k, frame);
    return stage;
}
