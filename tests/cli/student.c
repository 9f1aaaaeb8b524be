/* A student's program, for tests/cli/programs.sh. The environment says how it reads its input, and
 * which slip it has in its top right quadrant. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int board[34][34];
static int counter;

static int has(const char *word)
{
    const char *words = getenv("STUDENT");
    return words && strstr(words, word);
}

static void cover(int top, int left, int side, int hole_row, int hole_column)
{
    if (side == (has("early") ? 2 : 1))
        return;
    const int half = side / 2;
    const int number = counter++ + !has("from-zero");
    const int holed = 2 * (hole_row >= top + half + has("greater")) + (hole_column >= left + half);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int is_own = quadrant == holed || (quadrant == 1 && has("old-hole"));
        const int row = top + half - 1 + quadrant / 2;
        const int column = left + half - 1 + quadrant % 2;
        if (quadrant != holed && !(quadrant == 1 && has("no-store")))
            board[row][column] = has("late") ? counter : number;
        if (quadrant != 1 || !has("no-call"))
            cover(top + quadrant / 2 * half, left + quadrant % 2 * half, half,
                  is_own ? hole_row : row, is_own ? hole_column : column);
    }
}

/* By tokens, or with "lines" the first number of each line. */
static int read_number(void)
{
    char word[99] = "";
    printf("Number? ");
    if (has("lines") ? !fgets(word, sizeof word, stdin) : scanf("%98s", word) != 1)
        return has("endless") ? 1 : -9;
    return (int)strtol(word, NULL, 10);
}

static void answer(int size)
{
    const int side = has("side") ? size : 1 << (size & 7);
    const int first = read_number() - has("one");
    const int second = read_number() - has("one");
    const int row = has("column") ? second : first;
    if (side < 1 || side > (has("small") ? 8 : 32))
        raise(SIGSEGV);
    memset(board, 0, sizeof board);
    counter = 0;
    cover(0, 0, side, has("bottom") ? side - 1 - row : row, has("column") ? first : second);
    for (int cell = 0; cell < side * (side + has("wide")); cell++) {
        const int width = side + has("wide");
        printf(has("narrow") ? "%2d%s" : "%4d%s", board[cell / width][cell % width],
               (cell + 1) % width ? "" : "\n");
    }
}

int main(void)
{
    for (int count = has("count") ? read_number() : 1; count > 0 || has("endless"); count--) {
        const int size = read_number();
        if (size <= 0)
            break;
        answer(size);
    }
    return has("void") ? 17 : 0;
}
