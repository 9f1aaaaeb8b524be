#include "check/clues.h"

#include "check/rules.h"
#include "io/io.h"
#include "problem/problem.h"

static void note_code(Clues *clues, TfCorner shape, const char *label, size_t length)
{
    char *code = clues->codes.words[shape];
    if (length > LONGEST_CODE ||
        (code[0] && (strlen(code) != length || memcmp(code, label, length) != 0)))
        clues->has_codes = false;
    else
        memcpy(code, label, length);
}

static void note_number(Clues *clues, const char *label, size_t length)
{
    uint64_t number = 0;
    if (!parse_decimal(label, length, &number) || length > MOST_FIRST_DIGITS ||
        number > 1U << MAX_NUMBER_BITS) {
        clues->has_numbers = false;
        return;
    }
    clues->first.number = smaller(clues->first.number, number);
    clues->largest_number = larger(clues->largest_number, number);
    if (label[0] == '0' && length > 1)
        clues->first.digits = length;
}

Clues find_clues(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->read;
    Clues clues = {.has_tiling = is_tiling(inspection), .first = {UINT64_MAX, 0}};
    clues.has_numbers = clues.has_codes = clues.has_tiling;
    for (size_t cell = 0; clues.has_tiling && cell < read_board_area(read); cell++) {
        const char *label = read->text + read->starts[cell];
        const size_t length = read->lengths[cell];
        if (read->cells[cell] == TF_HOLE) {
            clues.hole_mark = text_from(label, length);
            continue;
        }
        note_code(&clues, tf_cell_shape(read->cells[cell]), label, length);
        note_number(&clues, label, length);
        if (length == 1 && label[0] >= 'A')
            clues.letters = label[0] >= 'a' ? &letter_label : &capital_label;
    }
    /* Numbers that start above 1 and have gaps are more simply any numbers from 1. */
    const bool has_gaps = clues.largest_number - clues.first.number >= read_board_area(read) / 3;
    if (clues.first.number > LARGEST_FIRST || (clues.first.number > 1 && has_gaps))
        clues.first.number = 1;
    return clues;
}
