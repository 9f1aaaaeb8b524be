#include "print/cuts.h"

typedef struct {
    const Picture *picture;
    const TfWindow *window;
    uint64_t least_half;
    CutVisitor visit;
    void *context;
} CutSearch;

/* Whether a piece lies in the 2 by 2 box at the centre. Any piece there has one of the two cells
 * on the box's diagonal. */
static bool is_cut(const Picture *picture, const Cut *cut)
{
    uint8_t box[4];
    picture->fill(picture, &(TfGrid){{cut->x - 1, cut->y - 1, 2, 2}, box, NULL, 2, sizeof box});
    return tf_cell_is_covered(box[TF_TOP_LEFT]) || tf_cell_is_covered(box[TF_BOTTOM_RIGHT]);
}

static void search_square(const CutSearch *search, uint64_t left, uint64_t top, uint64_t side)
{
    const Cut cut = {left + side / 2, top + side / 2, side / 2};
    const TfWindow part = tf_window_overlap(&(TfWindow){left, top, side, side}, search->window);
    if (cut.half < search->least_half || part.width == 0 || part.height == 0 ||
        !is_cut(search->picture, &cut))
        return;
    search->visit(&cut, search->context);
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        search_square(search, left + cut.half * tf_corner_x(corner),
                      top + cut.half * tf_corner_y(corner), cut.half);
}

void visit_cuts(const Picture *picture, const TfWindow *window, uint64_t least_half,
                CutVisitor visit, void *context)
{
    search_square(&(CutSearch){picture, window, least_half, visit, context}, 0, 0, picture->width);
}
