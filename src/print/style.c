/* The style of an answer: its kind of label, and the texts that stand between and around its
 * cells. This file has the kinds of label, and the defaults that go with each. */
#include "print/print.h"

const Label shape_label = {
    .name = "shape", .kind = LABEL_CODES, .hole_mark = "7", .sep = " ", .uncovered = '.'};

const Label order_label = {
    .name = "order", .kind = LABEL_NUMBERS, .hole_mark = "0", .sep = " ", .uncovered = '.'};

const Label scan_label = {.name = "scan",
                          .kind = LABEL_NUMBERS,
                          .hole_mark = "0",
                          .sep = " ",
                          .uncovered = '.',
                          .in_reading_order = true};

/* k = 3 has 21 pieces. One size up there are too many for the alphabet. */
const Label letter_label = {.name = "letter",
                            .kind = LABEL_LETTERS,
                            .hole_mark = "b",
                            .sep = "",
                            .uncovered = 'a',
                            .first_letter = 'c',
                            .last_letter = 'z',
                            .ordered_letters_k = 3};

const Label capital_label = {.name = "capital",
                             .kind = LABEL_LETTERS,
                             .hole_mark = "#",
                             .sep = "",
                             .uncovered = '.',
                             .first_letter = 'A',
                             .last_letter = 'Z'};

const Label *const label_table[] = {&shape_label,  &order_label,   &scan_label,
                                    &letter_label, &capital_label, NULL};

size_t longest_label(const OutputStyle *style, const TfBoard *board)
{
    uint64_t longest = 1;
    if (label_is(style->label, LABEL_NUMBERS)) {
        const uint64_t pieces = larger(1, tf_board_piece_count(board));
        longest = larger(style->first.digits, digit_count(style->first.number + pieces - 1));
    }
    for (size_t shape = 0; uses_codes(style) && shape < SHAPES; shape++)
        longest = larger(longest, strlen(style->codes.words[shape]));
    return (size_t)longest;
}

size_t cell_width(const OutputStyle *style, const TfBoard *board)
{
    if (style->width != AUTO_WIDTH)
        return (size_t)style->width;
    return (size_t)larger(longest_label(style, board), style->hole_mark.length);
}

void take_default_texts(OutputStyle *style)
{
    const Label *label = style->label ? style->label : label_table[0];
    const bool zero_is_a_label = label->kind == LABEL_NUMBERS && style->first.number == 0;
    const bool is_figure = !style->label && format_has(style->format, FORMAT_GRID);
    if (!style->hole_mark.is_given)
        style->hole_mark = text_default(zero_is_a_label ? "-1" : label->hole_mark);
    if (!style->sep.is_given)
        style->sep = text_default(is_figure ? "" : label->sep);
    if (!style->eol.is_given)
        style->eol = text_default("\n");
}

const char *codes_source(const Codes *codes, char source[CODES_SOURCE_SIZE])
{
    const char *comma = "";
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (!is_digit(codes->words[shape][0]) || codes->words[shape][1] != '\0')
            comma = ",";
    (void)snprintf(source, CODES_SOURCE_SIZE, "%s%s%s%s%s%s%s", codes->words[0], comma,
                   codes->words[1], comma, codes->words[2], comma, codes->words[3]);
    return source;
}
