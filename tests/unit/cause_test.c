/* Causes. The tests write their own student, plant a slip, and hold the cause against the truth. */
#include "support/testing.h"

static const char *const quadrants[] = {"top left", "top right", "bottom left", "bottom right"};

/* ---- A student's board program ---- */

typedef enum { CELL_BY_CELL, CENTRE_FIRST, CENTRE_LAST, OWN_BASE_CASE, STYLES } Style;
typedef enum {
    NO_CALL,
    NO_ELSE_CALL,
    OLD_HOLE,
    HOLE_ROW_OFF,
    HOLE_COLUMN_OFF,
    NO_STORE,
    STORE_OFF,
    GREATER_ROW,
    GREATER_COLUMN,
    EARLY_RETURN,
    LATE_NUMBER,
    STUCK_NUMBER,
    SWAPPED_INPUT,
    MISTAKES
} Mistake;

static const char *const kinds[MISTAKES] = {
    "not tiled",    "not tiled",    "wrong hole",     "wrong hole",     "wrong hole",
    "centre piece", "centre piece", "wrong quadrant", "wrong quadrant", "not tiled",
    "numbering",    "numbering",    "input"};

static struct {
    Style style;
    Mistake mistake;
    int quadrant;
    const int *order;
    int counter;
    int cells[18][18];
} student;

static void store(int quadrant, int row, int column, int number)
{
    const bool slips = quadrant == student.quadrant;
    if (slips && student.mistake == STORE_OFF)
        row += quadrant < 2 ? -1 : 1;
    if (!slips || student.mistake != NO_STORE)
        student.cells[row + 1][column + 1] =
            student.mistake == LATE_NUMBER ? student.counter : number;
}

static void cover(int top, int left, int side, int hole_row, int hole_column)
{
    if (side == (student.mistake == EARLY_RETURN ? 2 : 1))
        return;
    const int half = side / 2;
    const int number = student.mistake == STUCK_NUMBER ? 1 : ++student.counter;
    for (int cell = 0; side == 2 && student.style == OWN_BASE_CASE && cell < 4; cell++)
        if (top + cell / 2 != hole_row || left + cell % 2 != hole_column)
            student.cells[top + cell / 2 + 1][left + cell % 2 + 1] = number;
    if (side == 2 && student.style == OWN_BASE_CASE)
        return;
    const int holed = 2 * (hole_row >= top + half + (student.mistake == GREATER_ROW)) +
                      (hole_column >= left + half + (student.mistake == GREATER_COLUMN));
    for (int pass = 0; pass < 3; pass++)
        for (int turn = 0; turn < 4; turn++) {
            const int quadrant = student.order[turn];
            const bool slips = quadrant == student.quadrant;
            int row = top + half - 1 + quadrant / 2;
            int column = left + half - 1 + quadrant % 2;
            if (quadrant != holed && pass == (student.style == CELL_BY_CELL  ? 1
                                              : student.style == CENTRE_LAST ? 2
                                                                             : 0))
                store(quadrant, row, column, number);
            if (pass != 1 || (slips && (student.mistake == NO_CALL ||
                                        (student.mistake == NO_ELSE_CALL && quadrant != holed))))
                continue;
            row += slips && student.mistake == HOLE_ROW_OFF ? (quadrant < 2 ? -1 : 1) : 0;
            column += slips && student.mistake == HOLE_COLUMN_OFF ? (quadrant % 2 ? 1 : -1) : 0;
            const bool keeps_hole = quadrant == holed || (slips && student.mistake == OLD_HOLE);
            cover(top + quadrant / 2 * half, left + quadrant % 2 * half, half,
                  keeps_hole ? hole_row : row, keeps_hole ? hole_column : column);
        }
}

static void print_student(char *text, int k, int row, int column)
{
    const bool swaps = student.mistake == SWAPPED_INPUT;
    memset(student.cells, 0, sizeof student.cells);
    student.counter = 0;
    cover(0, 0, 1 << k, swaps ? column : row, swaps ? row : column);
    for (int cell = 0; cell < 1 << 2 * k; cell++)
        text += sprintf(text, "%4d%s", student.cells[(cell >> k) + 1][cell % (1 << k) + 1],
                        (cell + 1) % (1 << k) ? "" : "\n");
}

/* The referee: each cell but the missing one has a label that two others have, within a 2 by 2 box.
 */
