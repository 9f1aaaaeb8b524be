#include "print/view.h"

#include <inttypes.h>

/* Limits, as powers of two. */
enum { OUTPUT_BITS = 41, SCAN_BITS = 20, SVG_BITS = 22, ANIMATION_BITS = 12, PNG_BITS = 16 };

enum { DEFAULT_PIXELS = 1024 };

static bool product_fits(uint64_t first, uint64_t second, uint64_t third, int bits)
{
    return first <= ((uint64_t)1 << bits) / second / third;
}

static bool clip_window(View *view, const Dialect *dialect, const TfBoard *board, Error *error)
{
    const TfWindow whole = {0, 0, board->width, board->height};
    const TfWindow *asked = dialect->has_window ? &dialect->window : &whole;
    view->window = tf_window_overlap(asked, &whole);
    return (view->window.width > 0 && view->window.height > 0) ||
           FAIL(error,
                "--window at +%" PRIu64 "+%" PRIu64 " lies outside the picture: X runs from 0 to "
                "%" PRIu64 ", and Y from 0 to %" PRIu64,
                asked->x, asked->y, board->width - 1, board->height - 1);
}

static void choose_scale(View *view, const Dialect *dialect)
{
    const TfWindow *window = &view->window;
    const uint64_t longer = window->width > window->height ? window->width : window->height;
    const uint64_t fitted = longer < DEFAULT_PIXELS ? DEFAULT_PIXELS / longer : 1;
    view->cell_width = dialect->scale ? dialect->scale : fitted;
    /* 7/4 is close to the root of 3, which makes the totem's triangles equilateral. */
    view->cell_height =
        dialect->subject == TOTEM ? (7 * view->cell_width + 3) / 4 : view->cell_width;
}

static bool cells_fit(const View *view, uint64_t frames, const char *what, int bits, Error *error)
{
    const TfWindow *window = &view->window;
    char times[48] = "";
    if (frames > 1)
        (void)snprintf(times, sizeof times, " in %" PRIu64 " frames", frames);
    return product_fits(window->width, window->height, frames, bits) ||
           FAIL(error,
                "%" PRIu64 " by %" PRIu64 " cells%s are too many: %s holds at most 2^%d (%" PRIu64
                "); take a smaller size, or a part with --window WxH+X+Y",
                window->width, window->height, times, what, bits, (uint64_t)1 << bits);
}

static bool format_fits(const View *view, const Dialect *dialect, Error *error)
{
    const TfWindow *window = &view->window;
    if (dialect->label == SCAN && !product_fits(window->width, 1, 1, SCAN_BITS))
        return FAIL(error,
                    "%" PRIu64 " columns are too many: --label scan takes at most 2^%d (%ld); "
                    "take a narrower board, or another label",
                    window->width, SCAN_BITS, 1L << SCAN_BITS);
    if (dialect->format == SVG && dialect->steps != TF_STEPS_NONE)
        return cells_fit(view, 1, "an animated svg", ANIMATION_BITS, error);
    if (dialect->format == SVG)
        return cells_fit(view, 1, "svg, unlike png,", SVG_BITS, error);
    if (dialect->format == PNG && !(product_fits(window->width, view->cell_width, 1, PNG_BITS) &&
                                    product_fits(window->height, view->cell_height, 1, PNG_BITS)))
        return FAIL(error,
                    "%" PRIu64 " by %" PRIu64 " cells at --scale %" PRIu64 " are too large: png "
                    "holds at most 2^%d (%ld) pixels a side; take %sa part with --window WxH+X+Y",
                    window->width, window->height, view->cell_width, PNG_BITS, 1L << PNG_BITS,
                    view->cell_width > 1 ? "a smaller --scale, or " : "");
    return true;
}

bool view_make(View *view, const Dialect *dialect, const Problem *problem, Error *error)
{
    if (!clip_window(view, dialect, &problem->tiling.board, error))
        return false;
    view->frames = 1;
    if (dialect->steps != TF_STEPS_NONE)
        view->frames = dialect->subject == TOTEM
                           ? problem->totem_size
                           : tf_frame_count((unsigned)problem->tiling.k, dialect->steps);
    choose_scale(view, dialect);
    return dialect->counts_triangles ||
           (format_fits(view, dialect, error) &&
            cells_fit(view, view->frames, "one case", OUTPUT_BITS, error));
}
