/* Putting a piece on the board in memory. */

/* A piece covers a 2 by 2 box but for one corner, its shape: 0 to 3, in reading order. */
static void place(int top, int left, int shape)
{
#if LETTERS
    /* Two pieces whose boxes agree in row and in column, modulo 3, are too far apart to touch. */
#endif
#if ORDERED_LETTERS
    const int letter = FIRST_LETTER + (is_small ? piece_count++ : 3 * (top % 3) + left % 3);
#elif LETTERS
    const int letter = FIRST_LETTER + 3 * (top % 3) + left % 3;
#elif SCAN
    new_numbers[++piece_count] = 0;
#elif COUNTS_PIECES
    piece_count++;
#endif
    for (int corner = 0; corner < 4; corner++)
        if (corner != shape)
#if LETTERS
            board[top + corner / 2][left + corner % 2] = letter;
#elif COUNTS_PIECES
            board[top + corner / 2][left + corner % 2] = piece_count;
#else
            board[top + corner / 2][left + corner % 2] = shape;
#endif
}
