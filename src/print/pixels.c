#include "print/pixels.h"

#include "print/colouring.h"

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

/* Whoever chooses the scale may want each cell's own colour, so they get no ring. */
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
