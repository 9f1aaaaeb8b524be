/* Tiles an 8 by 8 board with the installed library, and prints each cell's piece number.
 *
 *     cc library.c $(pkg-config --cflags --libs tilefract) && ./a.out
 */
#include <stdio.h>

#include <tilefract/board.h>

enum { SIDE = 8, CELLS = SIDE * SIDE };

int main(void)
{
    const TfBoard board = {
        .width = SIDE, .height = SIDE, .has_hole = true, .hole_x = 2, .hole_y = 1};
    TfTiling tiling;
    if (tf_board_tile(&tiling, &board) != TF_TILEABLE)
        return 1;

    /* The caller owns the memory. This grid's window is the whole board. */
    uint8_t cells[CELLS];
    uint64_t numbers[CELLS];
    const TfGrid grid = {.window = {0, 0, SIDE, SIDE},
                         .cells = cells,
                         .numbers = numbers,
                         .stride = SIDE,
                         .capacity = CELLS};
    tf_board_fill(&tiling, NULL, NULL, &grid);

    for (uint64_t y = 0; y < SIDE; y++) {
        for (uint64_t x = 0; x < SIDE; x++)
            printf("%3d", (int)numbers[tf_grid_index(&grid, x, y)]);
        printf("\n");
    }
    return fflush(stdout) == 0 ? 0 : 2;
}
