/* The ansi format: two coloured spaces a cell, which a terminal shows as a square. */
#include "print/palette.h"
#include "print/printer.h"

static char *spell_block(const void *context, uint8_t key, char *out)
{
    const unsigned colour = ink_terminal(key_ink(key));
    static const char start[] = "\x1B[48;5;";
    (void)context;
    memcpy(out, start, sizeof start);
    out += sizeof start - 1;
    if (colour >= 100)
        *out++ = (char)('0' + colour / 100);
    *out++ = (char)('0' + colour / 10 % 10);
    *out++ = (char)('0' + colour % 10);
    memcpy(out, "m  ", sizeof "m  ");
    return out + 3;
}

bool print_ansi(Printer *printer)
{
    band_open(&printer->band, &printer->scene, &printer->view.window, CELLS_ONLY);
    phrasebook_open(&printer->book, spell_block, NULL);
    for (Span span = {0}; next_span(printer, &span);) {
        uint8_t keys[SPAN_CELLS];
        colour_keys(&span, keys);
        phrasebook_write(&printer->book, &printer->writer, keys, span.length);
        /* A pager may start at any line, so none leans on the one before. */
        if (span.ends_row)
            writer_string(&printer->writer, "\x1B[0m\n");
    }
    return true;
}
