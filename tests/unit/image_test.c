/* Pictures, judged from their pixels as outside decoders see them. */
#include <unistd.h>

#include "support/testing.h"

typedef struct {
    int width, height;
    uint32_t *pixels;
} Image;

static char path[] = "/tmp/tilefract-picture-XXXXXX";

static void need_decoders(void)
{
    if (system("for tool in pngcheck pngtopnm ppmtoppm xmllint rsvg-convert; do "
               "command -v $tool >/dev/null || exit 1; done") == 0)
        return;
    print_message("SKIPPED: this needs pngcheck, netpbm, xmllint and rsvg-convert\n");
    if (getenv("REQUIRE_TOOLS"))
        fail();
    skip();
}

static Image decode(const Call *call)
{
    expect_status(call, 0);
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(call->output, 1, call->length, file) == call->length);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(setenv("PICTURE", path, 1), 0);
    FILE *decoder = popen(
        call->output[0] == '<'
            ? "xmllint --noout $PICTURE && rsvg-convert -b white <$PICTURE | pngtopnm | ppmtoppm"
            : "pngcheck -q $PICTURE && pngtopnm -mix -background=rgb:f/f/f $PICTURE | ppmtoppm",
        "r");
    char header[3][32];
    assert_non_null(decoder);
    for (int line = 0; line < 3; line++)
        assert_non_null(fgets(header[line], sizeof header[line], decoder));
    assert_string_equal(header[2], "255\n");
    char *height = NULL;
    Image image = {(int)strtol(header[1], &height, 10), 0, NULL};
    image.height = (int)strtol(height, NULL, 10);
    image.pixels = must_allocate((size_t)image.width * (size_t)image.height * sizeof(uint32_t));
    for (int byte = 0; byte < 3 * image.width * image.height; byte++)
        image.pixels[byte / 3] = image.pixels[byte / 3] << 8 | (uint8_t)getc(decoder);
    assert_false(feof(decoder));
    assert_int_equal(pclose(decoder), 0);
    return image;
}

static uint32_t centre_of(const Image *image, int scale, int x, int y)
{
    return image->pixels[(y * scale + scale / 2) * image->width + x * scale + scale / 2];
}

static bool is_dark(uint32_t pixel)
{
    return (pixel >> 16) + (pixel >> 8 & 0xFF) + (pixel & 0xFF) < 200;
}

/* Neighbours share a colour exactly when they share a piece, and the hole shares with none. Where
 * there is room, a dark line parts those that do not. */
static void expect_tiling(const Image *image, const Layout *layout, Part part, int scale)
{
    assert_int_equal(image->width, part.width * scale);
    assert_int_equal(image->height, part.height * scale);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++) {
            const int piece = layout_at(layout, part.x + x, part.y + y);
            const uint32_t colour = centre_of(image, scale, x, y);
            assert_int_equal(is_dark(colour), piece == HOLE);
            for (int down = 0; down <= 1; down++) {
                if (down ? y == 0 : x == 0)
                    continue;
                const bool is_same =
                    layout_at(layout, part.x + x - !down, part.y + y - down) == piece;
                const int edge =
                    (y * scale + !down * scale / 2) * image->width + x * scale + down * scale / 2;
                assert_int_equal(centre_of(image, scale, x - !down, y - down) == colour, is_same);
                assert_true(scale < 32 || is_dark(image->pixels[edge]) == !is_same);
            }
        }
}

static void compare_pictures(Layout layout, Part part, int scale, const char *more)
{
    Image images[2];
    for (int index = 0; index < 2; index++) {
        images[index] = decode(CALL("board %s --scale %d --window %dx%d+%d+%d %s",
                                    options_for(layout.board, index ? "svg" : "png"), scale,
                                    part.width, part.height, part.x, part.y, index ? more : ""));
        expect_tiling(&images[index], &layout, part, scale);
    }
    assert_int_equal(centre_of(&images[0], scale, 0, 0), centre_of(&images[1], scale, 0, 0));
    free(images[0].pixels);
    free(images[1].pixels);
    layout_free(&layout);
}

