/* oracle_accepts: reads the whole answer into a table of words, then applies the rules by flood
 * fill and by counting. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "support/oracle.h"

enum { NOT_A_NUMBER = -9, MOST_WORDS = 4096 };

typedef struct {
    int values[MOST_WORDS];
    int count;
} Table;

static int number_in(const char *word, size_t length)
{
    int number = 0;
    if (length > 8 || (length > 1 && word[0] == '0'))
        return NOT_A_NUMBER;
    for (size_t index = 0; index < length; index++) {
        if (!isdigit((unsigned char)word[index]))
            return NOT_A_NUMBER;
        number = 10 * number + word[index] - '0';
    }
    return number;
}

/* The line has no white space at its end. */
static int read_line(Table *table, const char *line, const char *end, bool by_letters)
{
    const int before = table->count;
    while (line < end && isspace((unsigned char)*line))
        line++;
    while (line < end && table->count < MOST_WORDS) {
        const char *word = line++;
        while (!by_letters && line < end && !isspace((unsigned char)*line))
            line++;
        table->values[table->count++] =
            by_letters ? (unsigned char)*word : number_in(word, (size_t)(line - word));
        while (!by_letters && line < end && isspace((unsigned char)*line))
            line++;
    }
    return table->count - before;
}

static bool read_table(Table *table, const char *text, const char *end, int columns,
                       bool by_letters)
{
    while (text < end && isspace((unsigned char)*text))
        text++;
    while (text < end && isspace((unsigned char)end[-1]))
        end--;
    for (const char *next = text; text < end; text = next < end ? next + 1 : end) {
        next = memchr(text, '\n', (size_t)(end - text));
        next = next ? next : end;
        const char *last = next;
        while (last > text && isspace((unsigned char)last[-1]))
            last--;
        if (read_line(table, text, last, by_letters) != columns)
            return false;
    }
    return true;
}

static bool cover(Layout *layout, int x, int y)
{
    if (layout_at(layout, x, y) != BARE)
        return false;
    layout->cells[y * layout->board.width + x] = layout->pieces;
    return true;
}

static bool place_listed(Layout *layout, const Table *table, int columns)
{
    for (const int *line = table->values; line < table->values + table->count; line += columns) {
        const int code = line[2];
        layout->pieces++;
        if (!cover(layout, line[0], line[1]))
            return false;
        if (columns == 6 && !(cover(layout, line[2], line[3]) && cover(layout, line[4], line[5])))
            return false;
        if (columns == 3 &&
            !(code >= 1 && code <= 4 && cover(layout, line[0] + (code % 2 ? 1 : -1), line[1]) &&
              cover(layout, line[0], line[1] + (code <= 2 ? 1 : -1))))
            return false;
    }
    return true;
}

/* Every cell looks for the one box in which two others share its code, and the fourth corner is
 * the one that the code lacks. Boxes are taken from the top, as pieces of one code can touch. */
static bool place_shapes(Layout *layout, const Table *table)
{
    const Layout codes = {layout->board, (int *)table->values, NULL, 0};
    for (int y = 0; y + 1 < codes.board.height; y++)
        for (int x = 0; x + 1 < codes.board.width; x++)
            for (int gap = 3; gap >= 0; gap--) {
                bool fits = true;
                for (int corner = 0; corner < 4; corner++)
                    fits = fits && (corner == gap ||
                                    (layout_at(&codes, x + corner % 2, y + corner / 2) == 4 - gap &&
                                     layout_at(layout, x + corner % 2, y + corner / 2) == BARE));
                layout->pieces += fits;
                for (int corner = 0; fits && corner < 4; corner++)
                    if (corner != gap)
                        cover(layout, x + corner % 2, y + corner / 2);
            }
    return true;
}

static void flood(Layout *layout, const Layout *labels, int x, int y, int label)
{
    if (layout_at(labels, x, y) != label || !cover(layout, x, y))
        return;
    flood(layout, labels, x + 1, y, label);
    flood(layout, labels, x - 1, y, label);
    flood(layout, labels, x, y + 1, label);
    flood(layout, labels, x, y - 1, label);
}

static bool place_labelled(Layout *layout, const Table *table, const char *kind)
{
    const Layout labels = {layout->board, (int *)table->values, NULL, 0};
    for (int index = 0; index < table->count; index++) {
        const int label = table->values[index];
        if (layout->cells[index] != BARE)
            continue;
        layout->pieces++;
        flood(layout, &labels, index % labels.board.width, index / labels.board.width, label);
        int uses = 0;
        for (int other = 0; other < table->count; other++)
            uses += table->values[other] == label;
        if (kind[0] == 'o'   ? uses != 3 || label < 1 || label > table->count / 3
            : kind[0] == 's' ? label != layout->pieces
            : kind[0] == 'l' ? label < 'c' || label > 'z'
                             : label < 'A' || label > 'Z')
            return false;
    }
    return true;
}

static bool place_grid(Layout *layout, const Table *table, const char *kind)
{
    const Board board = layout->board;
    const bool is_shape = strcmp(kind, "shape") == 0;
    const int mark = is_shape ? 7 : kind[0] == 'l' ? 'b' : kind[0] == 'c' ? '#' : 0;
    if (table->count != board.width * board.height ||
        (board.hole_x != NO_HOLE &&
         table->values[board.hole_y * board.width + board.hole_x] != mark))
        return false;
    return is_shape ? place_shapes(layout, table) : place_labelled(layout, table, kind);
}

bool oracle_accepts(Board board, const char *kind, const char *answer, size_t length)
{
    const int list_columns = strcmp(kind, "pieces") == 0 ? 3 : strcmp(kind, "cells") == 0 ? 6 : 0;
    const bool by_letters = strcmp(kind, "letter") == 0 || strcmp(kind, "capital") == 0;
    Table table = {{0}, 0};
    Layout layout = layout_new(board);
    const bool is_accepted = read_table(&table, answer, answer + length,
                                        list_columns ? list_columns : board.width, by_letters) &&
                             (list_columns ? place_listed(&layout, &table, list_columns)
                                           : place_grid(&layout, &table, kind)) &&
                             layout_is_tiling(&layout);
    layout_free(&layout);
    return is_accepted;
}
