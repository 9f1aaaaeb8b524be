#include "cli/console.h"

#include <errno.h>

#include "io/io.h"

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
    const Output *output = context;
    if (!stream_write(output->stream, bytes, count))
        return fail_output(output, "write to");
    return true;
}

bool output_close(Output *output, bool is_sound)
{
    if (!output->stream)
        return is_sound;
    const bool is_closed = stream_close(output->stream);
    output->stream = NULL;
    if (!output->path)
        output->console->output = NULL;
    if (is_sound && !is_closed)
        return fail_output(output, "write to");
    return is_sound;
}

void text_output_open(TextOutput *text, Console *console, Error *error)
{
    text->output = (Output){.console = console, .error = error};
    output_adopt(&text->output, console->output);
    writer_open(&text->writer, output_write, &text->output);
}

Status text_output_close(TextOutput *text, bool is_sound)
{
    const bool is_written = is_sound && writer_flush(&text->writer);
    return output_close(&text->output, is_written) ? STATUS_DONE : STATUS_TROUBLE;
}
