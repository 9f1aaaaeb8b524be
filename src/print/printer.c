#include "print/printer.h"

#include "io/io.h"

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
        *span = (Span){.y = span->y + 1};
    return span->y < window->y + window->height && next_span_in_row(printer, span);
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
