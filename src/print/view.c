/* Which part of a picture is printed, and whether that is within the limits. */
#include <inttypes.h>

#include "io/io.h"
#include "print/printer.h"

/* Limits, as powers of two. */
enum { OUTPUT_BITS = 41, SCAN_BITS = 20 };

static bool choose_frame(Picture *picture, uint64_t frame, Error *error)
{
    const uint64_t first = picture->frames_grow ? 1 : 0;
    if (frame < first || frame > picture->frame_count)
        return FAIL(error,
                    "--frame %" PRIu64 " does not exist: the picture has %" PRIu64
                    " frame%s, so take %" PRIu64 " to %" PRIu64,
                    frame, picture->frame_count, plural(picture->frame_count), first,
                    picture->frame_count);
    picture->go_to_frame(picture, frame);
    return true;
}

static bool clip_window(Printer *printer)
{
    const TfWindow whole = whole_picture(printer->picture);
    const TfWindow *asked = &printer->look->window;
    printer->window = asked->width > 0 ? tf_window_overlap(asked, &whole) : whole;
    if (printer->window.width > 0 && printer->window.height > 0)
        return true;
    return FAIL(printer->error,
                "--window at +%" PRIu64 "+%" PRIu64 " lies outside the picture: X runs from 0 to "
                "%" PRIu64 ", and Y from 0 to %" PRIu64,
                asked->x, asked->y, whole.width - 1, whole.height - 1);
}

bool window_fits(const Printer *printer, uint64_t frames, const char *what, int bits)
{
    const TfWindow *window = &printer->window;
    const uint64_t limit = (uint64_t)1 << bits;
    if (window->width <= limit / window->height / frames)
        return true;
    Message times = {0};
    if (frames > 1)
        SAY(&times, " in %" PRIu64 " frames", frames);
    return FAIL(printer->error,
                "%" PRIu64 " by %" PRIu64 " cells%s are too many: %s holds at most 2^%d (%" PRIu64
                "); take a smaller size, or a part with --window WxH+X+Y",
                window->width, window->height, times.text, what, bits, limit);
}

static bool label_fits(const Printer *printer)
{
    const Label *label = printer->style->label;
    if (!label || !label->in_reading_order || printer->window.width <= (uint64_t)1 << SCAN_BITS)
        return true;
    return FAIL(printer->error,
                "%" PRIu64 " columns are too many: --label %s takes at most 2^%d (%ld); "
                "take a narrower board, or another label",
                printer->window.width, label->name, SCAN_BITS, 1L << SCAN_BITS);
}

bool printer_take(Printer *printer, Picture *picture)
{
    const Look *look = printer->look;
    const Format *format = printer->style->format;
    printer->picture = picture;
    if (look->frame.is_given && !choose_frame(picture, look->frame.number, printer->error))
        return false;
    if (!clip_window(printer) || !label_fits(printer))
        return false;
    if (format->fits && !format->fits(printer))
        return false;
    const uint64_t frames = shows_all_frames(look) ? picture->frame_count : 1;
    return format_has(format, FORMAT_SUMMARY) ||
           window_fits(printer, frames, "one case", OUTPUT_BITS);
}
