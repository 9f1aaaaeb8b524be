/* The formats pieces and cells: a line for each piece. */
#include "format/format.h"

enum {
    /* A walk stays among a few rows and columns for thousands of pieces, so each of those is
     * turned into text once and then copied. */
    REMEMBERED = 1 << 12,
    SHORT_FIELD = 16,
    FIELDS_A_LINE = 6,
    LONGEST_LINE = FIELDS_A_LINE * (NUMERAL_SIZE + TEXT_LIMIT) + TEXT_LIMIT + SHORT_FIELD,
    /* So many lines of short fields, and then any one line, fit the writer's room. */
    LINES_A_RUN = (WRITER_ROOM - LONGEST_LINE) / (3 * SHORT_FIELD)
};

STATIC_ASSERT(a_run_has_lines, LINES_A_RUN > 0);
STATIC_ASSERT(a_short_ending_fits, (int)LONGEST_CODE + QUICK_COPY <= SHORT_FIELD);

/* A coordinate, with the separator after it. */
typedef struct {
    uint64_t tag; /* its position plus 1; 0 for an entry that is not in use */
    size_t length;
    char text[SHORT_FIELD];
} KnownText;

typedef enum { COLUMN, ROW, AXIS_COUNT } Axis;

typedef struct {
    Printer *printer;
    uint64_t height;           /* of the board that the rows were numbered for */
    KnownText endings[SHAPES]; /* a code and --eol, if that is short */
    bool has_short_endings;
    KnownText coordinates[AXIS_COUNT][REMEMBERED];
} List;

/* Writes a coordinate, and keeps it for next time if it is short. */
static char *write_new_coordinate(List *list, Axis axis, uint64_t position, char *out)
{
    const OutputStyle *style = list->printer->style;
    const uint64_t number = axis == ROW ? user_y(style->coordinates, list->height, position)
                                        : user_x(style->coordinates, position);
    char *end = text_copy(numeral_write(out, number, 0), &style->sep);
    if (end - out <= SHORT_FIELD) {
        KnownText *shown = &list->coordinates[axis][position % REMEMBERED];
        shown->tag = position + 1;
        shown->length = (size_t)(end - out);
        memcpy(shown->text, out, SHORT_FIELD);
    }
    return end;
}

static inline char *copy_known(char *out, const KnownText *shown)
{
    const size_t length = shown->length;
    memcpy(out, shown->text, SHORT_FIELD);
    return out + length;
}

static inline char *write_coordinate(List *list, Axis axis, uint64_t position, char *out)
{
    const KnownText *shown = &list->coordinates[axis][position % REMEMBERED];
    if (shown->tag == position + 1)
        return copy_known(out, shown);
    return write_new_coordinate(list, axis, position, out);
}

static inline char *write_corner(List *list, const TfPiece *piece, TfCorner corner, char *out)
{
    const uint64_t x = piece->x + tf_corner_x(corner);
    const uint64_t y = piece->y + tf_corner_y(corner);
    if (list->printer->style->axes == AXES_YX)
        return write_coordinate(list, COLUMN, x, write_coordinate(list, ROW, y, out));
    return write_coordinate(list, ROW, y, write_coordinate(list, COLUMN, x, out));
}

static char *write_ending(const OutputStyle *style, TfCorner shape, char *out)
{
    const char *code = style->codes.words[shape];
    return text_copy(field_write(out, code, strlen(code), 0), &style->eol);
}

/* The fast path of write_elbows, for as long as all three parts of a line are remembered.
 * Returns how many pieces it wrote. */
static size_t write_known_elbows(const List *list, const TfPiece *pieces, size_t count,
                                 char **cursor)
{
    const bool row_first = list->printer->style->axes == AXES_YX;
    const TfPiece *piece = pieces;
    char *out = *cursor;
    for (; piece < pieces + count; piece++) {
        const TfCorner shape = piece->shape;
        const uint64_t x = piece->x + tf_corner_x(tf_elbow(shape));
        const uint64_t y = piece->y + tf_corner_y(tf_elbow(shape));
        const KnownText *column = &list->coordinates[COLUMN][x % REMEMBERED];
        const KnownText *row = &list->coordinates[ROW][y % REMEMBERED];
        if (column->tag != x + 1 || row->tag != y + 1)
            break;
        out = copy_known(out, row_first ? row : column);
        out = copy_known(out, row_first ? column : row);
        out = copy_known(out, &list->endings[shape]);
    }
    *cursor = out;
    return (size_t)(piece - pieces);
}

static bool write_elbows(const TfPiece *pieces, size_t count, void *context)
{
    List *list = context;
    Writer *writer = &list->printer->writer;
    for (size_t done = 0; done < count;) {
        char *out = writer_cursor(writer);
        if (list->has_short_endings)
            done +=
                write_known_elbows(list, pieces + done, at_most(count - done, LINES_A_RUN), &out);
        if (done < count) {
            const TfPiece *piece = &pieces[done++];
            out = write_corner(list, piece, tf_elbow(piece->shape), out);
            out = write_ending(list->printer->style, piece->shape, out);
        }
        writer_commit(writer, out);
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
    const OutputStyle *style = printer->style;
    if (!list->printer) {
        list->has_short_endings = style->eol.length <= QUICK_COPY;
        for (TfCorner shape = TF_TOP_LEFT; list->has_short_endings && shape <= TF_BOTTOM_RIGHT;
             shape++) {
            KnownText *ending = &list->endings[shape];
            ending->length = (size_t)(write_ending(style, shape, ending->text) - ending->text);
        }
    }
    /* Counted from the bottom, a row's number depends on the board's height. */
    if (list->height != printer->picture->height)
        memset(list->coordinates[ROW], 0, at_most(list->height, REMEMBERED) * sizeof(KnownText));
    list->height = printer->picture->height;
    list->printer = printer;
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
