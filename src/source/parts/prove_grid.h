/* Proving a grid. */

/* Rows and columns count from 1, so that a border of zeros lies around the board. */
static int labels[LONGEST_SIDE + 2][LONGEST_SIDE + 2];
#if SORTS_NUMBERS
static int numbers[LONGEST_SIDE * LONGEST_SIDE / 3 + 1];

static int compare(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}
#elif ORDER
static char is_used[LABEL_COUNT + 1]; /* by label */
#endif

/* Sets a piece's cells to 0 if they all have the label. It lacks the corner `shape` of its box. */
static int remove_piece(int top, int left, int shape, int label)
{
    for (int corner = 0; corner < 4; corner++)
        if (corner != shape && labels[top + corner / 2][left + corner % 2] != label)
            return 0;
    for (int corner = 0; corner < 4; corner++)
        if (corner != shape)
            labels[top + corner / 2][left + corner % 2] = 0;
#if LETTERS
    for (int corner = 0; corner < 4; corner++) {
        const int row = top + corner / 2;
        const int column = left + corner % 2;
        if (corner != shape &&
            (labels[row - 1][column] == label || labels[row + 1][column] == label ||
             labels[row][column - 1] == label || labels[row][column + 1] == label))
            finish(blame, "two pieces with the same letter touch");
    }
#endif
    return 1;
}

/* The first cell that is left, in reading order, must start a piece. Remove it, and go on. */
#if RECTANGLES
static void check_tiling(int height, int width)
#else
static void check_tiling(int side, int hole_row, int hole_column)
#endif
{
    for (int row = 1; row <= HEIGHT; row++) {
#if TIGHT
        skip_space();
#endif
        for (int column = 1; column <= WIDTH; column++) {
#if EXPECTS_HOLE
            if (row == hole_row + 1 && column == hole_column + 1)
                EXPECT_HOLE;
            else
                labels[row][column] = TAKE_LABEL;
#elif !RECTANGLES
            if (row != hole_row + 1 || column != hole_column + 1)
                labels[row][column] = TAKE_LABEL;
#else
            labels[row][column] = TAKE_LABEL;
#endif
            EXPECT_SEP_OR_EOL;
        }
    }
#if SCAN || SORTS_NUMBERS
    int count = 0;
#elif ORDER
    memset(is_used, 0, sizeof is_used);
#endif
    for (int row = 1; row <= HEIGHT; row++)
        for (int column = 1; column <= WIDTH; column++) {
            const int label = labels[row][column];
            if (label == 0)
                continue;
#if CODES
            const int shape = label - 1;
            require(remove_piece(row, column - (shape == 0), shape, label), "a shape is not whole");
#else
            int shape = 0;
            while (shape < 4 && !remove_piece(row, column - (shape == 0), shape, label))
                shape++;
            require(shape < 4, "the cells of a label do not form an L");
#endif
#if SCAN
            require(label == ++count, "the numbers are not in reading order");
#elif SORTS_NUMBERS
            numbers[count++] = label;
#elif ORDER
            require(is_used[label]++ == 0, "two pieces have the same number");
#endif
        }
#if SORTS_NUMBERS
    qsort(numbers, (size_t)count, sizeof *numbers, compare);
    for (int index = 1; index < count; index++)
        require(numbers[index - 1] != numbers[index], "two pieces have the same number");
#endif
}
