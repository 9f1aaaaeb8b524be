#include "print/labeller.h"

#include "io/io.h"

bool labeller_open(Labeller *labeller, const Printer *printer)
{
    const Label *label = printer->style->label;
    const int k = printer->picture->levels;
    const bool has_ordered_letters = k > 0 && k <= label->ordered_letters_k;
    labeller->style = printer->style;
    labeller->has_numbers = label->kind == LABEL_NUMBERS || has_ordered_letters;
    labeller->band_extras =
        labeller->has_numbers && !label->in_reading_order ? WITH_NUMBERS : CELLS_ONLY;
    labeller->scan = (Scan){0, NULL};
    if (!label->in_reading_order)
        return true;
    const size_t columns = (size_t)printer->window.width;
    labeller->scan.by_column = allocate(columns * sizeof(uint64_t), printer->error);
    return labeller->scan.by_column != NULL;
}

void labeller_close(Labeller *labeller)
{
    release(labeller->scan.by_column);
    labeller->scan.by_column = NULL;
}

const uint8_t *labeller_keys(Labeller *labeller, const Span *span)
{
    if (labeller->style->label->kind != LABEL_LETTERS)
        return span->cells;
    place_keys(span, labeller->keys);
    return labeller->keys;
}

const uint64_t *labeller_numbers(Labeller *labeller, const Span *span)
{
    const uint64_t *from_one = span->numbers;
    if (labeller->scan.by_column) {
        scan_span(&labeller->scan, span, labeller->numbers);
        from_one = labeller->numbers;
    }
    const uint64_t first = labeller->style->first.number;
    if (first == 1)
        return from_one;
    for (size_t index = 0; index < span->length; index++)
        labeller->numbers[index] = from_one[index] > 0 ? from_one[index] - 1 + first : 0;
    return labeller->numbers;
}

size_t labeller_spell(const Labeller *labeller, uint8_t key, uint64_t number, char text[LABEL_SIZE])
{
    const OutputStyle *style = labeller->style;
    if (style->label->kind == LABEL_NUMBERS)
        return (size_t)(numeral_write(text, number, style->first.digits) - text);
    if (style->label->kind == LABEL_CODES) {
        const char *code = style->codes.words[tf_cell_shape(key)];
        memcpy(text, code, LONGEST_CODE);
        return strlen(code);
    }
    const unsigned letter = labeller->has_numbers ? (unsigned)number - 1 : key_extra(key);
    text[0] = (char)(style->label->first_letter + (int)letter);
    return 1;
}
