/* The formats pieces and cells: a line for each piece. */
#include "format/format.h"

typedef struct {
    Printer *printer;
    CoordinateCache cache;
} List;

/* Writes the two coordinates of one cell of a piece, each with the separator after it. */
static inline char *write_corner(List *list, const TfPiece *piece, TfCorner corner, char *out)
{
    const uint64_t x = piece->x + tf_corner_x(corner);
    const uint64_t y = piece->y + tf_corner_y(corner);
    CoordinateCache *cache = &list->cache;
    if (list->printer->style->axes == AXES_YX)
        return coordinate_write(cache, AXIS_COLUMN, x, coordinate_write(cache, AXIS_ROW, y, out));
    return coordinate_write(cache, AXIS_ROW, y, coordinate_write(cache, AXIS_COLUMN, x, out));
}

static bool write_elbows(const TfPiece *pieces, size_t count, void *context)
{
    List *list = context;
    Writer *writer = &list->printer->writer;
    const OutputStyle *style = list->printer->style;
    for (size_t done = 0; done < count; done++) {
        /* This call only makes it quicker. */
        done += known_elbows_write(&list->cache, writer, pieces + done, count - done);
        if (done == count)
            break;
        const TfPiece *piece = &pieces[done];
        const char *code = style->codes.words[piece->shape];
        char *out = write_corner(list, piece, tf_elbow(piece->shape), writer_cursor(writer));
        writer_commit(writer, text_copy(field_write(out, code, strlen(code), 0), &style->eol));
    }
    return note_pieces_done(list->printer, count);
}

static bool write_cells(const TfPiece *pieces, size_t count, void *context)
{
    /* By shape, the corners that a piece has. */
    static const TfCorner corners[SHAPES][3] = {{TF_TOP_RIGHT, TF_BOTTOM_LEFT, TF_BOTTOM_RIGHT},
                                                {TF_TOP_LEFT, TF_BOTTOM_LEFT, TF_BOTTOM_RIGHT},
                                                {TF_TOP_LEFT, TF_TOP_RIGHT, TF_BOTTOM_RIGHT},
                                                {TF_TOP_LEFT, TF_TOP_RIGHT, TF_BOTTOM_LEFT}};
    List *list = context;
    Writer *writer = &list->printer->writer;
    const OutputStyle *style = list->printer->style;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++) {
        char *out = writer_cursor(writer);
        for (size_t cell = 0; cell < 3; cell++)
            out = write_corner(list, piece, corners[piece->shape][cell], out);
        writer_commit(writer, text_copy(out - style->sep.length, &style->eol));
    }
    return note_pieces_done(list->printer, count);
}

static List *open_list(Printer *printer, List *list)
{
    list->printer = printer;
    coordinate_cache_open(&list->cache, printer->style, printer->picture->height);
    return list;
}

static bool print_pieces(Printer *printer, void *scratch)
{
    walk_pieces(printer, write_elbows, open_list(printer, scratch));
    return true;
}

static bool print_cells(Printer *printer, void *scratch)
{
    walk_pieces(printer, write_cells, open_list(printer, scratch));
    return true;
}

enum { LIST_FEATURES = FORMAT_LIST | FORMAT_TEXT | FORMAT_CHECKED | FORMAT_COORDINATES };

const Format pieces_format = {.name = "pieces",
                              .features = LIST_FEATURES | FORMAT_CODES,
                              .scratch_size = sizeof(List),
                              .print = print_pieces};

const Format cells_format = {
    .name = "cells", .features = LIST_FEATURES, .scratch_size = sizeof(List), .print = print_cells};
