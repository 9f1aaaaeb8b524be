/* Problems on standard input, as people type and save them. */
#include "support/call.h"
#include "support/testing.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_as_the_clean_one),
        cmocka_unit_test(anything_else_names_the_line_and_what_was_expected),
        cmocka_unit_test(cases_end_as_the_dialect_says),
        cmocka_unit_test(a_case_with_no_tiling_does_not_stop_the_rest),
        cmocka_unit_test(a_cell_off_the_board_is_named_in_the_users_coordinates),
        cmocka_unit_test(tokens_and_white_space_have_limits),
    };
    return cmocka_run_group_tests_name("input", tests, NULL, NULL);
}
