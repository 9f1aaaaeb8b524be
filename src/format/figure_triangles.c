/* --triangles: the totem's triangles, counted. */
#include "format/formats.h"
#include "print/print.h"
#include "tilefract/totem.h"

static bool print_triangles(Printer *printer, void *scratch)
{
    static const char *const kinds[] = {[TF_SMALL_TRIANGLES] = "small",
                                        [TF_UPRIGHT_TRIANGLES] = "upright",
                                        [TF_INVERTED_TRIANGLES] = "inverted",
                                        [TF_ALL_TRIANGLES] = "all"};
    (void)scratch;
    for (TfTriangles kind = TF_SMALL_TRIANGLES; kind <= TF_ALL_TRIANGLES; kind++) {
        const TfCount count = tf_totem_count((unsigned)printer->picture->levels, kind);
        WRITE(&printer->writer, "%s %s\n", kinds[kind], count.digits);
    }
    return true;
}

const Format figure_triangles_format = {.name = "triangles",
                                        .features = FORMAT_TEXT | FORMAT_CHECKED | FORMAT_SUMMARY,
                                        .print = print_triangles};
