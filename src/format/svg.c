/* A board as svg. */
#include "format/animation.h"
#include "format/svg_marks.h"
#include "print/print.h"

enum {
    LABELLED_BITS = 20,  /* a label is an element, and a third of the cells have one */
    OWN_LABELS_BITS = 18 /* an answer has a label in every cell; past this they are left out */
};

/* The pieces of one ink that wait to be written as one path. */
typedef struct {
    size_t count;
    TfPiece pieces[SHAPES_A_PATH];
} Batch;

typedef struct {
    Printer *printer;
    Batch batches[INK_COUNT];
    Animation animation;
    Captions captions;
} Svg;

static void write_batch(Svg *svg, Ink ink)
{
    /* By shape, clockwise from the top left of the piece's first cell. */
    static const char *const outlines[SHAPES] = {"h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z",
                                                 "h2v1h-1v1h-1z"};
    Batch *batch = &svg->batches[ink];
    char attributes[32];
    SvgPath path = {svg->printer, attributes, 0};
    (void)snprintf(attributes, sizeof attributes, " fill=\"%s\"", svg_colour(ink).text);
    for (const TfPiece *piece = batch->pieces; piece < batch->pieces + batch->count; piece++)
        svg_path_add(&path, piece->x + tf_corner_x(tf_first_corner(piece->shape)), piece->y,
                     outlines[piece->shape]);
    svg_path_end(&path);
    batch->count = 0;
}

static void write_all_batches(Svg *svg)
{
    for (Ink ink = INK_PIECE; ink < INK_COUNT; ink++)
        if (svg->batches[ink].count > 0)
            write_batch(svg, ink);
}

static Ink ink_of(const Svg *svg, const TfPiece *piece)
{
    return ink_of_piece(svg->printer->look->colouring, piece, svg->printer->picture->levels);
}

static bool add_pieces(const TfPiece *pieces, size_t count, void *context)
{
    Svg *svg = context;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++) {
        const Ink ink = ink_of(svg, piece);
        Batch *batch = &svg->batches[ink];
        batch->pieces[batch->count++] = *piece;
        if (batch->count == SHAPES_A_PATH)
            write_batch(svg, ink);
    }
    return note_pieces_done(svg->printer, count);
}

/* Opens the group that holds the shapes, and says how their walls are drawn. */
static void open_shapes(Printer *printer)
{
    const uint64_t scale = pixels_across(printer);
    if (scale >= WALLS_FROM_SCALE || printer->look->colouring->is_for_paper)
        WRITE(&printer->writer, "<g stroke=\"%s\" stroke-width=\"%.4f\">\n",
              svg_colour(INK_WALL).text, scale < 16 ? .125 : .0625);
    else
        writer_string(&printer->writer, "<g shape-rendering=\"crispEdges\">\n");
}

/* Writes the captions of the whole window, or with `piece` only the label of that piece. */
static void write_captions(Svg *svg, const TfPiece *piece)
{
    Printer *printer = svg->printer;
    const Colouring *colouring = printer->look->colouring;
    if (piece) {
        const TfCorner elbow = tf_elbow(piece->shape);
        const TfWindow cell = {piece->x + tf_corner_x(elbow), piece->y + tf_corner_y(elbow), 1, 1};
        if (!tf_window_holds(&printer->window, cell.x, cell.y))
            return;
        band_open(&printer->band, printer->picture, &cell, printer->band.extras);
    }
    for (Span span = {0}; next_span(printer, &span);) {
        uint8_t keys[SPAN_CELLS];
        colouring->make_keys(&span, printer->picture->levels, keys);
        captions_take(&svg->captions, &span);
        for (size_t index = 0; index < span.length; index++) {
            const Caption caption = caption_at(&svg->captions, &span, index);
            if (caption.length > 0)
                svg_write_caption(printer, &caption, span.x + index, span.y,
                                  key_ink(colouring, keys[index]));
        }
    }
}

/* Each step is a group with its pieces and their labels. */
static void write_steps(Svg *svg)
{
    Printer *printer = svg->printer;
    const Arrival *end = svg->animation.arrivals + svg->animation.count;
    for (const Arrival *first = svg->animation.arrivals; first < end;) {
        const Arrival *next = first;
        WRITE(&printer->writer, "<g class=\"s%lu\">\n", (unsigned long)first->step);
        for (; next < end && next->step == first->step; next++)
            add_pieces(&next->piece, 1, svg);
        write_all_batches(svg);
        if (has_captions(printer)) {
            svg_open_captions(printer, svg->captions.widest);
            for (; first < next; first++)
                write_captions(svg, &first->piece);
            writer_string(&printer->writer, "</g>\n");
        }
        writer_string(&printer->writer, "</g>\n");
        first = next;
    }
}

static bool shows_captions(const Printer *printer)
{
    const uint64_t cells = printer->window.width * printer->window.height;
    return printer->picture->own_label ? cells <= 1 << OWN_LABELS_BITS : has_captions(printer);
}

static void write_still(Svg *svg)
{
    Printer *printer = svg->printer;
    const unsigned caption_extras = printer->band.extras;
    walk_pieces(printer, add_pieces, svg);
    write_all_batches(svg);
    if (printer->picture->own_label)
        svg_write_faults(printer);
    if (printer->look->frame.is_given)
        svg_write_cuts(printer);
    if (shows_captions(printer)) {
        start_spans(printer, caption_extras);
        svg_open_captions(printer, svg->captions.widest);
        write_captions(svg, NULL);
        writer_string(&printer->writer, "</g>\n");
    }
}

static bool print_svg(Printer *printer, void *scratch)
{
    Svg *svg = scratch;
    const bool is_animated = shows_all_frames(printer->look);
    svg->printer = printer;
    if (!captions_open(&svg->captions, printer, CELLS_ONLY))
        return false;

    svg_open(printer, "A board tiled with L-trominoes");
    if (is_animated) {
        animation_plan(&svg->animation, printer);
        animation_write_style(&svg->animation, &printer->writer);
    }
    open_shapes(printer);
    if (printer->look->steps != TF_STEPS_NONE)
        svg_write_bare_board(printer);
    if (is_animated)
        write_steps(svg);
    else
        write_still(svg);
    svg_write_hole(printer);
    writer_string(&printer->writer, "</g>\n");
    svg_close(printer);
    captions_close(&svg->captions);
    return true;
}

static bool board_fits(const Printer *printer)
{
    if (shows_all_frames(printer->look))
        return window_fits(printer, 1, "an animated svg", ANIMATION_BITS);
    if (printer->style->label)
        return window_fits(printer, 1, "an svg with labels", LABELLED_BITS);
    return svg_fits(printer);
}

const Format svg_format = {.name = "svg",
                           .features = FORMAT_DRAWING | FORMAT_IMAGE | FORMAT_CAPTIONS |
                                       FORMAT_COLOURS | FORMAT_STEPS | FORMAT_FRAME,
                           .scratch_size = sizeof(Svg),
                           .fits = board_fits,
                           .print = print_svg};
