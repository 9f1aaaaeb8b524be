#include "check/wrong_case.h"

#include "io/io.h"

/* A board of up to this many cells needs no more than USUAL_REWIND bytes in any usual spelling. */
enum { SMALL_BOARD = USUAL_REWIND / 32 };

Wanted wanted_board(const TfBoard *board, Coordinates coordinates)
{
    return (Wanted){board->width,
                    board->height,
                    board->has_hole,
                    user_x(coordinates, board->hole_x),
                    user_y(coordinates, board->height, board->hole_y),
                    coordinates};
}

bool reserve_for_board(Answer *answer, const TfBoard *board, Error *error)
{
    if (!read_board_fits(board->width, board->height) ||
        board->width * board->height <= SMALL_BOARD)
        return true;
    return answer_reserve(answer, LONGEST_TEXT, error);
}

/* The bytes of the case, from the cursor. The last case runs to the end of the answer. Any other
 * is taken to have as many lines that are not empty as it should. */
static size_t case_length(const WrongCase *wrong)
{
    const Text *before = &wrong->start.dialect->output.before;
    Answer *answer = wrong->start.answer;
    uint64_t lines_left = wrong->start.problem.board.height;
    for (size_t index = 1; index < before->length; index++)
        lines_left += before->bytes[index] == '\n' && before->bytes[index - 1] != '\n';

    size_t length = 0;
    bool is_line_empty = true;
    for (int byte = 0; lines_left > 0 && (byte = answer_peek(answer, length)) != ANSWER_END;
         length++) {
        if (byte == '\n' && !is_line_empty && !wrong->is_last)
            lines_left--;
        is_line_empty = byte == '\n' || (is_line_empty && is_blank(byte));
    }
    return length;
}

/* Inspect knows only the usual separators. This turns each copy of the dialect's own into one. */
static void replace_separator(char *bytes, size_t length, const Text *separator, char plain)
{
    const Text visible = text_trimmed(separator);
    for (size_t at = 0; visible.length > 0 && at + visible.length <= length; at++)
        if (memcmp(bytes + at, visible.bytes, visible.length) == 0) {
            memset(bytes + at, ' ', visible.length);
            bytes[at] = plain;
        }
}

bool inspect_wrong_case(WrongCase *wrong, Error *error)
{
    const OutputStyle *style = &wrong->start.dialect->output;
    const TfBoard *board = &wrong->start.problem.board;
    Answer *answer = wrong->start.answer;
    if (!read_board_fits(board->width, board->height) || !answer_rewind(answer))
        return true;
    if (!reserve_for_board(answer, board, error))
        return false;
    const size_t length = case_length(wrong);
    if (answer->is_cut_short || answer->is_overlong || length > LONGEST_TEXT)
        return true;

    wrong->text = (CleanText){allocate(length + 1, error), length, false};
    if (!wrong->text.bytes)
        return false;
    memcpy(wrong->text.bytes, answer->bytes + answer->at, length);
    replace_separator(wrong->text.bytes, length, &style->eol,
                      strchr(style->eol.bytes, '\n') ? ' ' : '\n');
    replace_separator(wrong->text.bytes, length, &style->sep, ' ');
    make_clean(&wrong->text);
    const Wanted wanted = wanted_board(board, wrong->start.dialect->input.coordinates);
    return inspect_text(&wrong->inspection, &wrong->text, &wanted, error);
}

void wrong_case_close(WrongCase *wrong)
{
    read_board_close(&wrong->inspection.read);
    release(wrong->text.bytes);
    wrong->text.bytes = NULL;
}
