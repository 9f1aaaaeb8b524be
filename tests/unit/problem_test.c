/* Problems: reading them, and generating them. */
#include "support/testing.h"

/* Problems on standard input, as people type and save them. */

#define BYTES(literal) literal, sizeof(literal) - 1

typedef struct {
    const char *bytes;
    size_t length;
    const char *words;
} Input;

TEST(every_form_reads_as_the_clean_one)
{
    static const Input forms[] = {{BYTES("1 1 0"), ""},
                                  {BYTES("001\r\n1\t0\r\n\r\n"), ""},
                                  {BYTES("\xEF\xBB\xBF"
                                         "1 1 0\n"),
                                   ""},
                                  {BYTES("{1;[1,(0)]}\v\f"), ""},
                                  {BYTES("１\u3000（１，０）；\u00A0"), ""},
                                  {BYTES("０1 １ ０"), ""},
                                  {BYTES("1 1 0\x1A"), ""},
                                  {BYTES("\xFF\xFE"
                                         "1\0 \0"
                                         "1\0\r\0\n\0"
                                         "0\0"),
                                   ""},
                                  {BYTES("\xFE\xFF\0"
                                         "1\0\xA0\xFF\x11\x30\0\0"
                                         "0\0\x1A"),
                                   ""},
                                  {BYTES("\xFF\xFE"
                                         "1\0 \0"
                                         "1\0 \0"
                                         "0\0\x1A"),
                                   ""}};
    for (int index = 0; index < COUNT(forms); index++)
        expect_output(call_with(forms[index].bytes, forms[index].length, "board"), "3 7\n3 3\n");
}

TEST(anything_else_names_the_line_and_what_was_expected)
{
    static const Input faults[] = {
        {BYTES(""), "line 1: expected k, but the input is empty"},
        {BYTES(" \n,\n"), "the input is empty"},
        {BYTES("\xEF\xBB\xBF"), "the input is empty"},
        {BYTES("1\n1\n\n"), "line 2: expected y for case 1"},
        {BYTES("1\n\n1.5 0"), "line 3: expected a whole number for x, found '1.5'"},
        {BYTES("1 +1 0"), "found '+1'"},
        {BYTES("1 1-0"), "found '1-0'"},
        {BYTES("1 - 0"), "found '-'"},
        {BYTES("1 1\0 0"), "found '1\\0'"},
        {BYTES("1 \x1A 1 0"), "found '\\x1a"},
        {BYTES("1 \x1B[2J 0"), "found '\\x1b'"},
        {BYTES("1 一 0"), "found '一'"},
        {BYTES("1 \xC2\x9B\xE2\x80\x8B\xC0\x80 0"), "found '\\xc2\\x9b\\xe2\\x80\\x8b\\xc0\\x80'"},
        {BYTES("\xC3(x"), "found '\\xc3(x'"},
        {BYTES("\xEF\xBB"), "found '\\xef\\xbb'"},
        {BYTES("\xFF"
               "1"),
         "found '\\xff1'"},
        {BYTES("\xFF\xFE"
               "1\0 \0"
               "1"),
         "for x, found '\uFFFD'"},
        {BYTES("\xFF\xFE\x3D\xD8\x00\xDE"), "found '\U0001F600'"},
        {BYTES("\xFF\xFE\x3D\xD8"
               "1\0"),
         "found '\\xed\\xa0\\xbd'"},
        {BYTES("1\0 \0"
               "1\0 \0"
               "0\0"),
         "found '1\\0'"},
        {BYTES("-1 0 0"), "line 1: k -1 is out of range: k runs from 0 to 62"},
        {BYTES("1 -0 0"), "x -0 is off the board"},
        {BYTES("1\n0\n18446744073709551616"), "line 3: y 18446744073709551616 is off the board"}};
    for (int index = 0; index < COUNT(faults); index++) {
        const Call *call = call_with(faults[index].bytes, faults[index].length, "board");
        expect_mention(call, 2, faults[index].words);
        assert_int_equal(call->length, 0);
        assert_string_equal(strchr(call->errors, '\n'), "\n");
    }
}

