/* The text formats, with their labels, rulers and frames. */
#include <inttypes.h>

#include "support/testing.h"

/* Every text format, against the oracle's tiling and its plain renderer. */

static const char *const kinds[] = {"shape",   "order",  "letter", "capital", "outline",
                                    "unicode", "pieces", "cells",  "scan"};
enum { KINDS_WITH_STEPS = 6 };

static Part random_part(Board board)
{
    const int x = random_between(0, board.width - 1);
    const int y = random_between(0, board.height - 1);
    return (Part){x, y, random_between(1, board.width - x), random_between(1, board.height - y)};
}

static Layout random_recursion(int k)
{
    return oracle_recursion(k, random_between(0, (1 << k) - 1), random_between(0, (1 << k) - 1));
}

static void compare_kinds(const Layout *layout, bool has_order, int windows)
{
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        if (!has_order && strcmp(kinds[kind], "order") == 0)
            continue;
        const char *options = options_for(layout->board, kinds[kind]);
        char *text = render(layout, kinds[kind], whole_of(layout->board));
        expect_output(CALL("board %s", options), text);
        free(text);
        for (int round = 0; round < windows && strcmp(kinds[kind], "scan") != 0; round++) {
            const Part part = random_part(layout->board);
            text = render(layout, kinds[kind], part);
            expect_output(CALL("board %s --window %dx%d+%d+%d", options, part.width, part.height,
                               part.x, part.y),
                          text);
            free(text);
        }
    }
}

TEST(squares_and_their_windows_match)
{
    for (int k = 0; k <= 9; k++)
        for (int round = 0; round < (k <= 6 ? 6 : 1); round++) {
            Layout layout = random_recursion(k);
            compare_kinds(&layout, true, 4);
            layout_free(&layout);
        }
}

TEST(rectangles_and_their_windows_match)
{
    /* The last two are wider than a span, and than a band. */
    const Board boards[] = {{2, 3, NO_HOLE, NO_HOLE}, {9, 5, NO_HOLE, NO_HOLE}, {7, 7, 3, 2},
                            {5, 32, 2, 13},           {100, 103, 57, 99},       {2, 20000, 1, 7},
                            {9001, 7, 4096, 3},       {270002, 2, 262144, 1}};
    for (int index = 0; index < COUNT(boards); index++) {
        Layout layout = layout_from_core(boards[index]);
        compare_kinds(&layout, false, boards[index].width < 1000 ? 10 : 1);
        layout_free(&layout);
    }
}

/* The frame that ends with this piece, or that has the pieces to this depth. */
static void append_frame(FILE *out, const Layout *layout, const char *kind, Part part, int piece,
                         int depth)
{
    Layout frame = layout_new(layout->board);
    frame.pieces = layout->pieces;
    for (int index = 0; index < layout->board.width * layout->board.height; index++)
        if (layout->cells[index] <= piece && layout->depths[layout->cells[index]] <= depth)
            frame.cells[index] = layout->cells[index];
    char *text = render(&frame, kind, part);
    fprintf(out, "%s\n", text);
    free(text);
    layout_free(&frame);
}

static void compare_steps(const Layout *layout, int k, const char *kind, const char *steps,
                          Part part)
{
    char *expected = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&expected, &length);
    for (int depth = 0; steps[0] == 'l' && depth + 1 < k; depth++)
        append_frame(out, layout, kind, part, layout->pieces, depth);
    for (int piece = 1; steps[0] != 'l' && piece < layout->pieces; piece++)
        if (steps[0] == 'p' || layout->depths[piece] + 1 < k)
            append_frame(out, layout, kind, part, piece, k);
    append_frame(out, layout, kind, part, layout->pieces, k);
    assert_int_equal(fclose(out), 0);
    expect_output(CALL("board %s --steps %s --window %dx%d+%d+%d", options_for(layout->board, kind),
                       steps, part.width, part.height, part.x, part.y),
                  expected);
    free(expected);
}

