/* The command inspect: the picture goes to the output, and the verdict to standard error. */
#include "cli/cli.h"

static bool find_wanted(Wanted *wanted, const Settings *settings, const Arguments *arguments,
                        Error *error)
{
    const InputStyle *input = &settings->judge.input;
    const Value *values = settings->statement.values;
    Problem problem = {.figure_size = 0};
    if (settings->has_size &&
        !settings->judge.subject->validate(&problem, &settings->judge, &settings->look,
                                           &settings->statement, error))
        return false;
    const bool has_hole = values[FIELD_X].is_given;
    const bool is_board = settings->has_size || has_hole;
    if (has_figures(&settings->judge))
        *wanted = (Wanted){.kind = FIGURE_ALONE,
                           .size = problem.figure_size,
                           .rule = value_named(arguments, "--rule") ? &input->rule : NULL,
                           .motif = value_named(arguments, "--motif") ? &input->motif : NULL};
    else
        *wanted = (Wanted){.kind = is_board ? BOARD_ALONE : BOARD_OR_FIGURE,
                           .width = problem.board.width,
                           .height = problem.board.height,
                           .has_hole = has_hole,
                           .hole_x = values[FIELD_X].number,
                           .hole_y = values[FIELD_Y].number,
                           .coordinates = input->coordinates};
    return answer_fits_inspection(&problem, error);
}

/* The picture of a figure is its own text, so an image cannot hold it. A wrong board can be drawn,
 * but it cannot be printed as a tiling. */
static bool print_picture(Inspection *inspection, const Settings *settings, Output *output,
                          Message *words)
{
    const OutputStyle *style = &settings->judge.output;
    Reading *reading = &inspection->reading;
    if (reading->is_figure && format_has(style->format, FORMAT_IMAGE)) {
        SAY(words, "note: no %s was written, since the picture of a figure is its own text\n",
            style->format->name);
    } else if (reading->is_figure) {
        Writer writer;
        writer_open(&writer, output_write, output);
        write_marked_figure(&writer, &reading->figure);
        return writer_flush(&writer);
    } else if (inspection_passes(inspection) || format_has(style->format, FORMAT_DRAWING)) {
        show_wanted_hole(inspection);
        return print_read_board(&reading->read, style, &settings->look, output);
    }
    return true;
}

static Result show_inspection(Inspection *inspection, const char *name, const Settings *settings,
                              Output *output)
{
    Message words = {0};
    if (!has_verdict(inspection)) {
        say_no_verdict(&words, inspection);
        FAIL(output->error, "no verdict on %s: %s", name ? QUOTE(name) : "standard input",
             words.text);
        return RESULT_ERROR;
    }
    const Result result = inspection_passes(inspection) ? RESULT_YES : RESULT_NO;
    if (!say_verdict(&words, inspection, output->error))
        return RESULT_ERROR;
    if (result == RESULT_NO) {
        const Cause cause = find_own_cause(inspection);
        say_cause(&words, &cause, inspection);
    }
    const bool is_printed = print_picture(inspection, settings, output, &words);
    if (!output_close(output, is_printed))
        return RESULT_ERROR;
    if (fputs(words.text, output->console->errors) != EOF)
        return result;
    FAIL(output->error, "cannot write the verdict to standard error");
    return RESULT_ERROR;
}

Result run_inspect(const Settings *settings, const Arguments *arguments, Console *console,
                   Error *error)
{
    Output output = {.console = console, .path = settings->output, .error = error};
    Inspection inspection = {.text = {.bytes = NULL}};
    Decoder input;
    if (!operands_are_few(arguments, 1, "one FILE", error)) {
        suggest_case_as_options(settings, arguments, error);
        return RESULT_ERROR;
    }
    if (!find_wanted(&inspection.wanted, settings, arguments, error) ||
        !can_take_format(&output, settings->judge.output.format) ||
        !open_input(&input, path_operand(arguments, 0), console, error))
        return RESULT_ERROR;
    const bool is_read =
        whole_text_read(&inspection.text, &input, error) && inspect_text(&inspection, error);
    close_input(&input);
    const Result result =
        is_read ? show_inspection(&inspection, input.name, settings, &output) : RESULT_ERROR;
    inspection_close(&inspection);
    return result;
}
