/* The command inspect: the picture goes to the output, and the verdict to standard error. */
#include "cli/cli.h"

enum { LAST_WORDS_SHOWN = 60 };

static bool find_wanted(Wanted *wanted, const Settings *settings, Error *error)
{
    const InputStyle *input = &settings->judge.input;
    const Value *values = settings->statement.values;
    *wanted = (Wanted){.has_hole = values[FIELD_X].is_given,
                       .hole_x = values[FIELD_X].number,
                       .hole_y = values[FIELD_Y].number,
                       .coordinates = input->coordinates};
    if (!settings->has_size)
        return true;
    Problem problem;
    if (!board_validate(&problem, input, &settings->statement, error))
        return false;
    wanted->width = problem.board.width;
    wanted->height = problem.board.height;
    return read_board_is_allowed(wanted->width, wanted->height, error);
}

/* The last line often tells why a program printed no board. */
static bool fail_no_board(const CleanText *text, const char *name, Error *error)
{
    size_t end = text->length;
    while (end > 0 && is_white(text->bytes[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && text->bytes[start - 1] != LINE_END)
        start--;
    if (end == 0)
        return FAIL(error, "no board in %s: it is empty", name);
    return FAIL(error, "no board in %s: it has no rows of labels, and its last line starts '%s'",
                name, QUOTE_BYTES(text->bytes + start, at_most(end - start, LAST_WORDS_SHOWN)));
}

static bool find_board_in(Inspection *inspection, CleanText *text, Decoder *input,
                          const Wanted *wanted, Error *error)
{
    char quoted[QUOTE_SIZE];
    const char *name =
        input->name ? quote_bytes(quoted, input->name, strlen(input->name)) : "standard input";
    if (!clean_text_read(text, input, error))
        return false;
    if (text->is_too_long)
        return FAIL(error, "%s is too long to inspect: the limit is %d MiB", name,
                    LONGEST_TEXT >> 20);
    if (!inspect_text(inspection, text, wanted, error))
        return false;
    if (inspection->is_too_large)
        return FAIL(error, "the board in %s is too large to inspect: the limit is 2^%d (%d) cells",
                    name, READ_BOARD_BITS, MOST_READ_CELLS);
    if (!inspection->has_board)
        return fail_no_board(text, name, error);
    return true;
}

static Result show_inspection(Inspection *inspection, const Wanted *wanted,
                              const Settings *settings, Output *output)
{
    const OutputStyle *style = &settings->judge.output;
    Report report;
    if (!report_on(&report, inspection, wanted, output->error))
        return RESULT_ERROR;
    /* A wrong board can be drawn, but it cannot be printed as a tiling. */
    const bool is_shown = report.is_right || format_has(style->format, FORMAT_DRAWING);
    if (is_shown &&
        !output_close(output, print_read_board(&inspection->read, style, &settings->look, output)))
        return RESULT_ERROR;
    if (fputs(report.words.text, output->console->errors) == EOF) {
        FAIL(output->error, "cannot write the verdict to standard error");
        return RESULT_ERROR;
    }
    return report.is_right ? RESULT_YES : RESULT_NO;
}

Result run_inspect(const Settings *settings, const Arguments *arguments, Console *console,
                   Error *error)
{
    Output output = {.console = console, .path = settings->output, .error = error};
    Wanted wanted;
    Decoder input;
    if (!operands_are_few(arguments, 1, "one FILE", error) ||
        !find_wanted(&wanted, settings, error) ||
        !can_take_format(&output, settings->judge.output.format) ||
        !open_input(&input, arguments->operand_count > 0 ? arguments->operands[0] : "-", console,
                    error))
        return RESULT_ERROR;

    CleanText text;
    Inspection inspection = {0};
    const bool is_found = find_board_in(&inspection, &text, &input, &wanted, error);
    close_input(&input);
    const Result status =
        is_found ? show_inspection(&inspection, &wanted, settings, &output) : RESULT_ERROR;
    read_board_close(&inspection.read);
    release(text.bytes);
    return status;
}
