/* Proving a list. */

static char is_covered[LONGEST_SIDE][LONGEST_SIDE];

/* If enough L-shaped pieces lie on the board, and none overlap, they cover every cell. */
#if RECTANGLES
static void check_tiling(int height, int width)
#else
static void check_tiling(int side, int hole_row, int hole_column)
#endif
{
    for (int row = 0; row < HEIGHT; row++)
        memset(is_covered[row], 0, (size_t)WIDTH);
#if !RECTANGLES
    is_covered[hole_row][hole_column] = 1;
#endif
    for (int piece = 0; piece < HEIGHT * WIDTH / 3; piece++) {
        int rows[3];
        int columns[3];
#if CODES && ROW_FIRST
        rows[0] = rows[1] = TAKE_ROW;
        EXPECT_SEP;
        columns[0] = columns[2] = TAKE_COLUMN;
#elif CODES
        columns[0] = columns[2] = TAKE_COLUMN;
        EXPECT_SEP;
        rows[0] = rows[1] = TAKE_ROW;
#endif
#if CODES
        EXPECT_SEP;
        const int shape = take_code(); /* from the elbow, both arms point to the lacking corner */
        columns[1] = columns[0] + (shape % 2 == 1 ? 1 : -1);
        rows[2] = rows[0] + (shape / 2 == 1 ? 1 : -1);
        require(rows[2] >= 0 && rows[2] < HEIGHT && columns[1] >= 0 && columns[1] < WIDTH,
                "a piece reaches off the board");
        EXPECT_EOL;
#else
        for (int cell = 0; cell < 3; cell++) {
#if ROW_FIRST
            rows[cell] = TAKE_ROW;
            EXPECT_SEP;
            columns[cell] = TAKE_COLUMN;
#else
            columns[cell] = TAKE_COLUMN;
            EXPECT_SEP;
            rows[cell] = TAKE_ROW;
#endif
            EXPECT_SEP_OR_EOL;
        }
#endif
        for (int cell = 0; cell < 3; cell++) {
#if !CODES
            const int other = (cell + 1) % 3; /* three different cells that all touch are an L */
            require(abs(rows[cell] - rows[other]) <= 1 && abs(columns[cell] - columns[other]) <= 1,
                    "three cells do not form an L");
#endif
            require(is_covered[rows[cell]][columns[cell]]++ == 0,
                    "a piece covers a cell that is not free");
        }
    }
}
