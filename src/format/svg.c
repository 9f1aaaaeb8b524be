/* The svg format, for boards and figures. A piece is one small outline, and the outlines of one
 * colour share a path. An animation is the same picture, with a style sheet that hides each
 * piece until its turn. */
#include "format/format.h"

#include <stdlib.h>

/* ---- What every svg has ---- */

/* What all svg pictures share. Their unit is one cell, counted from the window's top left, so
 * the numbers stay small on any board. */

/* Viewers refuse a file with a million elements, so many shapes go into one path. */
enum { SHAPES_A_PATH = 256 };

/* A colour as svg writes it. */
typedef struct {
    char text[sizeof "#rrggbb"];
} SvgColour;

/* A path that is being written. Set the first two members. */
typedef struct {
    Printer *printer;
    const char *attributes; /* empty, or with a space before each */
    size_t shapes;
} SvgPath;

enum { SVG_BITS = 22, SMALLEST_RULER_FONT = 13, MOST_RULER_NUMBERS = 4096 };

static SvgColour svg_colour(Ink ink)
{
    SvgColour colour;
    (void)snprintf(colour.text, sizeof colour.text, "#%06" PRIx32, ink_rgb(ink) & 0xFFFFFF);
    return colour;
}

/* The limit on any svg. */
static bool svg_fits(const Printer *printer)
{
    return window_fits(printer, 1, "svg, unlike png,", SVG_BITS);
}

/* ---- Rulers, which are measured in pixels ---- */

static uint64_t ruler_font(const Printer *printer)
{
    const uint64_t longer_side = larger(printer->window.width, printer->window.height);
    const uint64_t scale = pixels_across(printer);
    return larger(SMALLEST_RULER_FONT, smaller(scale * 2 / 5, scale * longer_side / 24));
}

/* The room that a number takes, with a gap after it. A digit is about 2/3 of the font's size. */
static uint64_t number_width(const Printer *printer, size_t digits)
{
    return ruler_font(printer) * (2 * digits + 1) / 3;
}

/* Where numbers would run together, only every second, fourth, eighth... one is written. */
static uint64_t ruler_step(const Printer *printer, uint64_t count, uint64_t room)
{
    uint64_t step = 1;
    while (step * pixels_across(printer) < room || count / step > MOST_RULER_NUMBERS)
        step *= 2;
    return step;
}

static void write_rulers(Printer *printer, uint64_t left, uint64_t top)
{
    const TfWindow *window = &printer->window;
    const Coordinates coordinates = printer->style->coordinates;
    const uint64_t scale = pixels_across(printer);
    const uint64_t font = ruler_font(printer);
    const uint64_t column_room = number_width(printer, column_ruler_digits(printer));
    const uint64_t across = ruler_step(printer, window->width, column_room);
    const uint64_t down = ruler_step(printer, window->height, font * 5 / 4);
    Writer *writer = &printer->writer;
    WRITE(writer,
          "<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n"
          "<g font-family=\"sans-serif\" font-size=\"%" PRIu64 "\" text-anchor=\"middle\">\n",
          font);
    for (uint64_t x = 0; x < window->width; x += across)
        WRITE(writer, "<text x=\"%" PRIu64 "\" y=\"%" PRIu64 "\">%" PRIu64 "</text>\n",
              left + x * scale + scale / 2, top - font / 2, user_x(coordinates, window->x + x));
    for (uint64_t count = 0; count < window->height; count += down) {
        const uint64_t y = coordinates.origin == ORIGIN_TOP ? count : window->height - 1 - count;
        WRITE(writer,
              "<text x=\"%" PRIu64 "\" y=\"%" PRIu64 "\" text-anchor=\"end\">%" PRIu64 "</text>\n",
              left - font / 2, top + y * scale + scale / 2 + font / 3,
              user_y(coordinates, printer->picture->height, window->y + y));
    }
    writer_string(writer, "</g>\n");
}

/* Ends a start tag with its size in pixels, and the same size in its own units. */
static void write_size(Printer *printer, uint64_t width, uint64_t height, uint64_t unit)
{
    WRITE(&printer->writer,
          " width=\"%" PRIu64 "\" height=\"%" PRIu64 "\" viewBox=\"0 0 %" PRIu64 " %" PRIu64
          "\">\n",
          width, height, width / unit, height / unit);
}

