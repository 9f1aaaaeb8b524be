/* The kind of program that tilefract replaces: the plain recursion into an array, and one printf
 * for each cell or piece.   baseline shape|scan|pieces K X Y */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 1 << 10, HOLE_CODE = 7 };

static int board[SIDE][SIDE];
static int renumbered[SIDE * SIDE / 3 + 1];
static int placed;
static enum { SHAPE, SCAN, PIECES } mode;

static void tile(int left, int top, int side, int hole_x, int hole_y)
{
    if (side == 1)
        return;
    const int half = side / 2;
    const int gap = (hole_x >= left + half) + 2 * (hole_y >= top + half);
    const int label = mode == SHAPE ? 4 - gap : ++placed;
    if (mode == PIECES)
        printf("%d %d %d\n", top + half + (gap < 2), left + half + (gap % 2 == 0), gap + 1);
    for (int corner = 0; corner < 4; corner++) {
        const int x = corner == gap ? hole_x : left + half - 1 + corner % 2;
        const int y = corner == gap ? hole_y : top + half - 1 + corner / 2;
        if (corner != gap && mode != PIECES)
            board[y][x] = label;
        tile(left + corner % 2 * half, top + corner / 2 * half, half, x, y);
    }
}

int main(int argc, char *argv[])
{
    if (argc != 5)
        return 2;
    const int side = 1 << strtol(argv[2], NULL, 10);
    const int hole_x = (int)strtol(argv[3], NULL, 10);
    const int hole_y = (int)strtol(argv[4], NULL, 10);
    if (side > SIDE)
        return 2;
    mode = strcmp(argv[1], "shape") == 0 ? SHAPE : strcmp(argv[1], "scan") == 0 ? SCAN : PIECES;
    board[hole_y][hole_x] = mode == SHAPE ? HOLE_CODE : 0;
    tile(0, 0, side, hole_x, hole_y);

    int seen = 0;
    for (int y = 0; mode != PIECES && y < side; y++)
        for (int x = 0; x < side; x++) {
            const int label = board[y][x];
            if (mode == SCAN && label != 0 && renumbered[label] == 0)
                renumbered[label] = ++seen;
            printf(x + 1 < side ? "%d " : "%d\n", mode == SCAN ? renumbered[label] : label);
        }
    return fflush(stdout) == 0 ? 0 : 2;
}