TEST(steps_show_the_right_frames)
{
    static const char *const steps[] = {"level", "split", "piece"};
    for (int k = 0; k <= 8; k++) {
        Layout layout = random_recursion(k);
        for (int kind = 0; kind < KINDS_WITH_STEPS; kind++)
            for (int step = 0; step < (k <= 5 ? COUNT(steps) : 1); step++) {
                compare_steps(&layout, k, kinds[kind], steps[step], whole_of(layout.board));
                compare_steps(&layout, k, kinds[kind], steps[step], random_part(layout.board));
            }
        layout_free(&layout);
    }
}

/* Spells plain words again, with printf's padding. */
static char *respell(const char *plain, int width, const char *sep, const char *eol)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    while (*plain) {
        int length = 0;
        while (plain[length] > ' ')
            length++;
        fprintf(out, "%*.*s%s", width, length, plain, plain[length] == '\n' ? eol : sep);
        plain += length + 1;
    }
    assert_int_equal(fclose(out), 0);
    return text;
}

TEST(widths_and_separators_of_any_length_apply)
{
    static const int lengths[] = {0, 1, 2, 7, 8, 9, 11, 15, 16, 17, 255, 256};
    static const int widths[] = {0, 1, 4, 5, 6, 13, 19, 20, 21, 64};
    static const char *const calls[] = {
        "-k 8 -x 3 -y 9 --window 99x20+150+200", "-k 8 -x 3 -y 9 -l order --window 256x8+0+125",
        "-k 32 -x 3 -y 9 -l order --window 70x9+4294967200+4294967200",
        "-k 9 -x 3 -y 9 -f pieces --window 140x64+370+64",
        "-k 62 -x 3 -y 9 -f cells --window 30x9+999999999999999990+9999995"};
    for (int round = 0; round < 150; round++) {
        const char *call = calls[round % COUNT(calls)];
        const int width = strstr(call, "-f") ? 0 : widths[random_below(COUNT(widths))];
        char sep[257] = "";
        char eol[257] = "";
        char option[32] = "";
        memset(sep, ',', lengths[random_below(COUNT(lengths))]);
        memset(eol, ';', lengths[random_below(COUNT(lengths))]);
        if (width > 0)
            sprintf(option, "--width %d", width);
        char *expected = respell(CALL("board %s", call)->output, width, sep, eol);
        expect_output(CALL("board %s %s --sep '%s' --eol '%s'", call, option, sep, eol), expected);
        free(expected);
    }
}

/* Compares a grid with the plain renderer's, in a random spelling. Some are too long to be kept. */
static void compare_spelling(const Layout *layout, const char *kind, Part part)
{
    static const int lengths[] = {0, 0, 1, 1, 2, 9, 70, 256};
    static const int widths[] = {1, 1, 2, 20, 64};
    const int width = widths[random_below(COUNT(widths))];
    const bool is_large = part.width * part.height > 50000;
    char sep[257] = "";
    char eol[257] = "";
    memset(sep, ',', lengths[random_below(is_large ? 6 : COUNT(lengths))]);
    memset(eol, ';', lengths[random_below(COUNT(lengths))]);

    char *plain = render(layout, kind, part);
    char *expected = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&expected, &size);
    for (const char *label = plain; *label; label++)
        if (*label > ' ')
            fprintf(out, "%*c%s", width, *label, label[1] == '\n' ? eol : sep);
    assert_int_equal(fclose(out), 0);
    expect_output(CALL("board %s --window %dx%d+%d+%d --width %d --sep '%s' --eol '%s'",
                       options_for(layout->board, kind), part.width, part.height, part.x, part.y,
                       width, sep, eol),
                  expected);
    free(expected);
    free(plain);
}

