/* Small parts, in states that no short call of the whole program reaches. */
#include "cli/cli.h"
#include "format/format.h"
#include "io/io.h"
#include "print/print.h"
#include "solve/solve.h"
#include "support/testing.h"

static char *spell_in_hex(const void *context, uint8_t symbol, char *out)
{
    return out + sprintf(out, "%x%s", symbol, (const char *)context);
}

static bool match_next(void *context, const char *bytes, size_t count)
{
    const char **expected = context;
    assert_memory_equal(bytes, *expected, count);
    *expected += count;
    return true;
}

TEST(a_full_run_cache_starts_again)
{
    enum { SYMBOLS = 8 * 5 * CACHED_RUNS + 3 };
    static RunCache cache;
    static Writer writer;
    static uint8_t symbols[SYMBOLS];
    static char text[3 * SYMBOLS + 1];
    char *end = text;
    for (int index = 0; index < SYMBOLS; index++) {
        symbols[index] = (uint8_t)(15 * random_below(3));
        end += sprintf(end, "%x,", symbols[index]);
    }
    const char *expected = text;
    writer_open(&writer, match_next, &expected);
    run_cache_open(&cache, spell_in_hex, ",");
    run_cache_write(&cache, &writer, symbols, SYMBOLS);
    assert_true(writer_flush(&writer));
    assert_ptr_equal(expected, end);
}

TEST(words_are_quoted_as_in_a_shell)
{
    char text[] = " a\\ b\t'\\n\"'\"\\n\\\"\\\\'\" '' $x;\\";
    const char *expected[] = {"a b", "\\n\"\\n\"\\'", "", "$x;\\"};
    const char *words[COUNT(expected) + 1];
    assert_true(split_words(text, words, COUNT(words)));
    for (int index = 0; index < COUNT(expected); index++)
        assert_string_equal(words[index], expected[index]);
    assert_null(words[COUNT(expected)]);
    assert_false(split_words((char[]){"a 'b"}, words, COUNT(words)));
    assert_false(split_words((char[]){"a b c d e"}, words, COUNT(words)));
}

TEST(a_word_is_quoted_as_cmd_wants_it)
{
    static const char *const pairs[][2] = {{"1..5", "1..5"},
                                           {"", "\"\""},
                                           {"it's <a&b>", "\"it's <a&b>\""},
                                           {" /\\\\\\n/__\\\\", "\" /\\\\\\n/__\\\\\\\\\""},
                                           {"%PATH%", "^%\"PATH\"^%"},
                                           {"a\\\"&", "\"a\\\\\"\\^\"\"&\""}};
    for (int index = 0; index < COUNT(pairs); index++) {
        Message quoted = {0};
        say_quoted_word(&quoted, pairs[index][0], CMD_QUOTING);
        assert_string_equal(quoted.text, pairs[index][1]);
    }
}

TEST(every_short_word_comes_back_from_its_quotes)
{
    static const char bytes[] = "a \\\"'%^"; /* with its NUL, so that shorter words come too */
    enum { LENGTH = 4, KINDS = sizeof bytes, WORDS = KINDS * KINDS * KINDS * KINDS };
    for (Quoting quoting = SH_QUOTING; quoting <= CMD_QUOTING; quoting++)
        for (int number = 0; number < WORDS; number++) {
            char word[LENGTH + 1] = "";
            for (int at = 0, rest = number; at < LENGTH; at++, rest /= KINDS)
                word[at] = bytes[rest % KINDS];
            Message line = {0};
            const char *words[3];
            say_quoted_word(&line, word, quoting);
            SAY(&line, " next");
            assert_true(split_quoted_words(line.text, words, COUNT(words), quoting));
            assert_string_equal(words[0], word);
            assert_string_equal(words[1], "next");
        }
}

TEST(a_large_square_is_two_columns_wide)
{
    assert_int_equal(utf8_columns("⬛⬜é", strlen("⬛⬜é")), 5);
}

