/* The special cases of the readers and of the rules of a tiling, each with a text that needs it. */
#include "support/testing.h"

typedef struct {
    const char *name;
    const char *text;
    size_t length;
    const char *options;
    int status;
    const char *words; /* of the verdict */
} Example;

/* A text and its length, since some have NULs. */
#define BYTES(text) text, sizeof(text) - 1

enum { RIGHT = 0, WRONG = 1, NO_VERDICT = 2 };

static void expect_verdicts(const Example *examples, int count)
{
    for (int index = 0; index < count; index++) {
        const Example *example = &examples[index];
        const Call *call =
            call_with(example->text, example->length, "inspect %s", example->options);
        if (call->status != example->status || !strstr(call->errors, example->words))
            fail_msg("%s: expected status %d and '%s', but got %d and\n%s", example->name,
                     example->status, example->words, call->status, call->errors);
    }
}

TEST(a_text_is_read_as_a_screen_shows_it)
{
    static const Example examples[] = {
        {"colours", BYTES("\033[31m0\033[0m \033[32m1\n1 1\033[0m\n"), "", RIGHT, "ok 2 by 2"},
        {"a lone carriage return", BYTES("0 1\r1 1\r"), "", RIGHT, "lines 1 to 2"},
        {"UTF-16 with no mark", BYTES("0\000 \0001\000\n\0001\000 \0001\000\n\000"), "", RIGHT,
         "ok 2 by 2"},
        {"Ctrl-Z at the end", BYTES("0 1\n1 1\032"), "", RIGHT, "ok 2 by 2"},
        {"a list of lists", BYTES("[[1, 1, 2], [1, 2, 2]]\n"), "", RIGHT, "ok 3 by 2"}};
    expect_verdicts(examples, COUNT(examples));
}

TEST(labels_and_marks_are_told_apart)
{
    static const Example examples[] = {
        {"floating point",
         BYTES("0.0 0.0 3.0 3.0\n0.0 -1.0 1.0 3.0\n4.0 1.0 1.0 5.0\n4.0 4.0 5.0 5.0\n"), "", WRONG,
         "3 cells never covered"},
        {"a word for nothing", BYTES("None None 3 3\nNone X 1 3\n4 1 1 5\n4 4 5 5\n"), "", WRONG,
         "3 cells never covered"},
        {"NUL as a label", BYTES("\000 \000 C C\n\000 X A C\nD A A E\nD D E E\n"), "", WRONG,
         "3 cells never covered"},
        {"a missing cell with the label of a piece", BYTES("1 1\n1 1\n"), "-x 0 -y 0", RIGHT,
         "a right tiling"},
        {"a box of four", BYTES("1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4\n"), "", NO_VERDICT,
         "with -x and -y"},
        {"-1 as the mark", BYTES("2 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 6\n"), "", WRONG,
         "missing row 0, column 1"},
        {"the only word as the mark", BYTES("2 H 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 6\n"), "", WRONG,
         "missing row 0, column 1"},
        {"X among letters", BYTES("B X C C\nB B A C\nD A A E\nD D E F\n"), "", WRONG,
         "missing row 0, column 1"},
        {"garbage is no mark", BYTES("2 0 3 -858993460\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"), "", WRONG,
         "counting the missing cell"},
        {"a box of zeros among shapes", BYTES("4 4 0 0\n4 2 0 0\n2 2 2 1\n2 2 1 1\n"), "", WRONG,
         "faulty"}};
    expect_verdicts(examples, COUNT(examples));
}

