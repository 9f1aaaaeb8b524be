/* Fails the Nth write, and the Nth allocation, for every N. This file takes the place of
 * src/io/system.c. It also reads from a stream that lies about its size. */
#define _GNU_SOURCE /* NOLINT: the C library chose this name, for fopencookie */
#include <errno.h>
#include <unistd.h>

#include "cli/cli.h"
#include "support/testing.h"

typedef struct {
    int calls, failing;
} Countdown;

static Countdown allocations, writes;
static int live_blocks;

void *allocate(size_t size, Error *error)
{
    if (++allocations.calls == allocations.failing) {
        FAIL(error, "out of memory");
        return NULL;
    }
    live_blocks++;
    return must_allocate(size);
}

void release(void *memory)
{
    live_blocks -= memory != NULL;
    free(memory);
}

static bool write_succeeds(void)
{
    errno = ENOSPC;
    return ++writes.calls != writes.failing;
}

bool stream_write(FILE *stream, const char *bytes, size_t count)
{
    assert_true(writes.failing == 0 || writes.calls < writes.failing);
    return write_succeeds() && fwrite(bytes, 1, count, stream) == count;
}

bool stream_close(FILE *stream)
{
    return fclose(stream) == 0 && write_succeeds();
}

static const struct {
    const char *input, *call;
} runs[] = {{"", "--help"},
            {"", "--version"},
            {"", "judges"},
            {"8 1 2  1 0 0  7 3 3", "board --before 'Case {}\\n'"},
            {"7 1 2  8 0 0", "board -l scan"},
            {"", "board -k 8 -x 1 -y 2 -l order"},
            {"", "board -k 8 -x 1 -y 2 -f pieces"},
            {"", "board -s 99x200 -f cells"},
            {"", "board -k 6 -x 1 -y 2 -f outline --steps level"},
            {"", "board -k 7 -x 1 -y 2 -f unicode"},
            {"", "board -k 7 -x 1 -y 2 -f ansi"},
            {"", "board -k 7 -x 1 -y 2 -f svg"},
            {"", "board -k 6 -x 1 -y 2 -f svg --steps piece"},
            {"", "board -k 10 -x 1 -y 2 -f png"},
            {"2  3 3  6 6", "board -j cses-2423"},
            {"8 3 0", "totem -j poj-1941 --steps level"},
            {"", "totem -n 9 -f svg"},
            {"", "totem -n 4 -f png"},
            {"", "totem -n 9 --triangles"},
            {"", "board 7 1 2 -f trace"},
            {"", "board 6 1 2 -f svg -l scan --rulers"},
            {"", "board 6 1 2 -f ansi -l scan"},
            {"", "gen board -j cses-2423"},
            {"", "source board"},
            {"", "source check board"},
            {"k? 0 1\n1 1\n", "inspect -l scan"},
            {"01\n11\n", "inspect -f png"},
            {"0 1\n1 1\n", "check board -k 1 -x 0 -y 0 --read loose"},
            {"0 1\n1 1\n", "check board -k 1 -x 0 -y 0 -l order"},
            {"1 1 4\n", "check board -k 1 -x 0 -y 0 -f pieces"},
            {"0 1\n1 1\n", "check board -k 1 -x 0 -y 0 -l scan --accept exact"},
            {" /\\\n/__\\\n", "check totem -n 1"}};

/* Each failure runs the program again, so these have few inputs. */
static const struct {
    const char *call;
    int status;
} tested_programs[] = {{"test totem --sizes 1 --rounds 0 printf ' /\\\\\\n/__\\\\\\n'", 0},
                       {"test board --sizes 1 --rounds 0 printf '1 1\\n1 2\\n'", 1}};

/* `status` is that of the call when nothing fails. */
static void fail_in_one_call(const char *input, const char *words, int status, Countdown *countdown,
                             const char *reason)
{
    allocations = writes = (Countdown){0, 0};
    expect_status(FEED(input, "%s", words), status);
    for (int failing = countdown->calls; failing > 0; failing--) {
        allocations = writes = (Countdown){0, 0};
        countdown->failing = failing;
        const Call *call = FEED(input, "%s", words);
        assert_int_equal(live_blocks, 0);
        /* A hint that runs out of memory is left out, and the verdict stays. */
        if (status == 1 && call->status == 1 && countdown == &allocations) {
            expect_mention(call, 1, "wrong answer from");
            continue;
        }
        expect_mention(call, 2, reason);
        assert_string_equal(strchr(call->errors, '\n'), "\n");
    }
}

