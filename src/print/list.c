/* The formats pieces and cells: a line for each piece. */
#include "print/printer.h"

enum { PIECES_A_REPORT = 1 << 10 };

typedef struct {
    Printer *printer;
    uint64_t count;
} List;

/* Writes one corner's coordinates, with a separator between them. */
static inline char *spell_corner(Printer *printer, const TfPiece *piece, TfCorner corner, char *out)
{
    const Dialect *dialect = printer->dialect;
    const uint64_t x = user_x(dialect, piece->x + tf_corner_x(corner));
    const uint64_t y =
        user_y(dialect, &printer->scene.tiling->board, piece->y + tf_corner_y(corner));
    const uint64_t first = dialect->puts_row_first ? y : x;
    const uint64_t second = dialect->puts_row_first ? x : y;
    out = text_copy(numeral_write(&printer->numerals, out, first, 0), &dialect->sep);
    return numeral_write(&printer->numerals, out, second, 0);
}

static inline bool end_list_line(List *list, char *out)
{
    Printer *printer = list->printer;
    writer_commit(&printer->writer, text_copy(out, &printer->dialect->eol));
    if (++list->count % PIECES_A_REPORT == 0)
        note_cells_done(printer, 3 * list->count);
    return !printer->writer.failed;
}

static bool write_elbow(const TfPiece *piece, void *context)
{
    List *list = context;
    Printer *printer = list->printer;
    const Dialect *dialect = printer->dialect;
    char *out = writer_cursor(&printer->writer);
    out = text_copy(spell_corner(printer, piece, tf_elbow(piece->shape), out), &dialect->sep);
    *out++ = dialect->codes[piece->shape];
    return end_list_line(list, out);
}

static bool write_three_cells(const TfPiece *piece, void *context)
{
    List *list = context;
    Printer *printer = list->printer;
    const Text *sep = &printer->dialect->sep;
    char *out = writer_cursor(&printer->writer);
    for (unsigned cell = 0; cell < 3; cell++) {
        const TfCorner corner = (TfCorner)(cell + (cell >= (unsigned)piece->shape));
        out = text_copy(spell_corner(printer, piece, corner, out), sep);
    }
    return end_list_line(list, out - sep->length);
}

bool print_list(Printer *printer)
{
    List list = {printer, 0};
    numerals_prepare(&printer->numerals);
    tf_board_walk(printer->scene.tiling, printer->scene.stock, &printer->view.window,
                  printer->dialect->format == PIECES ? write_elbow : write_three_cells, &list);
    return true;
}