TEST(a_zero_is_a_label_or_a_cell_never_covered)
{
    static const Example examples[] = {
        {"0 as a colour", BYTES("0 0 1 1 0 0\n0 2 2 1 2 0\n1 2 0 2 2 1\n1 1 0 0 1 1\n"), "", RIGHT,
         "a right tiling"},
        {"0 among codes that are far apart",
         BYTES("20 20 30 30\n20 X 10 30\n40 10 10 0\n40 40 0 0\n"), "", RIGHT, "a right tiling"},
        {"a counter that skips", BYTES("0 0 30 30\n0 X 10 30\n40 10 10 0\n40 40 0 0\n"), "", WRONG,
         "6 cells never covered"},
        {"the one piece is 0", BYTES("0 0\n0 X\n"), "", RIGHT, "a right tiling"},
        {"more zeros than a piece has", BYTES("0 0 1 1\n0 X 3 1\n2 3 3 0\n2 2 0 0\n"), "", WRONG,
         "6 cells never covered"},
        {"a number as high as the count of pieces", BYTES("1 1 2 2\n1 3 3 2\n5 3 0 0\n5 5 0 X\n"),
         "", WRONG, "3 cells never covered"},
        {"piece 1 at the centre", BYTES("2 2 3 3\n2 X 1 3\n4 1 1 0\n4 4 0 0\n"), "", WRONG,
         "3 cells never covered"},
        {"piece 0 beside the missing cell", BYTES("X 0 2 2\n0 0 1 2\n3 1 1 4\n3 3 4 4\n"), "",
         RIGHT, "a right tiling"},
        {"a counter that goes down", BYTES("-1 -1 -2\n-1 -2 -2\n"), "", RIGHT, "a right tiling"},
        {"an array of -1", BYTES("2 2 3 3\n2 X 1 3\n4 1 1 -1\n4 4 -1 -1\n"), "", WRONG,
         "3 cells never covered"},
        {"a 0 on no piece", BYTES("X 1\n0 1\n"), "-k 1", WRONG, "1 cell never covered"}};
    expect_verdicts(examples, COUNT(examples));
}

TEST(lists_are_read)
{
    static const Example examples[] = {
        {"a dash between numbers", BYTES("2-2-1\n1-1-1\n0-3-3\n3-0-2\n3-3-1\n"), "", RIGHT,
         "ok 4 by 4"},
        {"a word as the code", BYTES("(2, 2) UL\n(1, 1) UL\n(0, 3) LL\n(3, 0) UR\n(3, 3) UL\n"), "",
         RIGHT, "ok 4 by 4"},
        {"-1 as one of three codes", BYTES("2 2 -1\n1 0 2\n3 0 2\n0 3 3\n3 3 -1\n"),
         "-k 2 -x 0 -y 1", RIGHT, "ok 4 by 4"},
        {"numbered lines",
         BYTES("piece 1: 2 2 1\npiece 2: 1 1 1\npiece 3: 0 3 3\npiece 4: 3 0 2\npiece 5: 3 3 1\n"),
         "", RIGHT, "ok 4 by 4"},
        {"an empty line before the list", BYTES("2 0 0\n\n2 2 1\n1 1 1\n0 3 3\n3 0 2\n3 3 1\n"), "",
         RIGHT, "lines 3 to 7"},
        {"a piece after a prompt", BYTES("Enter k (1-10): 2 2 1\n1 1 1\n0 3 3\n3 0 2\n3 3 1\n"), "",
         RIGHT, "ok 4 by 4"},
        {"the input after a prompt",
         BYTES("Enter k, x and y: 2 0 0\n2 2 1\n1 1 1\n0 3 3\n3 0 2\n3 3 1\n"), "", RIGHT,
         "ok 4 by 4"},
        {"the missing cell settles the axes", BYTES("0 0 1 0 1 1\n"), "-k 1 -x 1 -y 0", RIGHT,
         "row before the column"},
        {"the order settles the axes", BYTES("2 2 1\n1 1 1\n0 3 3\n3 0 2\n3 3 1\n"), "", RIGHT,
         "row before the column"},
        {"a list that stops early", BYTES("4 4 1\n2 2 1\n1 1 1\n0 3 3\n7 7 1\n"), "", WRONG,
         "8 by 8"},
        {"a rectangle", BYTES("0 0 4\n2 1 1\n0 2 4\n2 3 1\n"), "", RIGHT, "ok"},
        {"a table of other things", BYTES("1 4 1\n2 16 5\n3 64 21\n4 256 85\n5 1024 341\n"), "-k 3",
         NO_VERDICT, "no verdict"},
        {"a short wrong list", BYTES("2 2 1\n1 1 1\n0 3 3\n"), "", NO_VERDICT, "no verdict"},
        {"one line of four numbers", BYTES("Case 7: 0 0 1\n"), "-k 2", NO_VERDICT, "no verdict"},
        {"one of several lines of cells",
         BYTES("[(0.0, 2.0), (0.0, 3.0), (1.0, 3.0)]\n[(2.0, 0.0), (3.0, 0.0), (3.0, 1.0)]\n"
               "[(2.0, 2.0), (2.0, 3.0), (3.0, 3.0)]\n"),
         "", NO_VERDICT, "no verdict"},
        {"one line, as wanted", BYTES("1 1 1\n"), "-k 1", RIGHT, "ok 2 by 2"},
        {"one line, not asked for", BYTES("1 1 1\n"), "", NO_VERDICT, "no verdict"}};
    expect_verdicts(examples, COUNT(examples));
}