TEST(cases_end_as_the_dialect_says)
{
    expect_output(FEED("0 0 0\n0 0 0\n", "board"), "7\n\n7\n");
    expect_output(FEED("1 0 0 0 junk", "board --cases count"), "7\n");
    expect_output(FEED("0 junk", "board --cases count"), "");
    expect_output(FEED("1 0 0 0 junk", "board --cases zero --fields 'side x y'"), "7\n");
    expect_output(FEED("1", "totem --cases zero"), " /\\\n/__\\\n");
    expect_mention(FEED("", "totem --cases count"), 2, "expected the count of cases");
    expect_mention(FEED("x", "totem --cases count"), 2, "for the count of cases, found 'x'");
    expect_mention(FEED("-1", "totem --cases count"), 2, "-1 is out of range");

    const Call *call = FEED("3\n0 0 0\n", "board --cases count");
    expect_mention(call, 2, "case 2 of the 3 that the count promises");
    assert_string_equal(call->output, "7\n");
}

TEST(a_case_with_no_tiling_does_not_stop_the_rest)
{
    const Call *call = FEED("3 0 0  2 0 0  5 1 0  1 0 0", "board --fields 'side x y'");
    expect_mention(call, 1, "case 3: no tiling");
    assert_string_equal(call->output, "7 4\n4 4\n\n7\n");
}

TEST(a_cell_off_the_board_is_named_in_the_users_coordinates)
{
    expect_mention(FEED("3 0 1", "board -j luogu-p1228"), 2,
                   "y 0 is off the board: rows run from 1 to 8");
    expect_mention(FEED("2 1 5", "board -j boj-14601"), 2,
                   "y 5 is off the board: rows run from 1 to 4");
    expect_mention(FEED("2 5 1", "board -j boj-14601"), 2,
                   "x 5 is off the board: columns run from 1");
}

TEST(tokens_and_white_space_have_limits)
{
    char *input = must_allocate(1 << 21);
    for (int past = 0; past <= 1; past++) {
        sprintf(input, "%0*d", 256 + past, 1);
        expect_status(FEED(input, "totem"), 2 * past);
        sprintf(input, "%*s1", (1 << 20) + past, "");
        expect_status(FEED(input, "totem"), 2 * past);
        sprintf(input, "1%*s1", (1 << 20) + past, "");
        expect_status(FEED(input, "totem"), 2 * past);
    }
    free(input);
}

/* gen's promises, for every preset. */

enum { SEEDS = 200 };

/* Reads the next number, and the one character after it. */
static long take(char **text, char after)
{
    const long number = strtol(*text, text, 10);
    assert_int_equal(*(*text)++, after);
    return number;
}

static void expect_squares(const char *preset, int largest, int base, char after_k)
{
    static bool is_seen[4][8][8];
    int corners[11] = {0};
    bool has_centre[11] = {false};
    int last_k = 1;
    memset(is_seen, 0, sizeof is_seen);
    for (int seed = 1; seed <= SEEDS; seed++) {
        char *text = CALL("gen board -j %s --seed %d", preset, seed)->output;
        const int k = (int)take(&text, after_k);
        const int one = (int)take(&text, ' ') - base;
        const int other = (int)take(&text, '\n') - base;
        const int last = (1 << k) - 1;
        assert_string_equal(text, "");
        assert_in_range(k, 1, largest);
        assert_in_range(one, 0, last);
        assert_in_range(other, 0, last);
        if (seed <= 84 + 5 * (largest - 3))
            assert_in_range(k, last_k, last_k + 1);
        last_k = k;
        if (k <= 3)
            is_seen[k][one][other] = true;
        if (one % last == 0 && other % last == 0)
            corners[k] |= 1 << (2 * (one / last) + other / last);
        has_centre[k] = has_centre[k] || (abs(2 * one - last) == 1 && abs(2 * other - last) == 1);
    }
    for (int k = 1; k <= largest; k++) {
        assert_true(corners[k] == 15 && has_centre[k]);
        for (int cell = 0; k <= 3 && cell < 1 << 2 * k; cell++)
            assert_true(is_seen[k][cell >> k][cell % (1 << k)]);
    }
}

TEST(squares_come_small_before_large_with_their_edge_cases)
{
    expect_squares("luogu-p1228", 10, 1, '\n');
    expect_squares("luogu-p1911", 10, 1, ' ');
    expect_squares("huiming-1493", 10, 1, ' ');
    expect_squares("timus-1401", 9, 1, '\n');
    expect_squares("hackerrank-puzzle-and-pc", 9, 1, '\n');
    expect_squares("boj-14601", 7, 1, '\n');
    expect_squares("codingame-l-triominoes", 3, 0, '\n');
    expect_squares("wang-textbook", 6, 0, '\n');
}