static bool student_is_right(int k, int row, int column)
{
    const int side = 1 << k;
    for (int cell = 0; cell < side * side; cell++) {
        const int label = student.cells[cell / side + 1][cell % side + 1];
        int near = 0;
        int all = 0;
        for (int other = 0; other < side * side; other++)
            if (other != row * side + column &&
                student.cells[other / side + 1][other % side + 1] == label) {
                near +=
                    abs(other / side - cell / side) <= 1 && abs(other % side - cell % side) <= 1;
                all++;
            }
        if (cell != row * side + column && (label == 0 || near != 3 || all != 3))
            return false;
    }
    return true;
}

/* By chance, wrong numbers can make a right answer of another kind: one label for each shape. */
static bool student_names_shapes(int k, int row, int column)
{
    Layout layout = oracle_recursion(k, column, row);
    int labels[4] = {0};
    bool names_shapes = true;
    for (int y = 0; y < 1 << k; y++)
        for (int x = 0; x < 1 << k; x++) {
            if (layout_at(&layout, x, y) == HOLE)
                continue;
            const int shape = layout_box(&layout, x, y).gap;
            const int label = student.cells[y + 1][x + 1];
            labels[shape] = labels[shape] ? labels[shape] : label;
            for (int other = 0; other < 4; other++)
                names_shapes = names_shapes && (labels[other] == label) == (other == shape);
        }
    layout_free(&layout);
    return names_shapes;
}

typedef struct {
    int right, wrong, silent;
} Score;

/* `part` is NULL if the cause need name none. */
static void score_cause(Score *score, const Call *call, const char *kind, const char *part,
                        const char *text)
{
    const char *line = strstr(call->errors, "\ncause: ");
    const char *named = line ? strstr(line, " the ") : NULL;
    const bool is_right =
        line && strncmp(line + strlen("\ncause: "), kind, strlen(kind)) == 0 &&
        (!part || (named && strncmp(named + strlen(" the "), part, strlen(part)) == 0));
    score->right += is_right;
    score->wrong += line && !is_right;
    score->silent += !line;
    if (!is_right && getenv("SHOW_MISSES"))
        print_message("MISS %s %s: %s\n%s%s\n", kind, part ? part : "", call->command, text,
                      call->errors);
}

static void expect_score(const char *name, Score score, int least_percent)
{
    const int all = score.right + score.wrong + score.silent;
    print_message("%s: %d right, %d wrong, %d with no cause\n", name, score.right, score.wrong,
                  score.silent);
    assert_true(all > 100 && 100 * score.right >= least_percent * all &&
                100 * score.wrong <= 3 * all);
}

TEST(a_slip_in_the_recursion_is_named)
{
    static const int orders[][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {3, 1, 0, 2}};
    Score scores[2] = {{0, 0, 0}, {0, 0, 0}};
    for (int round = 0; round < STYLES * MISTAKES * 4 * 3; round++) {
        const int k = 2 + round / (STYLES * MISTAKES * 4);
        const int row = random_between(0, (1 << k) - 1);
        const int column = random_between(0, (1 << k) - 1);
        char text[TEXT_ROOM];
        student.style = (Style)(round % STYLES);
        student.mistake = (Mistake)(round / STYLES % MISTAKES);
        student.quadrant = round / (STYLES * MISTAKES) % 4;
        student.order = orders[random_below(COUNT(orders))];
        print_student(text, k, row, column);
        const char *part = student.mistake <= STORE_OFF ? quadrants[student.quadrant] : NULL;
        const Call *call = FEED(text, "inspect -k %d -x %d -y %d", k, column, row);
        const bool is_right =
            student_is_right(k, row, column) || student_names_shapes(k, row, column);
        if (call->status != (is_right ? 0 : 1))
            fail_msg("%s\n%s%s", call->command, text, call->errors);
        if (is_right)
            continue;
        score_cause(&scores[0], call, kinds[student.mistake], part, text);
        call = FEED(text, "inspect");
        if (call->status == 1)
            score_cause(&scores[1], call, kinds[student.mistake], part, text);
    }
    expect_score("with the missing cell given", scores[0], 90);
    expect_score("with nothing given", scores[1], 80);
}