TEST(copied_text_is_right_for_rows_of_any_length)
{
    /* Around the lengths at which rows share a stretch, fill one, and fill a span. */
    static const int widths[] = {1, 2, 3, 30, 85, 86, 128, 129, 255, 256, 257, 512, 4096, 4097};
    Layout layouts[] = {random_recursion(11), layout_from_core((Board){4100, 62, 2050, 30}),
                        layout_from_core((Board){131, 9002, 64, 4000})};
    for (int index = 0; index < COUNT(layouts); index++) {
        const Board board = layouts[index].board;
        for (int round = 0; round < 2 * COUNT(widths) && widths[round / 2] <= board.width;
             round++) {
            Part part = {.width = widths[round / 2], .height = 40000 / widths[round / 2]};
            if (part.height > board.height)
                part.height = board.height;
            part.x = random_between(0, board.width - part.width);
            part.y = random_between(0, board.height - part.height);
            compare_spelling(&layouts[index], round % 2 ? "shape" : "letter", part);
        }
        layout_free(&layouts[index]);
    }
}

/* It has enough cells for the cache to fill up, rest and start again. */
TEST(copied_text_is_right_on_a_large_square_and_in_its_frames)
{
    Layout layout = random_recursion(11);
    for (int round = 0; round < 2; round++) {
        const char *kind = round == 0 ? "shape" : "capital";
        char *text = render(&layout, kind, whole_of(layout.board));
        expect_output(CALL("board %s", options_for(layout.board, kind)), text);
        free(text);
        compare_spelling(&layout, kind, (Part){0, 1000, 2048, 50});
        compare_steps(&layout, 11, kind, "level", (Part){0, 1020, 2048, 8});
    }
    layout_free(&layout);
}

/* Some of these boards start with the same cells, but their rows end in other places. */
TEST(text_that_was_kept_for_one_case_does_not_spoil_the_next)
{
    const Board boards[] = {{2, 384, NO_HOLE, NO_HOLE}, {256, 6, NO_HOLE, NO_HOLE},
                            {262, 6, NO_HOLE, NO_HOLE}, {258, 4, NO_HOLE, NO_HOLE},
                            {768, 4, NO_HOLE, NO_HOLE}, {1026, 4, NO_HOLE, NO_HOLE}};
    char input[128] = "";
    char *expected = must_allocate(1 << 16);
    for (int index = 0; index < COUNT(boards); index++) {
        Layout layout = layout_from_core(boards[index]);
        char *text = render(&layout, "shape", whole_of(layout.board));
        stpcpy(expected + strlen(expected), text);
        sprintf(input + strlen(input), "%d %d\n", boards[index].width, boards[index].height);
        free(text);
        layout_free(&layout);
    }
    expect_output(FEED(input, "board --fields w,h --after ''"), expected);
    free(expected);
}

TEST(long_numbers_are_spelled_right)
{
    /* The bottom right piece of a board is its last. */
    uint64_t pieces = 1;
    for (int k = 1; k <= 32; k++, pieces = 4 * pieces + 1) {
        const uint64_t last = ((uint64_t)1 << k) - 1;
        char expected[64];
        sprintf(expected, "%" PRIu64 " %" PRIu64 "\n", pieces, pieces);
        expect_output(CALL("board -k %d -x 0 -y 0 -l order --window 2x1+%" PRIu64 "+%" PRIu64, k,
                           last - 1, last),
                      expected);
    }
}

TEST(one_printer_serves_cases_of_different_widths)
{
    char *expected = must_allocate(1 << 10);
    const char *options = "-l order --width auto --window 4x1+250+250 --after ''";
    for (int k = 8; k <= 11; k++)
        stpcpy(expected + strlen(expected), CALL("board -k %d -x 0 -y 0 %s", k, options)->output);
    expect_output(FEED("8 0 0  9 0 0  10 0 0  11 0 0", "board %s", options), expected);
    free(expected);
}