static void fail_each_in_turn(Countdown *countdown, const char *reason)
{
    for (int run = 0; run < COUNT(runs); run++)
        fail_in_one_call(runs[run].input, runs[run].call, 0, countdown, reason);
    for (int run = 0; run < COUNT(tested_programs); run++)
        fail_in_one_call("", tested_programs[run].call, tested_programs[run].status, countdown,
                         reason);
}

TEST(any_failed_write_is_a_clean_error_and_the_last_write)
{
    fail_each_in_turn(&writes, strerror(ENOSPC));
}

TEST(any_failed_allocation_is_a_clean_error)
{
    fail_each_in_turn(&allocations, "out of memory");
}

TEST(a_hint_that_runs_out_of_memory_leaves_the_verdict)
{
    enum { BEFORE_HINTS = 2 }; /* the answer's buffer, and the case's own proof */
    int last = BEFORE_HINTS + 1;
    for (int failing = last; failing <= last; failing++) {
        writes = (Countdown){0, 0};
        allocations = (Countdown){0, failing};
        expect_mention(FEED("3 7\n3 3\n", "check board -k 1 -x 0 -y 1"), 1,
                       "wrong answer in case 1");
        assert_int_equal(live_blocks, 0);
        last = allocations.calls;
    }
}

#ifdef __linux__

/* A pipe as Windows has it. Every seek succeeds and moves nothing, and the end is as far away as
 * there are bytes waiting. */
typedef struct {
    const char *rest;
    size_t most_waiting;
    off_t claimed_place;
} WindowsPipe;

static ssize_t read_pipe(void *cookie, char *bytes, size_t count)
{
    WindowsPipe *fake = cookie;
    const size_t given = at_most(count, strnlen(fake->rest, fake->most_waiting));
    memcpy(bytes, fake->rest, given);
    fake->rest += given;
    return (ssize_t)given;
}

static int seek_pipe(void *cookie, off64_t *offset, int whence)
{
    WindowsPipe *fake = cookie;
    if (whence == SEEK_CUR)
        *offset += fake->claimed_place;
    if (whence == SEEK_END)
        *offset += (off_t)strnlen(fake->rest, fake->most_waiting);
    fake->claimed_place = (off_t)*offset;
    return 0;
}

/* Answers the cases in such a pipe into a file that is there already, and compares the file. */
static void expect_answers_from_pipe(const char *cases, size_t most_waiting, const char *answers)
{
    char path[] = "/tmp/tilefract-XXXXXX";
    const int old_file = mkstemp(path);
    assert_true(write(old_file, "old text", 8) == 8 && close(old_file) == 0);
    WindowsPipe fake = {cases, most_waiting, 0};
    const cookie_io_functions_t calls = {.read = read_pipe, .seek = seek_pipe};
    Console console = {fopencookie(&fake, "r", calls), stdout, stderr};
    assert_non_null(console.input);
    const Result result = run_tilefract((const char *[]){"board", "-o", path, NULL}, &console);
    assert_int_equal(fclose(console.input), 0);

    char written[256] = "";
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_in_range(fread(written, 1, sizeof written, file), 0, sizeof written - 1);
    assert_true(fclose(file) == 0 && remove(path) == 0);
    assert_int_equal(result, RESULT_YES);
    assert_string_equal(written, answers);
}

TEST(a_pipe_that_claims_a_size_is_read_to_its_end)
{
    const char cases[] = "1 0 0\n1 1 1\n0 0 0\n1 1 0\n";
    allocations = writes = (Countdown){0, 0};
    for (size_t most_waiting = 1; most_waiting <= sizeof cases; most_waiting++)
        expect_answers_from_pipe(cases, most_waiting, "7 4\n4 4\n\n1 1\n1 7\n\n7\n\n3 7\n3 3\n");
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_failed_write_is_a_clean_error_and_the_last_write),
        cmocka_unit_test(any_failed_allocation_is_a_clean_error),
        cmocka_unit_test(a_hint_that_runs_out_of_memory_leaves_the_verdict),
#ifdef __linux__
        cmocka_unit_test(a_pipe_that_claims_a_size_is_read_to_its_end),
#endif
    };
    return cmocka_run_group_tests_name("fault", tests, NULL, NULL);
}
