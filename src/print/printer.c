#include "print/printer.h"

#include "tilefract/totem.h"

/* Below this many cells, the plain recursion is done before a stock could be built. */
enum { STOCK_PAYS_FROM = 1 << 15 };

static const TfStock *stock_for(Printer *printer, const Problem *problem, const View *view)
{
    const uint64_t cells = view->window.width * view->window.height * view->frames;
    if (!printer->has_stock && problem->tiling.k > TF_STOCK_K && cells >= STOCK_PAYS_FROM) {
        tf_stock_build(&printer->stock);
        printer->has_stock = true;
    }
    return printer->has_stock ? &printer->stock : NULL;
}

static bool print_steps(Printer *printer, FramePrinter print_frame)
{
    const Dialect *dialect = printer->dialect;
    Scene *scene = &printer->scene;
    TfStage stage;
    bool is_sound = true;
    for (; is_sound && printer->frame < printer->view.frames; printer->frame++) {
        if (dialect->subject == TOTEM) {
            const unsigned size = (unsigned)printer->frame + 1;
            scene->totem_size = size;
            printer->view.window = (TfWindow){0, 0, tf_totem_width(size), tf_totem_height(size)};
        } else {
            stage = tf_frame_stage((unsigned)scene->tiling->k, dialect->steps, printer->frame);
            scene->stage = &stage;
        }
        is_sound = print_frame(printer) && !printer->writer.failed;
        writer_string(&printer->writer, "\n");
    }
    scene->stage = NULL;
    return is_sound;
}

bool print_answer(Printer *printer, const Dialect *dialect, const Problem *problem,
                  const View *view)
{
    const FramePrinter print_frame = frame_printer(dialect);
    printer->dialect = dialect;
    printer->view = *view;
    printer->frame = 0;
    printer->pieces_done = 0;
    printer->held_spaces = 0;
    printer->scene =
        (Scene){&problem->tiling, stock_for(printer, problem, view), NULL, problem->totem_size};
    /* An animation holds all its frames in one picture. */
    if (dialect->steps != TF_STEPS_NONE && dialect->format != SVG)
        return print_steps(printer, print_frame);
    return print_frame(printer) && !printer->writer.failed;
}

static void note_cells_done(Printer *printer, uint64_t cells)
{
    if (!printer->progress->stream)
        return;
    const TfBoard *whole = &printer->scene.tiling->board;
    const View *view = &printer->view;
    const double area = (double)view->window.width * (double)view->window.height;
    const double part = (double)cells < area ? (double)cells / area : 1;
    double done = ((double)printer->frame + part) / (double)view->frames;
    /* Each of a totem's frames is four times the last, so those before add up to a third of it. */
    if (printer->scene.totem_size && view->frames > 1)
        done = (1 + 3 * part) / 4 * area / (double)whole->width / (double)whole->height;
    progress_update(printer->progress, done);
}

bool note_pieces_done(Printer *printer, size_t count)
{
    printer->pieces_done += count;
    note_cells_done(printer, 3 * printer->pieces_done);
    return !printer->writer.failed;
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
    if (span->length == 0 || span->ends_row)
        *span = (Span){.y = span->length == 0 ? window->y : span->y + 1};
    return span->y < window->y + window->height && next_span_in_row(printer, span);
}