TEST(dialect_options_spell_as_documented)
{
    expect_output(CALL("board -k 1 -x 0 -y 0 --width auto --hole-mark hole"),
                  "hole    4\n   4    4\n");
    expect_output(CALL("board -k 1 -x 0 -y 0 --width 2 --hole-mark hole"), "hole  4\n 4  4\n");
    expect_output(CALL("board -k 1 -x 1 -y 1 --base 1 --origin bottom"), "2 2\n7 2\n");
    expect_output(CALL("board -k 1 -x 1 -y 1 --base 1 --origin bottom -f cells"), "1 2 2 2 2 1\n");
    expect_output(CALL("board -k 1 -x 1 -y 0 -f pieces --axes yx --codes 9870"), "1 0 8\n");
    expect_output(CALL("board -k 1 -x 0 -y 0 --sep '{}' --before '{}\\{}%%d\\t\\r\\\\'"),
                  "1{}%d\t\r\\7{}4\n4{}4\n");
    expect_output(FEED("3 0 0  2 0 0  3 0 0", "board --fields side,x,y --none 'no {}\\n' --sep ''"),
                  "no 1\n\n74\n44\n\nno 3\n");
    expect_output(FEED("0 0 0  0 0 0", "board --steps piece"), "7\n\n7\n\n");
}

/* Frames, the trace, and labels and rulers in text, against the oracle's recursion. */

TEST(frame_n_is_the_nth_of_all_frames)
{
    static const char *const kinds[] = {"--steps piece -l order", "--steps split",
                                        "--steps level -f outline",
                                        "--steps piece -f unicode -l capital --rulers"};
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        char *all = strdup(CALL("board 3 5 2 %s", kinds[kind])->output);
        int count = 0;
        for (char *frame = all, *end = NULL; (end = strstr(frame, "\n\n")) != NULL;
             frame = end + 2) {
            end[1] = '\0';
            expect_output(CALL("board 3 5 2 %s --frame %d", kinds[kind], ++count), frame);
        }
        char words[32];
        sprintf(words, "has %d frames", count);
        expect_mention(CALL("board 3 5 2 %s --frame %d", kinds[kind], count + 1), 2, words);
        free(all);
    }
    expect_output(CALL("board 1 1 0 --frame 0"), ". 7\n. .\n");
}

/* The line of the call that places this piece. The square is found from the piece's depth. */
static char *add_call(char *out, const Layout *layout, int piece)
{
    const int depth = layout->depths[piece];
    const int side = layout->board.width >> depth;
    int first = 0;
    while (layout->cells[first] != piece)
        first++;
    const int left = first % layout->board.width / side * side;
    const int top = first / layout->board.width / side * side;
    out += sprintf(out, "%*s%dx%d at %d,%d lacks", 2 * depth, "", side, side, left, top);
    for (int pass = 0; pass < 2; pass++) {
        for (int y = top; y < top + side; y++)
            for (int x = left; x < left + side; x++)
                if (pass == 0 ? layout_at(layout, x, y) < piece : layout_at(layout, x, y) == piece)
                    out += sprintf(out, " %d,%d", x, y);
        out += pass == 0 ? sprintf(out, ": piece %d covers", piece) : sprintf(out, "\n");
    }
    return out;
}

TEST(a_trace_has_each_call_in_order)
{
    for (int k = 1; k <= 7; k++) {
        Layout layout = random_recursion(k);
        char *expected = must_allocate((size_t)layout.pieces * 96);
        char *end = expected;
        for (int piece = 1; piece <= layout.pieces; piece++)
            end = add_call(end, &layout, piece);
        expect_output(CALL("board %d %d %d -f trace", k, layout.board.hole_x, layout.board.hole_y),
                      expected);
        free(expected);
        layout_free(&layout);
    }
    expect_mention(CALL("board 32 5 7 -f trace --window 1x1"), 0,
                   "2x2 at 0,0 lacks 1,1: piece 32 covers");
    expect_mention(CALL("board -s 6 -f trace"), 2, "belongs to the recursion");
}

