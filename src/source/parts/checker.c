/* The checker. */
#define HOLDS_BOARD 1
#include "sample.h"

/* ABOUT */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sizes.h"

#if KATTIS
enum { ACCEPTED = 42, WRONG = 43, FAILED = 1 }; /* the exit statuses */
#elif HUSTOJ
enum { ACCEPTED = 0, WRONG = 1, FAILED = 2 }; /* the exit statuses */
#else
enum { ACCEPTED = 0, WRONG = 1, FAILED = 3 }; /* the exit statuses */
#endif

#if HUSTOJ
static FILE *input, *answer;
#else
static FILE *input, *answer, *report;
#endif
#if !HUSTOJ && !KATTIS
static int writes_xml;
#endif
static int test, next;     /* the test that is being checked, and the answer's next character */
static int is_empty;       /* whether the answer's file has nothing in it */
static const char *unit;   /* "line" or "row", */
static int place;          /* and which one the checker has reached, from 1 */
static int blame = FAILED; /* a fault is the setter's, until the jury's answer has passed */

static void finish(int status, const char *reason)
{
    const char *verdict = status == ACCEPTED ? "ok" : "wrong answer";
    if (status == FAILED)
        verdict = "FAIL with the input or the jury's answer";
    char words[200];
    if (status == ACCEPTED || unit == NULL)
        sprintf(words, "%s (test %d): %.80s", verdict, test, reason);
    else
        sprintf(words, "%s (test %d, %.4s %d): %.80s%s", verdict, test, unit, place, reason,
                is_empty ? "; the answer is empty" : "");
    fprintf(stderr, "%s\n", words);
#if KATTIS
    if (report != NULL)
        fprintf(report, "%s\n", words);
#elif !HUSTOJ
    const char *outcome = status == ACCEPTED ? "accepted" : "wrong-answer";
    if (report != NULL && writes_xml)
        fprintf(report, "<?xml version=\"1.0\"?><result outcome = \"%s\">%s</result>\n",
                status == FAILED ? "fail" : outcome, words);
    else if (report != NULL)
        fprintf(report, "%s\n", words);
#endif
    exit(status);
}

static void require(int is_true, const char *complaint)
{
    if (!is_true)
        finish(blame, complaint);
}

static void skip_space(void)
{
    for (long count = 0; isspace(next); next = getc(answer)) {
        require(++count <= 1L << 20, "there is too much white space");
        place += next == '\n';
    }
}

/* Takes the words of the text. A space in it means that white space, or the end, must come. */
static void expect(const char *text)
{
    for (int index = 0; text[index] != '\0'; index++)
        if (text[index] == ' ') {
            require(isspace(next) || next == EOF, "expected white space");
        } else {
            if (index == 0 || text[index - 1] == ' ')
                skip_space();
            require(next == (unsigned char)text[index], "a mark or a word is not as expected");
            next = getc(answer);
        }
}

#if CODES
#include "codes.h"

/* Returns the shape: the corner of its 2 by 2 box that a piece lacks, 0 to 3 in reading order. */
static int take_code(void)
{
#if !TIGHT
    skip_space();
#endif
#if CODE_WORDS
    char word[9] = "";
    for (int length = 0; length < 8 && next > ' '; length++) {
        word[length] = (char)next;
        next = getc(answer);
        for (int shape = 0; shape < 4; shape++)
#if CODES_OVERLAP
            if (strcmp(word, codes[shape]) == 0 && (isspace(next) || next == EOF))
#else
            if (strcmp(word, codes[shape]) == 0)
#endif
                return shape;
    }
#else
    for (int shape = 0; shape < 4; shape++)
        if (next == codes[shape]) {
            next = getc(answer);
            return shape;
        }
#endif
    finish(blame, "expected a shape's code");
    return 0;
}
#endif

#if LETTERS
static int take_letter(void)
{
#if !TIGHT
    skip_space();
#endif
    const int letter = next;
    require(letter >= FIRST_LETTER && letter <= LAST_LETTER, "expected a piece's letter");
    next = getc(answer);
    return letter;
}
#elif LIST || !CODES
/* The number is tested as it grows, so no length can make it overflow. */
static int take_number(int least, int most)
{
    int number = 0;
    int digits = 0;
    skip_space();
#if PADDED_NUMBERS
    for (const int first = next; isdigit(next); next = getc(answer), digits++) {
        require(number <= most / 10 && (digits < LEAST_DIGITS || first != '0'),
                "a number is too long");
        number = 10 * number + (next - '0');
    }
    require(digits >= LEAST_DIGITS && number >= least && number <= most,
            "expected a number in range");
#else
    for (; isdigit(next); next = getc(answer), digits++) {
        require(number <= most / 10 && (digits == 0 || number > 0), "a number is too long");
        number = 10 * number + (next - '0');
    }
    require(digits > 0 && number >= least && number <= most, "expected a number in range");
#endif
    return number;
}
#endif

