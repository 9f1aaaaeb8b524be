/* The command check: open the problem and the answer, and print the verdict. */
#include "cli/cli.h"

#include "format/format.h"

static bool open_problem(Decoder *problem, const char *path, const Settings *settings,
                         const Console *console, Error *error)
{
    const bool is_standard_input = strcmp(path, "-") == 0;
    if (is_standard_input)
        reader_prepare(&settings->judge.input, console->input);
    if (!open_input(problem, path, console, error))
        return false;
    if (!is_standard_input)
        reader_prepare(&settings->judge.input, problem->stream);
    return true;
}

/* Standard input is always taken first: see is_closed in files.c. */
static bool open_inputs(Decoder *problem, Decoder *answer, const Settings *settings,
                        const Arguments *arguments, const Console *console, Error *error)
{
    if (settings->has_size)
        return operands_are_few(arguments, 1, "ANSWER when the size is an option", error) &&
               open_input(answer, path_operand(arguments, 0), console, error);
    if (!operands_are_few(arguments, 2, "PROBLEM and ANSWER", error))
        return false;
    if (arguments->operand_count == 0)
        return FAIL_USAGE(error, "no problem to check against: give %s, or a PROBLEM file",
                          settings->judge.subject->size_options);

    const char *problem_path = path_operand(arguments, 0);
    const char *answer_path = path_operand(arguments, 1);
    if (strcmp(answer_path, "-") != 0)
        return open_problem(problem, problem_path, settings, console, error) &&
               open_input(answer, answer_path, console, error);
    if (strcmp(problem_path, "-") == 0)
        return FAIL_USAGE(error, "PROBLEM and ANSWER cannot both be standard input");
    return open_input(answer, answer_path, console, error) &&
           open_problem(problem, problem_path, settings, console, error);
}

static bool drawing_spares(const Decoder *input, const Settings *settings, Error *error)
{
    if (!settings->draw || !input->stream || strcmp(settings->draw, "-") == 0 ||
        !may_be_same_file(settings->draw, input->stream))
        return true;
    return FAIL(error, "--draw %s would overwrite a file that check reads: take another name",
                QUOTE(settings->draw));
}

/* --draw. An outline follows the verdict, and a picture goes to its own file. */
static bool draw_wrong_case(ReadBoard *read, const Settings *settings, TextOutput *verdict)
{
    const Format *image = format_of_ending(board_formats, settings->draw);
    const OutputStyle style = {.format = image ? image : &outline_format,
                               .coordinates = settings->judge.input.coordinates};
    const Look look = {.colouring = image ? colouring_table[0] : NULL};
    if (!writer_flush(&verdict->writer))
        return false;
    if (!image)
        return print_read_board(read, &style, &look, &verdict->output);
    Output file = {
        .console = verdict->output.console, .path = settings->draw, .error = verdict->output.error};
    const bool is_printed = print_read_board(read, &style, &look, &file);
    return output_close(&file, is_printed);
}

static Result print_verdict(const Decoder *problem, const Decoder *answer, const Settings *settings,
                            Console *console, Error *error)
{
    Progress progress = {.stream = settings->shows_progress ? console->errors : NULL};
    TextOutput verdict;
    Reader reader;
    text_output_open(&verdict, console, error);
    reader_open(&reader, &settings->judge.input, given_case(settings), problem->stream,
                problem->name);
    Check check = {.judge = &settings->judge,
                   .problems = &reader,
                   .answer = *answer,
                   .wants_drawing = settings->draw != NULL,
                   .say_changes = say_changes,
                   .progress = &progress,
                   .writer = &verdict.writer,
                   .error = error};
    const Result result = check_answer(&check);
    progress_end(&progress, result == RESULT_YES);
    bool is_ok = result != RESULT_ERROR;
    show_wanted_hole(&check.inspection);
    if (result == RESULT_NO && settings->draw && has_verdict(&check.inspection))
        is_ok = draw_wrong_case(&check.inspection.reading.read, settings, &verdict);
    inspection_close(&check.inspection);
    if (text_output_close(&verdict, is_ok) == RESULT_ERROR)
        return RESULT_ERROR;
    return result;
}

Result run_check(const Settings *settings, const Arguments *arguments, Console *console,
                 Error *error)
{
    Decoder problem = {0};
    Decoder answer = {0};
    Result status = RESULT_ERROR;
    if (!open_inputs(&problem, &answer, settings, arguments, console, error))
        suggest_case_as_options(settings, arguments, error);
    else if (drawing_spares(&problem, settings, error) && drawing_spares(&answer, settings, error))
        status = print_verdict(&problem, &answer, settings, console, error);
    close_input(&problem);
    close_input(&answer);
    return status;
}
