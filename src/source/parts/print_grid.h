/* Printing a label for each cell. */

static void print_board(SIDES)
{
#if SCAN
    int numbered = 0;
#endif
#if AUTO_WIDTH
    char last_number[16];
    const int digits = sprintf(last_number, "%d", LAST_NUMBER);
    const int cell_width = digits > LEAST_WIDTH ? digits : LEAST_WIDTH;
#endif
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            const int label = board[row][column];
#if SCAN && MARKS_HOLE
            if (label != HOLE && new_numbers[label] == 0)
                new_numbers[label] = ++numbered;
#elif SCAN
            if (new_numbers[label] == 0)
                new_numbers[label] = ++numbered;
#endif
#if PUTS_HOLE
            if (label == HOLE)
                PUT_HOLE;
            else
                PUT_LABEL;
#elif SKIPS_HOLE
            if (label != HOLE)
                PUT_LABEL;
#else
            PUT_LABEL;
#endif
#if HAS_SEP
            PUT_SEP_OR_EOL;
#endif
        }
#if !HAS_SEP
        PUT_EOL;
#endif
    }
}
