/* What a judge's cells may hold, and whether a reader can tell them apart. */
#include "tiling/tiling.h"

CodeReader code_reader(const Codes *codes)
{
    CodeReader reader = {codes, true};
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (!is_graphic(codes->words[shape][0]) || codes->words[shape][1] != '\0')
            reader.are_single = false;
    return reader;
}

bool codes_overlap(const Codes *codes)
{
    for (size_t one = 0; one < SHAPES; one++)
        for (size_t other = 0; other < SHAPES; other++)
            if (one != other &&
                strstr(codes->words[other], codes->words[one]) == codes->words[other])
                return true;
    return false;
}

NumberRange label_range(const Judge *judge, const TfBoard *board)
{
    const OutputStyle *style = &judge->output;
    if (label_is(style->label, LABEL_LETTERS))
        return (NumberRange){(uint8_t)style->label->first_letter,
                             (uint8_t)style->label->last_letter, 0};
    const uint64_t last = style->first.number + larger(1, tf_board_piece_count(board)) - 1;
    return (NumberRange){style->first.number, larger(last, judge->rules.max_number),
                         style->first.digits};
}

static bool is_a_label(const Text *mark, const OutputStyle *style, const NumberRange *range)
{
    const uint8_t first = (uint8_t)mark->bytes[0];
    uint64_t number = 0;
    if (style->label->kind == LABEL_NUMBERS)
        return mark->length > 0 && number_in_range(mark->bytes, range, &number) == mark->length;
    if (style->label->kind == LABEL_LETTERS)
        return mark->length == 1 && first >= range->least && first <= range->most;
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (strcmp(mark->bytes, style->codes.words[shape]) == 0)
            return true;
    return false;
}

static bool ends_a_number(const Text *separator)
{
    return separator->length > 0 && !is_digit(separator->bytes[0]);
}

/* Why cells could not be told apart, or NULL. */
static const char *confusion_in(const Judge *judge, const TfBoard *board)
{
    const OutputStyle *style = &judge->output;
    if (has_numbers(style) && !ends_a_number(&style->sep))
        return "--sep is empty or starts with a digit, so numbers run together";
    if (has_numbers(style) && !ends_a_number(&style->eol))
        return "--eol is empty or starts with a digit, so numbers run together";
    const bool has_gaps = is_white(style->sep.bytes[0]) && is_white(style->eol.bytes[0]);
    if (uses_codes(style) && !has_gaps && codes_overlap(&style->codes))
        return "one of the --codes is the start of another";
    if (!format_has(style->format, FORMAT_GRID) || !board->has_hole)
        return NULL;

    const Text mark = text_trimmed(&style->hole_mark);
    const NumberRange range = label_range(judge, board);
    if (is_a_label(&mark, style, &range))
        return "the --hole-mark is also a label";
    const bool place_is_unseen = text_trimmed(&style->sep).length == 0 || board->width == 1;
    if ((mark.length == 0 && place_is_unseen) ||
        memchr(style->hole_mark.bytes, '\n', style->hole_mark.length))
        return "the --hole-mark is blank or breaks the line";
    return NULL;
}

bool cells_are_distinct(const Judge *judge, const TfBoard *board, Error *error)
{
    const char *confusion = confusion_in(judge, board);
    if (confusion)
        return FAIL_USAGE(error, "cells cannot be told apart: %s; change it, or use --accept exact",
                          confusion);
    return true;
}
