/* inspect, on tilings that are printed as homework programs print them. */
#include "support/testing.h"

enum { MOST_SIDE = 10, HOLE_LABEL = -1, LEFT_OUT = -2, UNWRITTEN = -3 };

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
            const bool left_was_unwritten = left.labels[y][x] == UNWRITTEN;
            int lowest[2] = {x, y};
            int highest[2] = {x, y};
            const int cells = left.labels[y][x] == LEFT_OUT
                                  ? 0
                                  : flood(&left, x, y, left.labels[y][x], lowest, highest);
            if (cells != 3 || left_was_unwritten || highest[0] - lowest[0] != 1 ||
                highest[1] - lowest[1] != 1)
                count += cells;
        }
    return count;
}

/* ---- Styles ---- */

typedef struct {
    const char *before, *row_start, *cell, *between, *row_end, *after, *hole;
    int first;
    const char *unwritten;
    bool has_header;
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
                                          {"  (", "'%s'", "; ", ")\n"},
                                          {"Row %d: ", "%s", " ", "\n"},
                                          {"%2d | ", "%4s", "", " |\n"},
                                          {"[INFO] ", "%s", " ", "\n"}};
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
        random_between(1, 2) == 1 ? 1 : 100,
        ANY_OF("0", "-1", ".", strstr(row[1], "4s") ? "." : "null"),
        random_below(8) == 0};
}

