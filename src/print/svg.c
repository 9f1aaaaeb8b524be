/* The svg format. Its unit is one cell, counted from the window's top left, so the numbers stay
 * small on any board. */
#include <inttypes.h>

#include "io/system.h"
#include "print/animation.h"
#include "print/palette.h"

/* With fewer pixels a cell, a stroke would tint all of them. */
enum { STROKES_FROM_SCALE = 3 };

/* A position against the window's edge. A piece may start one cell before it. */
static long offset_from(uint64_t position, uint64_t edge)
{
    return position >= edge ? (long)(position - edge) : -(long)(edge - position);
}

static void open_svg(Printer *printer, const char *title)
{
    const View *view = &printer->view;
    WRITE(&printer->writer,
          "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRIu64 "\" height=\"%" PRIu64
          "\" viewBox=\"0 0 %" PRIu64 " %" PRIu64 "\">\n<title>%s</title>\n",
          view->window.width * view->cell_width, view->window.height * view->cell_height,
          view->window.width * (printer->scene.totem_size ? view->cell_width : 1),
          view->window.height * (printer->scene.totem_size ? view->cell_height : 1), title);
}

static void write_piece_path(Printer *printer, const TfPiece *piece)
{
    /* By shape, clockwise from the top left of the piece's first cell. */
    static const char *const outlines[SHAPES] = {"h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z",
                                                 "h2v1h-1v1h-1z"};
    const TfWindow *window = &printer->view.window;
    WRITE(&printer->writer, "<path d=\"M%ld %ld%s\" fill=\"#%06" PRIx32 "\"/>\n",
          offset_from(piece->x + tf_corner_x(tf_first_corner(piece->shape)), window->x),
          offset_from(piece->y, window->y), outlines[piece->shape],
          ink_rgb((Ink)box_colour(piece->x, piece->y)));
}

static bool write_piece_paths(const TfPiece *pieces, size_t count, void *context)
{
    for (size_t index = 0; index < count; index++)
        write_piece_path(context, &pieces[index]);
    return note_pieces_done(context, count);
}

/* A black cell with a white square in it. */
static void write_hole(Printer *printer)
{
    const TfBoard *board = &printer->scene.tiling->board;
    const TfWindow *window = &printer->view.window;
    if (!board->has_hole || !tf_window_holds(window, board->hole_x, board->hole_y))
        return;
    const long x = offset_from(board->hole_x, window->x);
    const long y = offset_from(board->hole_y, window->y);
    WRITE(&printer->writer,
          "<rect x=\"%ld\" y=\"%ld\" width=\"1\" height=\"1\" fill=\"#%06" PRIx32 "\"/>\n", x, y,
          ink_rgb(INK_HOLE));
    if (printer->view.cell_width >= STROKES_FROM_SCALE)
        WRITE(&printer->writer,
              "<rect x=\"%ld.25\" y=\"%ld.25\" width=\".5\" height=\".5\" fill=\"none\" "
              "stroke=\"#%06" PRIx32 "\" stroke-width=\".1\"/>\n",
              x, y, ink_rgb(INK_MARK));
}

static void write_animated_pieces(Printer *printer, const Animation *animation)
{
    Writer *writer = &printer->writer;
    for (size_t index = 0; index < animation->count;) {
        const size_t beat = animation->entrances[index].beat;
        WRITE(writer, "<g class=\"b%lu\">\n", (unsigned long)beat);
        for (; index < animation->count && animation->entrances[index].beat == beat; index++)
            write_piece_path(printer, &animation->entrances[index].piece);
        writer_string(writer, "</g>\n");
    }
}

/* What shows where no piece is down yet: a pale board, ruled into its cells. */
static void write_bare_board(Printer *printer)
{
    Writer *writer = &printer->writer;
    const unsigned long width = (unsigned long)printer->view.window.width;
    const unsigned long height = (unsigned long)printer->view.window.height;
    WRITE(writer, "<path stroke-opacity=\".15\" fill=\"#%06" PRIx32 "\" d=\"M0 0H%luV%luH0z",
          ink_rgb(INK_UNCOVERED), width, height);
    for (unsigned long x = 1; x < width; x++)
        WRITE(writer, "M%lu 0V%lu", x, height);
    for (unsigned long y = 1; y < height; y++)
        WRITE(writer, "M0 %luH%lu", y, width);
    writer_string(writer, "\"/>\n");
}

static bool write_board_svg(Printer *printer)
{
    Writer *writer = &printer->writer;
    const bool is_animated = printer->dialect->steps != TF_STEPS_NONE;
    Animation animation = {0};
    if (is_animated && !animation_plan(&animation, printer))
        return false;

    open_svg(printer, "A board tiled with L-trominoes");
    if (is_animated)
        animation_write_style(&animation, writer);
    if (printer->view.cell_width >= STROKES_FROM_SCALE)
        WRITE(writer, "<g stroke=\"#%06" PRIx32 "\" stroke-width=\".0625\">\n", ink_rgb(INK_WALL));
    else
        writer_string(writer, "<g shape-rendering=\"crispEdges\">\n");
    if (is_animated) {
        write_bare_board(printer);
        write_animated_pieces(printer, &animation);
    } else {
        tf_board_walk(printer->scene.tiling, printer->scene.stock, &printer->view.window,
                      write_piece_paths, printer);
    }
    write_hole(printer);
    writer_string(writer, "</g>\n</svg>\n");
    release(animation.entrances);
    return true;
}

/* Each small triangle is drawn from the / of its tip, so the search for tips reaches a little
 * past the window, to find those that lean into it. */
static TfWindow tips_window(const Printer *printer)
{
    const TfWindow *window = &printer->view.window;
    const TfBoard *whole = &printer->scene.tiling->board;
    const uint64_t left = window->x < 2 ? window->x : 2;
    const uint64_t up = window->y % 2;
    return tf_window_overlap(&(TfWindow){window->x - left, window->y - up, window->width + left + 1,
                                         window->height + up},
                             &(TfWindow){0, 0, whole->width, whole->height});
}

static void write_totem_svg(Printer *printer)
{
    Writer *writer = &printer->writer;
    const View *view = &printer->view;
    const TfWindow tips = tips_window(printer);
    open_svg(printer, "The Sierpinski totem");
    WRITE(writer, "<g fill=\"#%06" PRIx32 "\" transform=\"scale(%" PRIu64 " %" PRIu64 ")\">\n",
          ink_rgb(INK_TOTEM), view->cell_width, view->cell_height);
    band_open(&printer->band, &printer->scene, &tips, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t index = 0; span.y % 2 == 0 && index < span.length; index++)
            if (span.cells[index] == '/')
                WRITE(writer, "<path d=\"M%ld %ldl2 2h-4z\"/>\n",
                      offset_from(span.x + index + 1, view->window.x),
                      offset_from(span.y, view->window.y));
    writer_string(writer, "</g>\n</svg>\n");
}

bool print_svg(Printer *printer)
{
    if (printer->dialect->subject == BOARD)
        return write_board_svg(printer);
    write_totem_svg(printer);
    return true;
}
