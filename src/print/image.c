/* What svg and png share: how many pixels a cell has, and where the dashed lines of the proof
 * go. */
#include "print/print.h"

/* ---- Pixels ---- */

enum {
    USUAL_SIDE = 1024,
    SCALE_FOR_LABELS = 32,
    SCALE_FOR_PAPER = 6,
    RING_BELOW_SCALE = 12,
    SMALLEST_QUADRANT = 24
};

uint64_t pixels_across(const Printer *printer)
{
    const Look *look = printer->look;
    if (look->scale.is_given)
        return look->scale.number;
    uint64_t least = 1;
    if (printer->style->label)
        least = SCALE_FOR_LABELS;
    else if (look->colouring && look->colouring->is_for_paper)
        least = SCALE_FOR_PAPER;
    return larger(least, USUAL_SIDE / larger(printer->window.width, printer->window.height));
}

uint64_t pixels_down(const Printer *printer)
{
    /* 7/4 is close to the root of 3, which makes the totem's triangles equilateral. */
    const uint64_t across = pixels_across(printer);
    return printer->picture->is_totem ? (7 * across + 3) / 4 : across;
}

/* A ring hides some cells. A user who gives --scale may need every cell, and so gets no ring. */
bool hole_has_ring(const Printer *printer)
{
    const TfBoard *board = printer->picture->board;
    return board->has_hole && tf_window_holds(&printer->window, board->hole_x, board->hole_y) &&
           !printer->look->scale.is_given && pixels_across(printer) < RING_BELOW_SCALE;
}

uint64_t smallest_cut_half(const Printer *printer)
{
    return larger(2, SMALLEST_QUADRANT / pixels_across(printer));
}

/* ---- Cuts ---- */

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
