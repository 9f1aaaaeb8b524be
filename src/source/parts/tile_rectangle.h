/* Tiling a rectangle that lacks no cell. */

/* Tilings of 2 rows by 3 and 5 rows by 9. A piece is its box's top and left, and its shape. */
static const int small_block[2][3] = {{0, 0, 1}, {0, 1, 2}};
static const int large_block[15][3] = {{0, 0, 1}, {0, 1, 2}, {0, 3, 2}, {0, 5, 2}, {0, 7, 2},
                                       {1, 2, 0}, {1, 4, 0}, {1, 7, 1}, {2, 0, 2}, {2, 6, 1},
                                       {3, 0, 1}, {3, 2, 1}, {3, 3, 2}, {3, 5, 1}, {3, 7, 0}};

/* Turning a block swaps its rows with its columns, and so swaps the shapes 1 and 2. */
static void place_block(int top, int left, const int pieces[][3], int count, int is_turned)
{
    for (int index = 0; index < count; index++) {
        const int *piece = pieces[index];
        if (is_turned)
            place(top + piece[1], left + piece[0], piece[2] % 2 * 2 + piece[2] / 2);
        else
            place(top + piece[0], left + piece[1], piece[2]);
    }
}

/* Every rectangle that has a tiling can be cut into two that have one, unless it is a block. */
static void tile(int top, int left, int height, int width)
{
    for (int cut = 2; cut < height; cut++)
        if (has_tiling(cut, width) && has_tiling(height - cut, width)) {
            tile(top, left, cut, width);
            tile(top + cut, left, height - cut, width);
            return;
        }
    for (int cut = 2; cut < width; cut++)
        if (has_tiling(height, cut) && has_tiling(height, width - cut)) {
            tile(top, left, height, cut);
            tile(top, left + cut, height, width - cut);
            return;
        }
    const int count = height * width / 3;
    place_block(top, left, count == 2 ? small_block : large_block, count, height > width);
}