/* These go before and after the drawing. They add the rulers if the look has them. */
static void svg_open(Printer *printer, const char *title)
{
    Writer *writer = &printer->writer;
    const uint64_t width = printer->window.width * pixels_across(printer);
    const uint64_t height = printer->window.height * pixels_down(printer);
    /* The totem's cells are not square, so its unit is a pixel. */
    const uint64_t unit = printer->picture->is_totem ? 1 : pixels_across(printer);
    writer_string(writer, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    if (!printer->look->has_rulers) {
        write_size(printer, width, height, unit);
        WRITE(writer, "<title>%s</title>\n", title);
        return;
    }

    /* The rulers stand in a margin, around an inner svg for the drawing. */
    const uint64_t font = ruler_font(printer);
    const uint64_t overhang = number_width(printer, column_ruler_digits(printer)) / 2;
    const uint64_t row_room = number_width(printer, row_ruler_digits(printer));
    const uint64_t left = larger(overhang, row_room) + font / 2;
    const uint64_t top = font * 3 / 2;
    write_size(printer, left + width + overhang, top + height + font / 2, 1);
    WRITE(writer, "<title>%s</title>\n", title);
    write_rulers(printer, left, top);
    WRITE(writer, "<svg x=\"%" PRIu64 "\" y=\"%" PRIu64 "\"", left, top);
    write_size(printer, width, height, unit);
}

static void svg_close(Printer *printer)
{
    writer_string(&printer->writer, printer->look->has_rulers ? "</svg>\n</svg>\n" : "</svg>\n");
}

/* A position against the window's edge. A shape may start a little before it. */
static long svg_offset(uint64_t position, uint64_t edge)
{
    return position >= edge ? (long)(position - edge) : -(long)(edge - position);
}

static char *format_offset(uint64_t position, uint64_t edge, char *out)
{
    const long offset = svg_offset(position, edge);
    *out = offset < 0 ? '-' : ' ';
    return numeral_write(out + 1, (uint64_t)(offset < 0 ? -offset : offset), 0);
}

static void svg_path_end(SvgPath *path)
{
    if (path->shapes > 0)
        writer_string(&path->printer->writer, "\"/>\n");
    path->shapes = 0;
}

/* Adds a move to this cell of the picture, and then the steps of `outline`. */
static void svg_path_add(SvgPath *path, uint64_t x, uint64_t y, const char *outline)
{
    Printer *printer = path->printer;
    if (path->shapes++ == 0)
        WRITE(&printer->writer, "<path%s d=\"", path->attributes);
    char *out = writer_cursor(&printer->writer);
    *out++ = 'M';
    out = format_offset(y, printer->window.y, format_offset(x, printer->window.x, out));
    writer_commit(&printer->writer, field_write(out, outline, strlen(outline), 0));
    if (path->shapes == SHAPES_A_PATH)
        svg_path_end(path);
}

/* ---- What is drawn under and over the pieces ---- */

enum { CAPTION_UNITS = 100 };

/* A length in cells, for lines that must be some pixels wide however small the cells are. */
static double in_cells(const Printer *printer, double pixels)
{
    return pixels / (double)pixels_across(printer);
}

static double at_least(double value, double least)
{
    return value > least ? value : least;
}

/* The board with no piece on it, ruled into its cells. */
static void svg_write_bare_board(Printer *printer)
{
    const TfWindow *window = &printer->window;
    const unsigned long width = (unsigned long)window->width;
    const unsigned long height = (unsigned long)window->height;
    WRITE(&printer->writer, "<rect width=\"%lu\" height=\"%lu\" stroke=\"none\" fill=\"%s\"/>\n",
          width, height, svg_colour(key_ink(printer->look->colouring, TF_UNCOVERED)).text);
    if (pixels_across(printer) < LINES_FROM_SCALE)
        return;

    char attributes[64];
    char line[32];
    SvgPath path = {printer, attributes, 0};
    (void)snprintf(attributes, sizeof attributes, " stroke=\"%s\" stroke-width=\"%.3f\"",
                   svg_colour(INK_RULING).text, at_least(in_cells(printer, .7), .03));
    (void)snprintf(line, sizeof line, "v%lu", height);
    for (uint64_t x = 1; x < width; x++)
        svg_path_add(&path, window->x + x, window->y, line);
    (void)snprintf(line, sizeof line, "h%lu", width);
    for (uint64_t y = 1; y < height; y++)
        svg_path_add(&path, window->x, window->y + y, line);
    svg_path_end(&path);

    /* The board's own edge, as far as it is near the window. */
    const Picture *picture = printer->picture;
    const long left = window->x > 0 ? -1 : 0;
    const long top = window->y > 0 ? -1 : 0;
    WRITE(&printer->writer, "<path fill=\"none\" d=\"M%ld %ldH%luV%luH%ldz\"/>\n", left, top,
          width + (window->x + width < picture->width),
          height + (window->y + height < picture->height), left);
}

/* Adds the part of the cut's two lines that is in the window. */
static void add_cut(const Cut *cut, void *context)
{
    SvgPath *path = context;
    const TfWindow *window = &path->printer->window;
    const TfWindow square = {cut->x - cut->half, cut->y - cut->half, 2 * cut->half, 2 * cut->half};
    const TfWindow part = tf_window_overlap(&square, window);
    char line[32];
    if (cut->x >= part.x && cut->x <= part.x + part.width) {
        (void)snprintf(line, sizeof line, "v%" PRIu64, part.height);
        svg_path_add(path, cut->x, part.y, line);
    }
    if (cut->y >= part.y && cut->y <= part.y + part.height) {
        (void)snprintf(line, sizeof line, "h%" PRIu64, part.width);
        svg_path_add(path, part.x, cut->y, line);
    }
}

/* The dashed lines of the cuts that have been made. */
static void svg_write_cuts(Printer *printer)
{
    const double width = at_least(in_cells(printer, 2), .1);
    const double dash = at_least(in_cells(printer, 6), .25);
    char attributes[160];
    SvgPath path = {printer, attributes, 0};
    (void)snprintf(attributes, sizeof attributes,
                   " stroke=\"%s\" stroke-width=\"%.3f\" stroke-dasharray=\"%.3f\" "
                   "stroke-dashoffset=\"%.3f\"",
                   svg_colour(INK_BLACK).text, width, dash, dash / 2);
    visit_cuts(printer->picture, &printer->window, smallest_cut_half(printer), add_cut, &path);
    svg_path_end(&path);
}

static void write_ring(Printer *printer, long x, long y, Ink ink, int pixels)
{
    WRITE(&printer->writer,
          "<circle cx=\"%ld.5\" cy=\"%ld.5\" r=\"%.3f\" fill=\"none\" stroke=\"%s\" "
          "stroke-width=\"%.3f\" shape-rendering=\"auto\"/>\n",
          x, y, in_cells(printer, (RING_INSIDE + RING_OUTSIDE) / 2.0), svg_colour(ink).text,
          in_cells(printer, pixels));
}

/* A black cell with a white square in it. */
static void svg_write_hole(Printer *printer)
{
    const TfBoard *board = printer->picture->board;
    const TfWindow *window = &printer->window;
    if (!board->has_hole || !tf_window_holds(window, board->hole_x, board->hole_y))
        return;
    const long x = svg_offset(board->hole_x, window->x);
    const long y = svg_offset(board->hole_y, window->y);
    WRITE(&printer->writer, "<rect x=\"%ld\" y=\"%ld\" width=\"1\" height=\"1\" fill=\"%s\"/>\n", x,
          y, svg_colour(INK_BLACK).text);
    if (hole_has_ring(printer)) {
        write_ring(printer, x, y, INK_WHITE, RING_OUTSIDE - RING_INSIDE);
        write_ring(printer, x, y, INK_BLACK, RING_OUTSIDE - RING_INSIDE - 2 * RING_BORDER);
    } else if (pixels_across(printer) >= LINES_FROM_SCALE) {
        WRITE(&printer->writer,
              "<rect x=\"%ld.25\" y=\"%ld.25\" width=\".5\" height=\".5\" fill=\"none\" "
              "stroke=\"%s\" stroke-width=\".1\"/>\n",
              x, y, svg_colour(INK_WHITE).text);
    }
}

/* Each faulty cell is a dark square that is crossed out. */
static void svg_write_faults(Printer *printer)
{
    char attributes[96];
    SvgPath path = {printer, attributes, 0};
    (void)snprintf(attributes, sizeof attributes, " fill=\"%s\" stroke=\"%s\" stroke-width=\".08\"",
                   svg_colour(INK_FAULT).text, svg_colour(INK_FAULT_MARK).text);
    start_spans(printer, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t index = 0; index < span.length; index++)
            if (span.cells[index] == FAULTY_CELL)
                svg_path_add(&path, span.x + index, span.y, "h1v1h-1zl1 1m0-1l-1 1");
    svg_path_end(&path);
}

/* Opens a group for captions, which the caller closes. Each gets the ink that suits its ground.
 * Some viewers draw very small type badly, so captions have a finer unit than the cell. */
static void svg_open_captions(Printer *printer, size_t widest)
{
    WRITE(
        &printer->writer,
        "<g transform=\"scale(%.2f)\" stroke=\"none\" font-family=\"sans-serif\" font-size=\"%u\" "
        "text-anchor=\"middle\">\n",
        1.0 / CAPTION_UNITS, (unsigned)smaller(52, 130 / larger(1, widest)));
}

static void svg_write_caption(Printer *printer, const Caption *caption, uint64_t x, uint64_t y,
                              Ink ground)
{
    Writer *writer = &printer->writer;
    WRITE(writer, "<text x=\"%ld\" y=\"%ld\" dy=\".35em\"%s>",
          CAPTION_UNITS * svg_offset(x, printer->window.x) + CAPTION_UNITS / 2,
          CAPTION_UNITS * svg_offset(y, printer->window.y) + CAPTION_UNITS / 2,
          text_ink(ground) == INK_WHITE ? " fill=\"#ffffff\"" : "");
    for (const char *byte = caption->text; byte < caption->text + caption->length; byte++) {
        if (*byte == '<')
            writer_string(writer, "&lt;");
        else if (*byte == '>')
            writer_string(writer, "&gt;");
        else if (*byte == '&')
            writer_string(writer, "&amp;");
        else
            writer_put(writer, byte, 1);
    }
    writer_string(writer, "</text>\n");
}

/* ---- When each piece of an animation appears ---- */

enum { ANIMATION_BITS = 12 }; /* an animation has at most 2^12 cells */

typedef struct {
    TfPiece piece;
    uint64_t frame; /* the first that shows it */
    size_t step;    /* its place among the frames that change the window */
} Arrival;

typedef struct {
    const Picture *picture;
    size_t count, steps;
    Arrival arrivals[1 << ANIMATION_BITS]; /* in order of frame */
} Animation;

/* In thousandths of a percent of the loop. The finished board rests for the remainder. */
enum { BUILDING_ENDS = 80000, LONGEST_FADE = 2500, PERCENT = 1000, LOOP_SECONDS = 10 };

static bool add_arrivals(const TfPiece *pieces, size_t count, void *context)
{
    Animation *animation = context;
    const Picture *picture = animation->picture;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++)
        animation->arrivals[animation->count++] =
            (Arrival){*piece, picture->first_frame_with(picture, piece), 0};
    return true;
}

