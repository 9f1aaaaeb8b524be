/* Printing the walls between pieces. */

/* A wall stands around the board, and between two cells that are not in the same piece. */
static void print_board(SIDES)
{
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++)
            fputs(row == 0 || board[row - 1][column] != board[row][column] ? "+--" : "+  ", stdout);
        fputs("+\n", stdout);
        for (int column = 0; column < WIDTH; column++) {
            putchar(column == 0 || board[row][column - 1] != board[row][column] ? '|' : ' ');
#if MARKS_HOLE
            fputs(board[row][column] == HOLE ? "##" : "  ", stdout);
#else
            fputs("  ", stdout);
#endif
        }
        fputs("|\n", stdout);
    }
    for (int column = 0; column < WIDTH; column++)
        fputs("+--", stdout);
    fputs("+\n", stdout);
}
