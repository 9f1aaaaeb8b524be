#include "support/testing.h"

#include <unistd.h>

#include "cli/cli.h"

static Call last;

/* Replaces `*text` with all that is in the file, and closes it. */
static size_t collect(FILE *file, char **text)
{
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    const size_t length = (size_t)ftell(file);
    free(*text);
    *text = must_allocate(length);
    assert_true(fseek(file, 0, SEEK_SET) == 0 && fread(*text, 1, length, file) == length);
    assert_int_equal(fclose(file), 0);
    return length;
}

const Call *call_with(const char *input, size_t length, const char *format, ...)
{
    char text[sizeof last.command];
    const char *words[64];
    va_list values;
    va_start(values, format);
    assert_in_range(vsnprintf(text, sizeof text, format, values), 0, sizeof text - 1);
    va_end(values);
    memcpy(last.command, text, sizeof text);
    assert_true(split_words(text, words, COUNT(words)));

    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    assert_true(streams[0] && streams[1] && streams[2]);
    assert_int_equal(fwrite(input, 1, length, streams[0]), length);
    assert_true(fflush(streams[0]) == 0 && lseek(fileno(streams[0]), 0, SEEK_SET) == 0);
    Console console = {fdopen(dup(fileno(streams[0])), "r"), fdopen(dup(fileno(streams[1])), "w"),
                       streams[2]};
    assert_true(console.input && console.output);
    last.status = (int)run_tilefract(words, &console);
    assert_true(!console.output || fclose(console.output) == 0);
    assert_true(fclose(console.input) == 0 && fclose(streams[0]) == 0);
    last.length = collect(streams[1], &last.output);
    collect(streams[2], &last.errors);
    return &last;
}

void expect_status(const Call *call, int status)
{
    if (call->status != status)
        fail_msg("%s\nexit %d, not %d\n%.600s%s", call->command, call->status, status, call->output,
                 call->errors);
    if (status == 2)
        assert_memory_equal(call->errors, "tilefract: ", strlen("tilefract: "));
}

void expect_output(const Call *call, const char *output)
{
    expect_status(call, 0);
    size_t at = 0;
    while (at < call->length && call->output[at] == output[at])
        at++;
    if (at != call->length || output[at] != '\0')
        fail_msg("%s\nat byte %zu\nexpected: %.200s\ngot: %.200s", call->command, at, output + at,
                 call->output + at);
}

void expect_mention(const Call *call, int status, const char *words)
{
    expect_status(call, status);
    if (!strstr(call->output, words) && !strstr(call->errors, words))
        fail_msg("%s\ndoes not say: %s\n%.600s%s", call->command, words, call->output,
                 call->errors);
}

Layout layout_from_core(Board board)
{
    const size_t area = (size_t)board.width * (size_t)board.height;
    const TfBoard asked = {(uint64_t)board.width, (uint64_t)board.height, board.hole_x != NO_HOLE,
                           (uint64_t)board.hole_x, (uint64_t)board.hole_y};
    const TfGrid grid = {
        {0, 0, asked.width, asked.height}, must_allocate(area), NULL, (size_t)board.width, area};
    TfTiling tiling;
    assert_int_equal(tf_board_tile(&tiling, &asked), TF_TILEABLE);
    tf_board_fill(&tiling, NULL, NULL, &grid);

    /* Cells are one piece if they name the same box and shape. */
    Layout layout = layout_new(board);
    int *numbers = must_allocate(4 * area * sizeof(int));
    for (int index = 0; index < (int)area; index++) {
        const int cell = grid.cells[index];
        const int box = index - cell % 2 - cell / 2 % 2 * board.width;
        assert_in_range(box, 0, area - 1);
        int *number = &numbers[4 * box + cell / 4];
        if (cell != TF_HOLE && *number == 0)
            *number = ++layout.pieces;
        layout.cells[index] = cell == TF_HOLE ? HOLE : *number;
    }
    free(numbers);
    free(grid.cells);
    return layout;
}