TEST(outlines_are_read)
{
    static const Example examples[] = {
        {"a line under an outline", BYTES("+--+--+\n|##|  |\n+--+  +\n|     |\n+--+--+\n-------\n"),
         "", RIGHT, "lines 1 to 5"},
        {"a box around each label",
         BYTES("+---+---+\n| 0 | 1 |\n+---+---+\n| 1 | 1 |\n+---+---+\n"), "", RIGHT, "ok 2 by 2"},
        {"walls with few pieces",
         BYTES("+--+--+--+\n|        |\n+--+--+--+\n|  |  |  |\n+--+--+--+\n"), "", NO_VERDICT,
         "no verdict"},
        {"an opening between two pieces",
         BYTES("+--+--+--+\n|     |  |\n+  +  +  +\n|        |\n+--+--+--+\n"), "", NO_VERDICT,
         "no verdict"},
        {"a prompt before the walls", BYTES("k? +--+--+\n|##|  |\n+--+  +\n|     |\n+--+--+\n"), "",
         RIGHT, "ok 2 by 2"}};
    expect_verdicts(examples, COUNT(examples));
}

TEST(figures_are_read)
{
    static const Example examples[] = {
        {"blanks after a prompt", BYTES("Size?    /\\\n  /__\\\n /\\  /\\\n/__\\/__\\\n"), "",
         RIGHT, "ok totem of size 2"},
        {"gaps left out at the end", BYTES("****\n*.*\n**..\n*...\n"), "", RIGHT, "--gap"},
        {"no motif from the line of a prompt", BYTES("n? * * *\n*   *\n* * *\n"), "--rule carpet",
         RIGHT, "ok carpet"},
        {"a damaged third copy", BYTES("****\no *\n**\n*\n"), "", WRONG, "corner of size 3"},
        {"a lost top", BYTES("  /__\\\n /\\  /\\\n/__\\/__\\\n"), "", WRONG,
         "should have more above"},
        {"a totem with its top at the left", BYTES(" /\\\n/__\\\n /\\  /\\\n/__\\/__\\\n"), "",
         WRONG, "totem of size 2"},
        {"a character for the gaps", BYTES("****\n*.*.\n**..\n*...\n"), "", RIGHT, "--gap"},
        {"blanks between the cells", BYTES("* * * *\n* . * .\n* * . .\n* . . .\n"), "", RIGHT,
         "--sep ' '"},
        {"a known motif, with no separator", BYTES("n?  *\n* *\n"), "--motif '*'", RIGHT,
         "ok triangle"},
        {"one slash as the motif", BYTES("////\n/ /\n//\n/\n"), "", RIGHT, "ok corner"},
        {"many kinds of character", BYTES("2 2 0 0\n2 X 0 0\n4 0 0 0\n4 4 0 0\n"), "", WRONG,
         "9 cells never covered"},
        {"a right figure that is not wanted", BYTES("****\n* *\n**\n*\n"), "--motif o", WRONG,
         "another rule or motif"},
        {"two rows are no borders of an empty one", BYTES("X X\n\nX X\n"),
         "-n 2 --rule cross --motif X", WRONG, "lines 1 to 3"},
        {"an ornament", BYTES("***\n**\n"), "", NO_VERDICT, "no verdict"},
        {"NUL for a blank", BYTES("\000/\\\n/__\\\n"), "", WRONG, "NUL bytes"},
        {"an indented figure",
         BYTES(" ********\n * * * *\n **  **\n *   *\n ****\n * *\n **\n *\n"), "", NO_VERDICT,
         "all are indented"},
        {"borders", BYTES("----\n****\n* *\n**\n*\n----\n"), "", RIGHT, "lines 2 to 5"},
        {"a short prompt", BYTES("n? ****\n* *\n**\n*\n"), "", RIGHT, "ok corner of size 3"},
        {"a long prompt", BYTES("Enter the size: ****\n* *\n**\n*\n"), "", RIGHT,
         "ok corner of size 3"},
        {"a totem with few repeats", BYTES(" /\\\n/__\\\n"), "", RIGHT, "ok totem of size 1"},
        {"an empty line within", BYTES("   /\\\n\n /\\  /\\\n/__\\/__\\\n"), "", WRONG,
         "lines 1 to 4"}};
    expect_verdicts(examples, COUNT(examples));
}