static void print_labels(char *text, const Labels *board, const Style *style)
{
    text = stpcpy(text, style->before);
    /* A header needs a line of its own, and two columns could be a row of the board. */
    for (int x = 0; style->has_header && board->width > 2 && x < board->width; x++)
        text += sprintf(text, "%s%4d%s", x == 0 ? "\n" : "", x, x + 1 == board->width ? "\n" : "");
    for (int y = 0; y < board->height; y++) {
        text += sprintf(text, style->row_start, y);
        for (int x = 0; x < board->width; x++) {
            char label[16];
            if (board->labels[y][x] == LEFT_OUT)
                continue;
            sprintf(label, "%d", board->labels[y][x] + style->first - 1);
            if (board->labels[y][x] == UNWRITTEN)
                sprintf(label, "%s", style->unwritten);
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
    int doubts = 0;
    for (int round = 0; round < 1500; round++) {
        Layout layout = random_layout(round % 2 ? 2 : 4, MOST_SIDE);
        const Labels board = labels_of(&layout);
        const Style style = random_style();
        char text[TEXT_ROOM];
        print_labels(text, &board, &style);
        char *expected = render(&layout, "shape", whole_of(layout.board));
        const Call *call = FEED(text, "inspect -f grid");
        if (call->status == 2 && (board.width != board.height || board.width == 2)) {
            doubts++;
            call = FEED(text, "inspect -f grid -s %dx%d", board.width, board.height);
        }
        if (call->status != 0 || strcmp(call->output, expected) != 0)
            fail_msg("%s\n%s", text, call->errors);
        assert_memory_equal(call->errors, "ok ", 3);
        free(expected);
        layout_free(&layout);
    }
    assert_in_range(doubts, 0, 75);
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
    switch (random_below(7)) {
    case 5: /* two whole pieces were never written */
        for (int lost = *other, y = 0; y < board->height; y++)
            for (int x = 0; x < board->width; x++)
                if (board->labels[y][x] > 0 &&
                    (board->labels[y][x] == kept || board->labels[y][x] == lost % 3 + 2 ||
                     board->labels[y][x] == 1))
                    board->labels[y][x] = UNWRITTEN;
        return true;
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
        if (call->status == is_right && !may_be_blank)
            fail_msg("%s\n%s", text, call->errors);
        wrong += call->status == 1;
        /* The size leaves no doubt. */
        call = FEED(text, "inspect -s %dx%d", board.width, board.height);
        if (is_right ? call->status != 0 : call->status == 0 && !may_be_blank)
            fail_msg("%s\n%s", text, call->errors);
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
        print_labels(text, &board, &(Style){"", "", "%3s", "", "\n", "", "X", 1, "0", false});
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

TEST(a_list_is_read_in_any_style_and_a_damaged_one_never_passes)
{
    static const char *const lines[][2] = {
        {"%d %d %d\n", "%d %d %d %d %d %d\n"},
        {"(%d, %d): type %d\n", "[(%d, %d), (%d, %d), (%d, %d)]\n"},
        {"%d.0 %d.0 %d\n", "[(%d.0, %d.0), (%d.0, %d.0), (%d.0, %d.0)]\n"},
        {"%d,%d,%d\r\n", "L at <%d;%d> <%d;%d> <%d;%d>\n\n"}};
    int wrong = 0;
    for (int round = 0; round < 600; round++) {
        Layout layout =
            oracle_recursion(random_between(2, 3), random_between(0, 3), random_between(0, 3));
        const int side = layout.board.width;
        const int base = random_between(0, 1);
        const int turn = random_between(0, 1);
        const int has_cells = random_between(0, 1);
        const int first_code = random_between(0, 3);
        const int spoiled = round % 2 ? random_between(2, layout.pieces) : 0;
        const int damage_kind = random_between(0, 2); /* left out, twice, or moved */
        const char *line = lines[random_below(COUNT(lines))][has_cells];
        char text[TEXT_ROOM];
        char *end = stpcpy(text, ANY_OF("", "Enter k (1-10): ", "Pieces:\n"));
        for (int piece = 1; piece <= layout.pieces; piece++) {
            int numbers[6] = {0};
            int count = 0;
            Box box = {0, 0, 0};
            for (int cell = 0; cell < side * side; cell++)
                if (layout.cells[cell] == piece) {
                    box = layout_box(&layout, cell % side, cell / side);
                    numbers[count + turn] = cell % side + base;
                    numbers[count + 1 - turn] = cell / side + base;
                    count += 2;
                }
            if (!has_cells) {
                numbers[turn] = box.x + (3 - box.gap) % 2 + base;
                numbers[1 - turn] = box.y + (3 - box.gap) / 2 + base;
                numbers[2] = (box.gap + first_code) % 4 + 1;
            }
            numbers[0] += piece == spoiled && damage_kind == 2 ? 2 : 0;
            for (int times = piece == spoiled && damage_kind < 2 ? 2 * damage_kind : 1; times > 0;
                 times--)
                end += sprintf(end, line, numbers[0], numbers[1], numbers[2], numbers[3],
                               numbers[4], numbers[5]);
        }
        stpcpy(end, ANY_OF("", "Done in 12 ms\n"));
        const Call *call = FEED(text, "inspect");
        if (spoiled ? call->status == 0 : call->status != 0)
            fail_msg("%s\n%s", text, call->errors);
        wrong += call->status == 1;
        layout_free(&layout);
    }
    assert_in_range(wrong, 285, 300);
}

/* The character of a figure with this rule and motif, worked out from the largest copy down. */
static char figure_character(const char *const rule[], int rows, const char *const motif[],
                             int size, int x, int y)
{
    int width = (int)strlen(motif[0]);
    int height = motif[1] ? 2 : 1;
    for (int level = 2; level < size; level++) {
        width *= rows;
        height *= rows;
    }
    if (size == 1)
        return motif[y][x];
    const char *signs = rule[y / height];
    x -= (rows - (int)strlen(signs)) * width / 2;
    if (x < 0 || x / width >= (int)strlen(signs) || signs[x / width] != '#')
        return ' ';
    return figure_character(rule, rows, motif, size - 1, x % width, y % height);
}

TEST(a_figure_is_read_in_any_style_and_a_damaged_one_never_passes)
{
    static const char *const rules[][4] = {
        {"#", "##"},  {"##", "#."},          {"##", ".#"},         {"#.", "##"},
        {".#", "##"}, {"###", "#.#", "###"}, {"#.#", ".#.", "#.#"}};
    static const char *const motifs[][2] = {{" /\\ ", "/__\\"}, {"* "}, {"##"},
                                            {"ab", "cd"},       {"X"},  {"1"}};
    int wrong = 0;
    for (int round = 0; round < 700; round++) {
        const int kind = round % 3 ? (int)random_below(COUNT(rules)) : 0;
        const int rows = rules[kind][2] ? 3 : 2;
        const char *const *motif = motifs[kind == 0 ? random_between(0, 3) : random_between(1, 5)];
        const int size = random_between(3, 6 - rows);
        const bool is_single = motif[0][1] == '\0';
        const char *gap = is_single ? ANY_OF(" ", ".", "0") : " ";
        const char *between = is_single ? ANY_OF("", " ") : "";
        const int copies = size == 3 ? rows * rows : 8;
        const int width = copies * (int)strlen(motif[0]);
        const int height = copies * (motif[1] ? 2 : 1);
        const int spoiled = round % 2 ? random_between(width, width * height - 1) : -1;
        char text[TEXT_ROOM];
        char *end = stpcpy(text, ANY_OF("", "Size? ", "Enter the size\n", "n = "));
        for (int cell = 0; cell < width * height; cell++) {
            char character =
                figure_character(rules[kind], rows, motif, size, cell % width, cell / width);
            if (cell == spoiled)
                character =
                    (char)(character == ' ' ? motif[0][!is_single && motif[0][0] == ' '] : ' ');
            end += sprintf(end, "%c%s", character == ' ' ? *gap : character,
                           (cell + 1) % width ? between : "\n");
        }
        stpcpy(end, ANY_OF("", "\n", "Bye\n", "-\n", "Press any key to continue\n"));
        const Call *call = FEED(text, "inspect");
        if (spoiled >= 0 ? call->status == 0 : call->status != 0)
            fail_msg("%s\n%s", text, call->errors);
        wrong += call->status == 1;
    }
    assert_in_range(wrong, 300, 350);
}

TEST(no_output_of_tilefract_is_a_wrong_answer)
{
    static const char *const readable[] = {"",
                                           "-l order",
                                           "-l scan --width auto",
                                           "-l letter",
                                           "-l capital",
                                           "-f pieces",
                                           "-f cells",
                                           "-f pieces --codes LR,LL,UR,UL",
                                           "-f outline",
                                           "-f unicode",
                                           "-f outline -l order --rulers",
                                           "-f unicode -l shape --rulers",
                                           "-j wang-textbook --base 0",
                                           "-j boj-14601 --base 0",
                                           "--steps level",
                                           "--steps split -l order"};
    static const char *const others[] = {
        "-f ansi",           "-f ansi -l order",           "-f ansi -l shape --rulers",
        "-f svg -l order",   "-f png --scale 2",           "-f trace",
        "-l order --sep ''", "-l order --width 2 --sep ''"};
    for (int round = 0; round < 16 * (COUNT(readable) + COUNT(others)); round++) {
        const int kind = round / 16;
        const int k = 1 + round % 5;
        const Call *call =
            CALL("board -k %d -x %d -y %d %s", k, random_between(0, (1 << k) - 1),
                 random_between(0, (1 << k) - 1),
                 kind < COUNT(readable) ? readable[kind] : others[kind - COUNT(readable)]);
        char command[sizeof call->command];
        stpcpy(command, call->command);
        call = call_with(call->output, call->length, "inspect");
        if (call->status == 1 || (call->status != 0 && kind < COUNT(readable) && k > 1))
            fail_msg("%s\n%s", command, call->errors);
    }
    for (int round = 0; round < 300; round++) {
        const int across = 3 * random_between(1, 4);
        const int down = 2 * random_between(1, 5);
        const Call *call =
            round % 2
                ? CALL("board -s %dx%d %s", across, down,
                       ANY_OF("", "-l scan", "-l capital", "-f pieces", "-f cells", "-f outline",
                              "-f unicode", "-f ansi -l scan"))
                : CALL("totem %d --rule %s %s", random_between(1, 4),
                       ANY_OF("triangle", "corner", "carpet", "cross"),
                       ANY_OF("", "--pad", "--motif '▲'", "--motif ' o\\nooo'", "--steps level"));
        char command[sizeof call->command];
        stpcpy(command, call->command);
        if (FEED(call->output, "inspect")->status == 1)
            fail_msg("%s\n%s", command, call->errors);
    }
}

/* Adds a line of up to seven words. At least one is no number, or the line could be a row. */
static char *add_ordinary_line(char *end)
{
    const int count = random_between(1, 7);
    const int sure_word = random_between(0, count - 1);
    for (int index = 0; index < count; index++) {
        if (index == sure_word || random_below(3) == 0)
            end = stpcpy(end, ANY_OF("Time:", "done", "size", "row=", "Enter", "pieces", "the",
                                     "call", "Board", "seconds"));
        else
            end += sprintf(end, ANY_OF("%d", "%d", "%d,", "(%d)", "0.00%d", "k=%d", "%d ms"),
                           random_between(0, 4));
        *end++ = index + 1 < count ? ' ' : '\n';
    }
    *end = '\0';
    return end;
}

TEST(no_line_of_text_makes_a_right_answer_wrong)
{
    for (int round = 0; round < 3000; round++) {
        const int k = random_between(2, 3);
        Layout layout =
            oracle_recursion(k, random_between(0, (1 << k) - 1), random_between(0, (1 << k) - 1));
        char *answer =
            render(&layout, ANY_OF("order", "shape", "pieces", "cells"), whole_of(layout.board));
        const int where = random_between(0, 2); /* before, after, or both */
        char text[TEXT_ROOM];
        char *end = stpcpy(where == 1 ? text : add_ordinary_line(text), answer);
        if (where > 0)
            add_ordinary_line(end);
        const Call *call = FEED(text, "inspect");
        if (call->status == 1)
            fail_msg("%s\n%s", text, call->errors);
        call = FEED(text, "inspect -k %d -x %d -y %d", k, layout.board.hole_x, layout.board.hole_y);
        if (call->status != 0)
            fail_msg("%s\n%s\n%s", call->command, text, call->errors);
        free(answer);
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
        {"1 1 2\n1 2 2\n3 3\n", "", 2, "give the size"},
        {"1 1 2\n1 2 2\n3 3\n", "-s 3x2", 0, "lines 1 to 2"},
        {"0 0 3 3\n0 0 1 3\n4 1 1 5\n4 4 5 5\nPress any key to continue . . .", "", 1, "4 by 4"},
        {"2 2 3 3\n2 1 1 3\n4 1 5 5\n4 4 5 5\n1 1 1 0\n", "", 1, "4 by 5"},
        {"4 4 0 0\n4 2 0 0\n2 2 2 1\n2 2 1 1\n", "", 1, "faulty"},
        {"0 X 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n" PLAIN "5\n", "", 0, "lines 5 to 8"},
        {PLAIN "put piece 1 at 2 2\nput piece 2 at 2 1\n", "", 0, "lines 1 to 4"},
        {"2-133\n2213\n4115\n4455\n", "", 0, "missing row 0, column 1"},
        {"A A\nD A\nD\n", "", 2, "give the size"},
        {"1 2\n1 2\n3 4 4\n3 3 4\n", "", 2, "give the size"},
        {"A\nA A B A A B\nG H H G H H\nG G H G G H\n", "", 2, "give the size"},
        {"Enter size: 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", "", 1, "line 1 has a row of 3 cells"},
        {"2 2 3 3\n2 X 1 3\n4 1 1 0\n4 4 0 0\n", "", 1,
         "missing row 1, column 1: 3 cells never covered"},
        {"1 1 2 2\n1 X 0 2\n3 0 0 4\n3 3 4 4\n", "", 0, "a right tiling"},
        {"1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4\n", "", 2, "with -x and -y"},
        /* Four faulty cells, of which only the first is in a box of equal labels. */
        {"1 1 2 2 1 1 2 2\n1 1 1 2 1 2 2 2\n3 1 1 1 2 2 2 4\n3 3 1 2 2 2 4 4\n"
         "1 1 2 2 2 4 2 2\n1 2 2 2 4 4 4 2\n3 7 2 4 3 3 4 4\n3 3 4 4 3 3 4 4\n",
         "", 1, "4 faulty cells"},
        {"1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4\n", "-x 1 -y 1", 0, "a right tiling"},
        {"0 2 3 3\n2 0 1 3\n4 1 5 0\n4 4 5 5\n", "", 1,
         "lines 1 to 4: 4 faulty cells, 3 cells never"},
        {"1 0\n  1  X\n  1  1\n", "-k 1 -x 1 -y 0", 0, "lines 2 to 3"},
        {PLAIN "Number of tiles: 5\n", "", 0, "lines 1 to 4"},
        {"{ { | |\n{ # } |\n~ } } [\n~ ~ [ [\n", "", 0, "a right tiling"},
        {"   /\\\n  /__\\\n /\\  /\\\n/__\\/_ \\\n", "", 1,
         "line 4, character 7: expected '_', found a blank"},
        {"   /\\\n  /__\\\n /\\  /\\\n/__\\/_ \\\n", "", 1, "/__\\/_ \\\n      ^\n"},
        {"***\n* *\n***\n", "", 0, "(tilefract totem 2 --rule carpet --motif '*')"},
        {"***\n* *\n***\n", "--motif o", 1, "another rule or motif"},
        {"请输入：\x1b[1m段错误\r\n", "", 2, "'请输入：段错误'"},
        {"2 2 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n", "-k 2", 1, "this is a list of pieces"},
        {"k? X LR\nLR LR\n\n\nUL\nUL UL LL LR LR\nLL\nLL LL LL\nk?\n", "-k 2", 2, "no board"},
        {"* * * *\n" PLAIN, "-k 2", 0, "lines 2 to 5"},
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
        cmocka_unit_test(a_list_is_read_in_any_style_and_a_damaged_one_never_passes),
        cmocka_unit_test(a_figure_is_read_in_any_style_and_a_damaged_one_never_passes),
        cmocka_unit_test(no_output_of_tilefract_is_a_wrong_answer),
        cmocka_unit_test(no_line_of_text_makes_a_right_answer_wrong),
    };
    return cmocka_run_group_tests_name("inspect", tests, NULL, NULL);
}
