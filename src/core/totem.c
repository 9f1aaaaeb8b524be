/* The totem is Pascal's triangle modulo 2, with a small triangle for each odd entry. Entry j of
 * row r is odd exactly when every bit of j is also a bit of r (Lucas's theorem). */
#include "tilefract/totem.h"

#include <assert.h>
#include <string.h>

enum { TRIANGLE_WIDTH = 4 };

/* The first odd entry at or after `entry`, or something past the row's end. */
static uint64_t next_odd_entry(uint64_t row, uint64_t entry)
{
    /* Counting up keeps every stray bit until the lowest set bit carries, so jump to there. */
    while (entry <= row && (entry & ~row) != 0)
        entry = (entry | (entry - 1)) + 1;
    return entry;
}

static void fill_totem_line(unsigned size, uint64_t y, const TfWindow *window, uint8_t *line)
{
    const char *const slice = y % 2 == 0 ? " /\\ " : "/__\\";
    const uint64_t row = y / 2;
    const uint64_t indent = tf_totem_height(size) - 2 - 2 * row;
    const uint64_t skipped = window->x > indent ? (window->x - indent) / TRIANGLE_WIDTH : 0;

    memset(line, ' ', (size_t)window->width);
    /* Subtracting the row and masking with it counts up through its bits alone. */
    for (uint64_t entry = next_odd_entry(row, skipped); entry <= row;
         entry = entry < row ? (entry - row) & row : row + 1) {
        const uint64_t left = indent + TRIANGLE_WIDTH * entry;
        if (left >= window->x + window->width)
            break;
        for (uint64_t x = left; x < left + TRIANGLE_WIDTH; x++)
            if (x - window->x < window->width)
                line[x - window->x] = (uint8_t)slice[x - left];
    }
}

void tf_totem_fill(unsigned size, const TfGrid *grid)
{
    assert(size >= 1 && size <= TF_MAX_TOTEM);
    assert(tf_grid_fits(grid, tf_totem_width(size), tf_totem_height(size)));
    const TfWindow window = grid->window;
    for (size_t line = 0; line < window.height; line++)
        fill_totem_line(size, window.y + line, &window, grid->cells + line * grid->stride);
}

/* Sets the decimal number to three times itself plus `carry`. */
static void triple(char *digits, int carry)
{
    const size_t length = strlen(digits);
    for (size_t place = length; place-- > 0; carry /= 10) {
        carry += 3 * (digits[place] - '0');
        digits[place] = (char)('0' + carry % 10);
    }
    if (carry > 0) {
        memmove(digits + 1, digits, length + 1);
        digits[0] = (char)('0' + carry);
    }
}

TfCount tf_totem_count(unsigned size, TfTriangles kind)
{
    assert(size >= 1 && size <= TF_MAX_TOTEM);
    /* Three copies make two new triangles: the whole, and the inverted gap between them. */
    static const int new_triangles[] = {[TF_SMALL_TRIANGLES] = 0,
                                        [TF_UPRIGHT_TRIANGLES] = 1,
                                        [TF_INVERTED_TRIANGLES] = 1,
                                        [TF_ALL_TRIANGLES] = 2};
    TfCount count = {{kind == TF_INVERTED_TRIANGLES ? '0' : '1'}};
    for (unsigned grown = 1; grown < size; grown++)
        triple(count.digits, new_triangles[kind]);
    return count;
}