/* A number that is not 0 marks the missing cell, so only the pieces around it can tell. */
TEST(a_clue_finds_a_missing_cell_that_is_not_empty)
{
    for (int round = 0; round < 40; round++) {
        const int k = 3 + round % 2;
        const int side = 1 << k;
        const int row = random_between(0, side / 2 - 1);
        const int column = random_between(0, side - 1);
        const int damaged = (side - 1) * side + 4 * random_between(0, side / 4 - 1);
        Layout layout = oracle_recursion(k, column, row);
        char text[TEXT_ROOM];
        char *end = text;
        for (int cell = 0; cell < side * side; cell++) {
            const int x = cell % side;
            const int y = cell / side;
            const int label = layout_at(&layout, x, y) == HOLE ? 7
                              : cell == damaged                ? 9
                                                               : 1 + layout_box(&layout, x, y).gap;
            end += sprintf(end, "%d%c", label, x + 1 < side ? ' ' : '\n');
        }
        layout_free(&layout);
        char clue[100];
        sprintf(clue, "clue: if the missing cell is row %d, column %d, the piece of the 2 by 2",
                row, column);
        expect_mention(FEED(text, "inspect"), 1, clue);
    }
}

/* ---- A student's totem program ---- */

static char canvas[40][80];

static void draw(int size, int top, int left, int copy, int across, int down)
{
    for (int cell = 0; size == 1 && cell < 8; cell++)
        if (top + cell / 4 >= 0 && left + cell % 4 >= 0 && cell != 0 && cell != 3)
            canvas[top + cell / 4][left + cell % 4] = " /\\ /__\\"[cell];
    const int places[3][2] = {{0, 1}, {1, 0}, {1, 2}};
    for (int index = 0; size > 1 && index < 3; index++)
        if (index != copy || across != 0 || down != 0)
            draw(size - 1, top + (places[index][0] << (size - 1)) + (index == copy ? down : 0),
                 left + (places[index][1] << (size - 1)) + (index == copy ? across : 0), copy,
                 across, down);
}

TEST(a_slip_in_a_figure_is_named)
{
    static const char *const copies[] = {"top copy", "bottom left", "bottom right"};
    static const int shifts[][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 0}};
    Score score = {0, 0, 0};
    for (int round = 0; round < 3 * 6 * 3 * 2; round++) {
        const int size = 2 + round / 18 % 3;
        const int extra = round >= 54 ? 8 : 0; /* some programs print all of their array */
        char text[TEXT_ROOM];
        char *end = text;
        memset(canvas, ' ', sizeof canvas);
        draw(size, 0, 0, round % 3, shifts[round / 3 % 6][0], shifts[round / 3 % 6][1]);
        for (int row = 0; row < (1 << size) + extra; row++)
            end += sprintf(end, "%.*s\n", (2 << size) + extra, canvas[row]);
        const Call *call = FEED(text, "inspect -n %d", size);
        expect_status(call, 1);
        score_cause(&score, call, "copy", copies[round % 3], text);
    }
    expect_score("totems", score, 90);
}

TEST(a_cause_names_cells_as_the_user_does)
{
    static const char wrong_hole[] = "2 2 3 0\n2 1 3 3\n4 4 1 5\n0 4 5 5\n";
    static const char *const examples[][3] = {
        {wrong_hole, "inspect -x 0 -y 3",
         "as if it lacked row 0, column 3. Its recursive call must get the cell that the centre "
         "piece took: row 1, column 2"},
        {wrong_hole, "check board -k 2 -x 1 -y 1 --base 1 --origin bottom -l order",
         "took: row 3, column 3"},
        {wrong_hole, "inspect -x 0 -y 3", "+===+===+===+===+\n! 2"},
        {"1 1 1 1\n1 X 1 1\n1 1 1 1\n1 1 1 1\n", "inspect",
         "cause: numbering: every cell is covered, but all have the same label"},
        {"2 2 3 3 0\n2 0 1 3 0\n4 1 1 5 0\n4 4 5 5 0\n", "inspect",
         "cause: layout: each row has a cell too many"},
        {"0 1\n1 1\n", "inspect -k 2", "cause: input: its side is 2 and not 4"},
        {"  /\\\n /__\\\n", "inspect", "cause: whole figure: it is indented by 1"},
        {"   /\\\n  /__\\\n /\\  /\\\n", "check totem -n 2",
         "cause: whole figure: its last row is missing"},
        {"***\n***\n* *\n", "inspect -n 2 --rule carpet --motif '*'", "wrong answer"}};
    for (int index = 0; index < COUNT(examples); index++)
        expect_mention(FEED(examples[index][0], "%s", examples[index][1]), 1, examples[index][2]);
    /* One 2 by 2 board is too little for a mix-up. */
    const Call *call = FEED("1 0\n1 1\n", "check board -k 1 -x 0 -y 1 -l order");
    assert_true(call->status == 1 && !strstr(call->output, "hint:") &&
                !strstr(call->output, "cause:"));
}

