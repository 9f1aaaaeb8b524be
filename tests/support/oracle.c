#include "support/oracle.h"

#include <stdlib.h>
#include <string.h>

void *must_allocate(size_t size)
{
    void *memory = calloc(size + 1, 1);
    if (!memory)
        abort();
    return memory;
}

uint64_t random_below(uint64_t limit)
{
    static uint64_t state = 88172645463325252U;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state % limit;
}

int random_between(int least, int most)
{
    return least + (int)random_below((uint64_t)most - (uint64_t)least + 1);
}

Layout layout_new(Board board)
{
    const size_t area = (size_t)board.width * (size_t)board.height;
    const Layout layout = {board, must_allocate(area * sizeof(int)),
                           must_allocate((area + 1) * sizeof(int)), 0};
    for (size_t index = 0; index < area; index++)
        layout.cells[index] = BARE;
    if (board.hole_x != NO_HOLE)
        layout.cells[board.hole_y * board.width + board.hole_x] = HOLE;
    return layout;
}

void layout_free(Layout *layout)
{
    free(layout->cells);
    free(layout->depths);
}

int layout_at(const Layout *layout, int x, int y)
{
    if (x < 0 || y < 0 || x >= layout->board.width || y >= layout->board.height)
        return OUTSIDE;
    return layout->cells[y * layout->board.width + x];
}

Box layout_box(const Layout *layout, int x, int y)
{
    for (int top = y - 1; top <= y; top++)
        for (int left = x - 1; left <= x; left++) {
            Box box = {left, top, 0};
            int alike = 0;
            for (int corner = 0; corner < 4; corner++)
                if (layout_at(layout, left + corner % 2, top + corner / 2) ==
                    layout_at(layout, x, y))
                    alike++;
                else
                    box.gap = corner;
            if (alike == 3)
                return box;
        }
    return (Box){0, 0, -1};
}

bool layout_is_tiling(const Layout *layout)
{
    const Board board = layout->board;
    const int area = board.width * board.height;
    int *sizes = must_allocate((size_t)(area + 1) * sizeof(int));
    bool is_tiling = true;
    for (int index = 0; is_tiling && index < area; index++) {
        const int x = index % board.width;
        const int y = index / board.width;
        const int piece = layout->cells[index];
        if (x == board.hole_x && y == board.hole_y)
            is_tiling = piece == HOLE;
        else
            is_tiling = piece > 0 && piece <= area && ++sizes[piece] <= 3 &&
                        layout_box(layout, x, y).gap >= 0;
    }
    free(sizes);
    return is_tiling;
}

/* The textbook's way: a quadrant lacks a cell if one of its cells is taken already. */
static void recurse(Layout *layout, int left, int top, int side, int depth)
{
    if (side == 1)
        return;
    const int half = side / 2;
    const int piece = ++layout->pieces;
    layout->depths[piece] = depth;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int x = left + quadrant % 2 * half;
        const int y = top + quadrant / 2 * half;
        bool is_whole = true;
        for (int cell = 0; cell < half * half; cell++)
            is_whole = is_whole && layout_at(layout, x + cell % half, y + cell / half) == BARE;
        if (is_whole)
            layout->cells[(top + half - 1 + quadrant / 2) * layout->board.width + left + half - 1 +
                          quadrant % 2] = piece;
    }
    for (int quadrant = 0; quadrant < 4; quadrant++)
        recurse(layout, left + quadrant % 2 * half, top + quadrant / 2 * half, half, depth + 1);
}

Layout oracle_recursion(int k, int hole_x, int hole_y)
{
    Layout layout = layout_new((Board){1 << k, 1 << k, hole_x, hole_y});
    recurse(&layout, 0, 0, 1 << k, 0);
    return layout;
}

/* Bit i of `taken` is the cell i places after `index`. */
static bool search(Layout *layout, int index, unsigned taken, bool *failed)
{
    static const int arms[4][4] = {{1, 0, 0, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {0, 1, -1, 1}};
    const int width = layout->board.width;
    if (index == width * layout->board.height)
        return true;
    if (layout->cells[index] != BARE)
        return search(layout, index + 1, taken >> 1, failed);
    bool *has_failed = &failed[(size_t)index << (width + 2) | taken];
    const int first = random_between(0, 3);
    for (int turn = 0; turn < 4 && !*has_failed; turn++) {
        const int *arm = arms[(first + turn) % 4];
        const int x = index % width;
        const int y = index / width;
        if (layout_at(layout, x + arm[0], y + arm[1]) != BARE ||
            layout_at(layout, x + arm[2], y + arm[3]) != BARE)
            continue;
        const int second = arm[1] * width + arm[0];
        const int third = arm[3] * width + arm[2];
        int *cell = layout->cells + index;
        cell[0] = cell[second] = cell[third] = ++layout->pieces;
        if (search(layout, index + 1, (taken | 1U << second | 1U << third) >> 1, failed))
            return true;
        cell[0] = cell[second] = cell[third] = BARE;
        layout->pieces--;
    }
    *has_failed = true;
    return false;
}

bool oracle_search(Layout *layout)
{
    const Board board = layout->board;
    if ((board.width * board.height - (board.hole_x != NO_HOLE)) % 3 != 0)
        return false;
    bool *failed = must_allocate((size_t)(board.width * board.height) << (board.width + 2));
    const bool is_found = search(layout, 0, 0, failed);
    free(failed);
    return is_found;
}

char *oracle_totem(int size)
{
    const size_t rows = (size_t)1 << size;
    const size_t line = 2 * rows + 1;
    char *text = must_allocate(rows * line);
    if (size == 1)
        return memcpy(text, " /\\ \n/__\\\n", rows * line);
    char *half = oracle_totem(size - 1);
    memset(text, ' ', rows * line);
    for (size_t row = 0; row < rows / 2; row++) {
        const char *source = half + row * (rows + 1);
        char *lower = text + (row + rows / 2) * line;
        memcpy(text + row * line + rows / 2, source, rows);
        memcpy(lower, source, rows);
        memcpy(lower + rows, source, rows);
        text[row * line + 2 * rows] = lower[2 * rows] = '\n';
    }
    free(half);
    return text;
}
