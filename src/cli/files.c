/* The streams and files that commands read and write. Every failure becomes an error that names
 * the file. */
#include "cli/cli.h"

#include <errno.h>

/* ---- Output ---- */

void console_report(const Console *console, const char *command, const Error *error)
{
    /* If this fails there is nowhere left to say so, and the status still tells. */
    if (fprintf(console->errors, "tilefract: %s\n", error->text) > 0 && error->is_usage)
        (void)fprintf(console->errors, "Try 'tilefract %s%s--help' for more information.\n",
                      command, command[0] ? " " : "");
}

bool fail_output(const Output *output, const char *verb)
{
    const char *reason = strerror(errno);
    return FAIL(output->error, "cannot %s %s: %s", verb,
                output->path ? QUOTE(output->path) : "standard output", reason);
}

void output_adopt(Output *output, FILE *stream)
{
    output->stream = stream;
    /* The writer has a buffer already. If the library insists on its own, that only costs time. */
    (void)setvbuf(stream, NULL, _IONBF, 0);
}

bool output_open(Output *output)
{
    if (output->stream)
        return true;
    if (output->open)
        return output->open(output);
    FILE *stream = output->path ? fopen(output->path, "wb") : output->console->output;
    if (!stream)
        return fail_output(output, "open");
    output_adopt(output, stream);
    return true;
}

bool output_write(void *context, const char *bytes, size_t count)
{
    Output *output = context;
    if (!output_open(output))
        return false;
    if (!stream_write(output->stream, bytes, count))
        return fail_output(output, "write to");
    return true;
}

bool output_close(Output *output, bool is_ok)
{
    if (!output->stream)
        return is_ok;
    const bool is_saved = stream_close(output->stream);
    output->stream = NULL;
    if (!output->path)
        output->console->output = NULL;
    if (is_ok && !is_saved)
        return fail_output(output, "write to");
    return is_ok;
}

void text_output_open(TextOutput *text, Console *console, Error *error)
{
    text->output = (Output){.console = console, .error = error};
    output_adopt(&text->output, console->output);
    writer_open(&text->writer, output_write, &text->output);
}

Result text_output_close(TextOutput *text, bool is_ok)
{
    const bool is_written = is_ok && writer_flush(&text->writer);
    return output_close(&text->output, is_written) ? RESULT_YES : RESULT_ERROR;
}

/* ---- Input ---- */

/* If standard input is closed, the next file that we open takes its place. Reading standard input
 * would then read that file. */
static bool is_closed(FILE *stream)
{
#ifdef EBADF
    errno = 0;
    return ftell(stream) < 0 && errno == EBADF;
#else
    return ferror(stream) != 0;
#endif
}

bool open_input(Decoder *input, const char *path, const Console *console, Error *error)
{
    if (strcmp(path, "-") == 0) {
        *input = (Decoder){.stream = console->input};
        if (is_closed(console->input))
            return FAIL(error, "cannot read standard input: %s", strerror(errno));
        return true;
    }
    *input = (Decoder){.stream = fopen(path, "rb"), .name = path};
    const int reason = errno;
    if (!input->stream)
        return FAIL(error, "cannot open %s: %s", QUOTE(path), strerror(reason));
    return true;
}

void close_input(const Decoder *input)
{
    /* Every read has been checked, so nothing can be lost here. */
    if (input->name && input->stream)
        (void)fclose(input->stream);
}

/* On Windows, standard input drops the CR of each line end, and ends at a Ctrl-Z. */
static int next_shared_byte(FILE *stream)
{
    enum { CTRL_Z = 0x1A };
    int byte = getc(stream);
    while (byte == '\r')
        byte = getc(stream);
    return byte == CTRL_Z ? EOF : byte;
}

/* Compares the two from their start. `other` must be there already. */
static bool have_same_bytes(FILE *input, FILE *other)
{
    if (stream_size(other) != stream_size(input) || fseek(input, 0, SEEK_SET) != 0)
        return false;
    for (;;) {
        const int byte = next_shared_byte(input);
        if (byte != next_shared_byte(other))
            return false;
        if (byte == EOF)
            return true;
    }
}

bool may_be_same_file(const char *path, FILE *input)
{
    const long place = ftell(input);
    if (stream_size(input) <= 0)
        return false;
    FILE *other = fopen(path, "rb");
    if (!other)
        return false;
    const bool are_same = have_same_bytes(input, other);
    (void)fclose(other);
    /* If the place is lost, act as if they were one file. That destroys nothing. */
    const bool is_place_lost = fseek(input, place, SEEK_SET) != 0;
    return are_same || is_place_lost;
}

bool can_take_format(const Output *output, const Format *format)
{
#ifdef _WIN32
    /* Standard output rewrites newlines here, and ISO C has no sure way to stop it. */
    if (format_has(format, FORMAT_BINARY) && !output->path)
        return FAIL_USAGE(output->error,
                          "%s cannot go to standard output on this system: use -o FILE",
                          format->name);
#else
    (void)output, (void)format;
#endif
    return true;
}
