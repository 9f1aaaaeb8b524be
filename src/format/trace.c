/* The trace format: a line for each call of the recursion. Each call places one piece, and the
 * piece tells which square the call was given. */
#include "format/format.h"

#define ADD_WORDS(out, words) ((char *)memcpy(out, words, sizeof(words) - 1) + sizeof(words) - 1)

static char *add_cell(const Printer *printer, uint64_t x, uint64_t y, char *out)
{
    const OutputStyle *style = printer->style;
    const uint64_t column = user_x(style->coordinates, x);
    const uint64_t row = user_y(style->coordinates, printer->picture->height, y);
    const bool row_first = style->axes == AXES_YX;
    out = numeral_write(ADD_WORDS(out, " "), row_first ? row : column, 0);
    return numeral_write(ADD_WORDS(out, ","), row_first ? column : row, 0);
}

void write_trace_words(Printer *printer, const TfPiece *piece)
{
    const TfBoard *board = printer->picture->board;
    const uint64_t side = board->width >> piece->depth;
    const TfWindow square = {piece->x + 1 - side / 2, piece->y + 1 - side / 2, side, side};
    char *out = field_write(writer_cursor(&printer->writer), "", 0, (size_t)2 * piece->depth);
    out = numeral_write(ADD_WORDS(numeral_write(out, side, 0), "x"), side, 0);
    out = add_cell(printer, square.x, square.y, ADD_WORDS(out, " at"));

    /* A square without the board's missing cell lacks a corner: the one that its piece lacks. */
    out = ADD_WORDS(out, " lacks");
    if (tf_window_holds(&square, board->hole_x, board->hole_y))
        out = add_cell(printer, board->hole_x, board->hole_y, out);
    else
        out = add_cell(printer, square.x + (side - 1) * tf_corner_x(piece->shape),
                       square.y + (side - 1) * tf_corner_y(piece->shape), out);

    out = ADD_WORDS(numeral_write(ADD_WORDS(out, ": piece "), piece->number, 0), " covers");
    for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
        if (corner != piece->shape)
            out = add_cell(printer, piece->x + tf_corner_x(corner), piece->y + tf_corner_y(corner),
                           out);
    writer_commit(&printer->writer, out);
}

static bool write_calls(const TfPiece *pieces, size_t count, void *context)
{
    Printer *printer = context;
    for (size_t index = 0; index < count; index++) {
        write_trace_words(printer, &pieces[index]);
        writer_commit(&printer->writer, ADD_WORDS(writer_cursor(&printer->writer), "\n"));
    }
    return note_pieces_done(context, count);
}

static bool print_trace(Printer *printer, void *scratch)
{
    (void)scratch;
    walk_pieces(printer, write_calls, printer);
    return true;
}

const Format trace_format = {.name = "trace",
                             .features = FORMAT_TEXT | FORMAT_COORDINATES | FORMAT_RECURSION,
                             .print = print_trace};