TEST(without_proof_there_is_a_clue_and_no_false_sentence)
{
    static const struct {
        const char *text, *call, *said, *unsaid;
    } examples[] = {
        {"3 1 4 1\n5 2 5 3\n2 4 0 1\n4 3 2 5\n", "inspect -k 2 -x 2 -y 2",
         "clue: the centre piece of the whole board is not there", "cause:"},
        {"2 3 3\n1 1 4\n4 2 1\n4 4 1\n", "inspect -k 2 -x 0 -y 2", "the top right quadrant",
         "clue:"},
        {"4 4 5 5\n4 4 5 5\n4 4 5 5\n4 4 5 5\n", "inspect -k 2", "clue: all rows", "cause:"},
        {"2 2 3 3 9 9\n2 0 1 3 9 9\n4 1 1 5 8 8\n4 4 5 5 8 8\n6 6 7 7 10 10\n6 11 7 12 12 10\n",
         "inspect -k 3", "clue: k = 3 gives 6 by 6", "cause:"},
        /* Nothing marks the missing cell, so the clue says which one it takes. */
        {"1 1 2 2\n1 2 7 2\n3 2 2 4\n3 9 4 4\n", "inspect",
         "clue: if the missing cell is row 1, column 2, ", "cause:"},
        {"0 0 0 0\n0 -1 0 0\n0 0 0 0\n0 0 0 0\n", "inspect -k 2", "clue: no piece shows", "cause:"},
        {"2 2 3 3\n2 0 1 3\n4 1 1\n4 4 5 5\n", "inspect", "clue: its rows differ", "cause:"},
        /* One piece can touch no other. */
        {"1 1\n1 1\n", "inspect -k 1", "Does a piece cover the missing cell", "pieces that touch"},
        {"-1 4 5\n4 4 1\n2 1 1\n2 2 3\n", "inspect -k 2 -x 0 -y 0", "each row has a cell too few",
         "clue:"},
        {"0 2 3 3\n2 1 1 3\n4 9 1 5\n4 4 9 5\n", "inspect -k 2 -x 0 -y 0",
         "and has one in the top left quadrant", "mark it again"},
        /* The top right piece is a column too far left. The centre piece is right. */
        {"3 3 1\n1 1 4\n1 3 3\n4 1 2\n4 4 1\n", "check board -j luogu-p1228 -k 2 -x 2 -y 2",
         "2 by 2 square at row 1, column 3 should cover row 1, column 3; row 1, column 4; and row "
         "2, column 4",
         "centre piece"},
        {"3 3 1\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n3 3 1\n", "check board -j luogu-p1228 -k 2 -x 2 -y 2",
         "the list has too many pieces", "one label"},
        {"0 2 3 3\n2 2 1 3\n4 4 1 5\n4 4 5 9\n", "inspect -k 2 -x 0 -y 0",
         "with its own number, and does a later one", "cause:"},
        /* Two shapes have one name. */
        {"MS UL UL UL\nUL UL UL UL\nUR UL UL LR\nUR UR LR LR\n", "inspect -k 2 -x 0 -y 0",
         "\nclue: ", "every piece"},
        {"0 0\n0 1\n", "inspect -k 1 -x 0 -y 0", "should be row 0", "tiling is right"},
        {"2 2 3 0\n2 1 3 3\n4 4 1 5\n0 4 5 5\n", "inspect -x 0 -y 3", "hole: probably", "clue:"},
        {"   /\\\n  /__\\\n /\\  /\\\n/_ \\/__\\\n", "inspect -n 2", "clue: the bottom left copy",
         "cause:"},
        {"   /\\\n  /__\\\n /\\  /\\_\n/__\\/__\\\n", "inspect -n 2",
         "the bottom right copy is the first with a mark in a gap (1 of 3", "cause:"},
        {"   /\\\n  /__\\_\n /\\  /\\\n/__\\/__\\\n", "inspect -n 2",
         "every copy is right, but there are marks outside them", "cause:"},
        {"* *\n* *\n* *\n", "inspect -n 2 --rule carpet --motif *", "clue: all rows", "cause:"},
        {"***\n***\n***\n", "inspect -n 2 --rule carpet --motif *", "no gap at all", "all rows"},
        {"* *\n* * *\n* *\n", "inspect -n 2 --rule carpet --motif *", "clue: ", "all rows"},
        {"*****\n*****\n*****\n", "inspect -n 1 --motif '  *\\n * *\\n*****'", "clue: all rows",
         "cause:"},
        {"   /\n  /_\n /\\\n/__\\\n", "inspect -n 2", "clue: it is right up to column 4 of 8",
         "cause:"},
        {"***\n* *\n***\n***\n", "inspect -n 2 --rule carpet --motif *",
         "clue: its marks take up 4 rows, and should take 3", "cause:"},
        /* A cause names all the places that would explain it. */
        {"***\n* *\n***\n", "inspect -n 3 --rule carpet --motif *", "size that the first call gets",
         "clue:"},
        {"    /\\\n   /__\\\n  /\\  /\\\n /__\\/__\\\n", "check totem -n 2",
         "the column that the first call gets", "clue:"},
        {"   /\\\n  /__\\\n /\\  /\\\n", "inspect -n 2", "what the base case draws there", "clue:"},
        {"**** ****\n", "inspect -n 2 --rule carpet --motif *", "Does a newline follow", "cause:"},
        {"* *\n   \n* *\n", "inspect -n 2 --rule carpet --motif *",
         "(4 of 8 lack one). Print the position that every call gets", "cause:"},
        /* The first call has no start to add. */
        {"2 2 3\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n", "check board -j luogu-p1228 -k 2 -x 2 -y 2",
         "piece of the whole board", "square's start"},
        {"3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 1\n", "check board -j luogu-p1228 -k 3 -x 1 -y 1",
         "the list has 5 pieces, and this board needs 21", "cause:"},
        /* The mark for the missing cell is in every row too. */
        {"-1 2 1 3\n-1 2 1 3\n-1 2 1 3\n-1 2 1 3\n", "inspect -k 2", "clue: all rows", "cause:"},
        {"2 2 3 3 0\n2 X 1 3 0\n4 1 1 5 0\n4 4 5 5 0\n0 0 0 0 0\n", "inspect -k 2",
         "how the side is worked out", "clue:"},
        {" ***\n", "inspect -n 2 --rule carpet --motif *", "take up 1 row", "newline"},
        {"0 0 0 0\n0 2 2 3\n0 2 X 1\n0 4 1 1\n", "inspect -k 2", "no piece shows in its first row",
         "centre piece"},
        {"2 0 1 3\n4 1 1 5\n4 4 5 5\n0 0 0 0\n", "inspect -k 2 -x 1 -y 1",
         "no piece shows in its last row", "centre piece"},
        /* One quadrant is empty, but the others nearly are too: the side was 2 * k. */
        {"4 4 1\n2 2 1\n1 5 3\n5 1 2\n5 5 1\n", "check board -j luogu-p1228 -k 3 -x 1 -y 1",
         "the list has 5 pieces", "cause:"},
        /* The test for the top right has > for >=, so later calls mark over the centre pieces. */
        {"3 3 5 5 13 13 15 15\n3 2 2 5 13 12 12 15\n4 4 6 6 14 14 12 16\n4 4 6 6 1 14 16 16\n"
         "8 8 10 10 1 18 20 20\n8 7 10 10 18 18 17 20\n9 9 7 11 19 19 17 21\n9 9 11 11 19 19 21 "
         "21\n",
         "inspect", "cause: wrong quadrant", "numbering"},
        /* The row may be compared wrongly, or with another missing cell the column. */
        {"2 2 3 3\n2 0 1 3\n4 4 1 5\n4 4 5 5\n", "inspect", "Check the comparisons", "its row is"},
        {"3 1 4 1\n5 2 5 3\n2 4 0 1\n4 3 2 5\n", "inspect -k 2 -x 2 -y 2",
         "its three cells have three labels", "empty"},
        {"X 2 3 3\n2 2 0 3\n4 0 1 5\n4 0 5 5\n", "inspect -k 2", "2 of its 3 cells are empty",
         "three labels"},
        {"2 2 3\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n", "check board -j luogu-p1228 -k 2 -x 2 -y 2",
         "lacks a cell in its top left quadrant", "marks"},
        {"***\n**\n***\n", "inspect -n 2 --rule carpet --motif *", "no blank stands before",
         "copy"},
        {"****\n* **\n****\n", "inspect -n 2 --rule carpet --motif *", "should end there",
         "recursion"},
        {"**\n**\n**\n", "inspect -n 2 --rule carpet --motif *", "clue: ", "all rows"},
        {"/\n/_\n", "inspect -n 1", "clue: ", "right marks"},
        {"  /\\\n /__\\\n /\\  /\\\n/__\\/__\\\n", "check totem -n 2", "the top copy", "no blank"},
        {"   /\\\n  /__\\\n /\\ /\\\n/__\\/__\\\n", "inspect -n 2",
         "only a column or a count of blanks", "cause:"},
        {"2 2 0 0\n2 X 1 0\n4 1 1 5\n4 4 5 5\n", "inspect",
         "check the place that it gives its piece", "clue:"},
        {"0 1\n1 1\n", "inspect -k 2", "how the side is worked out", "clue:"},
        /* The search misses the -1, so each call takes its top left cell for the missing one. */
        {"2 2 -1 3\n2 2 1 6\n4 1 1 7\n5 10 8 9\n", "inspect -k 2 -x 2 -y 0",
         "the quadrant that it finds for it", "inside the top left"},
        /* The centre piece has the number 0. The slip is in the last piece. */
        {"X 1 2 2\n1 1 0 2\n3 0 0 0\n3 3 0 4\n", "inspect -k 2", "2 by 2 square at row 2, column 2",
         "whole board"},
        {"   /\\\n  /__\\\n /\\  /\\\n/__\\/_ \\\n", "inspect -n 2", "a loop that writes blanks",
         "cause:"},
        {"***\n* \n*\n***\n", "inspect -n 2 --rule carpet --motif *",
         "newline printed inside a row", "cause:"},
        {"2 2 2 2\n2 2 2 2\n1 1 1 1\n5 5 5 5\n", "inspect -k 2", "all columns are the same",
         "square"},
        /* Each call takes its whole side for the half. */
        {"5 5 1\n3 3 1\n2 7 3\n7 2 2\n7 7 1\n", "check board -j luogu-p1228 -k 2 -x 2 -y 1",
         "4 pieces lie off the board", "centre piece"},
        /* The slip writes over the missing cell, and leaves row 0, column 3 empty. */
        {"2 3 3 0\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", "inspect", "2 by 2 square at row 0, column 2",
         "whole board"},
        /* The top left quadrant is right, but the slip is in the centre piece. */
        {"-1 3 4 4\n3 3 5 4\n1 1 5 2\n1 1 2 2\n", "inspect -k 2 -x 0 -y 0",
         "lacks its bottom left cell", "cause:"},
        /* A swap is said once. */
        {"2 2 3 3\n2 1 1 3\n0 4 1 5\n4 4 5 5\n", "check board -k 2 -x 2 -y 0 -l order",
         "hint: ", "cause:"},
        {"3 3 1\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n", "check board -j luogu-p1228 -k 2 -x 1 -y 2",
         "wrong answer", "tiling is right"},
        {"#ABB\nAAAB\nCAAA\nCCAA\n", "check board -k 2 -x 0 -y 0 -l capital", "wrong answer",
         "--codes"}};
    for (int index = 0; index < COUNT(examples); index++) {
        const Call *call = FEED(examples[index].text, "%s", examples[index].call);
        expect_mention(call, 1, examples[index].said);
        if (strstr(call->output, examples[index].unsaid) ||
            strstr(call->errors, examples[index].unsaid))
            fail_msg("%s\n%s%s", call->command, call->output, call->errors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_in_the_recursion_is_named),
        cmocka_unit_test(a_clue_finds_a_missing_cell_that_is_not_empty),
        cmocka_unit_test(a_slip_in_a_figure_is_named),
        cmocka_unit_test(without_proof_there_is_a_clue_and_no_false_sentence),
        cmocka_unit_test(a_cause_names_cells_as_the_user_does),
    };
    return cmocka_run_group_tests_name("cause", tests, NULL, NULL);
}
