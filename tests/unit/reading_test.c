/* The ways in which check can read an answer, and its drawing of a wrong one. */
#include "support/call.h"
#include "support/render.h"
#include "support/samples.h"
#include "support/testing.h"

#define K1 "board -k 1 -x 0 -y 0 -l order "
#define TOTEM " /\\\n/__\\\n"

TEST(each_way_forgives_more_than_the_last)
{
    /* The first way that passes: strict, lines, tokens, loose, or none. */
    static const struct {
        const char *answer;
        int first_way;
    } answers[] = {
        {"0 1\n1 1\n", 0},     {"0 1\r\n1 1\r\n", 0}, {"0  1\n 1 1", 0},   {"0 1 \n1 1\n", 1},
        {"0 1\n1 1\t\r\n", 1}, {"0 1\n1 1\n\n", 1},   {"\n0 1\n1 1\n", 1}, {"0 1\n1 1\n ", 1},
        {"0 1\n\n1 1\n", 2},   {"0 1 1 1", 2},        {"0 1\r1 1\r", 2},   {"k: X,7\n7,7\n", 3},
        {"0 1\n1 1\nend", 3},  {"1 0\n1 1\n", 4},     {"0 1\n1 2\n", 4},   {"", 4}};
    static const char *const ways[] = {"-l order --read strict", "-l order",
                                       "-l order --read tokens", "--read loose"};
    for (int index = 0; index < COUNT(answers); index++)
        for (int way = 0; way < COUNT(ways); way++) {
            const int status = way < answers[index].first_way;
            expect_status(FEED(answers[index].answer, "check board -k 1 -x 0 -y 0 %s", ways[way]),
                          status);
            if (way < 3)
                expect_status(FEED(answers[index].answer,
                                   "check board -k 1 -x 0 -y 0 %s --accept exact", ways[way]),
                              status);
        }
}

TEST(strict_wants_the_dialects_own_blanks_and_empty_lines)
{
    expect_mention(FEED(TOTEM "\n", "check totem -n 1 -j poj-1941"), 0, "exactly as expected");
    expect_mention(FEED(TOTEM, "check totem -n 1 -j poj-1941"), 1,
                   "expected an empty line, found the end");
    expect_mention(FEED(TOTEM "\n\n", "check totem -n 1 -j poj-1941"), 1, "found an empty line");
    expect_mention(FEED(" /\\ \n/__\\\n\n", "check totem -n 1 -j poj-1941"), 1,
                   "found a blank at the end of the line");
    expect_status(FEED(" /\\ \n/__\\\n", "check totem -n 1 --pad --read strict"), 0);
    expect_status(FEED("0 1 \n1 1 \n", "check " K1 "--eol ' \\n' --read strict"), 0);
    expect_status(FEED("0 1 \r\n1 1\r\n", "check " K1 "--eol '\\r\\n' --read strict"), 1);
    assert_null(strstr(FEED(" /\\ \n/__\\\n", "check totem -n 1")->output, "exactly"));
}

TEST(tokens_are_the_same_however_they_are_spaced)
{
    static const char *const kinds[] = {"shape", "scan", "pieces", "cells", "order"};
    for (int round = 0; round < 200; round++) {
        const char *kind = kinds[round % COUNT(kinds)];
        Layout layout = random_tiling(kind);
        char *clean = render(&layout, kind, whole_of(layout.board));
        char text[TEXT_ROOM] = "";
        char *end = text;
        for (const char *byte = clean; *byte; byte++)
            end = stpcpy(end,
                         *byte > ' ' ? (char[]){*byte, '\0'} : ANY_OF(" ", "\n", "\t\r\n\n", "\r"));
        expect_status(FEED(text, "check board %s --read tokens", options_for(layout.board, kind)),
                      0);
        stpcpy(end, "1");
        expect_status(FEED(text, "check board %s --read tokens", options_for(layout.board, kind)),
                      1);
        free(clean);
        layout_free(&layout);
    }
}

TEST(a_drawing_marks_every_gap_and_overlap)
{
    /* The second piece is listed twice, and the last is left out. */
    expect_mention(FEED("2 2 4\n1 1 4\n1 1 4\n3 0 2\n0 3 3\n",
                        "check board -k 2 -x 0 -y 0 -f pieces --draw -"),
                   1, "|####|[2+]|  4    4 |\n+----+    +----+    +\n|[2+] [2+]|  1 |  4 |\n");
    expect_mention(
        FEED("2 2 4\n1 1 4\n3 0 2\n0 3 3\n", "check board -k 2 -x 0 -y 0 -f pieces --draw -"), 1,
        "| 4   4 |[ ] [ ]|\n");
    expect_mention(FEED("0a1\n1a2\n", "check " K1 "--sep a --draw -"), 1, "|[1] [2]|\n");
    expect_mention(FEED("oops", "check " K1 "--draw -"), 1, "no board to draw");
    expect_mention(FEED("", "check board -k 12 -x 0 -y 0 --draw -"), 1, "too large to draw");
    assert_null(strchr(FEED("0 1\n1 1\n", "check " K1 "--draw -")->output, '+'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_forgives_more_than_the_last),
        cmocka_unit_test(strict_wants_the_dialects_own_blanks_and_empty_lines),
        cmocka_unit_test(tokens_are_the_same_however_they_are_spaced),
        cmocka_unit_test(a_drawing_marks_every_gap_and_overlap),
    };
    return cmocka_run_group_tests_name("reading", tests, NULL, NULL);
}