TEST(the_likelier_reading_wins)
{
    static const Example examples[] = {
        {"three numbers after the smallest board", BYTES("0 1\n1 1\nTime: 0:00:01\n"), "-k 1",
         RIGHT, "lines 1 to 2"},
        {"the smallest board is no figure", BYTES("#A\nAA\n"), "", RIGHT, "ok 2 by 2"},
        {"a wrong totem is no small board", BYTES("   /\\\n\n /\\  /\\\n/__\\/__\\\n"), "", WRONG,
         "totem of size 2"},
        {"an ornament after a board", BYTES("2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n\n**\n*\n"), "",
         RIGHT, "ok 4 by 4"},
        {"a right list after a larger board",
         BYTES("1 1 2 3 3 4\n1 2 2 3 4 4\n5 5 6 7 7 8\n5 6 6 7 8 9\n\n2 2 1\n1 1 1\n0 3 3\n3 0 "
               "2\n3 3 1\n"),
         "", RIGHT, "ok 4 by 4"},
        {"the wanted size before a larger one",
         BYTES("0 1\n1 1\n\nPieces:\n(2, 2) UL\n(1, 1) UL\n(0, 3) LL\n(3, 0) UR\n(3, 3) UL\n"),
         "-k 1", RIGHT, "ok 2 by 2"}};
    expect_verdicts(examples, COUNT(examples));
}

#define BOARD "2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 5\n"
#define LATER_PIECES "1 1 1\n0 3 3\n3 0 2\n3 3 1\n"
#define FOUR_LINES "one\nmore line\nof plain text\nhere\n"
#define PROSE FOUR_LINES FOUR_LINES FOUR_LINES FOUR_LINES

TEST(a_reading_earns_its_verdict)
{
    static const Example examples[] = {
        {"three equal words", BYTES("Shopping\n\ntea tea\ntea milk\n\nRing the bank.\n"), "",
         NO_VERDICT, "no board"},
        {"three equal words alone", BYTES("tea tea\ntea milk\n"), "", RIGHT, "ok 2 by 2"},
        {"a small board in much text", BYTES(PROSE "0 1\n1 1\n"), "", NO_VERDICT, "no board"},
        {"the same with its size", BYTES(PROSE "0 1\n1 1\n"), "-k 1", RIGHT, "ok 2 by 2"},
        {"a board that proves itself", BYTES(PROSE PROSE PROSE BOARD), "", RIGHT, "ok 4 by 4"},
        {"a table with no piece", BYTES(PROSE "1 1 2 3\n4 5 6 7\n8 9 9 2\n3 4 5 6\n"), "",
         NO_VERDICT, "no board"},
        {"lines of three numbers", BYTES("Mon 1 2 1\nTue 2 2 3\nWed 3 1 4\nThu 1 3 2\nFri 2 1 1\n"),
         "", NO_VERDICT, "no board"},
        {"one line for a large board", BYTES("1 1 1\n"), "-k 2", NO_VERDICT, "no board"},
        {"walls that are no figure",
         BYTES(" _ _ _ _\n|  _|_  |\n|_|_| |_|\n| |_ _| |\n|_ _|_ _|\n"), "", NO_VERDICT,
         "no board"},
        {"walls that are no grid", BYTES(" __ __\n|   __|\n|__|__|\n"), "-k 1", NO_VERDICT,
         "no board"},
        {"a picture after a board",
         BYTES(BOARD "+--------+\n|....####|\n|..######|\n|....####|\n|....####|\n+--------+\n"),
         "", RIGHT, "lines 1 to 4"},
        {"a mark is no gap", BYTES("***\n***\n***\n"), "--rule carpet --motif '*'", WRONG,
         "expected a blank"},
        {"a missing cell like its neighbour", BYTES("1 1\n1 1\n"), "-x 0 -y 0", RIGHT,
         "note: the missing cell shows"}};
    expect_verdicts(examples, COUNT(examples));
}

