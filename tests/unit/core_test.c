/* The board core: the recursion, its fast path, and rectangles. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/testing.h"
#include "tilefract/board.h"
#include "tilefract/totem.h"

enum { SIDE = 200, AREA = SIDE * SIDE };

typedef struct {
    uint8_t cells[AREA];
    uint64_t numbers[AREA];
    TfGrid grid;
} Sheet;

static TfBlockCache cache;
static Sheet first, second;

static void fill(Sheet *sheet, const TfTiling *tiling, const TfBlockCache *blocks,
                 const TfStage *stage, TfWindow window)
{
    const bool is_numbered = tiling->k >= 0 && tiling->k <= TF_MAX_NUMBERED_K;
    memset(sheet, 0xEE, sizeof *sheet);
    sheet->grid = (TfGrid){window, sheet->cells, is_numbered ? sheet->numbers : NULL, SIDE, AREA};
    tf_board_fill(tiling, blocks, stage, &sheet->grid);
}

/* A stretch of one axis: often near the hole or an end, where the hard cases are. */
static void random_stretch(uint64_t side, uint64_t hole, uint64_t *start, uint64_t *length)
{
    const uint64_t anchors[] = {hole, hole, 0, side - 1, side / 2, random_below(side)};
    const uint64_t anchor = anchors[random_below(COUNT(anchors))];
    *start = anchor - random_below(anchor < SIDE ? anchor + 1 : SIDE);
    *length = 1 + random_below(side - *start < SIDE ? side - *start : SIDE);
}

static TfWindow random_window(const TfBoard *board)
{
    TfWindow window;
    random_stretch(board->width, board->hole_x, &window.x, &window.width);
    random_stretch(board->height, board->hole_y, &window.y, &window.height);
    return window;
}

static TfTiling random_square(int k)
{
    const uint64_t side = (uint64_t)1 << k;
    TfTiling tiling;
    const TfBoard board = {side, side, true, random_below(side), random_below(side)};
    assert_int_equal(tf_board_tile(&tiling, &board), TF_TILEABLE);
    return tiling;
}

static TfTiling random_rectangle(void)
{
    for (;;) {
        const uint64_t width = 1 + random_below((uint64_t)1 << (random_below(2) ? 3 : 62));
        const uint64_t height = 1 + random_below((uint64_t)1 << random_between(2, 62));
        const TfBoard board = {width, height, random_below(3) > 0, random_below(width),
                               random_below(height)};
        const TfBoard turned = {height, width, board.has_hole, board.hole_y, board.hole_x};
        TfTiling tiling;
        if (tf_board_tile(&tiling, random_below(2) ? &board : &turned) == TF_TILEABLE)
            return tiling;
    }
}

TEST(every_hole_to_k_5_gives_the_textbook_tiling)
{
    for (int k = 0; k <= 5; k++)
        for (int hole = 0, side = 1 << k; hole < side * side; hole++) {
            const Board board = {side, side, hole % side, hole / side};
            Layout ours = layout_from_core(board);
            Layout textbook = oracle_recursion(k, board.hole_x, board.hole_y);
            assert_true(layout_is_tiling(&ours));
            for (int cell = 0; cell < side * side; cell++) {
                const Box box = layout_box(&ours, cell % side, cell / side);
                const Box expected = layout_box(&textbook, cell % side, cell / side);
                assert_memory_equal(&box, &expected, sizeof box);
            }
            layout_free(&ours);
            layout_free(&textbook);
        }
}

TEST(the_block_cache_changes_nothing)
{
    for (int round = 0; round < 400; round++) {
        const int k = random_between(6, round % 2 ? 10 : TF_MAX_K);
        const TfTiling tiling = random_square(k);
        const TfWindow window = random_window(&tiling.board);
        const TfSteps steps = k <= TF_MAX_NUMBERED_K ? (TfSteps)random_below(4) : TF_STEPS_NONE;
        const TfStage stage = tf_frame_stage(k, steps, random_below(tf_frame_count(k, steps)));
        fill(&first, &tiling, NULL, steps ? &stage : NULL, window);
        fill(&second, &tiling, &cache, steps ? &stage : NULL, window);
        assert_true(memcmp(first.cells, second.cells, sizeof first.cells) == 0);
        assert_true(memcmp(first.numbers, second.numbers, sizeof first.numbers) == 0);
    }
}

