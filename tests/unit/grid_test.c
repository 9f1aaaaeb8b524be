/* The special cases of the grid reader. Each has a row here that fails without it. */
#include "support/testing.h"

enum { RIGHT = 0, WRONG = 1, NO_VERDICT = 2 };

typedef struct {
    const char *name, *text, *options;
    int status;
    const char *words;
} Example;

/* Names every example that fails, and not only the first. */
static void expect_examples(const Example *examples, int count)
{
    int failures = 0;
    for (const Example *example = examples; example < examples + count; example++) {
        const Call *call = FEED(example->text, "inspect %s", example->options);
        const bool has_words =
            strstr(call->output, example->words) || strstr(call->errors, example->words);
        if (call->status != example->status || !has_words) {
            print_error("<%s> gave status %d:\n%s%s", example->name, call->status, call->output,
                        call->errors);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

#define BOARD "2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 5\n"
#define EMPTY "0 0 0 0\n0 X 0 0\n0 0 0 0\n0 0 0 0\n"
#define HEADER "0 1 2 3\n"

TEST(lines_are_cut_into_words)
{
    static const Example examples[] = {
        {"box lines", "│1│1│\n│0│1│\n", "", RIGHT, "2 by 2"},
        {"-1 among characters", "2-133\n2213\n4115\n4455\n", "", RIGHT, "4 by 4"},
        {"rules", "1 X\n-----\n1 1\n-----\n", "", RIGHT, "2 by 2"},
        {"columns after a prompt", "Size: 0111212\n11111012\n13101014\n13131414\n", "", RIGHT,
         "4 by 4"},
        {"a mark in the first column", "X 103 3\n10101 3\n121 1 11\n12121111\n", "", RIGHT,
         "4 by 4"},
    };
    expect_examples(examples, COUNT(examples));
}

TEST(text_is_told_from_rows)
{
    static const Example examples[] = {
        {"blanks among characters", "2 3 1\n1: 112\n2: 122\n", "", RIGHT, "3 by 2"},
        {"long labels",
         "tile2 tile2 tile3 tile3\ntile2 empty tile1 tile3\ntile4 tile1 tile1 tile5\ntile4 tile4 "
         "tile5 tile5\n",
         "", RIGHT, "4 by 4"},
        {"long labels in a wrong board",
         "tile1 tile2 tile3 tile4\ntile2 tile2 tile3 tile3\ntile5 tile6 tile6 tile7\ntile5 tile5 "
         "tile6 empty\n",
         "", WRONG, "4 by 4"},
        {"short prompts", "x: 1 y: 1\nA A\nA 0\n", "", RIGHT, "2 by 2"},
        {"a strange word twice", "-1 0\n0 0\n-1 tile1\ntile1 tile1\n", "", RIGHT, "lines 3 to 4"},
        {"one strange word", HEADER "2 2 3 3\n2 1 1 3\n4 4 1 5 5\n4 hole 5 5\n", "", WRONG,
         "4 by 4"},
        {"characters with no piece", "3 7 7\n112334\n122344\n", "", RIGHT, "6 by 2"},
    };
    expect_examples(examples, COUNT(examples));
}

TEST(a_block_has_the_rows_that_stand_together)
{
    static const Example examples[] = {
        {"a line apart", "10  X\n10 10\n\n1 2\n", "-k 1 -x 1 -y 0", RIGHT, "lines 1 to 2"},
        {"a remark below", "0 A A\n1 A 0\ntime 12 ms\n", "-k 1", RIGHT, "lines 1 to 2"},
        {"short lines around", "1\n0 1\n1 1\n1\n", "-k 1", RIGHT, "lines 2 to 3"},
    };
    expect_examples(examples, COUNT(examples));
}

TEST(margins_are_no_cells)
{
    static const Example examples[] = {
        {"letters count rows", "A 1 0\nB 1 1\n", "-k 1", RIGHT, "2 by 2"},
        {"a header of last digits", "012345678901\n112334556778\n122344566788\n", "", RIGHT,
         "12 by 2"},
        {"time stamps", "12:00:10 0 1\n12:00:12 1 1\n", "", RIGHT, "2 by 2"},
        {"a header over row numbers", "- 0|1\n1: |#|1|\n2: |1|1|\n", "", RIGHT, "2 by 2"},
        {"a margin after a prompt", "k? [INFO] 0 1\n[INFO] 1 1\n", "", RIGHT, "2 by 2"},
        {"a prompt in the margin", "Size:A 2 2 3 3\nB 2 0 1 3\nC 4 1 1 5\nD 4 4 5 5\n", "", RIGHT,
         "4 by 4"},
        {"a column of one number", "1: 1 1 2\n2: 1 2 2\n", "", RIGHT, "3 by 2"},
        {"a column of one letter", "1: a a b\n2: a b b\n", "", RIGHT, "3 by 2"},
        {"labels that count up", "1 1 2\n2 2 2\n", "", NO_VERDICT, "no board"},
        {"a letter in a log", "I 12:00:10 0 1\nI 12:00:11 1 1\n", "", RIGHT, "2 by 2"},
    };
    expect_examples(examples, COUNT(examples));
}

TEST(words_become_cells)
{
    static const Example examples[] = {
        {"a long first row", "2 " BOARD, "", WRONG, "line 1 has a row of 5 cells"},
        {"a blank cell", "2 2 3 3\n2   1 3\n4 1 1 5\n4 4 5 5\n", "", RIGHT,
         "missing row 1, column 1"},
        {"a blank first cell", "| |1|\n|1|1|\n", "-k 1 -x 0 -y 0", RIGHT, "2 by 2"},
        {"two blank cells", "12 12 13 13\n12       13\n14 11 11 15\n14 14 15 15\n", "", WRONG,
         "never covered"},
        {"a prompt in the first cell", "n=" BOARD, "", RIGHT, "4 by 4"},
        {"a prompt for the first cell", "size: 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", "", WRONG,
         "a row of 3 cells"},
        {"a blank after a prompt", "size:   2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", "", RIGHT,
         "4 by 4"},
    };
    expect_examples(examples, COUNT(examples));
}

TEST(a_part_of_a_board_is_not_judged_alone)
{
    static const Example examples[] = {
        {"the rest of a piece", "1 1\n1 2\n2 2 7\n", "", NO_VERDICT, "give the size"},
        {"four signs", "A A\nD A\nB\n", "", NO_VERDICT, "give the size"},
        {"an echo", "0 0\n# 1\n1 1\n", "-k 1 -x 0 -y 0", RIGHT, "lines 2 to 3"},
        {"a line above a prompt", "1 1\nSize: 0 1\n1 1\n", "", RIGHT, "lines 2 to 3"},
        {"a header", "0 1 2\n1 1 2\n1 2 2\n", "", RIGHT, "3 by 2"},
        {"two words are no header", "0 1\n1 1\n2 1\n", "-k 1", WRONG, "2 by 3"},
        {"a ragged row", "6 6 7 7\n6 7 7\n" BOARD, "", NO_VERDICT, "give the size"},
        {"pieces after a prompt", "Enter k: 1 2 2\n3 3 4\n3 4 4\n", "", WRONG, "3 by 3"},
        {"the piece in a line of text", "1 1\n1\nDone in 1 ms\n", "", NO_VERDICT, "give the size"},
        {"under a board with its mark", "3 3\n-1 3\n1 1\n-1 1\n", "", RIGHT, "lines 3 to 4"},
        {"under an empty board", "9 9 9 9\n9 9 9 9\n9 9 9 9\n9 9 9 9\n" BOARD, "", RIGHT,
         "lines 5 to 8"},
        {"under a header and a board", HEADER EMPTY BOARD, "", RIGHT, "lines 6 to 9"},
        {"under the rest of a piece", "1 1\n2 2\n2 3\n3 3\n", "-k 1", NO_VERDICT, "no board"},
    };
    expect_examples(examples, COUNT(examples));
}

TEST(the_best_candidate_is_kept)
{
    static const Example examples[] = {
        {"sentences", "Row: 1\nCol: 1\n", "-k 1", NO_VERDICT, "no board"},
        {"the given size", "1 2\n3 4\n", "-k 1", WRONG, "2 by 2"},
        {"near the given size", "1 0\n1 1\n2 2\n", "-k 1", WRONG, "2 by 3"},
        {"a side of four", "1 1 2 3\n4 5 6 7\n8 9 9 2\n3 4 5 6\n", "", WRONG, "4 by 4"},
        {"a short last row", "2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5\n", "", WRONG, "a row of 3 cells"},
        {"a last row of text", "0 1\n1 1\nhole 1\n", "", RIGHT, "lines 1 to 2"},
        {"a 2 by 2 board in text", BOARD "\nput 1 at 2 2\nput 2 at 2 1\n", "", RIGHT, "4 by 4"},
        {"one wide row of text", "1 1 2\n1 2 2\ntime 12 ms\n", "", RIGHT, "3 by 2"},
        {"one line", "2 2 3 3 2 0 1 3 4 1 1 5 4 4 5 5\n", "", RIGHT, "4 by 4"},
        {"four labels alone", "1 1 0 1\n", "", RIGHT, "2 by 2"},
        {"a later table", "1 X\n1 1\n\n7 8\n9 5\n", "", NO_VERDICT, "a later table"},
        {"an empty board",
         EMPTY "\nfirst piece\nsecond piece\nthird piece\nfourth piece\nfifth piece\n", "",
         NO_VERDICT, "an empty board"},
    };
    expect_examples(examples, COUNT(examples));
}

TEST(numbers_may_touch)
{
    static const Example examples[] = {
        {"a few digits", "1010\n1024\n", "", NO_VERDICT, "no board"},
        {"overflow",
         "9696979710110110210\n96959597101100100102\n98959999103103100104\n9898999494103104104\n"
         "10610610794111111112112\n106105107107111110110112\n1081051051091131131100\n10810810910911"
         "3114114114\n",
         "", NO_VERDICT, "run together"},
    };
    expect_examples(examples, COUNT(examples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_cut_into_words),
        cmocka_unit_test(text_is_told_from_rows),
        cmocka_unit_test(a_block_has_the_rows_that_stand_together),
        cmocka_unit_test(margins_are_no_cells),
        cmocka_unit_test(words_become_cells),
        cmocka_unit_test(a_part_of_a_board_is_not_judged_alone),
        cmocka_unit_test(the_best_candidate_is_kept),
        cmocka_unit_test(numbers_may_touch),
    };
    return cmocka_run_group_tests_name("grid", tests, NULL, NULL);
}