TEST(the_given_size_decides)
{
    static const Example examples[] = {
        {"a right board before a wrong one", BYTES("0 1\n1 1\n\n7 8\n9 5\n"), "-k 1", RIGHT,
         "lines 1 to 2"},
        {"an untouched board before a wrong one", BYTES("X 0\n0 0\n\nX 1\n2 1\n"), "-k 1", WRONG,
         "lines 4 to 5"},
        {"an echo is no right list", BYTES("1 0 0\nThe board:\n0 1\n2 1\n"), "-k 1 -x 0 -y 0",
         WRONG, "lines 3 to 4"},
        {"an echo below", BYTES("1 1\n0 1\n1 0\n"), "-k 1 -x 0 -y 1", RIGHT, "lines 1 to 2"},
        {"a column that counts", BYTES("1 1 7 2\n1 X 7 3\n6 8 8 4\n6 6 8 5\n"), "-k 2", WRONG,
         "4 by 4"},
        {"blanks for empty cells", BYTES("2 2     \n2 X 1   \n  1 1   \n        \nBye\n"), "-k 2",
         WRONG, "9 cells never covered"},
        {"tabs around empty cells", BYTES("2\t2\t\t\n2\tX\t1\t\n\t1\t1\t\n\t\t\t\n"), "-k 2", WRONG,
         "9 cells never covered"},
        {"one piece after a prompt", BYTES("Enter k (1-10): 1 1 1\n"), "-k 1 -x 0 -y 0", RIGHT,
         "ok 2 by 2"},
        {"one piece after remarks", BYTES("n = 2\nsize 2\npiece at 1,1: 4\n"), "-k 1 -x 0 -y 0",
         RIGHT, "line 3"},
        {"an echo before a list", BYTES("2 0 0\n2 2 1\n" LATER_PIECES), "-k 2 -x 0 -y 0", RIGHT,
         "ok 4 by 4"},
        {"a trace between pieces", BYTES("2 2 1\ncall 0 0 2 0 0\n" LATER_PIECES), "-k 2", RIGHT,
         "ok 4 by 4"},
        {"a piece twice, after a prompt",
         BYTES("Enter k: 2 1 1 2 2 2\n2 1 1 2 2 2\n1 0 0 1 1 1\n2 0 3 0 3 1\n0 2 0 3 1 3\n3 2 2 3 "
               "3 3\n"),
         "-k 2", WRONG, "two pieces cover it"},
        {"a wrong figure of another size", BYTES("   /\\\n  /__\\\n /\\  /\\\n/__\\/_ \\\n"),
         "-n 3", WRONG, "totem of size 3"},
        {"a right figure of another size", BYTES("   /\\\n  /__\\\n /\\  /\\\n/__\\/__\\\n"),
         "-n 3", WRONG, "it should be size 3"},
        {"remarks under a figure", BYTES("**\n*\n0.000\n*** done ***\n"),
         "-n 2 --rule corner --motif '*'", RIGHT, "lines 1 to 2"},
        {"a figure past the limit", BYTES(""), "-n 12", NO_VERDICT, "size 11 for the totem"}};
    expect_verdicts(examples, COUNT(examples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_text_is_read_as_a_screen_shows_it),
                                       cmocka_unit_test(labels_and_marks_are_told_apart),
                                       cmocka_unit_test(a_zero_is_a_label_or_a_cell_never_covered),
                                       cmocka_unit_test(lists_are_read),
                                       cmocka_unit_test(outlines_are_read),
                                       cmocka_unit_test(figures_are_read),
                                       cmocka_unit_test(the_likelier_reading_wins),
                                       cmocka_unit_test(a_reading_earns_its_verdict),
                                       cmocka_unit_test(the_given_size_decides)};
    return cmocka_run_group_tests_name("readers", tests, NULL, NULL);
}
