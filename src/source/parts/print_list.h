/* Printing a line for each piece. */

#if ROWS_UPWARD
static int board_height;

#endif
static void put_cell(int row, int column)
{
    put_number(FIRST_COORDINATE);
    PUT_SEP;
    put_number(SECOND_COORDINATE);
}

/* A piece covers a 2 by 2 box but for one corner, its shape: 0 to 3, in reading order. */
static void place(int top, int left, int shape)
{
#if CODES
    const int elbow = 3 - shape; /* the opposite corner */
    put_cell(top + elbow / 2, left + elbow % 2);
    PUT_SEP;
    PUT_CODE;
    PUT_EOL;
#else
    const int last = shape == 3 ? 2 : 3;
    for (int corner = 0; corner <= last; corner++)
        if (corner != shape) {
            put_cell(top + corner / 2, left + corner % 2);
            PUT_SEP_OR_EOL;
        }
#endif
}