/* No two arrivals compare equal, so every qsort gives the same order. */
static int compare_arrivals(const void *first, const void *second)
{
    const Arrival *one = first;
    const Arrival *other = second;
    if (one->frame != other->frame)
        return one->frame < other->frame ? -1 : 1;
    if (one->piece.number != other->piece.number)
        return one->piece.number < other->piece.number ? -1 : 1;
    return 0;
}

/* The printer's window must be within the limit. */
static void animation_plan(Animation *animation, Printer *printer)
{
    Arrival *arrivals = animation->arrivals;
    animation->picture = printer->picture;
    animation->count = animation->steps = 0;
    walk_pieces(printer, add_arrivals, animation);
    qsort(arrivals, animation->count, sizeof *arrivals, compare_arrivals);
    for (size_t index = 0; index < animation->count; index++) {
        if (index == 0 || arrivals[index].frame != arrivals[index - 1].frame)
            animation->steps++;
        arrivals[index].step = animation->steps - 1;
    }
}

/* Writes the style sheet that animates the classes s0, s1 and so on, one for each step.
 * Only the keyframes ever hide a piece, so a viewer that ignores them shows the finished board. */
static void animation_write_style(const Animation *animation, Writer *writer)
{
    const unsigned long steps = (unsigned long)animation->steps;
    const unsigned long fade =
        (unsigned long)smaller(BUILDING_ENDS / (steps + 1) / 2, LONGEST_FADE);
    writer_string(writer, "<style>\n");
    for (unsigned long step = 0; step < steps; step++) {
        const unsigned long shown = BUILDING_ENDS * (2 * step + 1) / (2 * steps);
        const unsigned long hidden = shown - fade;
        WRITE(writer,
              ".s%lu{animation:s%lu %ds infinite}"
              "@keyframes s%lu{0%%,%lu.%03lu%%{opacity:0}%lu.%03lu%%,100%%{opacity:1}}\n",
              step, step, LOOP_SECONDS, step, hidden / PERCENT, hidden % PERCENT, shown / PERCENT,
              shown % PERCENT);
    }
    writer_string(writer, "@media (prefers-reduced-motion:reduce){*{animation:none!important}}\n"
                          "</style>\n");
}