TEST(pixels_show_the_right_tiling)
{
    need_decoders();
    compare_pictures(oracle_recursion(0, 0, 0), (Part){0, 0, 1, 1}, 40, "");
    compare_pictures(oracle_recursion(2, 1, 2), (Part){0, 0, 4, 4}, 256, "");
    compare_pictures(oracle_recursion(5, 0, 23), (Part){0, 0, 32, 32}, 32, "");
    compare_pictures(oracle_recursion(8, 200, 9), (Part){0, 0, 256, 256}, 1, "");
    compare_pictures(oracle_recursion(8, 200, 9), (Part){131, 3, 111, 70}, 7, "");
    compare_pictures(layout_from_core((Board){7, 10, 3, 2}), (Part){1, 1, 5, 8}, 33, "");
    compare_pictures(layout_from_core((Board){9, 5, NO_HOLE, NO_HOLE}), (Part){0, 0, 9, 5}, 3, "");
    compare_pictures(layout_from_core((Board){6000, 40, NO_HOLE, NO_HOLE}), (Part){9, 0, 5000, 9},
                     2, "");
}

TEST(a_still_viewer_shows_an_animations_finished_board)
{
    need_decoders();
    compare_pictures(oracle_recursion(0, 0, 0), (Part){0, 0, 1, 1}, 32, "--steps piece");
    compare_pictures(oracle_recursion(4, 3, 9), (Part){0, 0, 16, 16}, 32, "--steps split");
    compare_pictures(oracle_recursion(7, 3, 9), (Part){61, 59, 9, 12}, 32, "--steps level");
}

static int occurrences(const char *text, const char *end, const char *words)
{
    int count = 0;
    for (; (text = strstr(text, words)) != NULL && (!end || text < end); text++)
        count++;
    return count;
}

TEST(an_animation_brings_in_each_frames_pieces_in_turn)
{
    static const struct {
        const char *steps;
        int frames, pieces[6];
    } plans[] = {{"level", 3, {1, 4, 16}}, {"split", 6, {1, 1, 5, 5, 5, 4}}};
    for (int plan = 0; plan < COUNT(plans); plan++) {
        const char *svg = CALL("board -k 3 -x 2 -y 1 -f svg --steps %s", plans[plan].steps)->output;
        const char *group = svg;
        const char *rule = svg;
        double last_start = 0;
        assert_int_equal(occurrences(svg, NULL, "10s infinite"), plans[plan].frames);
        assert_null(strstr(svg, "<script"));
        for (int frame = 0; frame < plans[plan].frames; frame++) {
            group = strstr(group + 1, "<g class=");
            rule = strstr(rule, "{0%,") + strlen("{0%,");
            assert_int_equal(occurrences(group, strstr(group, "</g>"), "M"),
                             plans[plan].pieces[frame]);
            assert_true(strtod(rule, NULL) > last_start && strtod(rule, NULL) < 80);
            last_start = strtod(rule, NULL);
        }
    }
}

/* Probes each character's place near its bottom left and bottom right, and its top middle. */
static void compare_totem(const char *format, int size, Part part)
{
    enum { SCALE = 16, ROW = 28 };
    char *totem = oracle_totem(size);
    Image image = decode(CALL("totem -n %d -f %s --scale %d --window %dx%d+%d+%d", size, format,
                              SCALE, part.width, part.height, part.x, part.y));
    assert_int_equal(image.width, part.width * SCALE);
    assert_int_equal(image.height, part.height * ROW);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++) {
            const char character = totem[(part.y + y) * ((2 << size) + 1) + part.x + x];
            const uint32_t *middle = &image.pixels[(y * ROW + ROW / 2) * image.width + x * SCALE];
            assert_int_equal(middle[2] != 0xFFFFFF, character == '_' || character == '\\');
            assert_int_equal(middle[SCALE - 3] != 0xFFFFFF, character == '_' || character == '/');
            assert_int_equal(middle[SCALE / 2 + 10 * image.width] != 0xFFFFFF, character != ' ');
        }
    free(image.pixels);
    free(totem);
}

TEST(the_totem_is_real_triangles)
{
    need_decoders();
    for (int round = 0; round < 18; round++) {
        const int offset = round / 2;
        compare_totem(round % 2 ? "svg" : "png", 4,
                      offset ? (Part){offset + 4, offset, 20 - 2 * offset, 7}
                             : (Part){0, 0, 32, 16});
    }
}

