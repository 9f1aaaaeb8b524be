/* The commands board and totem. Each case is read, solved and printed before the next one is
 * read. */
#include "cli/cli.h"

typedef struct {
    const Settings *settings;
    Output *output;
    Workshop workshop;
    Reader reader;
    Progress progress;
    bool has_printed, some_case_had_no_tiling;
} Solving;

/* The output is opened only now, so that a bad first case leaves an old file as it was. */
static bool start_case(Solving *solving, const Problem *problem)
{
    const Settings *settings = solving->settings;
    if (solving->has_printed && !has_text_around(&settings->judge.output) &&
        !shows_all_frames(&settings->look))
        writer_string(&solving->workshop.printer->writer, "\n");
    solving->has_printed = true;
    progress_begin(&solving->progress, problem->case_number);
    return output_open(solving->output);
}

static bool answer_no_tiling(Solving *solving, const Problem *problem, Error *error)
{
    const Judge *judge = &solving->settings->judge;
    Writer *writer = &solving->workshop.printer->writer;
    if (judge->output.none.is_given) {
        if (!start_case(solving, problem))
            return false;
        write_numbered(writer, &judge->output.none, problem->case_number);
        return true;
    }
    if (!writer_flush(writer))
        return false;
    progress_end(&solving->progress, true);
    fail_no_tiling(problem, judge->input.coordinates, error);
    console_report(solving->output->console, "", error);
    solving->some_case_had_no_tiling = true;
    return true;
}

static bool answer_case(Solving *solving, const Statement *statement, Error *error)
{
    const Judge *judge = &solving->settings->judge;
    const Look *look = &solving->settings->look;
    Problem problem;
    if (format_has(judge->output.format, FORMAT_IMAGE) && statement->case_number > 1) {
        FAIL(error, "a second case starts here, but a picture holds one: run once for each");
        return fail_at(statement->place, error);
    }
    if (!judge->subject->validate(&problem, judge, look, statement, error))
        return false;
    if (problem.tileability != TF_TILEABLE)
        return answer_no_tiling(solving, &problem, error);
    Picture picture = workshop_solve(&solving->workshop, &problem);
    if (!printer_take(solving->workshop.printer, &picture))
        return fail_at(problem.place, error);
    return start_case(solving, &problem) &&
           print_case(solving->workshop.printer, problem.case_number);
}

static bool answer_cases(Solving *solving, Error *error)
{
    Writer *writer = &solving->workshop.printer->writer;
    for (;;) {
        Statement statement;
        const Result found = reader_next(&solving->reader, &statement, error);
        if (found != RESULT_YES)
            return found == RESULT_NO;
        if (!answer_case(solving, &statement, error))
            return false;
        /* Unless the input is a file, somebody may be waiting for this answer. */
        if (reader_file_size(&solving->reader) == 0)
            writer_flush(writer);
        if (writer->failed)
            return false;
    }
}

Result solve_cases(const Settings *settings, Output *output)
{
    const Judge *judge = &settings->judge;
    const Console *console = output->console;
    Solving solving = {.settings = settings,
                       .output = output,
                       .progress = {.stream = settings->shows_progress ? console->errors : NULL}};
    bool is_ok =
        workshop_open(&solving.workshop, judge, &settings->look, output, &solving.progress);
    if (is_ok) {
        reader_open(&solving.reader, &judge->input, given_case(settings), console->input, NULL);
        /* Only a file can be the output too. To compare a pipe with it would use up the pipe. */
        if (reader_file_size(&solving.reader) == 0)
            output->open = NULL;
        is_ok = answer_cases(&solving, output->error);
        /* The cases before a bad one stay answered. */
        if (output->stream && !writer_flush(&solving.workshop.printer->writer))
            is_ok = false;
    }
    progress_end(&solving.progress, is_ok);
    workshop_close(&solving.workshop);
    if (!is_ok)
        return RESULT_ERROR;
    return solving.some_case_had_no_tiling ? RESULT_NO : RESULT_YES;
}

/* ---- When the output file is the input ---- */

/* The output file may be the input itself, as in `-o f <f`. Then the answers go to a new file
 * beside it, which takes its name only if all went well. So even a kill cannot lose the input. */
typedef struct {
    Output output;                /* first, so that a pointer to it is also one to the whole */
    char temporary[FILENAME_MAX]; /* empty if the answers go straight to their file */
} SafeOutput;

/* A link that leads nowhere cannot be opened, but a write would follow it. Renaming it to itself
 * finds it, and changes nothing. Some systems refuse that, so we also try to open the name. */
static bool is_name_taken(const char *name)
{
    if (rename(name, name) == 0)
        return true;
    FILE *file = fopen(name, "rb");
    if (!file)
        return false;
    (void)fclose(file);
    return true;
}

static bool open_temporary(SafeOutput *safe)
{
    Output *output = &safe->output;
    char name[FILENAME_MAX];
    for (unsigned number = 1;; number++) {
        if (snprintf(name, sizeof name, "%s.new%u", output->path, number) >= (int)sizeof name)
            return FAIL(output->error, "cannot replace %s: its name is too long",
                        QUOTE(output->path));
        if (!is_name_taken(name))
            break;
    }
    FILE *stream = fopen(name, "wb");
    if (!stream)
        return fail_output(output, "make a temporary file beside");
    output_adopt(output, stream);
    memcpy(safe->temporary, name, sizeof name);
    return true;
}

/* Opening to append destroys nothing. For a pipe, a device or an empty file it is all that is
 * needed. */
static bool open_with_care(Output *output)
{
    FILE *stream = fopen(output->path, "ab");
    if (!stream)
        return fail_output(output, "open");
    output_adopt(output, stream);
    output->open = NULL;
    if (stream_size(stream) == 0)
        return true;
    if (!output_close(output, true))
        return false;
    if (may_be_same_file(output->path, output->console->input))
        return open_temporary((SafeOutput *)output);
    return output_open(output);
}

static bool replace_input(const SafeOutput *safe)
{
    const Output *output = &safe->output;
#ifdef _WIN32
    /* Here a file cannot be replaced while it is open, or by rename alone. */
    if (fclose(output->console->input) == 0)
        (void)remove(output->path);
#endif
    if (rename(safe->temporary, output->path) == 0)
        return true;
    fail_output(output, "replace");
    return ADD_TO_ERROR(output->error, "; the answers are in %s", QUOTE(safe->temporary));
}

Result run_solve(const Settings *settings, Console *console, Error *error)
{
    SafeOutput safe = {.output = {.console = console, .path = settings->output, .error = error}};
    Output *output = &safe.output;
    if (!can_take_format(output, settings->judge.output.format))
        return RESULT_ERROR;
    if (!given_case(settings)) {
        reader_prepare(&settings->judge.input, console->input);
        if (output->path)
            output->open = open_with_care;
    }
    const Result status = solve_cases(settings, output);
    bool is_ok = status != RESULT_ERROR;
    /* A run with no cases has an empty answer, and that too replaces an old file. */
    if (status == RESULT_YES)
        is_ok = output_open(output);
    is_ok = output_close(output, is_ok);

    const bool has_temporary = safe.temporary[0] != '\0';
    if (has_temporary && is_ok && status == RESULT_YES)
        is_ok = replace_input(&safe);
    else if (has_temporary)
        (void)remove(safe.temporary);
    return is_ok ? status : RESULT_ERROR;
}
