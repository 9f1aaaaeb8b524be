/* The program that tiles a board. In each part, all up to the first empty line is left out. */
#include "sample.h"

/* ABOUT */
#include <stdio.h>
#include <stdlib.h>

#include "sizes.h"
#if !LIST
#if MARKS_HOLE
enum { HOLE = THE_HOLE };
#endif

#if CODES
static int board[LONGEST_SIDE][LONGEST_SIDE]; /* the shape of the piece on each cell */
#elif LETTERS
static int board[LONGEST_SIDE][LONGEST_SIDE]; /* the letter of the piece on each cell */
#else
static int board[LONGEST_SIDE][LONGEST_SIDE]; /* the number of the piece on each cell */
#endif
#if COUNTS_PIECES
static int piece_count;
#endif
#if SCAN
static int new_numbers[LONGEST_SIDE * LONGEST_SIDE / 3 + 1]; /* by piece; 0 until it is met */
#endif
#if ORDERED_LETTERS
static int is_small; /* every piece can have a letter of its own */
#endif
#endif
#if ROWS_UPWARD
static int board_height;
#endif
#if CODES
#include "codes.h"
#endif

/* A piece covers a 2 by 2 box but for one corner, its shape: 0 to 3, in reading order. */
static void place(int top, int left, int shape);

#if RECTANGLES
#include "has_tiling.h"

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
#else
/* One of the square's four quadrants lacks a cell. A piece at the centre takes a cell from each of
 * the other three. Now every quadrant lacks one, so each is the same problem at half the size. */
static void tile(int top, int left, int side, int hole_row, int hole_column)
{
    if (side == 1)
        return;
    const int half = side / 2;
    const int hole_down = hole_row >= top + half; /* 1 if it is in the lower half, or else 0 */
    const int hole_across = hole_column >= left + half;
    place(top + half - 1, left + half - 1, 2 * hole_down + hole_across);
    for (int down = 0; down < 2; down++)
        for (int across = 0; across < 2; across++) {
            const int has_hole = down == hole_down && across == hole_across;
            const int row = has_hole ? hole_row : top + half - 1 + down;
            const int column = has_hole ? hole_column : left + half - 1 + across;
            tile(top + down * half, left + across * half, half, row, column);
        }
}
#endif

#if LIST
static void place(int top, int left, int shape)
{
#if CODES
    const int row = shape < 2 ? top + 1 : top; /* the elbow is opposite the corner left out */
    const int column = shape % 2 == 0 ? left + 1 : left;
    PUT_CELL;
#else
    const int last = shape == 3 ? 2 : 3;
    for (int corner = 0; corner <= last; corner++)
        if (corner != shape) {
            const int row = top + corner / 2;
            const int column = left + corner % 2;
            PUT_CELL;
            PUT_SEP_OR_EOL;
        }
#endif
}
#else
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
#endif

#if OUTLINE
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
#elif !LIST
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
#endif

#include "read_number.h"
#if !COUNTED

static int has_more_input(void)
{
    return scanf(" ") != EOF && !feof(stdin); /* a space in the format skips all blanks */
}
#endif

int main(void)
{
#if MAY_FAIL
    int failures = 0;
#endif
#if COUNTED
    const int test_count = read_number(0, MOST_TESTS);
    for (int test = 1; test <= test_count; test++) {
#else
    for (int test = 1; test == 1 || has_more_input(); test++) {
#endif
        READ_CASE;
#if MAY_FAIL
        if (!has_tiling(height, width)) {
            fprintf(stderr, "test %d has no tiling\n", test);
            failures++;
            continue;
        }
#endif
#if GAP_BETWEEN && MAY_FAIL
        if (test > 1 + failures)
            putchar('\n');
#elif GAP_BETWEEN
        if (test > 1)
            putchar('\n');
#endif
#if HAS_NONE
        if (!has_tiling(height, width)) {
            PUT_NONE;
            continue;
        }
#endif
        PUT_BEFORE;
#if COUNTS_PIECES
        piece_count = 0;
#endif
#if ORDERED_LETTERS
        is_small = side <= 8;
#endif
#if ROWS_UPWARD
        board_height = HEIGHT;
#endif
#if MARKS_HOLE
        board[hole_row][hole_column] = HOLE;
#endif
#if RECTANGLES
        tile(0, 0, height, width);
#else
        tile(0, 0, side, hole_row, hole_column);
#endif
#if !LIST
        print_board(THE_SIDES);
#endif
        PUT_AFTER;
    }
#if MAY_FAIL
    return fflush(stdout) != 0 || ferror(stdout) ? 2 : failures > 0;
#else
    return fflush(stdout) != 0 || ferror(stdout) ? 2 : 0;
#endif
}
