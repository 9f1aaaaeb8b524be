/* The totem as a figure, and the counts of its triangles. */
#include "core/core.h"

#include <assert.h>
#include <string.h>

#include "tilefract/totem.h"

TfFigure tf_totem_figure(void)
{
    static const uint8_t motif[] = " /\\ "
                                   "/__\\";
    return (TfFigure){{2, {"#", "##"}}, motif, 4, 2};
}

void tf_totem_fill(unsigned size, const TfGrid *grid)
{
    const TfFigure totem = tf_totem_figure();
    tf_figure_fill(&totem, size, grid);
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
    assert(size >= 1 && size <= TF_MAX_TOTEM && (unsigned)kind <= TF_ALL_TRIANGLES);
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
