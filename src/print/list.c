/* The formats pieces and cells: a line for each piece. */
#include "print/printer.h"

enum {
    /* The walk stays among a few rows and columns for thousands of pieces, so each of those is
     * spelled once and then copied. */
    REMEMBERED = 256,
    SHORT_FIELD = 16,
    LINES_A_RUN = 128 /* of short fields: with one long line more, they fit WRITER_ROOM */
};

/* A coordinate, with the separator after it. */
typedef struct {
    uint64_t position;
    size_t length;
    char text[SHORT_FIELD];
} Spelled;

typedef enum { COLUMN, ROW, AXES } Axis;

typedef struct {
    Printer *printer;
    Axis first_axis;
    char endings[SHAPES][SHORT_FIELD]; /* a code, and the start of --eol */
    Spelled coordinates[AXES][REMEMBERED];
} List;

/* Spells a coordinate, and keeps it for next time if it is short. */
static char *write_new_coordinate(List *list, Axis axis, uint64_t position, char *out)
{
    const Dialect *dialect = list->printer->dialect;
    const TfBoard *board = &list->printer->scene.tiling->board;
    const uint64_t number =
        axis == ROW ? user_y(dialect, board, position) : user_x(dialect, position);
    char *end = text_copy(numeral_write(out, number, 0), &dialect->sep);
    if (end - out <= SHORT_FIELD) {
        Spelled *spelled = &list->coordinates[axis][position % REMEMBERED];
        spelled->position = position;
        spelled->length = (size_t)(end - out);
        memcpy(spelled->text, out, SHORT_FIELD);
    }
    return end;
}

static inline char *copy_spelled(char *out, const Spelled *spelled)
{
    const size_t length = spelled->length;
    memcpy(out, spelled->text, SHORT_FIELD);
    return out + length;
}

static inline char *write_coordinate(List *list, Axis axis, uint64_t position, char *out)
{
    const Spelled *spelled = &list->coordinates[axis][position % REMEMBERED];
    return spelled->position == position ? copy_spelled(out, spelled)
                                         : write_new_coordinate(list, axis, position, out);
}

static inline char *write_corner(List *list, const TfPiece *piece, TfCorner corner, char *out)
{
    const uint64_t x = piece->x + tf_corner_x(corner);
    const uint64_t y = piece->y + tf_corner_y(corner);
    if (list->first_axis == ROW)
        return write_coordinate(list, COLUMN, x, write_coordinate(list, ROW, y, out));
    return write_coordinate(list, ROW, y, write_coordinate(list, COLUMN, x, out));
}

static char *write_elbow(List *list, const TfPiece *piece, char *out)
{
    const Dialect *dialect = list->printer->dialect;
    out = write_corner(list, piece, tf_elbow(piece->shape), out);
    *out = dialect->codes[piece->shape];
    return text_copy(out + 1, &dialect->eol);
}

/* The same for a run of pieces whose coordinates are remembered, with no call in the loop to
 * crowd the registers. Returns how many it wrote. */
static size_t write_known_elbows(const List *list, const TfPiece *pieces, size_t count,
                                 char **cursor)
{
    const bool row_first = list->first_axis == ROW;
    const size_t ending_length = 1 + list->printer->dialect->eol.length;
    const TfPiece *piece = pieces;
    char *out = *cursor;
    for (; piece < pieces + count && ending_length <= SHORT_FIELD; piece++) {
        const TfCorner shape = piece->shape;
        const uint64_t x = piece->x + tf_corner_x(tf_elbow(shape));
        const uint64_t y = piece->y + tf_corner_y(tf_elbow(shape));
        const Spelled *column = &list->coordinates[COLUMN][x % REMEMBERED];
        const Spelled *row = &list->coordinates[ROW][y % REMEMBERED];
        if (column->position != x || row->position != y)
            break;
        out = copy_spelled(out, row_first ? row : column);
        out = copy_spelled(out, row_first ? column : row);
        memcpy(out, list->endings[shape], SHORT_FIELD);
        out += ending_length;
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
        done += write_known_elbows(list, pieces + done, at_most(count - done, LINES_A_RUN), &out);
        if (done < count)
            out = write_elbow(list, &pieces[done++], out);
        writer_commit(writer, out);
    }
    return note_pieces_done(list->printer, count);
}

static bool write_cells(const TfPiece *pieces, size_t count, void *context)
{
    List *list = context;
    Writer *writer = &list->printer->writer;
    const Dialect *dialect = list->printer->dialect;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++) {
        char *out = writer_cursor(writer);
        for (unsigned cell = 0; cell < 3; cell++)
            out =
                write_corner(list, piece, (TfCorner)(cell + (cell >= (unsigned)piece->shape)), out);
        writer_commit(writer, text_copy(out - dialect->sep.length, &dialect->eol));
    }
    return note_pieces_done(list->printer, count);
}

bool print_list(Printer *printer)
{
    const Dialect *dialect = printer->dialect;
    List list = {.printer = printer, .first_axis = dialect->puts_row_first ? ROW : COLUMN};
    /* Every entry starts out as position 0, which is only ever looked for in the first. */
    list.coordinates[COLUMN][0].position = list.coordinates[ROW][0].position = 1;
    for (size_t shape = 0; shape < SHAPES; shape++) {
        list.endings[shape][0] = dialect->codes[shape];
        memcpy(list.endings[shape] + 1, dialect->eol.bytes, SHORT_FIELD - 1);
    }
    tf_board_walk(printer->scene.tiling, printer->scene.stock, &printer->view.window,
                  dialect->format == PIECES ? write_elbows : write_cells, &list);
    return true;
}
