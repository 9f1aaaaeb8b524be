/* Where the answers of board and totem go. The output file may be the input itself, as in
 * `-o f <f`. Then they wait in a temporary file, which replaces it only if all went well. */
#include "cli/draw.h"

#include "cli/files.h"
#include "problem/problem.h"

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

static bool is_like_input(const char *path, FILE *input)
{
    FILE *other = fopen(path, "rb");
    if (!other)
        return false;
    const bool is_like = stream_size(other) == stream_size(input) && have_same_bytes(input, other);
    (void)fclose(other);
    return is_like;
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
    if (!is_like_input(output->path, output->console->input))
        return output_open(output);
    stream = tmpfile();
    if (!stream)
        return fail_output(output, "make a temporary file for");
    output_adopt(output, stream);
    output->is_temporary = true;
    return true;
}

static bool copy_to_file(const Output *temporary)
{
    Output file = {
        .console = temporary->console, .path = temporary->path, .error = temporary->error};
    if (fseek(temporary->stream, 0, SEEK_SET) != 0)
        return fail_output(&file, "replace");
    bool is_sound = output_open(&file);
    for (size_t length = BLOCK_SIZE; is_sound && length == BLOCK_SIZE;) {
        char block[BLOCK_SIZE];
        length = fread(block, 1, BLOCK_SIZE, temporary->stream);
        is_sound = ferror(temporary->stream) ? fail_output(&file, "replace")
                                             : output_write(&file, block, length);
    }
    return output_close(&file, is_sound);
}

Status run_draw(const Settings *settings, Console *console, Error *error)
{
    Output output = {.console = console, .path = settings->output, .error = error};
    if (!can_take_format(&output, settings->dialect.output.format))
        return STATUS_TROUBLE;
    if (!given_case(settings)) {
        reader_prepare(&settings->dialect.input, console->input);
        if (output.path && stream_size(console->input) > 0)
            output.open = open_with_care;
    }
    const Status status = draw_cases(settings, &output);
    bool is_sound = status != STATUS_TROUBLE;
    /* A run with no cases has an empty answer, and that too replaces an old file. */
    if (status == STATUS_DONE)
        is_sound = output_open(&output) && (!output.is_temporary || copy_to_file(&output));
    return output_close(&output, is_sound) ? status : STATUS_TROUBLE;
}