TEST(a_message_that_is_cut_says_so)
{
    Error error;
    assert_false(FAIL(&error, "%*s", random_between(ERROR_SIZE, 2 * ERROR_SIZE), ""));
    assert_string_equal(error.text + ERROR_SIZE - 5, " ...");
}

TEST(the_time_left_follows_from_the_speed_so_far)
{
    assert_float_equal(seconds_left(10, 0.25), 30, 1e-9);
    assert_float_equal(seconds_left(6, 0.75), 2, 1e-9);
}

typedef struct {
    Progress progress;
    size_t bytes;
} Watch;

/* Makes the next report of progress seem overdue, so that one comes after each write. */
static bool age_progress(void *context, const char *bytes, size_t count)
{
    Watch *watch = context;
    (void)bytes;
    watch->progress.last_shown -= 10;
    watch->bytes += count;
    return true;
}

/* Sizes 1 to 8 hold a quarter of the cells of sizes 1 to 9, so frames must count by their areas. */
TEST(the_totems_percentage_follows_its_output)
{
    static Judge judge = {.output = {.format = &figure_grid_format, .pads = true}};
    const Look look = {.steps = TF_STEPS_LEVEL};
    Error error;
    Watch watch = {{.stream = tmpfile()}, 0};
    assert_true(rule_parse(&judge.input.rule, "triangle", &error) &&
                motif_parse(&judge.input.motif, "abcd\\nefgh", &error));
    void *solver = must_allocate(figure_subject.solver_size);
    Picture picture =
        figure_subject.solve(solver, &judge, look.steps,
                             &(Problem){.board = {.width = 1024, .height = 512}, .figure_size = 9});
    Printer *printer =
        printer_new(&judge.output, &look, age_progress, &watch, &watch.progress, &error);
    progress_begin(&watch.progress, 1);
    assert_true(printer_take(printer, &picture) && printer_print(printer) &&
                writer_flush(&printer->writer));

    char text[4096] = "";
    size_t writes = 0;
    assert_true(fseek(watch.progress.stream, 0, SEEK_SET) == 0 &&
                fread(text, 1, sizeof text - 1, watch.progress.stream) > 0);
    for (const char *line = text; (line = strstr(line, "case 1: ")) != NULL; line++) {
        const long percent = strtol(line + strlen("case 1: "), NULL, 10);
        writes += percent > 0;
        assert_in_range(percent + 1, 100 * writes * WRITER_CHUNK / watch.bytes,
                        100 * writes * WRITER_CHUNK / watch.bytes + 2);
    }
    assert_int_equal(writes, watch.bytes / WRITER_CHUNK);
    assert_int_equal(fclose(watch.progress.stream), 0);
    printer_free(printer);
    free(solver);
}

TEST(a_set_knows_its_numbers_as_bits_and_as_a_hash_table)
{
    for (uint64_t step = 1; step <= 1000000; step *= 1000) {
        NumberSet set;
        Error error;
        assert_true(number_set_open(&set, 500, 500 * step, &error));
        for (uint64_t number = 0; number < 1000; number++)
            assert_int_equal(number_set_add(&set, number % 500 * step), number < 500);
        number_set_close(&set);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_run_cache_starts_again),
        cmocka_unit_test(words_are_quoted_as_in_a_shell),
        cmocka_unit_test(a_word_is_quoted_as_cmd_wants_it),
        cmocka_unit_test(every_short_word_comes_back_from_its_quotes),
        cmocka_unit_test(a_large_square_is_two_columns_wide),
        cmocka_unit_test(a_message_that_is_cut_says_so),
        cmocka_unit_test(the_time_left_follows_from_the_speed_so_far),
        cmocka_unit_test(the_totems_percentage_follows_its_output),
        cmocka_unit_test(a_set_knows_its_numbers_as_bits_and_as_a_hash_table),
    };
    return cmocka_run_group_tests_name("parts", tests, NULL, NULL);
}
