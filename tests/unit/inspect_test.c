/* inspect, on tilings that are printed as homework programs print them. */
#include "support/testing.h"

enum { MOST_SIDE = 10, HOLE_LABEL = -1, LEFT_OUT = -2 };

typedef struct {
    int width, height;
    int labels[MOST_SIDE][MOST_SIDE];
} Labels;

/* ---- The referee: equal labels that touch must form an L ---- */

static int flood(Labels *left, int x, int y, int label, int *lowest, int *highest)
{
    if (x < 0 || y < 0 || x >= left->width || y >= left->height || left->labels[y][x] != label)
        return 0;
    left->labels[y][x] = LEFT_OUT;
    for (int axis = 0; axis < 2; axis++) {
        const int place = axis ? y : x;
        lowest[axis] = place < lowest[axis] ? place : lowest[axis];
        highest[axis] = place > highest[axis] ? place : highest[axis];
    }
    return 1 + flood(left, x - 1, y, label, lowest, highest) +
           flood(left, x + 1, y, label, lowest, highest) +
           flood(left, x, y - 1, label, lowest, highest) +
           flood(left, x, y + 1, label, lowest, highest);
}

/* The cells that are in no L. */
static int cells_left_over(Labels left)
{
    int count = 0;
    for (int y = 0; y < left.height; y++)
        for (int x = 0; x < left.width; x++) {
            int lowest[2] = {x, y};
            int highest[2] = {x, y};
            const int cells = left.labels[y][x] == LEFT_OUT
                                  ? 0
                                  : flood(&left, x, y, left.labels[y][x], lowest, highest);
            if (cells != 3 || highest[0] - lowest[0] != 1 || highest[1] - lowest[1] != 1)
                count += cells;
        }
    return count;
}

/* ---- Styles ---- */

typedef struct {
    const char *before, *row_start, *cell, *between, *row_end, *after, *hole;
    int first;
} Style;

static Style random_style(void)
{
    static const char *const rows[][4] = {{"", "%s", " ", "\n"},
                                          {"", "%s ", "", "\n"},
                                          {"", "%s\t", "", "\n"},
                                          {"", "%4s", "", "\n"},
                                          {"", "%-4s", "", "\r\n"},
                                          {"", "%5s", "", "\n\n"},
                                          {"[", "%s", ", ", "]\n"},
                                          {"", "%s", ",", "\r"},
                                          {"| ", "%2s", " | ", " |\n+----------+\n"},
                                          {"  (", "'%s'", "; ", ")\n"}};
    const char *const *row = rows[random_below(COUNT(rows))];
    return (Style){
        ANY_OF("", "", "Enter k: Enter the row and column: ", "Tiling of the 8 x 8 board\n\n",
               "请输入棋盘大小：\n请输入位置：", "size = 4\nhole = (1, 2)\nResult:\n", "```\n"),
        row[0],
        row[1],
        row[2],
        row[3],
        ANY_OF("", "", "\nDone in 12 ms\n", "Pieces used: 21\n", "Press any key to continue . . .",
               "```\n"),
        ANY_OF("0", "-1", "X", "MS", "*"),
        random_between(1, 2) == 1 ? 1 : 100};
}

static void print_labels(char *text, const Labels *board, const Style *style)
{
    text = stpcpy(text, style->before);
    for (int y = 0; y < board->height; y++) {
        text = stpcpy(text, style->row_start);
        for (int x = 0; x < board->width; x++) {
            char label[16];
            if (board->labels[y][x] == LEFT_OUT)
                continue;
            sprintf(label, "%d", board->labels[y][x] + style->first - 1);
            text +=
                sprintf(text, style->cell, board->labels[y][x] == HOLE_LABEL ? style->hole : label);
            text = stpcpy(text, x + 1 < board->width ? style->between : "");
        }
        text = stpcpy(text, style->row_end);
    }
    stpcpy(text, style->after);
}

static Labels labels_of(const Layout *layout)
{
    Labels board = {layout->board.width, layout->board.height, {{0}}};
    for (int y = 0; y < board.height; y++)
        for (int x = 0; x < board.width; x++)
            board.labels[y][x] =
                layout_at(layout, x, y) == HOLE ? HOLE_LABEL : layout_at(layout, x, y);
    return board;
}

