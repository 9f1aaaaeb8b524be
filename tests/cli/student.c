/* A student's program, for the tests of `test`. The environment says how it reads its input, and
 * which slip it has in its top right quadrant. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_SIDE = 64 };

static int board[MOST_SIDE + 2][MOST_SIDE + 2];
static int counter;

static int has(const char *word)
{
    const char *words = getenv("STUDENT");
    return words && strstr(words, word);
}

static void cover_all_but(int top, int left, int hole_row, int hole_column, int number)
{
    for (int row = top; row < top + 2; row++)
        for (int column = left; column < left + 2; column++)
            if (row != hole_row || column != hole_column)
                board[row][column] = number;
}

static void cover(int top, int left, int side, int hole_row, int hole_column)
{
    if (side == (has("early") ? 2 : 1))
        return;
    const int half = side / 2;
    const int number = counter++ + !has("from-zero");
    if (has("base-case") && side == 2) {
        cover_all_but(top, left, hole_row, hole_column, number);
        return;
    }
    if (has("no-start") && top + left > 0) {
        hole_row = top;
        hole_column = left;
    }
    int holed = 2 * (hole_row >= top + half + has("greater")) + (hole_column >= left + half);
    if (has("falls-through") && holed == 0 && hole_row == top + half - 1)
        holed = 3;
    if (has("list"))
        printf("%d %d %d\n", top + half + 1 - holed / 2, left + half + 1 - holed % 2, holed + 1);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int passes_test = has("either") && (holed / 2 == 0 || holed % 2 == 1);
        const int is_own = quadrant == holed || (quadrant == 1 && (has("old-hole") || passes_test));
        const int row = top + half - 1 + quadrant / 2;
        const int column = left + half - 1 + quadrant % 2;
        const int is_filled = has("dirty") && board[row][column] != 0;
        if (quadrant != holed && !is_filled && !(quadrant == 1 && has("no-store")))
            board[row][column] = has("late") ? counter : number;
        if (quadrant != 1 || !has("no-call"))
            cover(top + quadrant / 2 * half, left + quadrant % 2 * half, half,
                  is_own ? hole_row : row, is_own ? hole_column : column);
    }
}

static char **arguments;

/* By tokens, or with "lines" the first number of each line, or with "args" the next argument. */
static int read_number(void)
{
    char word[99] = "";
    if (has("args"))
        return *arguments ? (int)strtol(*arguments++, NULL, 10) : -9;
    if (!has("list"))
        printf("Number? ");
    if (has("lines") ? !fgets(word, sizeof word, stdin) : scanf("%98s", word) != 1)
        return has("endless") ? 1 : -9;
    return (int)strtol(word, NULL, 10);
}

static void read_cell(int side, int cell[2])
{
    char word[99] = "";
    if (has("random")) {
        const unsigned mixed = (unsigned)getpid() * (unsigned)getpid() * 2654435761U >> 16;
        cell[0] = (int)mixed % side;
        cell[1] = (int)mixed / side % side;
    } else if (has("comma") && scanf("%98s", word) == 1) {
        cell[0] = (int)strtol(word, NULL, 10);
        cell[1] = strchr(word, ',') ? (int)strtol(strchr(word, ',') + 1, NULL, 10) : 0;
    } else if (!has("own") && !has("nothing")) {
        cell[0] = read_number() - has("one") - has("lopsided");
        cell[1] = read_number() - has("one");
    }
}

static void answer(int size)
{
    int cell[2] = {1, 0};
    if (has("last")) {
        cell[0] = size - has("one");
        cell[1] = read_number() - has("one");
        size = read_number();
    }
    const int side = has("side") ? size : has("twice") ? 2 * size : 1 << (size & 15);
    if (side < 1 || side > (has("small") ? 8 : MOST_SIDE))
        raise(SIGSEGV);
    if (!has("last"))
        read_cell(side, cell);
    const int row = cell[has("column")];
    for (int y = 0; y <= side && !has("dirty"); y++)
        memset(board[y], 0, (size_t)(side + 1) * sizeof **board);
    counter = 0;
    cover(0, 0, side, has("bottom") ? side - 1 - row : row, cell[!has("column")]);
    for (int index = 0, width = side + has("wide") - has("short");
         index < side * width && !has("list"); index++)
        printf(has("narrow") ? "%2d%s" : " %3d%s", board[index / width][index % width],
               (index + 1) % width ? "" : "\n");
    if (has("chatty"))
        printf("k=%d row=%d col=%d\nTime: 0.003 s\n", size, cell[0], cell[1]);
}

int main(int count, char **words)
{
    arguments = words + 1;
    count = has("count") ? read_number() : 1;
    if (has("menu") && read_number() != 1)
        return 0;
    for (; count > 0 || has("endless") || has("many"); count--) {
        const int size = has("nothing") || has("eight") ? 3 : read_number();
        if (size < !has("last"))
            break;
        answer(size);
    }
    return has("void") ? 17 : 0;
}
