/* The one printer. It first tests a picture against every limit, so that a bad case is refused
 * before its first byte. Then it runs the format once for each frame.
 *
 * It never holds a whole picture. It moves one small grid, the band, over the picture, and gives
 * the format one span at a time. A span is a part of one row, or several whole rows if the format
 * asks for that. */
#include "print/print.h"

/* ---- The band ---- */

/* A band holds about USUAL_CELLS cells, so that a small run touches little memory. It also holds
 * FEWEST_ROWS rows if they fit, because each fill starts the recursion again from the top. */
enum { USUAL_CELLS = 1 << 14, FEWEST_ROWS = 16 };

void band_open(Band *band, const Picture *picture, const TfWindow *window, unsigned extras)
{
    band->picture = picture;
    band->extras = extras;
    band->window = *window;
    band->grid.window = (TfWindow){0};
}

/* Widens the grid by one cell on each side where the picture goes on. Elsewhere the rim is left
 * as OFF_BOARD. */
static void add_rim(TfGrid *grid, const Picture *picture)
{
    TfWindow *window = &grid->window;
    const size_t left = window->x > 0 ? 1 : 0;
    const size_t top = window->y > 0 ? 1 : 0;
    const size_t right = window->x + window->width < picture->width ? 1 : 0;
    const size_t bottom = window->y + window->height < picture->height ? 1 : 0;
    memset(grid->cells - grid->stride - 1, OFF_BOARD, grid->stride * (size_t)(window->height + 2));
    *window = (TfWindow){window->x - left, window->y - top, window->width + left + right,
                         window->height + top + bottom};

    const size_t back = left + top * grid->stride;
    grid->cells -= back;
    grid->numbers = grid->numbers ? grid->numbers - back : NULL;
    grid->capacity += back;
}

/* Fills the band with the part of the window that starts at (x, y). */
static void move_band(Band *band, uint64_t x, uint64_t y)
{
    const TfWindow *window = &band->window;
    const bool has_numbers = (band->extras & WITH_NUMBERS) != 0;
    const size_t capacity = has_numbers ? BAND_NUMBERS : BAND_CELLS;
    const size_t rim = band->extras & WITH_RIM ? 2 : 0; /* the extra rows, and the extra columns */

    const size_t width = at_most(window->x + window->width - x, capacity / (1 + rim) - rim);
    const size_t stride = width + rim;
    const size_t wanted_rows = width < window->width ? 1 : FEWEST_ROWS + USUAL_CELLS / stride;
    const size_t rows = at_most(wanted_rows, capacity / stride - rim);
    const size_t start = rim ? stride + 1 : 0;
    band->grid = (TfGrid){.window = {x, y, width, at_most(window->y + window->height - y, rows)},
                          .cells = band->cells + start,
                          .numbers = has_numbers ? band->numbers + start : NULL,
                          .stride = stride,
                          .capacity = capacity - start};

    TfGrid filled = band->grid;
    if (rim)
        add_rim(&filled, band->picture);
    band->picture->fill(band->picture, &filled);
}

/* The span that starts at (x, y). It lasts until the next call. */
static Span band_span(Band *band, uint64_t x, uint64_t y)
{
    const TfGrid *grid = &band->grid;
    if (!tf_window_holds(&grid->window, x, y))
        move_band(band, x, y);
    const size_t index = tf_grid_index(grid, x, y);
    const size_t length = at_most(grid->window.x + grid->window.width - x, SPAN_CELLS);
    return (Span){.x = x,
                  .y = y,
                  .length = length,
                  .rows = 1,
                  .ends_row = x + length == band->window.x + band->window.width,
                  .cells = grid->cells + index,
                  .numbers = grid->numbers ? grid->numbers + index : NULL,
                  .stride = (ptrdiff_t)grid->stride};
}

/* ---- What is printed, and the limits ---- */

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

/* ---- Printing ---- */

