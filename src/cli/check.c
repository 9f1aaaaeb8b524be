/* The command check: open the problem and the answer, and print the verdict. */
#include "check/check.h"

#include <errno.h>

#include "cli/commands.h"

static bool open_input(Decoder *input, const char *path, const Console *console, Error *error)
{
    *input = (Decoder){.stream = console->input};
    if (strcmp(path, "-") == 0) {
#ifdef EBADF
        /* A closed standard input would become the next file opened, and be judged in its place. */
        errno = 0;
        if (ftell(console->input) < 0 && errno == EBADF)
            return FAIL(error, "cannot read standard input: %s", strerror(EBADF));
#endif
        return true;
    }
    *input = (Decoder){.stream = fopen(path, "rb"), .name = path};
    const int reason = errno;
    return input->stream || FAIL(error, "cannot open %s: %s", QUOTE(path), strerror(reason));
}

static void close_input(const Decoder *input)
{
    /* Every read has been checked, so nothing can be lost here. */
    if (input->name && input->stream)
        (void)fclose(input->stream);
}

static bool open_inputs(Decoder *problem, Decoder *answer, const Settings *settings,
                        const Arguments *arguments, const Console *console, Error *error)
{
    const size_t place = settings->has_size ? 0 : 1;
    const char *answer_path = place < arguments->operand_count ? arguments->operands[place] : "-";
    if (settings->has_size)
        return open_input(answer, answer_path, console, error);
    if (arguments->operand_count == 0)
        return FAIL_USAGE(error, "no problem to check against: give %s, or a PROBLEM file",
                          settings->dialect.subject == BOARD ? "-k or --size" : "-n");

    const char *problem_path = arguments->operands[0];
    if (strcmp(answer_path, "-") != 0)
        return open_input(problem, problem_path, console, error) &&
               open_input(answer, answer_path, console, error);
    if (strcmp(problem_path, "-") == 0)
        return FAIL_USAGE(error, "PROBLEM and ANSWER cannot both be standard input");
    return open_input(answer, answer_path, console, error) &&
           open_input(problem, problem_path, console, error);
}

static Status print_verdict(const Decoder *problem, const Decoder *answer, const Settings *settings,
                            Console *console, Error *error)
{
    Progress progress = {.stream = settings->shows_progress ? console->errors : NULL};
    Output output = console_output(console, error);
    Writer writer;
    Reader reader;
    writer_open(&writer, output_write, &output);
    reader_open(&reader, &settings->dialect, settings->has_size ? &settings->statement : NULL,
                problem->stream, problem->name);
    const Verdict verdict = check_answer(&reader, answer, &progress, &writer, error);
    progress_end(&progress, verdict == VERDICT_OK);
    if (!output_close(&output, verdict != NO_VERDICT && writer_flush(&writer)))
        return STATUS_TROUBLE;
    return verdict == VERDICT_OK ? STATUS_DONE : STATUS_NO;
}

Status run_check(const Settings *settings, const Arguments *arguments, Console *console,
                 Error *error)
{
    Decoder problem = {0};
    Decoder answer = {0};
    const Status status = open_inputs(&problem, &answer, settings, arguments, console, error)
                              ? print_verdict(&problem, &answer, settings, console, error)
                              : STATUS_TROUBLE;
    close_input(&problem);
    close_input(&answer);
    return status;
}
