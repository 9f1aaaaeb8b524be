/* The recursion. */

/* Tiles a square that lacks one cell. Cut it into four quadrants, one of which lacks that cell.
 * A piece at the centre takes a cell from each of the other three. Now every quadrant lacks one
 * cell, so each is the same problem at half the size. */
static void tile(int top, int left, int side, int hole_row, int hole_column)
{
    if (side == 1)
        return;
    const int half = side / 2;
    const int hole_quadrant = 2 * (hole_row >= top + half) + (hole_column >= left + half);
    place(top + half - 1, left + half - 1, hole_quadrant);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int row = quadrant == hole_quadrant ? hole_row : top + half - 1 + quadrant / 2;
        const int column = quadrant == hole_quadrant ? hole_column : left + half - 1 + quadrant % 2;
        tile(top + quadrant / 2 * half, left + quadrant % 2 * half, half, row, column);
    }
}
