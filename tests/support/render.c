#include "support/oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is(const char *kind, const char *name)
{
    return strcmp(kind, name) == 0;
}

Part whole_of(Board board)
{
    return (Part){0, 0, board.width, board.height};
}

const char *options_for(Board board, const char *kind)
{
    static char options[96];
    const bool is_format = strstr("pieces cells outline unicode ansi svg png", kind) != NULL;
    const int length = sprintf(options, "--size %dx%d -%c %s", board.width, board.height,
                               is_format ? 'f' : 'l', kind);
    if (board.hole_x != NO_HOLE)
        sprintf(options + length, " -x %d -y %d", board.hole_x, board.hole_y);
    return options;
}

static void render_label(FILE *out, const Layout *layout, const char *kind, int x, int y, int *scan)
{
    const Board board = layout->board;
    const int piece = layout_at(layout, x, y);
    const Box box = layout_box(layout, x, y);
    const bool is_small_square = board.width == board.height && board.hole_x != NO_HOLE &&
                                 (board.width == 2 || board.width == 4 || board.width == 8);
    if (piece == HOLE)
        fputs(is(kind, "shape")     ? "7"
              : is(kind, "letter")  ? "b"
              : is(kind, "capital") ? "#"
                                    : "0",
              out);
    else if (piece == BARE)
        fputs(is(kind, "letter") ? "a" : ".", out);
    else if (is(kind, "shape"))
        fprintf(out, "%d", 4 - box.gap);
    else if (is(kind, "order"))
        fprintf(out, "%d", piece);
    else if (is(kind, "scan"))
        fprintf(out, "%d", scan[piece] ? scan[piece] : (scan[piece] = ++scan[0]));
    else if (is(kind, "letter") && is_small_square)
        fputc('c' + piece - 1, out);
    else
        fputc((is(kind, "letter") ? 'c' : 'A') + box.y % 3 * 3 + box.x % 3, out);
}

static void render_grid(FILE *out, const Layout *layout, const char *kind, Part part)
{
    int *scan = must_allocate((size_t)(layout->pieces + 1) * sizeof(int));
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            render_label(out, layout, kind, x, y, scan);
            if (x + 1 == part.x + part.width)
                fputc('\n', out);
            else if (!is(kind, "letter") && !is(kind, "capital"))
                fputc(' ', out);
        }
    free(scan);
}

static void render_list(FILE *out, const Layout *layout, const char *kind, Part part)
{
    int *seen_at = must_allocate((size_t)(layout->pieces + 1) * sizeof(int));
    const int width = layout->board.width;
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            seen_at[layout_at(layout, x, y)] = 1 + y * width + x;
    for (int piece = 1; piece <= layout->pieces; piece++) {
        if (!seen_at[piece])
            continue;
        const Box box =
            layout_box(layout, (seen_at[piece] - 1) % width, (seen_at[piece] - 1) / width);
        if (is(kind, "pieces"))
            fprintf(out, "%d %d %d", box.x + 1 - box.gap % 2, box.y + 1 - box.gap / 2, 4 - box.gap);
        for (int corner = 0, done = 0; is(kind, "cells") && corner < 4; corner++)
            if (corner != box.gap)
                fprintf(out, "%s%d %d", done++ ? " " : "", box.x + corner % 2, box.y + corner / 2);
        fputc('\n', out);
    }
    free(seen_at);
}

static void render_wall_line(FILE *out, const Layout *layout, bool is_ascii, Part part, int line)
{
    static const char *const joins[2][2][2][2] = {
        /* up, down, left, right */
        {{{" ", "?"}, {"?", "─"}}, {{"?", "┌"}, {"┐", "┬"}}},
        {{{"?", "└"}, {"┘", "┴"}}, {{"│", "├"}, {"┤", "┼"}}}};
    char *text = must_allocate(9 * (size_t)(part.width + 1));
    char *end = text;
    const int y = line / 2;
    for (int x = part.x; x <= part.x + part.width; x++) {
        const int here = layout_at(layout, x, y);
        const bool up = layout_at(layout, x - 1, y - 1) != layout_at(layout, x, y - 1);
        const bool down = layout_at(layout, x - 1, y) != here;
        const bool left = layout_at(layout, x - 1, y - 1) != layout_at(layout, x - 1, y);
        const bool right = layout_at(layout, x, y - 1) != here;
        if (line % 2 == 0)
            end = stpcpy(end, is_ascii ? "+" : joins[up][down][left][right]);
        else
            end = stpcpy(end, !down ? " " : is_ascii ? "|" : "│");
        if (x < part.x + part.width && line % 2 == 0)
            end = stpcpy(end, !right ? "  " : is_ascii ? "--" : "──");
        else if (x < part.x + part.width)
            end = stpcpy(end, here == HOLE ? "##" : "  ");
    }
    while (end > text && end[-1] == ' ')
        end--;
    fprintf(out, "%.*s\n", (int)(end - text), text);
    free(text);
}

char *render(const Layout *layout, const char *kind, Part part)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        abort();
    if (is(kind, "outline") || is(kind, "unicode"))
        for (int line = 2 * part.y; line <= 2 * (part.y + part.height); line++)
            render_wall_line(out, layout, is(kind, "outline"), part, line);
    else if (is(kind, "pieces") || is(kind, "cells"))
        render_list(out, layout, kind, part);
    else
        render_grid(out, layout, kind, part);
    if (fclose(out) != 0)
        abort();
    return text;
}