TEST(a_right_tiling_is_found_in_any_style)
{
    for (int round = 0; round < 1500; round++) {
        Layout layout = random_layout(round % 2 ? 2 : 4, MOST_SIDE);
        const Labels board = labels_of(&layout);
        const Style style = random_style();
        char text[TEXT_ROOM];
        print_labels(text, &board, &style);
        char *expected = render(&layout, "shape", whole_of(layout.board));
        const Call *call = FEED(text, "inspect -f grid");
        if (call->status != 0 || strcmp(call->output, expected) != 0)
            fail_msg("%s\n%s", text, call->errors);
        assert_memory_equal(call->errors, "ok ", 3);
        free(expected);
        layout_free(&layout);
    }
}

/* Returns false if a row has become too short. */
static bool damage_labels(Labels *board)
{
    int *cell =
        &board->labels[random_between(0, board->height - 1)][random_between(0, board->width - 1)];
    int *other =
        &board->labels[random_between(0, board->height - 1)][random_between(0, board->width - 1)];
    int *row = board->labels[random_below(2) ? 0 : board->height - 1];
    const int kept = *cell;
    switch (random_below(6)) {
    case 0:
        *cell = *other;
        *other = kept;
        return true;
    case 1:
        *cell = *other;
        return true;
    case 2: /* a row at an end was never filled in */
        for (int x = 0; x < board->width; x++)
            row[x] = HOLE_LABEL;
        return true;
    case 3:
        board->height--;
        return true;
    case 4:
        *cell = random_between(1, 40);
        return true;
    default:
        *cell = LEFT_OUT;
        return false;
    }
}

TEST(a_damaged_tiling_gets_the_referees_verdict)
{
    int wrong = 0;
    for (int round = 0; round < 3000; round++) {
        Layout layout = random_layout(4, MOST_SIDE);
        Labels board = labels_of(&layout);
        const Style style = random_style();
        const bool is_whole = damage_labels(&board);
        const bool is_right = is_whole && cells_left_over(board) <= 1;
        char text[TEXT_ROOM];
        print_labels(text, &board, &style);
        const Call *call = FEED(text, "inspect");
        /* A short row at an end looks like a right one with a blank for its missing cell. */
        const bool may_be_blank = !is_whole && cells_left_over(board) == 0;
        if (call->status != !is_right && !may_be_blank)
            fail_msg("%s\n%s", text, call->errors);
        wrong += !is_right;
        layout_free(&layout);
    }
    assert_true(wrong > 2000);
}

TEST(every_faulty_cell_is_marked_and_counted)
{
    for (int round = 0; round < 300; round++) {
        Layout layout = oracle_recursion(3, random_between(0, 7), random_between(0, 7));
        Labels board = labels_of(&layout);
        for (int blows = 0; blows < 3; blows++) {
            int *cell = &board.labels[random_below(8)][random_below(8)];
            *cell = *cell == HOLE_LABEL ? HOLE_LABEL : random_between(1, 21);
        }
        const int faulty = cells_left_over(board) - 1;
        char text[TEXT_ROOM];
        print_labels(text, &board, &(Style){"", "", "%3s", "", "\n", "", "X", 1});
        const Call *call =
            FEED(text, "inspect -x %d -y %d", layout.board.hole_x, layout.board.hole_y);
        int marks = 0;
        for (const char *byte = call->output; *byte; byte++)
            marks += *byte == '[';
        assert_int_equal(marks, faulty);
        sprintf(text, ": %d faulty cell", faulty);
        expect_mention(call, faulty > 0, faulty > 0 ? text : "ok 8 by 8 board on lines 1 to 8");
        layout_free(&layout);
    }
}

TEST(shapes_and_letters_are_read_too)
{
    static const char *const calls[] = {"--codes 1234",
                                        "--codes LR,LL,UR,UL --hole-mark MS",
                                        "--sep ''",
                                        "-l capital --hole-mark ' '",
                                        "-l letter --sep ' '",
                                        "-l scan --eol ' '",
                                        "-l order --first 000 --hole-mark XXX"};
    for (int round = 0; round < 40 * COUNT(calls); round++) {
        const int k = random_between(2, 5);
        Layout layout =
            oracle_recursion(k, random_between(1, (1 << k) - 2), random_between(0, (1 << k) - 1));
        char *expected = render(&layout, "shape", whole_of(layout.board));
        const Call *call = CALL("board %d %d %d %s", k, layout.board.hole_x, layout.board.hole_y,
                                calls[round % COUNT(calls)]);
        expect_output(FEED(call->output, "inspect -f grid"), expected);
        free(expected);
        layout_free(&layout);
    }
}