/* A wide grid copies squares from their twins. With numbers it never does. */
TEST(copying_large_squares_changes_nothing)
{
    enum { STRIDE = 2100, ROWS = 140, ROOM = STRIDE * ROWS, UNTOUCHED = 0xEE };
    static uint8_t copied[ROOM];
    static uint8_t plain[ROOM];
    static uint64_t numbers[ROOM];
    for (int round = 0; round < 40; round++) {
        const TfTiling tiling = random_square(random_between(12, round % 2 ? 13 : 32));
        const uint64_t side = tiling.board.width;
        TfWindow window = {0, 0, random_between(512, STRIDE), random_between(1, ROWS)};
        window.x = random_below(side - window.width + 1);
        window.y = random_below(side - window.height + 1);
        memset(copied, UNTOUCHED, ROOM);
        memset(plain, UNTOUCHED, ROOM);
        tf_board_fill(&tiling, round % 4 ? &cache : NULL, NULL,
                      &(TfGrid){window, copied, NULL, STRIDE, ROOM});
        tf_board_fill(&tiling, NULL, NULL, &(TfGrid){window, plain, numbers, STRIDE, ROOM});
        assert_true(memcmp(copied, plain, ROOM) == 0);
    }
}

TEST(overlapping_windows_agree_on_huge_boards)
{
    for (int round = 0; round < 400; round++) {
        const TfTiling tiling =
            round % 2 ? random_rectangle() : random_square(random_between(1, 62));
        const TfWindow outer = random_window(&tiling.board);
        const uint64_t left = random_below(outer.width);
        const uint64_t top = random_below(outer.height);
        const TfWindow inner = {outer.x + left, outer.y + top, 1 + random_below(outer.width - left),
                                1 + random_below(outer.height - top)};
        fill(&first, &tiling, &cache, NULL, outer);
        fill(&second, &tiling, &cache, NULL, inner);
        for (size_t row = 0; row < inner.height; row++)
            assert_memory_equal(second.cells + row * SIDE, first.cells + (top + row) * SIDE + left,
                                inner.width);
    }
}

/* Crosses the walk's pieces off the first sheet. */
static bool cross_off(const TfPiece *pieces, size_t count, void *context)
{
    uint64_t *crossed = context;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++) {
        const uint64_t before = *crossed;
        for (unsigned corner = 0; corner < 4; corner++) {
            const uint64_t x = piece->x + corner % 2;
            const uint64_t y = piece->y + corner / 2;
            if (corner == piece->shape || !tf_window_holds(&first.grid.window, x, y))
                continue;
            const size_t index = tf_grid_index(&first.grid, x, y);
            assert_int_equal(first.cells[index], 4 * piece->shape + corner);
            assert_true(!first.grid.numbers || first.numbers[index] == piece->number);
            first.cells[index] = TF_UNCOVERED;
            ++*crossed;
        }
        assert_true(*crossed > before);
    }
    return true;
}

TEST(a_walk_covers_what_a_fill_does)
{
    for (int round = 0; round < 300; round++) {
        const TfTiling tiling =
            round % 2 ? random_rectangle() : random_square(random_between(0, 62));
        const TfBoard *board = &tiling.board;
        const TfWindow window = random_window(board);
        const bool has_hole =
            board->has_hole && tf_window_holds(&window, board->hole_x, board->hole_y);
        uint64_t crossed = 0;
        fill(&first, &tiling, NULL, NULL, window);
        assert_true(tf_board_walk(&tiling, &cache, &window, cross_off, &crossed));
        assert_int_equal(crossed, window.width * window.height - has_hole);
    }
}

static bool refuse(const TfPiece *pieces, size_t count, void *context)
{
    assert_true(pieces && count > 0);
    return --*(int *)context > 0;
}

TEST(a_walk_stops_when_told_and_skips_what_is_off_the_board)
{
    const TfBoard boards[] = {{256, 256, true, 255, 255}, {600, 600, false, 0, 0}};
    for (int index = 0; index < COUNT(boards); index++) {
        TfTiling tiling;
        int visits_left = 5;
        tf_board_tile(&tiling, &boards[index]);
        assert_false(tf_board_walk(&tiling, &cache, &(TfWindow){0, 0, UINT64_MAX, UINT64_MAX},
                                   refuse, &visits_left));
        assert_true(
            tf_board_walk(&tiling, &cache, &(TfWindow){600, 0, 9, 9}, refuse, &visits_left));
        assert_int_equal(visits_left, 0);
    }
}

static void for_each_board(int longest, void (*examine)(Board board, bool is_tileable))
{
    for (int width = 1; width <= longest; width++)
        for (int height = 1; height <= longest; height++)
            for (int hole = -1; hole < width * height; hole++) {
                const Board board = {width, height, hole < 0 ? NO_HOLE : hole % width,
                                     hole < 0 ? NO_HOLE : hole / width};
                const TfBoard asked = {width, height, hole >= 0, board.hole_x, board.hole_y};
                examine(board, tf_board_tileability(&asked) == TF_TILEABLE);
            }
}

static void compare_with_search(Board board, bool is_tileable)
{
    Layout layout = layout_new(board);
    assert_int_equal(is_tileable, oracle_search(&layout));
    layout_free(&layout);
}