TEST(every_rectangle_comes)
{
    static bool is_seen[101][101];
    int different = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        char *text = CALL("gen board -j cses-2423 --seed %d", seed)->output;
        long count = take(&text, '\n');
        assert_in_range(count, 2, 100);
        for (; count > 0; count--) {
            const long height = take(&text, ' ');
            const long width = take(&text, '\n');
            assert_true(height >= 1 && height <= 100 && width >= 1 && width <= 100);
            different += !is_seen[height][width];
            is_seen[height][width] = true;
        }
        assert_string_equal(text, "");
    }
    assert_int_equal(different, 100 * 100);
}

static void expect_figures(const char *preset, int largest, const char *ending, int least_several)
{
    int sizes = 0;
    int several = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        char *text = CALL("gen totem -j %s --seed %d", preset, seed)->output;
        int count = 0;
        for (; strcmp(text, ending) != 0; count++) {
            const long size = take(&text, '\n');
            assert_in_range(size, 1, largest);
            sizes |= 1 << size;
        }
        assert_in_range(count, 1, least_several ? 100 : 1);
        several += count > 1;
    }
    assert_int_equal(sizes, (2 << largest) - 2);
    assert_true(several >= least_several);
}

TEST(every_size_of_a_figure_comes)
{
    expect_figures("luogu-p1498", 10, "", 0);
    expect_figures("poj-1941", 10, "0\n", 150);
    expect_figures("poj-2083", 7, "-1\n", 150);
}

TEST(any_input_can_be_answered_in_its_own_dialect)
{
    static const char *const dialects[] = {
        "board --fields 'x / y side' --cases zero --sizes 0..4",
        "board --fields 'w h x y' --sizes 1..12 --cases count",
        "board --fields 'h w' --sizes 2..9 --cases negative",
        "board --fields 'y k x' --origin bottom --base 1 --sizes 3",
        "totem --fields rows --rule carpet --sizes 2..4 --cases count"};
    for (int round = 0; round < 60 * COUNT(dialects); round++) {
        const char *dialect = dialects[round % COUNT(dialects)];
        const Call *call = CALL("gen %s --seed %d", dialect, random_between(1, 2 * SEEDS));
        expect_status(call, 0);
        call = FEED(call->output, "%s", dialect);
        expect_status(call, 0);
        assert_true(call->length > 0);
    }
}

/* The numbers are those of SplitMix64 as published, worked out apart from the program. */
TEST(a_seed_means_the_same_everywhere)
{
    expect_output(CALL("gen board --seed 1234567"), "4 15 13\n");
}

TEST(sizes_that_cannot_be_sent_are_refused)
{
    expect_mention(CALL("gen board --sizes 5..2"), 2, "is empty");
    expect_mention(CALL("gen board --sizes 1..63"), 2, "k runs from 0 to 62");
    expect_mention(CALL("gen totem --sizes 0..3"), 2, "n runs from 1 to 61");
    expect_mention(CALL("gen board --fields 'w h' --sizes 1..2"), 2, "no case of these --sizes");
    expect_mention(CALL("gen board --seed 0"), 2, "from 1 to");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_as_the_clean_one),
        cmocka_unit_test(anything_else_names_the_line_and_what_was_expected),
        cmocka_unit_test(cases_end_as_the_dialect_says),
        cmocka_unit_test(a_case_with_no_tiling_does_not_stop_the_rest),
        cmocka_unit_test(a_cell_off_the_board_is_named_in_the_users_coordinates),
        cmocka_unit_test(tokens_and_white_space_have_limits),
        cmocka_unit_test(squares_come_small_before_large_with_their_edge_cases),
        cmocka_unit_test(every_rectangle_comes),
        cmocka_unit_test(every_size_of_a_figure_comes),
        cmocka_unit_test(any_input_can_be_answered_in_its_own_dialect),
        cmocka_unit_test(a_seed_means_the_same_everywhere),
        cmocka_unit_test(sizes_that_cannot_be_sent_are_refused),
    };
    return cmocka_run_group_tests_name("problem", tests, NULL, NULL);
}