#define PLAIN "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"

TEST(the_verdict_tells_what_was_found)
{
    static const struct {
        const char *text, *options;
        int status;
        const char *words;
    } examples[] = {
        {"k?\n" PLAIN, "", 0, "ok 4 by 4 board on lines 2 to 5, missing row 0, column 1"},
        {PLAIN, "--base 1 --origin bottom", 0, "missing row 4, column 2"},
        {PLAIN "\n0 1\n1 1\n", "", 0, "ok 2 by 2"},
        {PLAIN "\n0 1\n1 1\n", "-k 2", 0, "ok 4 by 4"},
        {PLAIN, "-k 3", 1, "it should be 8 by 8"},
        {PLAIN, "-x 0 -y 1", 1, "the missing cell should be row 1, column 0"},
        {"2 0 3 3\n2 2 1 3\n4 1 1 2\n4 4 2 2\n", "", 0, "note: 1 piece reuses the label"},
        {"2 0 3 3\n2 2 1 3\n4 1 1 5 5\n4 4 5 5\n", "", 1, "line 3 has a row of 5 cells"},
        {"0 1 1 1\n2 2 3 3\n2 4 3 5\n4 4 5 5\n", "", 1, "in a straight line"},
        {"1 1 2\n1 2 2\n3 3\n", "", 1, "line 3 has a row of 2 cells"},
        {"0 0 3 3\n0 0 1 3\n4 1 1 5\n4 4 5 5\nPress any key to continue . . .", "", 1, "4 by 4"},
        {"2 2 3 3\n2 1 1 3\n4 1 5 5\n4 4 5 5\n1 1 1 0\n", "", 1, "4 by 5"},
        {"4 4 0 0\n4 2 0 0\n2 2 2 1\n2 2 1 1\n", "", 1, "faulty"},
        {"0 X 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n" PLAIN "5\n", "", 0, "lines 5 to 8"},
        {PLAIN "put piece 1 at 2 2\nput piece 2 at 2 1\n", "", 0, "lines 1 to 4"},
        {"2-133\n2213\n4115\n4455\n", "", 0, "missing row 0, column 1"},
        {"A A\nD A\nD\n", "", 1, "line 3 has a row of 1 cell"},
        {"1 2\n1 2\n3 4 4\n3 3 4\n", "", 1, "wrong answer"},
        {"A\nA A B A A B\nG H H G H H\nG G H G G H\n", "", 1, "wrong answer"},
        {"Enter size: 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", "", 1, "line 1 has a row of 3 cells"},
        {"Segmentation fault\n", "", 2, "'Segmentation fault'"},
        {"", "", 2, "it is empty"},
        {PLAIN, "-k 12", 2, "2^22"},
        {PLAIN, "-f grid -l order", 2, "use --label scan"}};
    for (int index = 0; index < COUNT(examples); index++)
        expect_mention(FEED(examples[index].text, "inspect %s", examples[index].options),
                       examples[index].status, examples[index].words);
    assert_int_equal(FEED("0 1\n1 2\n", "inspect -f cells")->length, 0);
}

TEST(labels_stay_text)
{
    static const char board[] = "<a&\a <a&\a\n<a&\a X\n";
    expect_mention(FEED(board, "inspect -f svg"), 0, "&lt;a&amp;\\x07");
    expect_mention(FEED(board, "inspect"), 0, "<a&\\x07");
    assert_null(strchr(FEED("\a 1\n1 \a\n", "inspect -f unicode")->errors, '\a'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_tiling_is_found_in_any_style),
        cmocka_unit_test(a_damaged_tiling_gets_the_referees_verdict),
        cmocka_unit_test(every_faulty_cell_is_marked_and_counted),
        cmocka_unit_test(shapes_and_letters_are_read_too),
        cmocka_unit_test(the_verdict_tells_what_was_found),
        cmocka_unit_test(labels_stay_text),
    };
    return cmocka_run_group_tests_name("inspect", tests, NULL, NULL);
}