TEST(existence_agrees_with_exhaustive_search_to_12_by_12)
{
    for_each_board(12, compare_with_search);
}

static void validate(Board board, bool is_tileable)
{
    if (!is_tileable)
        return;
    Layout layout = layout_from_core(board);
    if (!layout_is_tiling(&layout))
        fail_msg("%d by %d without %d, %d", board.width, board.height, board.hole_x, board.hole_y);
    layout_free(&layout);
}

TEST(every_tiling_to_30_by_30_is_valid)
{
    for_each_board(30, validate);
}

TEST(a_bad_board_gets_a_status)
{
    const uint64_t longest = (uint64_t)1 << 62;
    const TfBoard bad[] = {
        {0, 3, false, 0, 0},           {3, 0, false, 0, 0}, {longest + 1, 3, false, 0, 0},
        {3, longest + 1, false, 0, 0}, {4, 4, true, 4, 0},  {4, 4, true, 0, 4}};
    TfTiling tiling;
    for (int index = 0; index < COUNT(bad); index++)
        assert_int_equal(tf_board_tile(&tiling, &bad[index]), TF_BAD_BOARD);
    assert_int_equal(tf_board_tile(&tiling, &(TfBoard){longest, 3, false, 0, 0}), TF_TILEABLE);
}

TEST(a_grid_fits_only_within_its_picture_and_its_storage)
{
    assert_true(tf_grid_fits(&(TfGrid){{2, 2, 3, 2}, NULL, NULL, 4, 7}, 5, 4));
    assert_false(tf_grid_fits(&(TfGrid){{2, 2, 3, 2}, NULL, NULL, 4, 6}, 5, 4));
    assert_false(tf_grid_fits(&(TfGrid){{2, 2, 3, 2}, NULL, NULL, 2, 7}, 5, 4));
    assert_false(tf_grid_fits(&(TfGrid){{2, 2, 3, 2}, NULL, NULL, 4, 7}, 4, 4));
    assert_false(tf_grid_fits(&(TfGrid){{2, 2, 3, 2}, NULL, NULL, 4, 7}, 5, 3));
    assert_false(tf_grid_fits(&(TfGrid){{2, 2, 0, 2}, NULL, NULL, 4, 7}, 5, 4));
}

TEST(filling_a_board_with_no_tiling_fails_an_assertion)
{
    TfTiling tiling;
    assert_int_equal(tf_board_tile(&tiling, &(TfBoard){8, 8, false, 0, 0}), TF_WRONG_AREA);
    const pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        signal(SIGABRT, SIG_DFL);
        fill(&first, &tiling, NULL, NULL, (TfWindow){0, 0, 8, 8});
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

TEST(the_cache_also_answers_to_the_name_stock)
{
    static TfStock stock;
    tf_stock_build(&stock);
    assert_memory_equal(&stock, &cache, sizeof stock);
    assert_int_equal(TF_STOCK_PIECES, 1365);
}

static void misuse(int kind)
{
    TfFigure figure = tf_totem_figure();
    figure.rule.row_count = kind == 0 ? 9 : 2;
    if (kind < 2)
        tf_figure_width(&figure, kind == 0 ? 1 : 62);
    else if (kind == 2)
        tf_totem_width(64);
    else
        tf_totem_count(1, (TfTriangles)(kind + 1));
}

TEST(misuse_ends_in_an_assertion)
{
    for (int kind = 0; kind < 4; kind++) {
        int status = 0;
        if (fork() == 0) {
            (void)signal(SIGABRT, SIG_DFL);
            close(STDERR_FILENO);
            misuse(kind);
            _exit(0);
        }
        assert_true(wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(misuse_ends_in_an_assertion),
        cmocka_unit_test(every_hole_to_k_5_gives_the_textbook_tiling),
        cmocka_unit_test(the_block_cache_changes_nothing),
        cmocka_unit_test(copying_large_squares_changes_nothing),
        cmocka_unit_test(overlapping_windows_agree_on_huge_boards),
        cmocka_unit_test(a_walk_covers_what_a_fill_does),
        cmocka_unit_test(a_walk_stops_when_told_and_skips_what_is_off_the_board),
        cmocka_unit_test(existence_agrees_with_exhaustive_search_to_12_by_12),
        cmocka_unit_test(every_tiling_to_30_by_30_is_valid),
        cmocka_unit_test(filling_a_board_with_no_tiling_fails_an_assertion),
        cmocka_unit_test(the_cache_also_answers_to_the_name_stock),
        cmocka_unit_test(a_bad_board_gets_a_status),
        cmocka_unit_test(a_grid_fits_only_within_its_picture_and_its_storage),
    };
    tf_block_cache_build(&cache);
    return cmocka_run_group_tests_name("board", tests, NULL, NULL);
}
