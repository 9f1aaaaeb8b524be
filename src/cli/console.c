#include "cli/console.h"

#include <errno.h>

#include "io/quote.h"
#include "io/system.h"

void console_report(const Console *console, Command command, const Error *error)
{
    /* If this fails there is nowhere left to say so, and the status still tells. */
    if (fprintf(console->errors, "tilefract: %s\n", error->text) > 0 && error->is_usage)
        (void)fprintf(console->errors, "Try 'tilefract %s%s--help' for more information.\n",
                      command_names[command], command == NO_COMMAND ? "" : " ");
}

static bool fail_output(const Output *output, const char *verb)
{
    const char *reason = strerror(errno);
    return FAIL(output->error, "cannot %s %s: %s", verb,
                output->path ? QUOTE(output->path) : "standard output", reason);
}

static void adopt_stream(Output *output, FILE *stream)
{
    output->stream = stream;
    /* The writer has a buffer already. If the library insists on its own, that only costs time. */
    (void)setvbuf(stream, NULL, _IONBF, 0);
}

Output console_output(Console *console, Error *error)
{
    Output output = {console, NULL, error, NULL};
    adopt_stream(&output, console->output);
    return output;
}

bool output_open(Output *output)
{
    if (output->stream)
        return true;
    FILE *stream = output->path ? fopen(output->path, "wb") : output->console->output;
    if (!stream)
        return fail_output(output, "open");
    adopt_stream(output, stream);
    return true;
}

bool output_write(void *context, const char *bytes, size_t count)
{
    const Output *output = context;
    return stream_write(output->stream, bytes, count) || fail_output(output, "write to");
}

bool output_close(Output *output, bool is_sound)
{
    if (!output->stream)
        return is_sound;
    const bool is_closed = stream_close(output->stream);
    output->stream = NULL;
    if (!output->path)
        output->console->output = NULL;
    return is_sound && (is_closed || fail_output(output, "write to"));
}
