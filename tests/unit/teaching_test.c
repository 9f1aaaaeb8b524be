/* Frames, the trace, and labels and rulers in text, against the oracle's recursion. */
#include "support/call.h"
#include "support/render.h"
#include "support/testing.h"

static Layout random_recursion(int k)
{
    return oracle_recursion(k, random_between(0, (1 << k) - 1), random_between(0, (1 << k) - 1));
}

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
        cmocka_unit_test(frame_n_is_the_nth_of_all_frames),
        cmocka_unit_test(a_trace_has_each_call_in_order),
        cmocka_unit_test(a_label_stands_in_its_pieces_elbow_under_its_rulers),
        cmocka_unit_test(colours_follow_shape_and_depth),
        cmocka_unit_test(a_label_in_a_picture_is_escaped),
    };
    return cmocka_run_group_tests_name("teaching", tests, NULL, NULL);
}