TEST(any_other_figure_is_filled_squares)
{
    need_decoders();
    for (int round = 0; round < 2; round++) {
        Image image =
            decode(CALL("totem 4 --rule carpet --motif ▲ --scale 4 --window 20x25+3+1 -f %s",
                        round ? "svg" : "png"));
        assert_true(image.width == 80 && image.height == 100);
        for (int cell = 0; cell < 20 * 25; cell++) {
            bool is_filled = true;
            for (int x = 3 + cell % 20, y = 1 + cell / 20; x > 0; x /= 3, y /= 3)
                is_filled = is_filled && !(x % 3 == 1 && y % 3 == 1);
            assert_int_equal(centre_of(&image, 4, cell % 20, cell / 20) != 0xFFFFFF, is_filled);
        }
        free(image.pixels);
    }
}

/* The dark pixels along the line between two columns of an image, in its top quarter. */
static int dark_on_line(const Image *image, int x)
{
    int count = 0;
    for (int y = 8; y < image->height / 4; y++)
        count += is_dark(image->pixels[y * image->width + x]);
    return count;
}

TEST(a_frame_has_ruled_cells_and_the_cuts_made_so_far)
{
    enum { SCALE = 32 };
    need_decoders();
    for (int round = 0; round < 4; round++) {
        const int frame = round / 2;
        Image image = decode(CALL("board 3 7 7 --frame %d --scale %d -f %s", frame, SCALE,
                                  round % 2 ? "svg" : "png"));
        const uint32_t *row = &image.pixels[SCALE / 2 * image.width];
        assert_int_not_equal(row[SCALE], row[SCALE / 2]);
        assert_int_equal(dark_on_line(&image, 2 * SCALE), 0);
        if (frame == 0)
            assert_int_equal(dark_on_line(&image, 4 * SCALE), 0);
        else
            assert_in_range(dark_on_line(&image, 4 * SCALE), 16, 48);
        assert_int_equal(centre_of(&image, SCALE, 3, 3) != centre_of(&image, SCALE, 0, 0), frame);
        free(image.pixels);
    }
}

TEST(a_ring_marks_the_hole_of_a_large_board)
{
    need_decoders();
    for (int round = 0; round < 2; round++) {
        Image image = decode(CALL("board 8 200 77 -f %s", round ? "svg" : "png"));
        const uint32_t *hole = &image.pixels[(4 * 77 + 2) * image.width + 4 * 200 + 2];
        assert_true(is_dark(hole[16]) && is_dark(hole[-16]) && is_dark(hole[16 * image.width]));
        free(image.pixels);
    }
}

TEST(ansi_blocks_show_the_right_tiling)
{
    Layout layout = oracle_recursion(8, 77, 130);
    const Part part = {3, 100, 250, 60};
    Image image = {part.width, part.height,
                   must_allocate(sizeof(uint32_t) * part.width * part.height)};
    char *text = CALL("board -k 8 -x 77 -y 130 -f ansi --window 250x60+3+100")->output;
    for (int cell = 0; cell < part.width * part.height; cell++) {
        const char *ending = (cell + 1) % part.width ? "m  " : "m  \x1B[0m\n";
        assert_memory_equal(text, "\x1B[48;5;", 7);
        const long colour = strtol(text + 7, &text, 10);
        image.pixels[cell] = colour == 16 ? 0 : 0xFF0000 + (uint32_t)colour;
        assert_memory_equal(text, ending, strlen(ending));
        text += strlen(ending);
    }
    assert_string_equal(text, "");
    expect_tiling(&image, &layout, part, 1);
    free(image.pixels);
    layout_free(&layout);
}

TEST(png_is_really_compressed)
{
    assert_in_range(CALL("board -k 5 -x 0 -y 23 -f png")->length, 100, 64 << 10);
    assert_in_range(CALL("board -k 10 -x 0 -y 23 -f png")->length, 100, (1 << 20) / 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_show_the_right_tiling),
        cmocka_unit_test(a_still_viewer_shows_an_animations_finished_board),
        cmocka_unit_test(an_animation_brings_in_each_frames_pieces_in_turn),
        cmocka_unit_test(the_totem_is_real_triangles),
        cmocka_unit_test(any_other_figure_is_filled_squares),
        cmocka_unit_test(a_frame_has_ruled_cells_and_the_cuts_made_so_far),
        cmocka_unit_test(a_ring_marks_the_hole_of_a_large_board),
        cmocka_unit_test(ansi_blocks_show_the_right_tiling),
        cmocka_unit_test(png_is_really_compressed),
    };
    if (close(mkstemp(path)) != 0)
        return 1;
    const int failures = cmocka_run_group_tests_name("picture", tests, NULL, NULL);
    return remove(path) == 0 ? failures : 1;
}
