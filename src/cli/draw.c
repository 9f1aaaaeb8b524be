/* Where the answers of board and totem go. The output file may be the input itself, as in
 * `-o f <f`. Then they wait in a temporary file, which replaces it only if all went well. */
#include "cli/draw.h"

#include "cli/files.h"
#include "problem/reader.h"

enum { BLOCK_SIZE = 4096 };

/* ISO C cannot tell whether two streams are one file. If their bytes differ, they are not. */
static bool have_same_bytes(FILE *input, FILE *other)
{
    const long place = ftell(input);
    bool are_same = place >= 0 && fseek(input, 0, SEEK_SET) == 0;
    for (size_t length = BLOCK_SIZE; are_same && length == BLOCK_SIZE;) {
        char blocks[2][BLOCK_SIZE];
        length = fread(blocks[0], 1, BLOCK_SIZE, input);
        are_same = fread(blocks[1], 1, BLOCK_SIZE, other) == length &&
                   memcmp(blocks[0], blocks[1], length) == 0;
    }
    /* When in doubt, take the careful way. */
    return fseek(input, place, SEEK_SET) != 0 || are_same;
}

static bool may_be_input(Output *output, FILE *input)
{
    if (stream_size(input) == 0)
        return false;
    /* Opening for reading alone would wait for ever if the path is a named pipe. */
    FILE *other = fopen(output->path, "r+b");
    if (!other)
        return false;
    if (ftell(other) < 0) {
        /* It is no file. Closing a pipe now would end it for its reader, so open it first. */
        (void)output_open(output);
    }
    const bool is_same = stream_size(other) == stream_size(input) && have_same_bytes(input, other);
    (void)fclose(other);
    return is_same;
}

static bool copy_to(Output *output, FILE *from)
{
    if (fseek(from, 0, SEEK_SET) != 0)
        return fail_output(output, "replace");
    if (!output_open(output))
        return false;
    char block[BLOCK_SIZE];
    for (size_t length = BLOCK_SIZE; length == BLOCK_SIZE;) {
        length = fread(block, 1, BLOCK_SIZE, from);
        if (ferror(from))
            return fail_output(output, "replace");
        if (!output_write(output, block, length))
            return false;
    }
    return true;
}

static Status draw_over_input(const Settings *settings, Output *output)
{
    Output waiting = {output->console, "a temporary file", output->error, NULL};
    FILE *stream = tmpfile();
    if (!stream) {
        fail_output(&waiting, "open");
        return STATUS_TROUBLE;
    }
    output_adopt(&waiting, stream);
    const Status status = draw_cases(settings, &waiting);
    const bool is_sound = status == STATUS_NO || (status == STATUS_DONE && copy_to(output, stream));
    return output_close(&waiting, is_sound) ? status : STATUS_TROUBLE;
}

Status run_draw(const Settings *settings, Console *console, Error *error)
{
    Output output = {console, settings->output, error, NULL};
    if (!can_take_format(&output, settings->dialect.output.format))
        return STATUS_TROUBLE;
    if (!given_case(settings))
        reader_prepare(&settings->dialect.input, console->input);
    const bool is_in_place =
        output.path && !given_case(settings) && may_be_input(&output, console->input);
    const Status status =
        is_in_place ? draw_over_input(settings, &output) : draw_cases(settings, &output);

    /* A run with no cases has an empty answer, and that too replaces an old file. */
    const bool is_sound = status == STATUS_NO || (status == STATUS_DONE && output_open(&output));
    return output_close(&output, is_sound) ? status : STATUS_TROUBLE;
}