#if RECTANGLES
#include "has_tiling.h"
#endif

#if LIST
static char is_covered[LONGEST_SIDE][LONGEST_SIDE];

/* If enough L-shaped pieces lie on the board, and none overlap, they cover every cell. */
#if RECTANGLES
static void check_tiling(int height, int width)
#else
static void check_tiling(int side, int hole_row, int hole_column)
#endif
{
    for (int row = 0; row < HEIGHT; row++)
        memset(is_covered[row], 0, (size_t)WIDTH);
#if !RECTANGLES
    is_covered[hole_row][hole_column] = 1;
#endif
    for (int piece = 0; piece < HEIGHT * WIDTH / 3; piece++) {
        int rows[3];
        int columns[3];
#if CODES && ROW_FIRST
        rows[0] = rows[1] = TAKE_ROW;
        EXPECT_SEP;
        columns[0] = columns[2] = TAKE_COLUMN;
#elif CODES
        columns[0] = columns[2] = TAKE_COLUMN;
        EXPECT_SEP;
        rows[0] = rows[1] = TAKE_ROW;
#endif
#if CODES
        EXPECT_SEP;
        const int shape = take_code(); /* from the elbow, both arms point to the lacking corner */
        columns[1] = columns[0] + (shape % 2 == 1 ? 1 : -1);
        rows[2] = rows[0] + (shape / 2 == 1 ? 1 : -1);
        require(rows[2] >= 0 && rows[2] < HEIGHT && columns[1] >= 0 && columns[1] < WIDTH,
                "a piece reaches off the board");
        EXPECT_EOL;
#else
        for (int cell = 0; cell < 3; cell++) {
#if ROW_FIRST
            rows[cell] = TAKE_ROW;
            EXPECT_SEP;
            columns[cell] = TAKE_COLUMN;
#else
            columns[cell] = TAKE_COLUMN;
            EXPECT_SEP;
            rows[cell] = TAKE_ROW;
#endif
            EXPECT_SEP_OR_EOL;
        }
#endif
        for (int cell = 0; cell < 3; cell++) {
#if !CODES
            const int other = (cell + 1) % 3; /* three different cells that all touch are an L */
            require(abs(rows[cell] - rows[other]) <= 1 && abs(columns[cell] - columns[other]) <= 1,
                    "three cells do not form an L");
#endif
            require(is_covered[rows[cell]][columns[cell]]++ == 0,
                    "a piece covers a cell that is not free");
        }
    }
}
#else
/* Rows and columns count from 1, so that a border of zeros lies around the board. */
static int labels[LONGEST_SIDE + 2][LONGEST_SIDE + 2];
#if SORTS_NUMBERS
static int numbers[LONGEST_SIDE * LONGEST_SIDE / 3 + 1];

static int compare(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}
#elif ORDER
static char is_used[LABEL_COUNT + 1]; /* by label */
#endif

/* Sets a piece's cells to 0 if they all have the label. It lacks the corner `shape` of its box. */
static int remove_piece(int top, int left, int shape, int label)
{
    for (int corner = 0; corner < 4; corner++)
        if (corner != shape && labels[top + corner / 2][left + corner % 2] != label)
            return 0;
    for (int corner = 0; corner < 4; corner++)
        if (corner != shape)
            labels[top + corner / 2][left + corner % 2] = 0;
#if LETTERS
    for (int corner = 0; corner < 4; corner++) {
        const int row = top + corner / 2;
        const int column = left + corner % 2;
        if (corner != shape &&
            (labels[row - 1][column] == label || labels[row + 1][column] == label ||
             labels[row][column - 1] == label || labels[row][column + 1] == label))
            finish(blame, "two pieces with the same letter touch");
    }
#endif
    return 1;
}