TEST(a_label_stands_in_its_pieces_elbow_under_its_rulers)
{
    enum { SIDE = 16, CELL = 3, MARGIN = 3 }; /* a wall and two digits; two digits and a space */
    Layout layout = random_recursion(4);
    char *line =
        CALL("board 4 %d %d -l order -f outline --rulers", layout.board.hole_x, layout.board.hole_y)
            ->output;
    for (int x = 0; x < SIDE; x++)
        assert_int_equal(strtol(line + MARGIN + CELL * x + 1, NULL, 10), x);
    for (int y = 0; y < SIDE; y++) {
        line = strchr(strchr(line, '\n') + 1, '\n') + 1;
        assert_int_equal(strtol(line, NULL, 10), y);
        for (int x = 0; x < SIDE; x++) {
            const int piece = layout_at(&layout, x, y);
            const bool has_beside =
                layout_at(&layout, x - 1, y) == piece || layout_at(&layout, x + 1, y) == piece;
            const bool has_above_or_below =
                layout_at(&layout, x, y - 1) == piece || layout_at(&layout, x, y + 1) == piece;
            char expected[16] = "  ";
            if (piece == HOLE || (has_beside && has_above_or_below))
                sprintf(expected, piece == HOLE ? "##" : "%2d", piece);
            assert_memory_equal(line + MARGIN + CELL * x + 1, expected, 2);
        }
    }
    layout_free(&layout);
}

/* In ansi, two cells have the same colour exactly when their pieces agree in shape, or in depth. */
static void expect_colours_by(const char *colouring, int k)
{
    long colours[16] = {0};
    Layout layout = random_recursion(k);
    char *text = CALL("board %d %d %d -f ansi --colour %s", k, layout.board.hole_x,
                      layout.board.hole_y, colouring)
                     ->output;
    for (int cell = 0; cell < 1 << 2 * k; cell++) {
        const long colour = strtol(strstr(text, "48;5;") + 5, &text, 10);
        if (layout.cells[cell] == HOLE)
            continue;
        const int class = colouring[0] == 'd' ? layout.depths[layout.cells[cell]]
                                              : layout_box(&layout, cell % (1 << k), cell >> k).gap;
        colours[class] = colours[class] ? colours[class] : colour;
        for (int other = 0; other < COUNT(colours); other++)
            assert_int_equal(colours[other] == colour, other == class);
    }
    layout_free(&layout);
}

TEST(colours_follow_shape_and_depth)
{
    for (int k = 1; k <= 7; k++) {
        expect_colours_by("shape", k);
        expect_colours_by("depth", k);
    }
}

TEST(a_label_in_a_picture_is_escaped)
{
    const Call *call = CALL("board 2 0 0 -f svg -l shape --codes '<a>,&,%%s,\"'");
    expect_mention(call, 0, "&lt;a");
    assert_null(strstr(call->output, "<a>"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_and_their_windows_match),
        cmocka_unit_test(rectangles_and_their_windows_match),
        cmocka_unit_test(steps_show_the_right_frames),
        cmocka_unit_test(widths_and_separators_of_any_length_apply),
        cmocka_unit_test(copied_text_is_right_for_rows_of_any_length),
        cmocka_unit_test(copied_text_is_right_on_a_large_square_and_in_its_frames),
        cmocka_unit_test(text_that_was_kept_for_one_case_does_not_spoil_the_next),
        cmocka_unit_test(long_numbers_are_spelled_right),
        cmocka_unit_test(one_printer_serves_cases_of_different_widths),
        cmocka_unit_test(dialect_options_spell_as_documented),
        cmocka_unit_test(frame_n_is_the_nth_of_all_frames),
        cmocka_unit_test(a_trace_has_each_call_in_order),
        cmocka_unit_test(a_label_stands_in_its_pieces_elbow_under_its_rulers),
        cmocka_unit_test(colours_follow_shape_and_depth),
        cmocka_unit_test(a_label_in_a_picture_is_escaped),
    };
    return cmocka_run_group_tests_name("print", tests, NULL, NULL);
}