Printer *printer_new(const OutputStyle *style, const Look *look, Sink sink, void *context,
                     Progress *progress, Error *error)
{
    Printer *printer = allocate(sizeof *printer, error);
    if (!printer)
        return NULL;
    printer->style = style;
    printer->look = look;
    printer->progress = progress;
    printer->error = error;
    writer_open(&printer->writer, sink, context);
    printer->scratch = allocate((size_t)larger(1, style->format->scratch_size), error);
    if (printer->scratch)
        return printer;
    release(printer);
    return NULL;
}

void printer_free(Printer *printer)
{
    if (printer)
        release(printer->scratch);
    release(printer);
}

static double area_of(const TfWindow *window)
{
    return (double)window->width * (double)window->height;
}

static void go_to_frame(Printer *printer, uint64_t frame)
{
    printer->picture->go_to_frame(printer->picture, frame);
    if (printer->picture->frames_grow)
        printer->window = whole_picture(printer->picture);
}

static double cells_in_all_frames(Printer *printer)
{
    if (!printer->picture->frames_grow)
        return area_of(&printer->window) * (double)printer->picture->frame_count;
    double cells = 0;
    for (uint64_t frame = 1; frame <= printer->picture->frame_count; frame++) {
        go_to_frame(printer, frame);
        cells += area_of(&printer->window);
    }
    return cells;
}

static bool print_frame(Printer *printer)
{
    printer->pieces_done = 0;
    return printer->style->format->print(printer, printer->scratch) && !printer->writer.failed;
}

bool printer_print(Printer *printer)
{
    printer->cells_in_past_frames = 0;
    printer->cells_in_all_frames = area_of(&printer->window);
    /* An image holds all its frames in one animation. */
    if (!shows_all_frames(printer->look) || format_has(printer->style->format, FORMAT_IMAGE))
        return print_frame(printer);

    printer->cells_in_all_frames = cells_in_all_frames(printer);
    for (uint64_t frame = 1; frame <= printer->picture->frame_count; frame++) {
        go_to_frame(printer, frame);
        if (!print_frame(printer))
            return false;
        writer_string(&printer->writer, "\n");
        printer->cells_in_past_frames += area_of(&printer->window);
    }
    return !printer->writer.failed;
}

static void note_cells_done(Printer *printer, uint64_t cells)
{
    if (!printer->progress || !printer->progress->stream)
        return;
    const double done = printer->cells_in_past_frames + (double)cells;
    const double all = printer->cells_in_all_frames;
    progress_update(printer->progress, done < all ? done / all : 1);
}

void start_spans(Printer *printer, unsigned extras)
{
    band_open(&printer->band, printer->picture, &printer->window, extras);
}

bool next_span_in_row(Printer *printer, Span *span)
{
    const TfWindow *window = &printer->band.window;
    if (span->ends_row || printer->writer.failed)
        return false;
    const uint64_t x = span->length > 0 ? span->x + span->length : window->x;
    *span = band_span(&printer->band, x, span->y);
    note_cells_done(printer, (span->y - window->y) * window->width + (x - window->x));
    return true;
}

bool next_span(Printer *printer, Span *span)
{
    const TfWindow *window = &printer->band.window;
    if (span->length == 0)
        *span = (Span){.y = window->y};
    else if (span->ends_row)
        *span = (Span){.y = span->y + span->rows};
    return span->y < window->y + window->height && next_span_in_row(printer, span);
}

void add_rows_below(const Printer *printer, Span *span)
{
    const TfWindow *held = &printer->band.grid.window;
    if (span->length == printer->band.window.width)
        span->rows = (size_t)(held->y + held->height - span->y);
}

void walk_pieces(Printer *printer, TfPieceVisitor visit, void *context)
{
    printer->picture->walk(printer->picture, &printer->window, visit, context);
}

bool note_pieces_done(Printer *printer, size_t count)
{
    printer->pieces_done += count;
    note_cells_done(printer, 3 * printer->pieces_done);
    return !printer->writer.failed;
}