/* ---- A board ---- */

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
    if (printer->look->steps != TF_STEPS_NONE || printer->picture->own_label)
        svg_write_bare_board(printer);
    if (is_animated)
        write_steps(svg);
    else
        write_still(svg);
    svg_write_hole(printer);
    const TfWindow marked = tf_window_overlap(&printer->picture->marked, &printer->window);
    if (marked.width > 0 && marked.height > 0)
        WRITE(&printer->writer,
              "<path d=\"M%ld %ldh%" PRIu64 "v%" PRIu64 "h-%" PRIu64
              "z\" fill=\"none\" stroke=\"%s\" stroke-width=\"%.3f\"/>\n",
              svg_offset(marked.x, printer->window.x), svg_offset(marked.y, printer->window.y),
              marked.width, marked.height, marked.width, svg_colour(INK_FAULT_MARK).text,
              at_least(in_cells(printer, 3), .16));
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

/* ---- A figure: real triangles for the totem, and squares for any other ---- */

/* Each small triangle is drawn from the / of its tip. So the search for tips reaches a little
 * past the window, to find the triangles that lean into it. */
static TfWindow tips_window(const Printer *printer)
{
    const TfWindow *window = &printer->window;
    const TfWindow whole = whole_picture(printer->picture);
    const uint64_t left = smaller(window->x, 2);
    const uint64_t up = window->y % 2;
    const TfWindow wider = {window->x - left, window->y - up, window->width + left + 1,
                            window->height + up};
    return tf_window_overlap(&wider, &whole);
}