/* The first cell that is left, in reading order, must start a piece. Remove it, and go on. */
#if RECTANGLES
static void check_tiling(int height, int width)
#else
static void check_tiling(int side, int hole_row, int hole_column)
#endif
{
    for (int row = 1; row <= HEIGHT; row++) {
#if TIGHT
        skip_space();
#endif
        for (int column = 1; column <= WIDTH; column++) {
#if EXPECTS_HOLE
            if (row == hole_row + 1 && column == hole_column + 1)
                EXPECT_HOLE;
            else
                labels[row][column] = TAKE_LABEL;
#elif !RECTANGLES
            if (row != hole_row + 1 || column != hole_column + 1)
                labels[row][column] = TAKE_LABEL;
#else
            labels[row][column] = TAKE_LABEL;
#endif
            EXPECT_SEP_OR_EOL;
        }
    }
#if SCAN || SORTS_NUMBERS
    int count = 0;
#elif ORDER
    memset(is_used, 0, sizeof is_used);
#endif
    const int line = place;
    unit = "row";
    for (int row = 1; row <= HEIGHT; row++)
        for (int column = 1; column <= WIDTH; column++) {
            const int label = labels[row][column];
            place = row;
            if (label == 0)
                continue;
#if CODES
            const int shape = label - 1;
            require(remove_piece(row, column - (shape == 0), shape, label), "a shape is not whole");
#else
            int shape = 0;
            while (shape < 4 && !remove_piece(row, column - (shape == 0), shape, label))
                shape++;
            require(shape < 4, "the cells of a label do not form an L");
#endif
#if SCAN
            require(label == ++count, "the numbers are not in reading order");
#elif SORTS_NUMBERS
            numbers[count++] = label;
#elif ORDER
            require(is_used[label]++ == 0, "two pieces have the same number");
#endif
        }
    unit = "line";
    place = line;
#if SORTS_NUMBERS
    qsort(numbers, (size_t)count, sizeof *numbers, compare);
    for (int index = 1; index < count; index++)
        require(numbers[index - 1] != numbers[index], "two pieces have the same number");
#endif
}
#endif

static int read_number(int least, int most)
{
    int number = 0;
    require(fscanf(input, "%9d", &number) == 1 && number >= least && number <= most, "bad input");
    return number;
}

/* Reads all of the input, and an answer to each of its tests. */
static void check_answer(FILE *file)
{
    unit = NULL;
    require(input != NULL && file != NULL, "a file cannot be opened");
    require(fseek(input, 0, SEEK_SET) == 0, "the input must be a file");
    answer = file;
    next = getc(answer);
    is_empty = next == EOF;
    unit = "line";
    place = 1;
#if SKIPS_MARK
    if (next == 0xEF)
        expect("\357\273\277"); /* a byte-order mark */
#endif
#if COUNTED
    const int test_count = read_number(0, MOST_TESTS);
    for (test = 1; test <= test_count; test++) {
#else
    for (test = 1; test == 1 || (fscanf(input, " ") != EOF && !feof(input)); test++) {
#endif
        READ_CASE;
#if HAS_NONE
        if (!has_tiling(height, width)) {
            EXPECT_NONE;
            continue;
        }
#elif RECTANGLES
        require(has_tiling(height, width), "the input has no tiling");
#endif
        EXPECT_BEFORE;
#if RECTANGLES
        check_tiling(height, width);
#else
        check_tiling(side, hole_row, hole_column);
#endif
        EXPECT_AFTER;
    }
    test--;
    skip_space();
    require(next == EOF, "the answer goes on after its end");
}

int main(int argc, char *argv[])
{
#if KATTIS
    char path[4096];
    require(argc >= 4 && strlen(argv[3]) < 4000, "usage: INPUT JURY FEEDBACK_DIR <CONTESTANT");
    sprintf(path, "%.4000s/judgemessage.txt", argv[3]);
    report = fopen(path, "w");
    require(report != NULL, "judgemessage.txt cannot be written");
    FILE *contestant = stdin;
#elif HUSTOJ
    require(argc >= 4, "usage: INPUT JURY CONTESTANT");
    FILE *contestant = fopen(argv[3], "rb");
#else
    int count = 1; /* these two options name the test, which makes no difference here */
    for (int index = 1; index < argc; index++)
        if (strcmp(argv[index], "--testset") == 0 || strcmp(argv[index], "--group") == 0)
            index++;
        else
            argv[count++] = argv[index];
    argc = count;
    require(argc >= 4, "usage: INPUT CONTESTANT JURY [REPORT [-appes]]");
    writes_xml = argc > 5 && (strcmp(argv[5], "-appes") == 0 || strcmp(argv[5], "-APPES") == 0);
    report = argc > 4 ? fopen(argv[4], "w") : NULL;
    require(argc == 4 || report != NULL, "the report cannot be written");
    FILE *contestant = fopen(argv[2], "rb");
#endif
    input = fopen(argv[1], "rb");
#if KATTIS || HUSTOJ
    check_answer(fopen(argv[2], "rb"));
#else
    check_answer(fopen(argv[3], "rb"));
#endif
#if HUSTOJ
    blame = contestant != NULL ? WRONG : FAILED;
#else
    blame = WRONG;
#endif
    check_answer(contestant);
    finish(ACCEPTED, "every tiling is right");
}