static void write_triangles(Printer *printer, SvgPath *path)
{
    const TfWindow tips = tips_window(printer);
    band_open(&printer->band, printer->picture, &tips, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t index = 0; span.y % 2 == 0 && index < span.length; index++)
            if (span.cells[index] == '/')
                svg_path_add(path, span.x + index + 1, span.y, "l2 2h-4z");
}

/* Squares that stand side by side are drawn as one bar. */
static void write_squares(Printer *printer, SvgPath *path)
{
    start_spans(printer, CELLS_ONLY);
    for (Span span = {0}; next_span(printer, &span);)
        for (size_t start = 0; start < span.length; start++) {
            unsigned length = 0;
            while (start + length < span.length && span.cells[start + length] != ' ')
                length++;
            char bar[32];
            if (length > 0 && snprintf(bar, sizeof bar, "h%uv1h-%uz", length, length) > 0)
                svg_path_add(path, span.x + start, span.y, bar);
            start += length;
        }
}

static bool print_figure_svg(Printer *printer, void *scratch)
{
    Writer *writer = &printer->writer;
    SvgPath path = {printer, "", 0};
    (void)scratch;
    if (printer->picture->is_totem) {
        svg_open(printer, "The Sierpinski totem");
        WRITE(writer, "<g fill=\"%s\" transform=\"scale(%" PRIu64 " %" PRIu64 ")\">\n",
              svg_colour(INK_FIGURE).text, pixels_across(printer), pixels_down(printer));
        write_triangles(printer, &path);
    } else {
        svg_open(printer, "A figure made of copies of itself");
        WRITE(writer, "<g fill=\"%s\" shape-rendering=\"crispEdges\">\n",
              svg_colour(INK_FIGURE).text);
        write_squares(printer, &path);
    }
    svg_path_end(&path);
    writer_string(writer, "</g>\n");
    svg_close(printer);
    return true;
}

const Format figure_svg_format = {.name = "svg",
                                  .features = FORMAT_IMAGE | FORMAT_FRAME,
                                  .fits = svg_fits,
                                  .print = print_figure_svg};
